//! T1: chains of rooms that lead off the main path and end there.

use dg_core::Stream;
use dg_graph::{Path, SidePart, VertexId, breadth_first};

use super::Draft;
use crate::Requirement;
use crate::error::Shortfall;

pub(super) fn add(draft: &mut Draft<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let wanted = draft.brief.wants.min_branches as usize;
    if wanted == 0 {
        return Ok(());
    }
    let mut count = deep_branches(draft, &draft.side_parts()).count();
    // One to a room in each round, so that they spread along the path.
    let mut footholds = draft.footholds(stream);
    while count < wanted && !footholds.is_empty() {
        footholds.retain(|&from| {
            let grew =
                count < wanted && draft.has_spare_door(from) && take_chain(draft, from, stream);
            count += usize::from(grew);
            grew
        });
    }
    Requirement::Branches.demand(wanted, count)
}

fn take_chain(draft: &mut Draft<'_>, from: VertexId, stream: &mut Stream) -> bool {
    let depth = draft.brief.wants.min_branch_depth as usize;
    let mut chain = Path { vertices: vec![from], edges: Vec::new() };
    draft.sketch.lengthen_anywhere(&mut chain, depth, stream);
    if chain.edges.len() < depth {
        draft.sketch.give_back(&chain, 0..chain.edges.len());
    }
    chain.edges.len() >= depth
}

/// The parts that count for `min_branches`.
pub(super) fn deep_branches<'a>(
    draft: &Draft<'_>,
    parts: &'a [SidePart],
) -> impl Iterator<Item = &'a SidePart> + use<'a> {
    let main_path = draft.main_path.vertices.iter().copied();
    let search = breadth_first(draft.brief.graph, main_path, |_, step| draft.sketch.has(step.edge));
    let depth = Some(draft.brief.wants.min_branch_depth);
    parts.iter().filter(move |part| {
        part.is_branch() && part.vertices.iter().any(|&room| search.distance(room) >= depth)
    })
}
