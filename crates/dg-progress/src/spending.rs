//! The search of a world in which every move can be undone. Only small keys can be lost there, so a
//! state is just the set of doors on which they were spent, and a [`Sweep`] tells what it offers.
//!
//! A state that finds a key for every door that could take one ends the search below it. If the
//! first state does, the whole proof is one sweep.

use std::collections::BTreeMap;

use dg_graph::EdgeId;
use fixedbitset::FixedBitSet;

use crate::WorldError;
use crate::budget::{Budget, STEPS_A_RECORD};
use crate::reach::Reach;
use crate::sweep::{STEPS_A_PART, Sweep};
use crate::zones::{Passage, Zone, Zones};

struct Choice {
    /// In ascending order.
    opened: Vec<Passage>,
    next: Vec<(Passage, usize)>,
    /// Whether it wins without another small key.
    has_won: bool,
    can_win: bool,
}

pub(crate) struct Spending<'a> {
    zones: &'a Zones<'a>,
    /// By the number of doors opened, so each comes after all that lead to it.
    choices: Vec<Choice>,
    numbers: BTreeMap<Vec<Passage>, usize>,
    reached: FixedBitSet,
    order: Vec<Zone>,
    held: FixedBitSet,
}

/// The small-key doors that a winner opens: these in order, and then any if `then_any`.
pub(crate) struct DoorsToOpen {
    pub(crate) doors: Vec<EdgeId>,
    pub(crate) then_any: bool,
}

impl<'a> Spending<'a> {
    pub(crate) fn search(zones: &'a Zones<'a>, budget: &mut Budget) -> Result<Self, WorldError> {
        let mut search = Spending {
            zones,
            choices: Vec::new(),
            numbers: BTreeMap::new(),
            reached: FixedBitSet::with_capacity(zones.graph.vertex_count()),
            order: Vec::new(),
            held: FixedBitSet::with_capacity(zones.world.items.len()),
        };
        search.number(Vec::new());
        let mut done = 0;
        while done < search.choices.len() {
            search.expand(done, budget)?;
            done += 1;
        }
        let choices = &mut search.choices;
        for at in (0..choices.len()).rev() {
            choices[at].can_win |= choices[at].next.iter().any(|&(_, next)| choices[next].can_win);
        }
        Ok(search)
    }

    pub(crate) fn is_winnable(&self) -> bool {
        self.choices[0].can_win
    }

    pub(crate) fn has_soft_lock(&self) -> bool {
        self.choices.iter().any(|choice| !choice.can_win)
    }

    /// Whether a player is stuck who has opened just these doors, and was not stuck before the last.
    pub(crate) fn is_stuck(&self, opened: impl Iterator<Item = EdgeId>) -> bool {
        let opened: Vec<_> = opened.filter_map(|edge| self.zones.passage(edge)).collect();
        // A set that was not searched lies below one from which every way wins.
        self.numbers.get(&opened).is_some_and(|&number| !self.choices[number].can_win)
    }

    /// `None` if there is no way to win.
    pub(crate) fn to_open(&self) -> Option<DoorsToOpen> {
        let mut choice = &self.choices[0];
        let mut doors = Vec::new();
        while !choice.has_won && !choice.next.is_empty() {
            let &(passage, next) = choice.next.iter().find(|next| self.choices[next.1].can_win)?;
            doors.push(self.zones.edge(passage));
            choice = &self.choices[next];
        }
        choice.can_win.then_some(DoorsToOpen { doors, then_any: !choice.has_won })
    }

    pub(crate) fn into_reach(self) -> Reach {
        Reach { zones: self.reached, order: self.order, items: self.held }
    }

    fn expand(&mut self, at: usize, budget: &mut Budget) -> Result<(), WorldError> {
        let opened = self.choices[at].opened.clone();
        let mut sweep = Sweep::new(self.zones, &opened);
        self.note(&sweep);
        let (spare_keys, at_hand) = (sweep.small_keys - opened.len(), sweep.shut.len());
        let has_won = sweep.wins();
        (self.choices[at].has_won, self.choices[at].can_win) = (has_won, has_won);

        sweep.force_small_doors();
        if spare_keys >= sweep.shut.len() {
            self.note(&sweep);
            self.choices[at].can_win = sweep.wins();
            return Ok(());
        }
        let is_settled = has_won || !sweep.wins();
        let is_seen = sweep.reached.is_subset(&self.reached) && sweep.held.is_subset(&self.held);
        if spare_keys == 0 || (is_settled && is_seen) {
            return Ok(());
        }
        for &passage in &sweep.shut[..at_hand] {
            budget.spend(STEPS_A_RECORD + 8 * opened.len())?;
            let mut more = opened.clone();
            more.insert(opened.partition_point(|&other| other < passage), passage);
            let fresh = self.choices.len();
            let next = self.number(more);
            if next == fresh {
                budget.spend(4 * STEPS_A_RECORD + STEPS_A_PART * self.zones.size())?;
            }
            self.choices[at].next.push((passage, next));
        }
        Ok(())
    }

    fn number(&mut self, opened: Vec<Passage>) -> usize {
        *self.numbers.entry(opened).or_insert_with_key(|opened| {
            let (opened, next) = (opened.clone(), Vec::new());
            self.choices.push(Choice { opened, next, has_won: false, can_win: false });
            self.choices.len() - 1
        })
    }

    fn note(&mut self, sweep: &Sweep<'_>) {
        self.order.extend(sweep.order.iter().filter(|zone| !self.reached.put(zone.index())));
        self.held.union_with(&sweep.held);
    }
}
