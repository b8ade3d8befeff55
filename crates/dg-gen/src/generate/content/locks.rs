//! Adds the gates and all items, over all floors at once.

use dg_core::Stream;

use super::furnished::Furnished;
use super::{gates, items};
use crate::error::Shortfall;
use crate::generate::topology::LockCounts;
use crate::model::Parts;
use crate::spec::ProgressionSpec;
use crate::{DungeonSpec, ItemKind, Requirement};

pub(crate) fn lock(
    mut floors: Furnished,
    spec: &ProgressionSpec,
    floor_specs: &[DungeonSpec],
    stream: &mut Stream,
) -> Result<Parts, Shortfall> {
    let (wanted, found) = (LockCounts::of(spec), floors.found);
    Requirement::SmallKeys.demand(wanted.small_keys, found.small_keys)?;
    Requirement::Vaults.demand(wanted.vaults, found.vaults)?;
    Requirement::Bolts.demand(wanted.bolts, found.bolts)?;
    Requirement::Shortcuts.demand(wanted.shortcuts, found.shortcuts)?;
    Requirement::Secrets.demand(wanted.secrets, found.secrets)?;
    // Any number of gates can share one cut.
    if found.gates == 0 {
        Requirement::Keys.demand(spec.keys as usize, 0)?;
        Requirement::Switches.demand(spec.switches as usize, 0)?;
    }
    let objectives = spec.objectives as usize;
    if floors.cuts.len() + floors.vaults.len() + floors.levers.len() + objectives == 0 {
        return Ok(floors.parts);
    }
    let mut kinds = vec![ItemKind::Key; spec.keys as usize];
    kinds.resize(spec.gates(), ItemKind::Switch);
    stream.shuffle(&mut kinds);
    let gates = gates::lock(&mut floors, &kinds);

    let graph = floors.parts.graph();
    let mut items = items::choose_rooms(&floors, &graph, &gates, objectives, stream)?;
    items::add_levers(&mut floors, &graph, &mut items);
    items::choose_places(&mut items, &floors.parts, &graph, floor_specs, stream);
    Ok(Parts { items, ..floors.parts })
}

/// One floor of a campaign as it would play alone, with a key for each of its gates.
pub(crate) fn lock_alone(floor: &Furnished, spec: &DungeonSpec, stream: &mut Stream) -> Parts {
    let progression = ProgressionSpec { keys: floor.found.gates as u32, ..Default::default() };
    let locked = lock(floor.clone(), &progression, std::slice::from_ref(spec), stream);
    locked.unwrap_or_else(|_| floor.parts.clone())
}
