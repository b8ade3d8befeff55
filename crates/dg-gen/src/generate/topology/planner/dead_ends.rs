//! Dead ends for vaults and tags: branches that fork as widely as they can.

use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_graph::{Path, VertexId};

use super::state::Planner;
use crate::error::Shortfall;

/// Joins a room to all its free neighbours, again and again where that gains the most dead ends.
/// Too few are no failure yet, since the leaves and other floors may have more.
pub(super) fn add(planner: &mut Planner<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let graph = planner.graph;
    let wanted = planner.requirements.dead_ends;
    if wanted == 0 {
        return Ok(());
    }
    let is_dead_end = |planner: &Planner<'_>, room: VertexId| {
        planner.taken.degree(room) == 1 && planner.positions[room].is_none()
    };
    let gain = |planner: &Planner<'_>, room| {
        planner.taken.free_neighbours(room) as isize - isize::from(is_dead_end(planner, room))
    };
    let mut count = graph.vertices().filter(|&room| is_dead_end(planner, room)).count();
    let rooms =
        graph.vertices().filter(|&room| !planner.taken.is_free(room) && planner.may_fork(room));
    let mut forks: BinaryHeap<_> =
        rooms.map(|room| (gain(planner, room), stream.bits(), room)).collect();
    while count < wanted
        && let Some((promised, lot, room)) = forks.pop()
    {
        if gain(planner, room) < promised {
            forks.push((gain(planner, room), lot, room));
            continue;
        }
        for step in graph.steps(room) {
            if planner.taken.is_free(step.to) {
                count += usize::from(!is_dead_end(planner, room));
                planner.taken.take(&Path { vertices: vec![room, step.to], edges: vec![step.edge] });
                forks.push((gain(planner, step.to), stream.bits(), step.to));
            }
        }
    }
    Ok(())
}
