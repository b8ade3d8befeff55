//! Adds the gates and all items, over all floors at once.

use dg_core::Stream;

use super::furnished::Furnished;
use super::{gates, items};
use crate::error::Shortfall;
use crate::model::Parts;
use crate::spec::ProgressionSpec;
use crate::{DungeonSpec, ItemKind};

pub(crate) fn lock(
    mut floors: Furnished,
    spec: &ProgressionSpec,
    floor_specs: &[DungeonSpec],
    stream: &mut Stream,
) -> Result<Parts, Shortfall> {
    floors.found.demand(spec)?;
    let objectives = spec.objectives as usize;
    let has_made_locks = floors.cuts.len() + floors.vaults.len() + objectives > 0;
    if !has_made_locks && floors.levers.is_empty() && floors.parts.items.is_empty() {
        return Ok(floors.parts);
    }
    let mut kinds = vec![ItemKind::Key; spec.keys as usize];
    kinds.resize(spec.gates(), ItemKind::Switch);
    stream.shuffle(&mut kinds);
    let gates = gates::lock(&mut floors, &kinds);

    let graph = floors.parts.graph();
    // A spec with drawn items has no progression.
    let mut items = match floors.parts.items.is_empty() {
        true => items::choose_rooms(&floors, &graph, &gates, objectives, stream)?,
        false => floors.parts.items.clone(),
    };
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
