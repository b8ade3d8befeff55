//! Searches of the [`States`], each of which stops as soon as its answer is certain.

use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::reach::Reach;
use crate::states::{START, States};
use crate::{Move, WorldError};

/// The fewest moves to a state that `is_wanted`, which is also told the last of them.
pub(crate) fn nearest<'a>(
    states: &mut States<'a>,
    budget: &mut Budget,
    mut is_wanted: impl FnMut(
        &mut States<'a>,
        usize,
        Option<Move>,
        &mut Budget,
    ) -> Result<bool, WorldError>,
) -> Result<Option<Vec<Move>>, WorldError> {
    // Each state met, with the entry before it and the move from there.
    let mut trail: Vec<(usize, Option<(usize, Move)>)> = vec![(START, None)];
    let mut is_met = FixedBitSet::from_iter([START]);
    let mut done = 0;
    while let Some(&(state, last)) = trail.get(done) {
        if is_wanted(states, state, last.map(|(_, action)| action), budget)? {
            let back = std::iter::successors(last, |&(entry, _)| trail[entry].1);
            let mut moves: Vec<Move> = back.map(|(_, action)| action).collect();
            moves.reverse();
            return Ok(Some(moves));
        }
        for &(action, next) in states.moves(state, budget)?.iter() {
            is_met.grow(next + 1);
            if !is_met.put(next) {
                trail.push((next, Some((done, action))));
            }
        }
        done += 1;
    }
    Ok(None)
}

/// The fewest moves to a state from which the game cannot be won.
pub(crate) fn soft_lock(
    states: &mut States<'_>,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, WorldError> {
    let mut fates = Fates::default();
    nearest(states, budget, |states, state, last, budget| {
        let may_be_hopeless = last.is_none_or(|action| states.is_drop(action));
        Ok(!fates.can_win(states, state, may_be_hopeless, budget)?)
    })
}

/// All that some play gets to. Going deep finds it early, and the start's outlook tells when.
pub(crate) fn reach(mut states: States<'_>, budget: &mut Budget) -> Result<Reach, WorldError> {
    let bound = states.outlook(START, budget)?;
    let (zones, items) = (bound.reached.count_ones(..), bound.held.count_ones(..));
    let (mut pending, mut is_met) = (vec![START], FixedBitSet::new());
    while (states.reach.order.len() < zones || states.reach.items.count_ones(..) < items)
        && let Some(state) = pending.pop()
    {
        is_met.grow(state + 1);
        if !is_met.put(state) {
            pending.extend(states.moves(state, budget)?.iter().rev().map(|&(_, next)| next));
        }
    }
    Ok(states.reach)
}

#[derive(Clone, Default)]
struct Fate {
    is_visited: bool,
    can_win: bool,
    /// The visited states with a move to this one.
    before: Vec<usize>,
}

#[derive(Default)]
struct Fates(Vec<Fate>);

impl Fates {
    /// Searches depth first, until a win and not past hopeless states. No state is visited twice:
    /// a visited one either leads back to the winning way, or was searched in vain and is stuck.
    fn can_win(
        &mut self,
        states: &mut States<'_>,
        from: usize,
        may_be_hopeless: bool,
        budget: &mut Budget,
    ) -> Result<bool, WorldError> {
        self.0.resize(states.count(), Fate::default());
        let mut pending = vec![(from, may_be_hopeless)];
        while !self.0[from].can_win
            && let Some((state, may_be_hopeless)) = pending.pop()
        {
            if std::mem::replace(&mut self.0[state].is_visited, true) {
                continue;
            }
            if states.wins(state) {
                self.spread_win(state);
            } else if !may_be_hopeless || states.outlook(state, budget)?.wins() {
                let moves = states.moves(state, budget)?;
                self.0.resize(states.count(), Fate::default());
                for &(action, next) in moves.iter() {
                    self.0[next].before.push(state);
                    pending.push((next, states.is_drop(action)));
                }
                if moves.iter().any(|&(_, next)| self.0[next].can_win) {
                    self.spread_win(state);
                }
            }
        }
        Ok(self.0[from].can_win)
    }

    fn spread_win(&mut self, state: usize) {
        let mut pending = vec![state];
        while let Some(state) = pending.pop() {
            self.0[state].can_win = true;
            pending.extend(std::mem::take(&mut self.0[state].before));
        }
    }
}
