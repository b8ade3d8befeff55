//! The items that a player is sure to hold in a zone, because every way there has a door that
//! requires them. They tell which keys can be skipped, and which one-way edges can be undone.

use std::collections::VecDeque;

use dg_graph::{Step, breadth_first};
use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::zones::{Passage, Zone, Zones};
use crate::{ItemId, ItemKind, WorldError};

/// The keys and switches whose doors do not part the start from the goal.
pub(crate) fn skippable(zones: &Zones<'_>, budget: &mut Budget) -> Result<Vec<ItemId>, WorldError> {
    let world = zones.world;
    let sure = sure_items(zones, &[zones.of(world.goal)], budget)?;
    let gates = world.items().filter(|(_, it)| matches!(it.kind, ItemKind::Key | ItemKind::Switch));
    Ok(gates.map(|(id, _)| id).filter(|id| !sure[0][id.index()]).collect())
}

/// Whether the player is sure to be able to walk back after every move. "No" is always safe.
pub(crate) fn is_reversible(zones: &Zones<'_>, budget: &mut Budget) -> Result<bool, WorldError> {
    let graph = &zones.graph;
    if graph.edges().any(|passage| !zones.door(passage).settings.is_empty()) {
        return Ok(false);
    }
    let one_way = |passage: Passage| {
        let (from, (a, b)) = (zones.of(zones.door(passage).only_from?), graph.ends(passage)?);
        (a != b).then_some((from, Step { edge: passage, to: if from == a { b } else { a } }))
    };
    let (tops, drops): (Vec<Zone>, Vec<Step>) = graph.edges().filter_map(one_way).unzip();
    if drops.is_empty() {
        return Ok(true);
    }
    for ((&top, drop), mut held) in tops.iter().zip(drops).zip(sure_items(zones, &tops, budget)?) {
        budget.spend(zones.size())?;
        held.extend(zones.door(drop.edge).requires.iter().map(|item| item.index()));
        let back = breadth_first(graph, [drop.to], |from, step| {
            let door = zones.door(step.edge);
            zones.leads(from, step)
                && !door.is_small
                && door.requires.iter().all(|item| held[item.index()])
        });
        if back.distance(top).is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// For each of `places`, the items without which no way leads there: all, if none does anyway.
///
/// One pass over the zones settles 64 items, a bit each.
fn sure_items(
    zones: &Zones<'_>,
    places: &[Zone],
    budget: &mut Budget,
) -> Result<Vec<FixedBitSet>, WorldError> {
    let (graph, world) = (&zones.graph, zones.world);
    let start = zones.of(world.start);
    let search = breadth_first(graph, [start], |from, step| zones.leads(from, step));
    budget.spend(places.len().saturating_mul(world.items.len() / 8))?;
    let mut sure = vec![FixedBitSet::with_capacity(world.items.len()); places.len()];
    for (items, &place) in sure.iter_mut().zip(places) {
        items.set_range(.., search.distance(place).is_none());
    }
    let has_doors = |item: &usize| !zones.opens.of(*item).is_empty();
    let keys: Vec<usize> = (0..world.items.len()).filter(has_doors).collect();
    for batch in keys.chunks(64) {
        budget.spend(graph.edge_count() + graph.vertex_count() + places.len() * batch.len())?;
        let mut required = vec![0u64; graph.edge_count()];
        for (bit, &item) in batch.iter().enumerate() {
            zones.opens.of(item).iter().for_each(|passage| required[passage.index()] |= 1 << bit);
        }
        let mut held = vec![u64::MAX; graph.vertex_count()];
        held[start.index()] = 0;
        let mut queue: VecDeque<Zone> = search.order().iter().copied().collect();
        let mut is_queued = vec![true; graph.vertex_count()];
        while let Some(from) = queue.pop_front() {
            is_queued[from.index()] = false;
            budget.spend(graph.degree(from))?;
            for &step in graph.steps(from).iter().filter(|&&step| zones.leads(from, step)) {
                let (to, brought) =
                    (step.to.index(), held[from.index()] | required[step.edge.index()]);
                if held[to] & !brought != 0 {
                    held[to] &= brought;
                    if !std::mem::replace(&mut is_queued[to], true) {
                        queue.push_back(step.to);
                    }
                }
            }
        }
        for (items, place) in sure.iter_mut().zip(places) {
            for (bit, &item) in batch.iter().enumerate() {
                items.set(item, held[place.index()] >> bit & 1 == 1);
            }
        }
    }
    Ok(sure)
}
