//! G2, for counts: weights of 0, sizes, quotas, the mix, leaves and the number of rooms.

use dg_graph::VertexId;

use super::{Fault, Report, Survey};
use crate::floor_graph::FloorGraph;
use crate::spec::PerShape;
use crate::{Role, Shape};

/// A room of a grown floor with more links than this may grow past `growth.max_size`.
const DOORS_THAT_FIT: usize = 4;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    if survey.is_grown {
        grown_rooms(survey, report);
    } else {
        rooms(floor, report);
        routes(floor, report);
    }
    let is_counted =
        floor.spec.rooms.count.is_some() || (survey.is_grown && floor.spec.graph.is_none());
    let (rooms, wanted) = (floor.room_count(), floor.spec.most_rooms().0 as usize);
    if is_counted && rooms != wanted {
        report.add_for_floor(Fault::RoomCount { rooms, wanted });
    }
}

fn grown_rooms(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let growth = &floor.spec.growth;
    for (vertex, data) in floor.rooms().filter(|(_, data)| data.shape != Shape::Template) {
        let (room, at, shape) = (floor.room_id(vertex), floor.node(vertex).center, data.shape);
        let drawn = || floor.dungeon.drawn_room(room.into()).and_then(|drawn| drawn.shape);
        let zone = data.zone.as_deref().and_then(|name| growth.zone(name));
        if growth.shapes_in(zone).of(shape) == 0.0 && drawn() != Some(shape) {
            report.add(at, Fault::ShapeForbidden { room, shape });
        }
        // G1 reports a side that is no whole number of squares.
        let sides = survey.boxes[vertex.index()].size() / growth.square;
        let (least, most) = (growth.min_size, growth.max_size);
        if sides.min_element() < f64::from(least) - 0.5 {
            report
                .add(at, Fault::RoomTooSmall { room, squares: sides.min_element().round(), least });
        }
        if sides.max_element() > f64::from(most) + 0.5
            && floor.graph.degree(vertex) <= DOORS_THAT_FIT
        {
            report
                .add(at, Fault::RoomTooLarge { room, squares: sides.max_element().round(), most });
        }
    }
    let leaves = floor.rooms().filter(|(_, data)| data.leaf).count();
    if leaves > 0 {
        report.add_for_floor(Fault::TooManyLeaves { leaves, most: 0 });
    }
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
