//! G2, for counts: weights of 0, quotas, the mix, leaves and the number of rooms.

use dg_graph::VertexId;

use super::{Fault, Report, Survey};
use crate::floor_graph::FloorGraph;
use crate::spec::PerShape;
use crate::{Role, Shape};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    rooms(&survey.floor, report);
    routes(&survey.floor, report);
}

fn rooms(floor: &FloorGraph<'_>, report: &mut Report) {
    let spec = floor.spec;
    let mut of_shape = PerShape::new(|_| 0);
    let mut leaves = 0;
    for (vertex, data) in floor.rooms() {
        let shape = data.shape;
        *of_shape.of_mut(shape) += 1;
        let weight = if data.leaf {
            spec.content.leaf_shapes.of(shape)
        } else {
            spec.rooms.weights.of(shape)
        };
        if weight == 0.0 {
            report.add(
                floor.node(vertex).center,
                Fault::ShapeForbidden { room: floor.room_id(vertex), shape },
            );
        }
        if data.leaf {
            leaves += 1;
            leaf(floor, vertex, data.role, report);
        }
    }
    for &shape in Shape::ALL {
        let rooms = of_shape.of(shape);
        let most = spec.rooms.max.of(shape).map_or(rooms, |most| most as usize);
        if rooms > most {
            report.add_for_floor(Fault::OverQuota { shape, rooms, most });
        }
    }
    let most = spec.content.leaves as usize;
    if leaves > most {
        report.add_for_floor(Fault::TooManyLeaves { leaves, most });
    }
    let rooms = floor.room_count();
    let wanted = spec.rooms.count.map_or(rooms, |count| count as usize);
    if rooms != wanted {
        report.add_for_floor(Fault::RoomCount { rooms, wanted });
    }
}

fn leaf(floor: &FloorGraph<'_>, vertex: VertexId, role: Role, report: &mut Report) {
    let (room, at, doors) =
        (floor.room_id(vertex), floor.node(vertex).center, floor.graph.degree(vertex));
    if doors != 1 {
        report.add(at, Fault::LeafDoors { room, doors });
    }
    let roles = &floor.spec.content.leaf_roles;
    let weights =
        [(Role::Prize, roles.prize), (Role::Trap, roles.trap), (Role::Empty, roles.empty)];
    if weights.contains(&(role, 0.0)) {
        report.add(at, Fault::LeafRoleForbidden { room, role });
    }
}

fn routes(floor: &FloorGraph<'_>, report: &mut Report) {
    let weights = &floor.spec.corridors.weights;
    for edge in floor.graph.edges() {
        let [from, to] = floor.ends(edge);
        let (Some(from), Some(to)) = (floor.room(from), floor.room(to)) else { continue };
        let (link, path) = (floor.link_id(edge), &floor.link(edge).path);
        if floor.spec.rooms.mix_of(from.shape, to.shape) == 0.0 {
            report.add(path[0], Fault::MixForbidden { link, from: from.shape, to: to.shape });
        }
        let bends = path.len() - 2;
        if weights.of_bends(bends) == 0.0 {
            report.add(path[0], Fault::RouteForbidden { link, bends });
        }
    }
    for junction in floor.junctions() {
        let arms = floor.graph.degree(junction);
        if [(3, weights.t), (4, weights.x)].contains(&(arms, 0.0)) {
            let fault = Fault::JunctionForbidden { junction: floor.node_id(junction), arms };
            report.add(floor.node(junction).center, fault);
        }
    }
}
