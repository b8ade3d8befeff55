//! Adds the gates and all items, over all floors at once.

use dg_core::Stream;

use super::furnished::Furnished;
use super::{gates, items};
use crate::error::Shortfall;
use crate::model::Parts;
use crate::spec::ProgressionSpec;
use crate::{DungeonSpec, ItemKind, Requirement};

pub(crate) fn lock(
    mut floors: Furnished,
    spec: &ProgressionSpec,
    floor_specs: &[DungeonSpec],
    stream: &mut Stream,
) -> Result<Parts, Shortfall> {
    Requirement::Vaults.demand(spec.vaults as usize, floors.found.vaults)?;
    Requirement::Shortcuts.demand(spec.shortcuts as usize, floors.found.shortcuts)?;
    // Any number of gates can share one cut.
    if floors.found.cuts == 0 {
        Requirement::Keys.demand(spec.keys as usize, 0)?;
        Requirement::Switches.demand(spec.switches as usize, 0)?;
    }
    if spec.gates() == 0 && spec.objectives == 0 && spec.vaults == 0 {
        return Ok(floors.parts);
    }
    let mut kinds = vec![ItemKind::Key; spec.keys as usize];
    kinds.resize(spec.gates(), ItemKind::Switch);
    stream.shuffle(&mut kinds);
    let gates = gates::lock(&mut floors, &kinds);

    let graph = floors.parts.graph();
    let mut items = items::choose_rooms(&floors, &graph, &gates, spec.objectives as usize, stream)?;
    items::choose_places(&mut items, &floors.parts, &graph, floor_specs, stream);
    Ok(Parts { items, ..floors.parts })
}
