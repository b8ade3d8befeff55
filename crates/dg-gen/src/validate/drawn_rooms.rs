//! G4, for rooms and items: the floor has those of its drawn graph.

use std::collections::BTreeMap;

use dg_graph::VertexId;

use super::{Fault, Report, Survey, drawn_links};
use crate::floor_graph::FloorGraph;
use crate::spec::{DrawnItem, DrawnRoom, GraphSpec};
use crate::{Item, Role};

/// For each name of the graph, what is drawn and the vertex that it has become, if any.
type Cast<'a> = BTreeMap<&'a str, (&'a DrawnRoom, Option<VertexId>)>;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let rooms = floor.spec.graph.iter().flat_map(|graph| &graph.rooms);
    let mut cast: Cast<'_> = rooms.map(|room| (room.name.as_str(), (room, None))).collect();
    let mut is_whole = true;
    for vertex in floor.graph.vertices() {
        let Some(name) = &floor.node(vertex).name else { continue };
        match cast.get_mut(name.as_str()) {
            Some((drawn, found @ None)) if drawn.chance > 0.0 => {
                *found = Some(vertex);
                room(floor, vertex, drawn, report);
            }
            _ => {
                is_whole = false;
                let fault = Fault::NameUndrawn { node: floor.node_id(vertex), name: name.clone() };
                report.add(floor.node(vertex).center, fault);
            }
        }
    }
    let Some(graph) = &floor.spec.graph else { return };
    items(floor, graph, &cast, report);

    let mut missing = Vec::new();
    let mut links = Vec::with_capacity(graph.links.len());
    for (position, link) in graph.links.iter().enumerate() {
        let [from, to] = [&link.from, &link.to].map(|name| cast.get(name.as_str()));
        match from.zip(to) {
            Some((&(_, Some(from)), &(_, Some(to)))) => links.push((position, [from, to])),
            // Chance leaves out a room, and with it whatever only that room leads to.
            Some((&(_, Some(_)), &(lost, None))) => missing.push(lost),
            Some((&(lost, None), &(_, Some(_)))) if !link.one_way => missing.push(lost),
            _ => {}
        }
    }
    missing.retain(|room| room.chance >= 1.0);
    let ends =
        cast.values().filter(|(room, _)| matches!(room.role, Some(Role::Start | Role::Exit)));
    missing.extend(ends.filter(|(_, found)| found.is_none()).map(|&(room, _)| room));
    missing.sort_by_key(|room| &room.name);
    missing.dedup_by_key(|room| &room.name);
    for room in &missing {
        report.add_for_floor(Fault::DrawnRoomMissing { name: room.name.clone() });
    }
    // Without the right names, every link would seem wrong too.
    if is_whole && missing.is_empty() {
        drawn_links::check(floor, graph, &links, report);
    }
}

fn room(floor: &FloorGraph<'_>, vertex: VertexId, drawn: &DrawnRoom, report: &mut Report) {
    let (node, at) = (floor.node_id(vertex), floor.node(vertex).center);
    let name = || drawn.name.clone();
    let data = floor.room(vertex);
    let (found, wanted) = match (data, drawn.shape) {
        (Some(data), Some(shape)) => (data.shape.name(), shape.name()),
        _ => {
            let kind = |is_junction| if is_junction { "junction" } else { "room" };
            (kind(data.is_none()), kind(drawn.junction))
        }
    };
    if found != wanted {
        report.add(at, Fault::RoomNotAsDrawn { node, name: name(), found, drawn: wanted });
    }
    let Some(data) = data else { return };
    let room = floor.room_id(vertex);
    if let Some(role) = drawn.role.filter(|&role| role != data.role) {
        report.add(at, Fault::RoleNotAsDrawn { room, name: name(), found: data.role, drawn: role });
    }
    let template = data.stamp.as_ref().map(|stamp| &stamp.template);
    if let Some(wanted) = drawn.template.as_ref().filter(|&wanted| Some(wanted) != template) {
        report.add(at, Fault::TemplateNotAsDrawn { room, name: name(), drawn: wanted.clone() });
    }
    if let Some(zone) = drawn.zone.as_ref().filter(|_| drawn.zone != data.zone) {
        report.add(at, Fault::ZoneNotAsDrawn { room, name: name(), drawn: zone.clone() });
    }
    if let Some(tag) = first_missing(&drawn.tags, &data.tags) {
        report.add(at, Fault::DrawnTagMissing { room, name: name(), tag: tag.clone() });
    }
}

fn first_missing<'a>(wanted: &'a [String], found: &[String]) -> Option<&'a String> {
    wanted.first()?;
    let found: std::collections::BTreeSet<_> = found.iter().collect();
    wanted.iter().find(|tag| !found.contains(tag))
}

fn items(floor: &FloorGraph<'_>, graph: &GraphSpec, cast: &Cast<'_>, report: &mut Report) {
    if graph.items.is_empty() {
        return;
    }
    let all = &floor.dungeon.items;
    let mut lying = BTreeMap::<_, usize>::new();
    for Item { kind, name, node, needs, .. } in all {
        if let Some(vertex) = floor.vertex(*node) {
            let needs = drawn_links::as_set(needs.iter().map(|need| &all[need.index()].name));
            *lying.entry((vertex, name, *kind, needs)).or_default() += 1;
        }
    }
    for (item, DrawnItem { name, room, kind, needs, .. }) in graph.items.iter().enumerate() {
        let Some(&(_, Some(vertex))) = cast.get(room.as_str()) else { continue };
        match lying.get_mut(&(vertex, name, *kind, drawn_links::as_set(needs.iter()))) {
            Some(left @ 1..) => *left -= 1,
            _ => {
                let fault = Fault::ItemNotAsDrawn { item, name: name.clone(), room: room.clone() };
                report.add(floor.node(vertex).center, fault);
            }
        }
    }
}
