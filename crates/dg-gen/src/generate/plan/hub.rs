//! T4: a room with many corridors.

use dg_core::Stream;
use dg_graph::{Path, Step, VertexId};

use super::Draft;
use crate::Requirement;
use crate::error::Shortfall;

pub(super) fn add(draft: &mut Draft<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let (graph, wanted) = (draft.brief.graph, draft.brief.wants.min_hub_degree as usize);
    if graph.vertices().any(|room| draft.sketch.degree(room) >= wanted) {
        return Ok(());
    }
    // Best is a room that free neighbours alone can complete, and then one on the main path.
    let promise = |&room: &VertexId| {
        let open = |step: &&Step| draft.sketch.has(step.edge) || draft.sketch.is_free(step.to);
        let doors =
            graph.steps(room).iter().filter(open).count() + usize::from(draft.sketch.is_free(room));
        (
            doors.min(graph.degree(room)).min(wanted),
            draft.places[room.index()].is_some(),
            graph.degree(room),
        )
    };
    let hub = graph.vertices().filter(|&room| room != draft.exit()).max_by_key(promise);
    let hub = hub.ok_or(Requirement::Hub.missed(wanted, 0))?;

    if draft.sketch.is_free(hub) {
        let joinable: Vec<bool> = graph
            .vertices()
            .map(|room| !draft.sketch.is_free(room) && draft.has_spare_door(room))
            .collect();
        let stem = draft.sketch.search(hub, usize::MAX, |room, _| joinable[room.index()]);
        draft.sketch.take(&stem.ok_or(Requirement::Hub.missed(wanted, 0))?);
    }
    let mut spokes: Vec<Step> = graph.steps(hub).to_vec();
    spokes.retain(|step| !draft.sketch.has(step.edge));
    stream.shuffle(&mut spokes);
    // A spoke to a free room closes no loop, so it can break nothing.
    spokes.sort_by_key(|step| !draft.sketch.is_free(step.to));
    for step in spokes {
        if draft.sketch.degree(hub) < wanted && draft.has_spare_door(step.to) {
            let closes_loop = !draft.sketch.is_free(step.to);
            let spoke = Path { vertices: vec![hub, step.to], edges: vec![step.edge] };
            draft.sketch.take(&spoke);
            if closes_loop && draft.check_edges().is_err() {
                draft.sketch.give_back(&spoke, 0..0);
            }
        }
    }
    Requirement::Hub.demand(wanted, draft.sketch.degree(hub))
}
