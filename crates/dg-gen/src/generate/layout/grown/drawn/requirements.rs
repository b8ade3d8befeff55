//! Checks `exit` and `topology` against a seed's graph.

use dg_core::Stream;
use dg_graph::{EdgeId, blocks, cuts, cycle_shorter_than, edge_disjoint_paths, hops, side_parts};

use super::course::Course;
use super::ring;
use super::seed_graph::SeedGraph;
use crate::error::Shortfall;
use crate::spec::{Bottleneck, BottleneckKind, TopologySpec};
use crate::table::Table;
use crate::{DungeonSpec, Requirement};

/// The ring, if one is asked for, and for each link whether it must stay open both ways.
pub(super) fn check(
    floor: &SeedGraph<'_>,
    course: &Course,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<(Vec<EdgeId>, Table<EdgeId, bool>), Shortfall> {
    let (graph, topology) = (&floor.graph, &spec.topology);
    Requirement::Hops.demand(spec.exit.min_hops as usize, course.hops())?;
    let degree = graph.vertices().map(|node| graph.degree(node)).max().unwrap_or(0);
    Requirement::Hub.demand(topology.min_hub_degree as usize, degree)?;
    if topology.min_girth > 0
        && let Some(cycle) = cycle_shorter_than(graph, topology.min_girth)
    {
        return Err(Requirement::Girth.missed(topology.min_girth as usize, cycle.edges.len()));
    }
    sides(floor, course, topology)?;
    bottlenecks(floor, course, &topology.bottlenecks)?;
    let routes = routes(floor, course, topology)?;
    let ring = ring::find(graph, topology.min_ring as usize, stream)?;

    let mut is_kept: Table<EdgeId, bool> = Table::filled(floor.links.len(), false);
    for &link in course.main_path.edges.iter().chain(&routes).chain(&ring) {
        is_kept[link] = true;
    }
    Ok((ring, is_kept))
}

fn sides(floor: &SeedGraph<'_>, course: &Course, topology: &TopologySpec) -> Result<(), Shortfall> {
    if topology.min_branches + topology.min_detours == 0 {
        return Ok(());
    }
    let path = &course.main_path.vertices;
    let parts = side_parts(&floor.graph, path);
    let search = hops(&floor.graph, path.iter().copied(), |node| floor.is_room(node), |_, _| true);
    let is_deep = |&node: &_| search.distance(node) >= Some(topology.min_branch_depth);
    let branches = parts.iter().filter(|it| it.is_branch() && it.vertices.iter().any(is_deep));
    Requirement::Branches.demand(topology.min_branches as usize, branches.count())?;
    let detours = parts.iter().filter(|part| part.is_detour());
    Requirement::Detours.demand(topology.min_detours as usize, detours.count())
}

/// The links of the required routes.
fn routes(
    floor: &SeedGraph<'_>,
    course: &Course,
    topology: &TopologySpec,
) -> Result<Vec<EdgeId>, Shortfall> {
    let wanted = topology.min_routes as usize;
    if wanted == 1 {
        return Ok(Vec::new());
    }
    let fork = course.rooms[topology.fork(course.hops())];
    let leads = |from, step| floor.leads(from, step);
    let paths = edge_disjoint_paths(&floor.graph, fork, floor.exit, wanted, leads).paths;
    Requirement::Routes.demand(wanted, paths.len())?;
    Ok(paths.into_iter().flat_map(|path| path.edges).collect())
}

fn bottlenecks(
    floor: &SeedGraph<'_>,
    course: &Course,
    wanted: &[Bottleneck],
) -> Result<(), Shortfall> {
    if wanted.is_empty() {
        return Ok(());
    }
    let (nodes, links) = (&course.main_path.vertices, &course.main_path.edges);
    let rooms: Vec<usize> = (0..nodes.len()).filter(|&at| floor.is_room(nodes[at])).collect();
    let (bridges, blocks) = (cuts(&floor.graph).bridges, blocks(&floor.graph));
    let is_bridge = |at: usize| bridges.binary_search(&links[at]).is_ok();
    // A way round a room would put the links before and after it on one cycle.
    let is_choke_room = |at: usize| {
        (1..links.len()).contains(&at) && blocks.of(links[at - 1]) != blocks.of(links[at])
    };
    let holds = |bottleneck: &&Bottleneck| {
        let (first, last) = bottleneck.rooms(course.hops());
        match bottleneck.kind {
            BottleneckKind::Bridge => (rooms[first]..rooms[last]).any(is_bridge),
            BottleneckKind::Room => rooms[first..=last].iter().copied().any(is_choke_room),
        }
    };
    Requirement::Bottlenecks.demand(wanted.len(), wanted.iter().filter(holds).count())
}
