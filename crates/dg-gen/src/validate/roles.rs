//! R1: ambushes, pacing and tags, unless a drawn graph gives roles of its own.

use dg_graph::VertexId;

use super::{Fault, Report, Survey};
use crate::Role;
use crate::floor_graph::FloorGraph;
use crate::spec::{PACED_HOPS, Place};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let drawn = floor.spec.graph.iter().flat_map(|graph| &graph.rooms);
    if drawn.filter_map(|room| room.role).any(|role| !matches!(role, Role::Start | Role::Exit)) {
        return;
    }
    let ambushes = floor.rooms().filter(|(_, room)| room.role == Role::Ambush).count();
    let most = floor.spec.content.ambushes as usize;
    if ambushes > most {
        report.add_for_floor(Fault::TooManyAmbushes { ambushes, most });
    }
    // Without a main path, which V5 reports, nothing can be said to lie on or off it.
    let Some(path) = &survey.main_path else { return };
    if floor.spec.content.pacing {
        pacing(floor, path, report);
    }
    tags(floor, path, report);
}

fn pacing(floor: &FloorGraph<'_>, path: &[VertexId], report: &mut Report) {
    let beats = path.iter().filter_map(|&vertex| Some((vertex, floor.room(vertex)?.role)));
    if beats.clone().count() <= PACED_HOPS {
        return;
    }
    if let Some((last, found)) = beats.clone().nth_back(1).filter(|&(_, role)| role != Role::Boss) {
        report.add(floor.node(last).center, Fault::NoBoss { room: floor.room_id(last), found });
    }
    if !beats.clone().any(|(_, role)| role == Role::Rest) {
        report.add_for_floor(Fault::NoRest {});
    }
    for (prize, _) in beats.filter(|&(_, role)| role == Role::Prize) {
        report.add(floor.node(prize).center, Fault::PrizeOnMainPath { room: floor.room_id(prize) });
    }
}

fn tags(floor: &FloorGraph<'_>, path: &[VertexId], report: &mut Report) {
    let asked = &floor.spec.content.tags;
    let mut on_path = vec![false; floor.graph.vertex_count()];
    for vertex in path {
        on_path[vertex.index()] = true;
    }
    let needs_depths = asked.iter().any(|tag| tag.from > 0.0 || tag.to < 1.0);
    let depths = needs_depths.then(|| floor.first_walk(path[0]));
    let depth_of = |vertex| depths.as_ref().and_then(|depths| depths.distance(vertex));
    let greatest = floor.graph.vertices().filter_map(depth_of).max().unwrap_or(0);
    let mut before_boss = None;
    // For each tag, the rooms that carry it and the latest of them.
    let mut carriers = vec![(0, None); asked.len()];
    for (vertex, data) in floor.rooms() {
        for (position, name) in data.tags.iter().enumerate() {
            let (room, at) = (floor.room_id(vertex), floor.node(vertex).center);
            let drawn = floor.dungeon.drawn_room(room.into());
            if drawn.is_some_and(|drawn| drawn.tags.contains(name)) {
                continue;
            }
            let known = asked.iter().position(|tag| tag.name == *name);
            let Some(tag) = known.filter(|&tag| carriers[tag].1 != Some(room)) else {
                report.add(at, Fault::TagUnasked { room, position });
                continue;
            };
            carriers[tag] = (carriers[tag].0 + 1, Some(room));
            let place = asked[tag].place;
            let is_in_place = match place {
                Place::Anywhere => true,
                Place::MainPath => on_path[vertex.index()],
                Place::Side => !on_path[vertex.index()],
                Place::DeadEnd => floor.graph.degree(vertex) == 1,
                Place::BeforeBoss => {
                    before_boss.get_or_insert_with(|| before_a_boss(floor))[vertex.index()]
                }
            };
            if room == floor.record.start || room == floor.record.exit {
                report.add(at, Fault::TagOnStartOrExit { room, tag });
            } else if !is_in_place {
                report.add(at, Fault::TagMisplaced { room, tag, place });
            } else if let Some(depth) = depth_of(vertex)
                && !asked[tag].admits_depth(depth, greatest)
            {
                report.add(at, Fault::TagOutOfDepth { room, tag, depth, greatest });
            }
        }
    }
    for (tag, (rooms, _)) in carriers.into_iter().enumerate() {
        let wanted = asked[tag].count as usize;
        if rooms != wanted {
            report.add_for_floor(Fault::TagCount { tag, rooms, wanted });
        }
    }
}

/// For each room, whether a corridor leads from it to a boss, through junctions or not.
fn before_a_boss(floor: &FloorGraph<'_>) -> Vec<bool> {
    let graph = floor.graph;
    // Each room is a part of its own, and so is each knot of junctions.
    let parts =
        dg_graph::components(graph, |from, step| !floor.is_room(from) && !floor.is_room(step.to));
    let part = |vertex: VertexId| parts.labels()[vertex.index()] as usize;
    // Two of the bosses in or beside each, since a boss is not before itself.
    let mut bosses = vec![[None; 2]; parts.count()];
    for (boss, _) in floor.rooms().filter(|(_, room)| room.role == Role::Boss) {
        let beside = graph.steps(boss).iter().map(|step| step.to).filter(|&to| !floor.is_room(to));
        for place in beside.chain([boss]) {
            let [first, last] = &mut bosses[part(place)];
            (*first, *last) = (first.or(Some(boss)), Some(boss));
        }
    }
    let is_before = |room: VertexId| {
        let near = graph.steps(room).iter().flat_map(|step| bosses[part(step.to)]);
        near.flatten().any(|boss| boss != room)
    };
    graph.vertices().map(is_before).collect()
}
