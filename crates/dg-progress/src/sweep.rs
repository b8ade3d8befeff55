//! The fixed point: all that a player gets who can always walk back. Each door and item counts what
//! it still lacks, so the whole takes O(n log n) time.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use fixedbitset::FixedBitSet;

use crate::zones::{Passage, Zone, Zones};
use crate::{ItemId, ItemKind};

/// A sweep touches each part several times.
pub(crate) const STEPS_A_PART: usize = 4;

/// Something that a sweep gets to.
#[derive(Clone, Copy)]
pub(crate) enum Find {
    /// A zone, with the passage by which it was entered and the zone before. The first has none.
    Zone(Zone, Option<(Passage, Zone)>),
    Item(ItemId),
}

/// The order in which open passages are taken. Secrets and levers come last, so that nothing rests
/// on them needlessly, and a passage that spans several gates comes after those.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    is_secret: bool,
    has_lever: bool,
    locks: usize,
    passage: Passage,
}

pub(crate) struct Sweep<'a> {
    zones: &'a Zones<'a>,
    pub(crate) reached: FixedBitSet,
    pub(crate) held: FixedBitSet,
    /// The zones and items, each after all that it rests on.
    pub(crate) finds: Vec<Find>,
    /// The small keys found, spent or not.
    pub(crate) small_keys: usize,
    objectives_left: usize,
    /// The small-key doors at hand that are shut and lead to something, in the order of meeting.
    pub(crate) shut: VecDeque<Passage>,
    /// How many *vaults* were met: small-key doors that lead to nothing.
    pub(crate) vaults: usize,
    shut_vaults: Vec<Passage>,
    /// The items that each passage lacks.
    passage_lacks: Vec<usize>,
    /// The items that each item lacks, and one for its zone.
    item_lacks: Vec<usize>,
    gainable: Vec<ItemId>,
    is_met: FixedBitSet,
    is_open: FixedBitSet,
    passable: BinaryHeap<Reverse<Turn>>,
}

impl<'a> Sweep<'a> {
    /// Sweeps from the start, through no small-key door but those `opened`.
    pub(crate) fn new(zones: &'a Zones<'a>, opened: &[Passage]) -> Sweep<'a> {
        let mut sweep = Sweep::blank(zones);
        sweep.is_open.extend(opened.iter().map(|passage| passage.index()));
        sweep.enter(zones.of(zones.world.start), None);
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
        sweep.enter(zone, None);
        sweep.run();
        sweep
    }

    fn blank(zones: &'a Zones<'a>) -> Sweep<'a> {
        let (graph, world) = (&zones.graph, zones.world);
        Sweep {
            zones,
            reached: FixedBitSet::with_capacity(graph.vertex_count()),
            finds: Vec::with_capacity(graph.vertex_count() + world.items.len()),
            held: FixedBitSet::with_capacity(world.items.len()),
            small_keys: 0,
            objectives_left: world.items_of(ItemKind::Objective).count(),
            shut: VecDeque::new(),
            vaults: 0,
            shut_vaults: Vec::new(),
            passage_lacks: graph.edges().map(|edge| zones.door(edge).requires.len()).collect(),
            item_lacks: world.items.iter().map(|item| item.needs.len() + 1).collect(),
            gainable: Vec::new(),
            is_met: FixedBitSet::with_capacity(graph.edge_count()),
            is_open: FixedBitSet::with_capacity(graph.edge_count()),
            passable: BinaryHeap::new(),
        }
    }

    /// Goes on through one of the doors that are `shut`.
    pub(crate) fn open(&mut self, passage: Passage) {
        self.shut.retain(|&other| other != passage);
        self.queue(passage);
        self.run();
    }

    /// Enters the vaults at hand, which changes nothing but what is reached.
    pub(crate) fn open_vaults(&mut self) {
        while let Some(passage) = self.shut_vaults.pop() {
            self.queue(passage);
        }
        self.run();
    }

    /// Goes on as if small keys were free, and tells how many it took, vaults aside.
    pub(crate) fn force_small_doors(&mut self) -> usize {
        let mut forced = 0;
        while let Some(passage) = self.shut.pop_front() {
            forced += 1;
            self.queue(passage);
            self.run();
        }
        self.open_vaults();
        forced
    }

    pub(crate) fn wins(&self) -> bool {
        self.reached[self.zones.of(self.zones.world.goal).index()] && self.objectives_left == 0
    }

    /// The reached zones, in the order in which they opened.
    pub(crate) fn order(&self) -> impl Iterator<Item = Zone> {
        self.finds.iter().filter_map(|find| match *find {
            Find::Zone(zone, _) => Some(zone),
            Find::Item(_) => None,
        })
    }

    fn run(&mut self) {
        loop {
            while let Some(item) = self.gainable.pop() {
                self.gain(item);
            }
            let Some(Reverse(Turn { passage, .. })) = self.passable.pop() else { return };
            if let Some((a, b)) = self.zones.graph.ends(passage) {
                self.enter(a, Some((passage, b)));
                self.enter(b, Some((passage, a)));
            }
        }
    }

    fn enter(&mut self, zone: Zone, way_in: Option<(Passage, Zone)>) {
        if self.reached.put(zone.index()) {
            return;
        }
        self.finds.push(Find::Zone(zone, way_in));
        let zones = self.zones;
        zones.lying.of(zone.index()).iter().for_each(|&item| self.bring_nearer(item));
        zones.graph.steps(zone).iter().for_each(|step| self.try_passage(step.edge));
    }

    fn gain(&mut self, item: ItemId) {
        let zones = self.zones;
        if self.held.put(item.index()) {
            return;
        }
        self.finds.push(Find::Item(item));
        let kind = zones.world.items[item.index()].kind;
        self.small_keys += usize::from(kind == ItemKind::SmallKey);
        self.objectives_left -= usize::from(kind == ItemKind::Objective);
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
        if !door.is_small || self.is_open[passage.index()] {
            self.queue(passage);
        } else if zones.leads_to_nothing(passage) {
            self.vaults += 1;
            self.shut_vaults.push(passage);
        } else {
            self.shut.push_back(passage);
        }
    }

    fn queue(&mut self, passage: Passage) {
        let (door, items) = (self.zones.door(passage), &self.zones.world.items);
        self.passable.push(Reverse(Turn {
            is_secret: door.is_secret,
            has_lever: door.requires.iter().any(|item| items[item.index()].kind == ItemKind::Lever),
            locks: door.requires.len(),
            passage,
        }));
    }
}
