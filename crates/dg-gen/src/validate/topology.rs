//! T1 to T7: the network is what `topology` asks for.

use dg_graph::{VertexId, cuts, cycle_shorter_than, edge_disjoint_paths, hops, side_parts};

use super::{Fault, Report, Survey};
use crate::floor_graph::FloorGraph;
use crate::spec::BottleneckKind;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    hub(floor, report);
    ring(floor, report);
    girth(floor, report);
    // V5 reports a main path that is broken.
    if let Some(path) = survey.main_path.as_deref().filter(|path| path.len() > 1) {
        sides(floor, path, report);
        routes(floor, path, report);
        bottlenecks(floor, path, report);
    }
}

fn sides(floor: &FloorGraph<'_>, path: &[VertexId], report: &mut Report) {
    let topology = &floor.spec.topology;
    if topology.min_branches + topology.min_detours == 0 {
        return;
    }
    let parts = side_parts(floor.graph, path);
    let search =
        hops(floor.graph, path.iter().copied(), |vertex| floor.is_room(vertex), |_, _| true);
    let depth = topology.min_branch_depth;
    let is_deep = |vertex: &VertexId| search.distance(*vertex) >= Some(depth);
    let branches =
        parts.iter().filter(|part| part.is_branch() && part.vertices.iter().any(is_deep));
    let (branches, least) = (branches.count(), topology.min_branches as usize);
    if branches < least {
        report.add_for_floor(Fault::TooFewBranches { branches, depth, least });
    }
    let (detours, least) =
        (parts.iter().filter(|part| part.is_detour()).count(), topology.min_detours as usize);
    if detours < least {
        report.add_for_floor(Fault::TooFewDetours { detours, least });
    }
}

/// The position in `path` of each of its rooms.
fn room_positions(floor: &FloorGraph<'_>, path: &[VertexId]) -> Vec<usize> {
    (0..path.len()).filter(|&position| floor.is_room(path[position])).collect()
}

fn routes(floor: &FloorGraph<'_>, path: &[VertexId], report: &mut Report) {
    let least = floor.spec.topology.min_routes as usize;
    if least == 1 {
        return;
    }
    let rooms = room_positions(floor, path);
    let (fork, exit) =
        (path[rooms[floor.spec.topology.fork(rooms.len() - 1)]], path[path.len() - 1]);
    let leads = |from, step| floor.leads(from, step);
    let routes = edge_disjoint_paths(floor.graph, fork, exit, least, leads).paths.len();
    if routes < least {
        let room = floor.room_id(fork);
        report.add(floor.node(fork).center, Fault::TooFewRoutes { routes, room, least });
    }
}

fn hub(floor: &FloorGraph<'_>, report: &mut Report) {
    let least = floor.spec.topology.min_hub_degree as usize;
    let degrees = || floor.graph.vertices().map(|vertex| floor.graph.degree(vertex));
    if !degrees().any(|degree| degree >= least) {
        report.add_for_floor(Fault::NoHub { degree: degrees().max().unwrap_or(0), least });
    }
}

fn ring(floor: &FloorGraph<'_>, report: &mut Report) {
    let (links, least) = (&floor.record.ring, floor.spec.topology.min_ring as usize);
    if links.len() < least {
        return report.add_for_floor(Fault::RingTooShort { corridors: links.len(), least });
    }
    let Some(&first) = links.first() else { return };
    let closes = |origin: VertexId| {
        floor.walk(origin, links).is_some_and(|mut visited| {
            let is_closed = visited.pop() == Some(origin);
            visited.sort();
            is_closed && visited.windows(2).all(|pair| pair[0] != pair[1])
        })
    };
    let turns_back = links.get(1).is_none_or(|&second| second == first);
    if turns_back || !floor.edge(first).is_some_and(|edge| floor.ends(edge).into_iter().any(closes))
    {
        report.add_for_floor(Fault::RingBroken {});
    }
}

fn girth(floor: &FloorGraph<'_>, report: &mut Report) {
    let least = floor.spec.topology.min_girth;
    if let Some(cycle) = (least > 0).then(|| cycle_shorter_than(floor.graph, least)).flatten() {
        let (on, corridors) = (cycle.vertices[0], cycle.edges.len());
        report.add(
            floor.node(on).center,
            Fault::ShortCycle { node: floor.node_id(on), corridors, least },
        );
    }
}

fn bottlenecks(floor: &FloorGraph<'_>, path: &[VertexId], report: &mut Report) {
    let wanted = &floor.spec.topology.bottlenecks;
    if wanted.is_empty() {
        return;
    }
    let (rooms, bridges) = (room_positions(floor, path), cuts(floor.graph).bridges);
    let is_bridge = |position: usize| {
        let edge = floor.edge(floor.record.main_path[position]);
        edge.is_some_and(|edge| bridges.binary_search(&edge).is_ok())
    };
    let bypassed = bypassed(floor, path);
    let is_choke_room = |position: usize| {
        (1..path.len() - 1).contains(&position)
            && floor.is_room(path[position])
            && !bypassed[position]
    };
    for (bottleneck, place) in wanted.iter().enumerate() {
        let (first, last) = place.rooms(rooms.len() - 1);
        let holds = match place.kind {
            BottleneckKind::Bridge => (rooms[first]..rooms[last]).any(is_bridge),
            BottleneckKind::Room => (rooms[first]..=rooms[last]).any(is_choke_room),
        };
        if !holds {
            let fault = Fault::NoBottleneck { bottleneck, kind: place.kind, first, last };
            report.add(floor.node(path[rooms[first]]).center, fault);
        }
    }
}

/// For each vertex of the path, whether some other way leads from before it to after it.
fn bypassed(floor: &FloorGraph<'_>, path: &[VertexId]) -> Vec<bool> {
    let mut position_of = vec![None; floor.graph.vertex_count()];
    for (position, vertex) in path.iter().enumerate() {
        position_of[vertex.index()] = Some(position);
    }
    let (mut seen, mut open, mut farthest) = (vec![false; position_of.len()], Vec::new(), 0);
    let explore = |(position, &vertex): (usize, &VertexId)| {
        let is_bypassed = farthest > position;
        open.push(vertex);
        while let Some(at) = open.pop() {
            for step in floor.graph.steps(at) {
                match position_of[step.to.index()] {
                    Some(reached) => farthest = farthest.max(reached),
                    None if !std::mem::replace(&mut seen[step.to.index()], true) => {
                        open.push(step.to)
                    }
                    None => {}
                }
            }
        }
        is_bypassed
    };
    path.iter().enumerate().map(explore).collect()
}
