//! A main path that is much longer than the floor is wide runs to and fro across it, in lanes.
//!
//! Each lane lies nearer the goal than all before it, so the path never shuts itself off from that.
//! The rooms between two lanes stay free for branches and detours.

use dg_graph::{Path, Step, Tree, VertexId, breadth_first};

use super::taken::Taken;

/// No lane comes nearer the goal than this many hops, which leaves the way through a boss free.
const NEAREST: usize = 3;
/// The hops of a lane, for each room that lies as far from the goal as it does.
const HOPS_A_ROOM: f64 = 0.7;

/// Takes a way on from the taken room `from`. With the shortest way from its end to `goal`, it has
/// about `length` hops, if the floor has room for that.
pub(super) fn take(taken: &mut Taken<'_>, from: VertexId, goal: VertexId, length: usize) -> Path {
    let leads_here = |here, step: Step| taken.leads_to_the_exit(step.to, here);
    let to_goal = breadth_first(taken.graph, [goal], leads_here);
    let mut way = Path { vertices: vec![from], edges: Vec::new() };
    while let Some(lane) = next_lane(taken, &to_goal, &way, length) {
        taken.take(&lane);
        way.vertices.extend(&lane.vertices[1..]);
        way.edges.extend(lane.edges);
    }
    way
}

/// The lanes that are still needed share the rooms ahead evenly. A room's level is its hops to the goal.
fn next_lane(taken: &Taken<'_>, to_goal: &Tree, way: &Path, length: usize) -> Option<Path> {
    let level = |room| to_goal.distance(room).map(|hops| hops as usize);
    let from = way.vertices[way.edges.len()];
    let here = level(from)?;
    let missing = length.checked_sub(way.edges.len() + here).filter(|&hops| hops > 0)?;
    let rooms_ahead = to_goal.order().partition_point(|&room| level(room) < Some(here));
    let gap = (HOPS_A_ROOM * rooms_ahead as f64 / missing as f64) as usize;
    let gap = gap.min(here / 2).max(1);
    let there = here.checked_sub(gap).filter(|&there| there >= NEAREST)?;

    // It first makes straight for the goal, to get clear of the lane before.
    let mut lane = Path { vertices: vec![from], edges: Vec::new() };
    for _ in 0..gap / 2 {
        let step = to_goal.step_back(lane.vertices[lane.edges.len()])?;
        lane.vertices.push(step.to);
        lane.edges.push(step.edge);
    }
    let (&turn, behind) = lane.vertices.split_last()?;
    let is_open = |_, step: Step| {
        // The straight part dropped a level with each step.
        let is_behind = |level: usize| behind.get(here.wrapping_sub(level)) == Some(&step.to);
        taken.is_free(step.to) && level(step.to).is_some_and(|it| it >= there && !is_behind(it))
    };
    let search = breadth_first(taken.graph, [turn], is_open);
    let most = Some((missing + gap - gap / 2) as u32);
    let is_end = |&&room: &&VertexId| level(room) == Some(there) && search.distance(room) <= most;
    let across = search.path_to(*search.order().iter().rfind(is_end)?)?;
    lane.vertices.extend(&across.vertices[1..]);
    lane.edges.extend(across.edges);
    Some(lane)
}
