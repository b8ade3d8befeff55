//! Divides a plan so that loops which stay within one section cannot break it.

use dg_graph::{SidePart, VertexId};

use super::branches;
use super::state::Planner;
use crate::generate::topology::section::Section;
use crate::table::Table;

/// Bottlenecks part the main path into sections. A required detour is a section of its own, so that
/// two cannot merge, and a required branch is sealed, so that it stays deep and a dead end.
pub(super) fn assign(planner: &Planner<'_>) -> Table<VertexId, Option<Section>> {
    let topology = planner.requirements.topology;
    let along = |position: usize| {
        Section::numbered(planner.bottlenecks.partition_point(|place| place.is_before(position)))
    };
    let mut sections: Table<VertexId, Option<Section>> =
        planner.positions.iter().map(|position| position.map(along)).collect();
    let mut paint = |part: &SidePart, section| {
        for &room in &part.vertices {
            sections[room] = Some(section);
        }
    };

    let parts = planner.side_parts();
    for part in &parts {
        let steps = part.vertices.iter().flat_map(|&room| planner.graph.steps(room));
        let ties = steps
            .filter(|step| planner.taken.has(step.edge))
            .filter_map(|step| planner.positions[step.to]);
        // A bottleneck room belongs to the section before it, so the later tie decides.
        paint(part, along(ties.max().unwrap_or(0)));
    }
    let detours = parts.iter().filter(|part| part.is_detour()).take(topology.min_detours as usize);
    for (part, number) in detours.zip(planner.bottlenecks.len() + 1..) {
        paint(part, Section::numbered(number));
    }
    if topology.min_branches > 0 {
        for part in branches::deep_branches(planner, &parts).take(topology.min_branches as usize) {
            paint(part, Section::Sealed);
        }
    }
    sections
}
