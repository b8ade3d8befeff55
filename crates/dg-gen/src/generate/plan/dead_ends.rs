//! Dead ends for vaults and tags: branches that fork as widely as they can.

use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_graph::{Path, VertexId};

use super::Draft;
use crate::error::Shortfall;

/// Joins a room to all its free neighbours, again and again where that gains the most dead ends.
/// Too few are no failure yet, since the leaves and other floors may have more.
pub(super) fn add(draft: &mut Draft<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let (graph, wanted) = (draft.brief.graph, draft.brief.dead_ends);
    if wanted == 0 {
        return Ok(());
    }
    let is_dead_end = |draft: &Draft<'_>, room: VertexId| {
        draft.sketch.degree(room) == 1 && draft.places[room.index()].is_none()
    };
    let gain = |draft: &Draft<'_>, room| {
        draft.sketch.free_neighbours(room) as isize - isize::from(is_dead_end(draft, room))
    };
    let mut count = graph.vertices().filter(|&room| is_dead_end(draft, room)).count();
    let taken =
        graph.vertices().filter(|&room| !draft.sketch.is_free(room) && room != draft.exit());
    let mut forks: BinaryHeap<_> =
        taken.map(|room| (gain(draft, room), stream.bits(), room)).collect();
    while count < wanted
        && let Some((promised, lot, room)) = forks.pop()
    {
        if gain(draft, room) < promised {
            forks.push((gain(draft, room), lot, room));
            continue;
        }
        for step in graph.steps(room) {
            if draft.sketch.is_free(step.to) {
                count += usize::from(!is_dead_end(draft, room));
                draft.sketch.take(&Path { vertices: vec![room, step.to], edges: vec![step.edge] });
                forks.push((gain(draft, step.to), stream.bits(), step.to));
            }
        }
    }
    Ok(())
}
