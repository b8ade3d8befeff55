//! The search of a world in which every move can be undone. Only small keys can be lost there, so a
//! state is just the set of doors on which they were spent, and a [`Sweep`] tells what it offers.
//!
//! Vaults, the doors that lead to nothing, are all alike, and are left out of that set. A state
//! instead tells how many keys a wasteful player can have lost on them, and how many a winner can
//! afford to. Where one other door is at hand at a time, the whole proof is one sweep. So it is
//! where a state finds a key for every door that could take one, which ends the search below it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dg_graph::EdgeId;

use crate::WorldError;
use crate::budget::{Budget, STEPS_A_RECORD};
use crate::reach::Reach;
use crate::sweep::{STEPS_A_PART, Sweep};
use crate::zones::{Passage, Zones};

#[derive(Default)]
struct Choice {
    /// In ascending order.
    opened: Vec<Passage>,
    is_expanded: bool,
    next: Vec<(Passage, usize)>,
    /// Whether it wins without another small key.
    has_won: bool,
    /// The keys in hand, if none was wasted.
    spare_keys: usize,
    most_wasted: usize,
    /// The most keys that can have been wasted with the game still to be won. `None` if it is lost.
    affordable: Option<usize>,
}

pub(crate) struct Spending<'a> {
    zones: &'a Zones<'a>,
    small_doors: usize,
    choices: Vec<Choice>,
    numbers: BTreeMap<Vec<Passage>, usize>,
    reach: Reach,
}

impl<'a> Spending<'a> {
    pub(crate) fn search(zones: &'a Zones<'a>, budget: &mut Budget) -> Result<Self, WorldError> {
        let mut search = Spending {
            zones,
            small_doors: zones.graph.edges().filter(|&door| zones.door(door).is_small).count(),
            choices: Vec::new(),
            numbers: BTreeMap::new(),
            reach: Reach::empty(zones),
        };
        search.number(Vec::new());
        let mut done = 0;
        while done < search.choices.len() {
            if !search.choices[done].is_expanded {
                search.expand(done, budget)?;
            }
            done += 1;
        }
        search.settle();
        Ok(search)
    }

    pub(crate) fn is_winnable(&self) -> bool {
        self.choices[0].affordable.is_some()
    }

    pub(crate) fn has_soft_lock(&self) -> bool {
        self.choices.iter().any(|choice| choice.affordable < Some(choice.most_wasted))
    }

    /// Whether a player is stuck who has opened just these doors, and was not stuck before the last.
    pub(crate) fn is_stuck(&self, opened: impl Iterator<Item = EdgeId>) -> bool {
        let passages = opened.filter_map(|edge| self.zones.passage(edge));
        let (wasted, opened): (Vec<_>, Vec<_>) =
            passages.partition(|&passage| self.zones.leads_to_nothing(passage));
        // A set that was not searched lies below one from which every way wins.
        let choice = self.numbers.get(&opened).map(|&number| &self.choices[number]);
        choice.is_some_and(|choice| choice.affordable < Some(wasted.len()))
    }

    /// A sweep that wins, and has a key for each door when it opens it. `None` if there is none.
    pub(crate) fn winning_sweep(&self) -> Option<Sweep<'a>> {
        let mut choice = &self.choices[0];
        choice.affordable?;
        let mut sweep = Sweep::new(self.zones, &[]);
        while !choice.has_won
            && let Some(&(passage, next)) =
                choice.next.iter().find(|&&(_, next)| self.choices[next].affordable.is_some())
        {
            sweep.open(passage);
            choice = &self.choices[next];
        }
        if !choice.has_won {
            sweep.force_small_doors();
        }
        Some(sweep)
    }

    pub(crate) fn into_reach(self) -> Reach {
        self.reach
    }

    fn expand(&mut self, mut at: usize, budget: &mut Budget) -> Result<(), WorldError> {
        let mut sweep = Sweep::new(self.zones, &self.choices[at].opened);
        self.measure(at, &mut sweep);
        while let Some(door) = self.only_way_on(at, &sweep) {
            at = self.follow(at, door, budget)?;
            if self.choices[at].is_expanded {
                self.note(&sweep);
                return Ok(());
            }
            sweep.open(door);
            self.measure(at, &mut sweep);
        }
        self.note(&sweep);

        let Choice { spare_keys, has_won, .. } = self.choices[at];
        let at_hand = sweep.shut.clone();
        if spare_keys >= sweep.force_small_doors() + sweep.vaults {
            self.note(&sweep);
            self.choices[at].affordable = sweep.wins().then_some(usize::MAX);
            return Ok(());
        }
        let is_settled = has_won || !sweep.wins();
        let is_seen =
            sweep.reached.is_subset(&self.reach.zones) && sweep.held.is_subset(&self.reach.items);
        if spare_keys == 0 || (is_settled && is_seen) {
            return Ok(());
        }
        for door in at_hand {
            let fresh = self.choices.len();
            if self.follow(at, door, budget)? == fresh {
                budget.spend(4 * STEPS_A_RECORD + STEPS_A_PART * self.zones.size())?;
            }
        }
        Ok(())
    }

    /// Records what a choice offers, given its sweep.
    fn measure(&mut self, at: usize, sweep: &mut Sweep<'_>) {
        let choice = &mut self.choices[at];
        choice.is_expanded = true;
        choice.has_won = sweep.wins();
        choice.affordable = choice.has_won.then_some(usize::MAX);
        choice.spare_keys = sweep.small_keys - choice.opened.len();
        choice.most_wasted = choice.spare_keys.min(sweep.vaults);
        if choice.spare_keys > 0 {
            sweep.open_vaults();
        }
    }

    /// The door to open, if there is just one and keys may yet run short.
    fn only_way_on(&self, at: usize, sweep: &Sweep<'_>) -> Option<Passage> {
        let choice = &self.choices[at];
        let may_run_short = choice.spare_keys < self.small_doors - choice.opened.len();
        let is_only = sweep.shut.len() == 1 && choice.spare_keys > 0 && may_run_short;
        sweep.shut.front().copied().filter(|_| is_only)
    }

    /// Adds the opening of a door to a choice, and gives the choice after it.
    fn follow(
        &mut self,
        at: usize,
        door: Passage,
        budget: &mut Budget,
    ) -> Result<usize, WorldError> {
        let mut opened = self.choices[at].opened.clone();
        budget.spend(STEPS_A_RECORD + 8 * opened.len())?;
        opened.insert(opened.partition_point(|&other| other < door), door);
        let next = self.number(opened);
        self.choices[at].next.push((door, next));
        Ok(next)
    }

    /// Works out what each choice can afford from those after it. The next door takes a key.
    fn settle(&mut self) {
        let mut order: Vec<usize> = (0..self.choices.len()).collect();
        order.sort_by_key(|&at| Reverse(self.choices[at].opened.len()));
        for at in order {
            let choice = &self.choices[at];
            let later = choice.next.iter().filter_map(|&(_, next)| self.choices[next].affordable);
            let best = later.max().map(|later| later.min(choice.spare_keys - 1));
            self.choices[at].affordable = choice.affordable.max(best);
        }
    }

    fn number(&mut self, opened: Vec<Passage>) -> usize {
        *self.numbers.entry(opened).or_insert_with_key(|opened| {
            self.choices.push(Choice { opened: opened.clone(), ..Choice::default() });
            self.choices.len() - 1
        })
    }

    fn note(&mut self, sweep: &Sweep<'_>) {
        let Reach { zones, order, items } = &mut self.reach;
        order.extend(sweep.order().filter(|zone| !zones.put(zone.index())));
        items.union_with(&sweep.held);
    }
}
