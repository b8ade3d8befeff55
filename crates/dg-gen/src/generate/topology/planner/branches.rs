//! T1: chains of rooms that lead off the main path and end there.

use dg_core::Stream;
use dg_graph::{Path, SidePart, VertexId, breadth_first};

use super::state::Planner;
use crate::Requirement;
use crate::error::Shortfall;

pub(super) fn add(planner: &mut Planner<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let wanted = planner.requirements.topology.min_branches as usize;
    if wanted == 0 {
        return Ok(());
    }
    let mut count = deep_branches(planner, &planner.side_parts()).count();
    // One to a room in each round, so that they spread along the path.
    let mut open_rooms = planner.open_rooms(stream);
    while count < wanted && !open_rooms.is_empty() {
        open_rooms.retain(|&from| {
            let grew =
                count < wanted && planner.has_spare_door(from) && take_chain(planner, from, stream);
            count += usize::from(grew);
            grew
        });
    }
    Requirement::Branches.demand(wanted, count)
}

fn take_chain(planner: &mut Planner<'_>, from: VertexId, stream: &mut Stream) -> bool {
    let depth = planner.requirements.topology.min_branch_depth as usize;
    let mut chain = Path { vertices: vec![from], edges: Vec::new() };
    planner.taken.lengthen_anywhere(&mut chain, depth, stream);
    if chain.edges.len() < depth {
        planner.taken.give_back(&chain, 0..chain.edges.len());
    }
    chain.edges.len() >= depth
}

/// The parts that count for `min_branches`.
pub(super) fn deep_branches<'a>(
    planner: &Planner<'_>,
    parts: &'a [SidePart],
) -> impl Iterator<Item = &'a SidePart> + use<'a> {
    let main_path = planner.main_path.vertices.iter().copied();
    let search = breadth_first(planner.graph, main_path, |_, step| planner.taken.has(step.edge));
    let depth = Some(planner.requirements.topology.min_branch_depth);
    parts.iter().filter(move |part| {
        part.is_branch() && part.vertices.iter().any(|&room| search.distance(room) >= depth)
    })
}
