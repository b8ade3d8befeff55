//! The items that a player is sure to hold in a zone, because every first walk there has a door
//! that requires them. They tell which keys can be skipped, and which one-way edges can be undone.

use std::collections::VecDeque;

use dg_graph::breadth_first;

use crate::budget::Budget;
use crate::zones::{Zone, Zones};
use crate::{ItemId, ItemKind, WorldError};

/// The keys and switches whose doors do not part the start from the goal, and those of them whose
/// doors part it from nothing at all.
pub(crate) fn skippable_and_pointless(
    zones: &Zones<'_>,
    budget: &mut Budget,
) -> Result<(Vec<ItemId>, Vec<ItemId>), WorldError> {
    let world = zones.world;
    let sure = SureItems::new(zones, &[zones.of(world.goal)], budget)?;
    let gates = world.items().filter(|(_, it)| matches!(it.kind, ItemKind::Key | ItemKind::Switch));
    let skippable: Vec<_> = gates.map(|(id, _)| id).filter(|&id| !sure.holds(0, id)).collect();
    let pointless = skippable.iter().copied().filter(|&id| !sure.holds_somewhere(id)).collect();
    Ok((skippable, pointless))
}

/// For each of some places, the items without which no first walk leads there: all, if none does
/// anyway. Levers are left out, being many and meant to be optional.
pub(crate) struct SureItems {
    is_reached: Vec<bool>,
    /// The number of each item that has a door. It tells the item's batch, and its bit there.
    numbers: Vec<Option<usize>>,
    /// For each batch of 64 items, a word for each place.
    batches: Vec<Vec<u64>>,
    /// For each batch, the items that are sure to be held in some zone.
    somewhere: Vec<u64>,
}

impl SureItems {
    /// One pass over the zones settles a batch.
    pub(crate) fn new(
        zones: &Zones<'_>,
        places: &[Zone],
        budget: &mut Budget,
    ) -> Result<SureItems, WorldError> {
        let (graph, world) = (&zones.graph, zones.world);
        let start = zones.of(world.start);
        let search = breadth_first(graph, [start], |from, step| zones.first_leads(from, step));
        let is_key = |&item: &usize| {
            world.items[item].kind != ItemKind::Lever && !zones.opens.of(item).is_empty()
        };
        let keys: Vec<usize> = (0..world.items.len()).filter(is_key).collect();
        let mut numbers = vec![None; world.items.len()];
        for (number, &item) in keys.iter().enumerate() {
            numbers[item] = Some(number);
        }
        let (mut batches, mut somewhere) = (Vec::new(), Vec::new());
        for batch in keys.chunks(64) {
            budget.spend(graph.edge_count() + graph.vertex_count() + 8 * places.len())?;
            let held = held_in_zones(zones, search.order(), batch, budget)?;
            batches.push(places.iter().map(|place| held[place.index()]).collect());
            somewhere.push(search.order().iter().fold(0, |all, zone| all | held[zone.index()]));
        }
        let is_reached = places.iter().map(|&place| search.distance(place).is_some()).collect();
        Ok(SureItems { is_reached, numbers, batches, somewhere })
    }

    /// `place` is a position in the list that was given.
    pub(crate) fn holds(&self, place: usize, item: ItemId) -> bool {
        let has_bit = |number: usize| self.batches[number / 64][place] >> (number % 64) & 1 == 1;
        !self.is_reached[place] || self.numbers[item.index()].is_some_and(has_bit)
    }

    fn holds_somewhere(&self, item: ItemId) -> bool {
        let has_bit = |number: usize| self.somewhere[number / 64] >> (number % 64) & 1 == 1;
        self.numbers[item.index()].is_some_and(has_bit)
    }
}

/// For each zone, a bit for each item of the batch that is sure to be held there. `order` lists
/// the zones that can be reached, the start's first.
fn held_in_zones(
    zones: &Zones<'_>,
    order: &[Zone],
    batch: &[usize],
    budget: &mut Budget,
) -> Result<Vec<u64>, WorldError> {
    let graph = &zones.graph;
    let mut required = vec![0u64; graph.edge_count()];
    for (bit, &item) in batch.iter().enumerate() {
        zones.opens.of(item).iter().for_each(|passage| required[passage.index()] |= 1 << bit);
    }
    let mut held = vec![u64::MAX; graph.vertex_count()];
    held[order[0].index()] = 0;
    let mut queue: VecDeque<Zone> = order.iter().copied().collect();
    let mut is_queued = vec![true; graph.vertex_count()];
    while let Some(from) = queue.pop_front() {
        is_queued[from.index()] = false;
        budget.spend(graph.degree(from))?;
        for &step in graph.steps(from).iter().filter(|&&step| zones.first_leads(from, step)) {
            let (to, brought) = (step.to.index(), held[from.index()] | required[step.edge.index()]);
            if held[to] & !brought != 0 {
                held[to] &= brought;
                if !std::mem::replace(&mut is_queued[to], true) {
                    queue.push_back(step.to);
                }
            }
        }
    }
    Ok(held)
}
