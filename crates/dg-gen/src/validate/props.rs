//! V6: props keep clear of walls, doors, items, shafts and each other.

use dg_geom::{DVec2, Piece, TOLERANCE};
use dg_graph::VertexId;

use super::{Fault, Report, Rule, Survey};
use crate::model::RoomData;
use crate::{PropKind, Room, RoomId};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let spec = &floor.spec.content.props;
    if floor.rooms().all(|(_, data)| data.props.is_empty()) {
        return;
    }
    let mut lying = vec![Vec::new(); floor.graph.vertex_count()];
    for item in &floor.dungeon.items {
        if let Some(room) = floor.vertex(item.node) {
            lying[room.index()].extend(item.at);
        }
    }
    for (vertex, data) in floor.rooms().filter(|(_, data)| !data.props.is_empty()) {
        let room = floor.room_id(vertex);
        let columns = if floor.spec.colonnade().is_some() { u32::MAX } else { 0 };
        let limits = [
            (PropKind::Rock, spec.rocks),
            (PropKind::Crystal, spec.crystals),
            (PropKind::Column, columns),
        ];
        for (kind, most) in limits {
            let props = data.props.iter().filter(|prop| prop.kind == kind).count();
            if props > most as usize {
                report.add(
                    floor.node(vertex).center,
                    Fault::TooManyProps { room, props, kind, most },
                );
            }
        }
        walls_and_doors(survey, vertex, data, report);
        let places = &mut lying[vertex.index()];
        places.extend(floor.dungeon.room(room).into_iter().flat_map(Room::shafts));
        places.extend(data.markers().iter().map(|marker| marker.at));
        items_and_shafts(room, data, places, report);
        each_other(room, data, spec.spacing, report);
    }
}

fn walls_and_doors(survey: &Survey<'_>, vertex: VertexId, data: &RoomData, report: &mut Report) {
    let floor = &survey.floor;
    let room = floor.room_id(vertex);
    let measures = &survey.measures;
    let least = floor.spec.content.props.spacing;
    for (prop, body) in data.props.iter().enumerate() {
        if !report.affords(
            Rule::V6,
            data.outline.corners().len()
                + 4 * data.outline.holes().len()
                + floor.graph.degree(vertex),
        ) {
            return;
        }
        let gap = data.outline.depth(body.at) - body.radius;
        if gap < least - TOLERANCE {
            report.add(body.at, Fault::PropNearWall { room, prop, gap, least });
        }
        for door in survey.mouths(vertex) {
            let inside = door.at - door.outward * measures.exit_length;
            let strip = Piece::between(door.at, inside, measures.corridor_width);
            if strip.gap_to_point(body.at) < body.radius - TOLERANCE {
                report.add(body.at, Fault::PropBlocksDoor { room, prop, link: door.link });
            }
        }
    }
}

fn items_and_shafts(room: RoomId, data: &RoomData, places: &[DVec2], report: &mut Report) {
    for (prop, body) in data.props.iter().enumerate() {
        if !report.affords(Rule::V6, places.len()) {
            return;
        }
        if places.iter().any(|place| place.distance(body.at) < body.radius - TOLERANCE) {
            report.add(body.at, Fault::PropCoversPlace { room, prop });
        }
    }
}

/// Sweeps from left to right, so that only props that are near in x are compared.
fn each_other(room: RoomId, data: &RoomData, least: f64, report: &mut Report) {
    let mut props: Vec<_> = data.props.iter().enumerate().collect();
    props.sort_by(|(_, a), (_, b)| (a.at.x - a.radius).total_cmp(&(b.at.x - b.radius)));
    for (position, &(prop, a)) in props.iter().enumerate() {
        let reach = a.at.x + a.radius + least;
        let later = &props[position + 1..];
        let near = &later[..later.partition_point(|(_, b)| b.at.x - b.radius < reach)];
        if !report.affords(Rule::V6, near.len()) {
            return;
        }
        for &(other, b) in near {
            let gap = a.at.distance(b.at) - a.radius - b.radius;
            if gap < least - TOLERANCE {
                report.add(a.at, Fault::PropsTooClose { room, prop, other, gap, least });
            }
        }
    }
}
