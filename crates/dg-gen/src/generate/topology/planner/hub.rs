//! T4: a room with many corridors.

use dg_core::Stream;
use dg_graph::{Path, Step, VertexId};

use super::state::Planner;
use crate::Requirement;
use crate::error::Shortfall;
use crate::table::Table;

pub(super) fn add(planner: &mut Planner<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let graph = planner.graph;
    let wanted = planner.requirements.topology.min_hub_degree as usize;
    if graph.vertices().any(|room| planner.taken.degree(room) >= wanted) {
        return Ok(());
    }
    // Best is a room that free neighbours alone can complete, and then one on the main path.
    let promise = |&room: &VertexId| {
        let open = |step: &&Step| planner.taken.has(step.edge) || planner.taken.is_free(step.to);
        let doors = graph.steps(room).iter().filter(open).count()
            + usize::from(planner.taken.is_free(room));
        (
            doors.min(graph.degree(room)).min(wanted),
            planner.positions[room].is_some(),
            graph.degree(room),
        )
    };
    let hub = graph.vertices().filter(|&room| planner.may_fork(room)).max_by_key(promise);
    let hub = hub.ok_or(Requirement::Hub.missed(wanted, 0))?;

    if planner.taken.is_free(hub) {
        let joinable: Table<VertexId, bool> = graph
            .vertices()
            .map(|room| !planner.taken.is_free(room) && planner.has_spare_door(room))
            .collect();
        let stem = planner.taken.search(hub, usize::MAX, |room, _| joinable[room]);
        planner.taken.take(&stem.ok_or(Requirement::Hub.missed(wanted, 0))?);
    }
    let mut spokes: Vec<Step> = graph.steps(hub).to_vec();
    spokes.retain(|step| !planner.taken.has(step.edge));
    stream.shuffle(&mut spokes);
    // A spoke to a free room closes no loop, so it can break nothing.
    spokes.sort_by_key(|step| !planner.taken.is_free(step.to));
    for step in spokes {
        if planner.taken.degree(hub) < wanted && planner.has_spare_door(step.to) {
            let closes_loop = !planner.taken.is_free(step.to);
            let spoke = Path { vertices: vec![hub, step.to], edges: vec![step.edge] };
            planner.taken.take(&spoke);
            if closes_loop && planner.check_edges().is_err() {
                planner.taken.give_back(&spoke, 0..0);
            }
        }
    }
    Requirement::Hub.demand(wanted, planner.taken.degree(hub))
}
