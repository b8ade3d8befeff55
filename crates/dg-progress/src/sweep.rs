//! The fixed point: all that a player gets who can always walk back. Each door and item counts what
//! it still lacks, so the whole takes O(n log n) time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use crate::zones::{Passage, Zone, Zones};
use crate::{ItemId, ItemKind};

/// A sweep touches each part several times.
pub(crate) const STEPS_A_PART: usize = 4;

pub(crate) struct Sweep<'a> {
    zones: &'a Zones<'a>,
    pub(crate) reached: FixedBitSet,
    /// The reached zones, in the order in which they opened.
    pub(crate) order: Vec<Zone>,
    pub(crate) held: FixedBitSet,
    /// The small keys found, spent or not.
    pub(crate) small_keys: usize,
    /// The small-key doors met that were not open, in the order of meeting.
    pub(crate) shut: Vec<Passage>,
    /// The items that each passage lacks.
    passage_lacks: Vec<usize>,
    /// The items that each item lacks, and one for its zone.
    item_lacks: Vec<usize>,
    gainable: Vec<ItemId>,
    is_met: FixedBitSet,
    is_open: FixedBitSet,
    /// Passages with fewer locks come first, so that one that spans several gates comes after them.
    passable: BinaryHeap<Reverse<(usize, Passage)>>,
}

impl<'a> Sweep<'a> {
    /// Sweeps from the start, through no small-key door but those `opened`.
    pub(crate) fn new(zones: &'a Zones<'a>, opened: &[Passage]) -> Sweep<'a> {
        let mut sweep = Sweep::blank(zones);
        sweep.is_open.extend(opened.iter().map(|passage| passage.index()));
        sweep.enter(zones.of(zones.world.start));
        sweep.run();
        sweep
    }

    /// More than a player in `zone` can get: as if small keys were free, every toggle right, and
    /// no one-way edge a choice.
    pub(crate) fn relaxed(
        zones: &'a Zones<'a>,
        zone: Zone,
        held: impl Iterator<Item = ItemId>,
    ) -> Sweep<'a> {
        let mut sweep = Sweep::blank(zones);
        sweep.is_open.insert_range(..);
        sweep.gainable.extend(held);
        sweep.enter(zone);
        sweep.run();
        sweep
    }

    fn blank(zones: &'a Zones<'a>) -> Sweep<'a> {
        let (graph, world) = (&zones.graph, zones.world);
        Sweep {
            zones,
            reached: FixedBitSet::with_capacity(graph.vertex_count()),
            order: Vec::with_capacity(graph.vertex_count()),
            held: FixedBitSet::with_capacity(world.items.len()),
            small_keys: 0,
            shut: Vec::new(),
            passage_lacks: graph.edges().map(|edge| zones.door(edge).requires.len()).collect(),
            item_lacks: world.items.iter().map(|item| item.needs.len() + 1).collect(),
            gainable: Vec::new(),
            is_met: FixedBitSet::with_capacity(graph.edge_count()),
            is_open: FixedBitSet::with_capacity(graph.edge_count()),
            passable: BinaryHeap::new(),
        }
    }

    /// Goes on as if small keys were free. `shut` then lists every door that could take one.
    pub(crate) fn force_small_doors(&mut self) {
        let mut forced = 0;
        while let Some(&passage) = self.shut.get(forced) {
            forced += 1;
            self.queue(passage);
            self.run();
        }
    }

    pub(crate) fn wins(&self) -> bool {
        let world = self.zones.world;
        self.reached[self.zones.of(world.goal).index()]
            && world.items_of(ItemKind::Objective).all(|item| self.held[item.index()])
    }

    fn run(&mut self) {
        loop {
            while let Some(item) = self.gainable.pop() {
                self.gain(item);
            }
            let next = self.passable.pop();
            let Some((a, b)) = next.and_then(|Reverse((_, edge))| self.zones.graph.ends(edge))
            else {
                return;
            };
            self.enter(a);
            self.enter(b);
        }
    }

    fn enter(&mut self, zone: Zone) {
        if self.reached.put(zone.index()) {
            return;
        }
        self.order.push(zone);
        let zones = self.zones;
        zones.lying.of(zone.index()).iter().for_each(|&item| self.bring_nearer(item));
        zones.graph.steps(zone).iter().for_each(|step| self.try_passage(step.edge));
    }

    fn gain(&mut self, item: ItemId) {
        let zones = self.zones;
        if self.held.put(item.index()) {
            return;
        }
        self.small_keys += usize::from(zones.world.items[item.index()].kind == ItemKind::SmallKey);
        zones.frees.of(item.index()).iter().for_each(|&other| self.bring_nearer(other));
        for &passage in zones.opens.of(item.index()) {
            self.passage_lacks[passage.index()] -= 1;
            self.try_passage(passage);
        }
    }

    fn bring_nearer(&mut self, item: ItemId) {
        self.item_lacks[item.index()] -= 1;
        if self.item_lacks[item.index()] == 0 {
            self.gainable.push(item);
        }
    }

    fn try_passage(&mut self, passage: Passage) {
        if self.passage_lacks[passage.index()] > 0 {
            return;
        }
        let zones = self.zones;
        let is_reached = |zone: Zone| self.reached[zone.index()];
        let door = zones.door(passage);
        let is_at_hand = match door.only_from {
            Some(end) => is_reached(zones.of(end)),
            None => zones.graph.ends(passage).is_some_and(|(a, b)| is_reached(a) || is_reached(b)),
        };
        if !is_at_hand || self.is_met.put(passage.index()) {
            return;
        }
        if door.is_small && !self.is_open[passage.index()] {
            self.shut.push(passage);
        } else {
            self.queue(passage);
        }
    }

    fn queue(&mut self, passage: Passage) {
        self.passable.push(Reverse((self.zones.door(passage).requires.len(), passage)));
    }
}
