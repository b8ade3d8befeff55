//! The choices left at each place, kept consistent between neighbours, with a trail to undo by.

use std::collections::VecDeque;

use super::agenda::Agenda;
use super::set::Set;
use super::support::Support;
use super::watcher::Watcher;
use crate::frame::Frame;
use crate::rules::Patterns;
use crate::spec::Order;

const AT_EDGE: u8 = 1;
const QUEUED: u8 = 2;
const DECIDED: u8 = 4;

/// A contradiction.
#[derive(Clone, Copy)]
pub(super) enum Clash {
    /// The choices at a place leave none on that side of it.
    Beside(usize, usize),
    /// A place has none of the choices that were demanded of it.
    At(usize),
}

impl Clash {
    pub(super) fn place(self) -> usize {
        let (Clash::Beside(place, _) | Clash::At(place)) = self;
        place
    }
}

pub(super) struct Wave<const N: usize> {
    pub(super) frame: Frame,
    pub(super) choices: Vec<Set<N>>,
    /// Each place that was narrowed, with what it had before.
    pub(super) trail: Vec<(u32, Set<N>)>,
    pub(super) agenda: Agenda,
    /// The work done so far.
    pub(super) steps: u64,
    /// The places that have one choice, and have passed that on.
    pub(super) decided: usize,
    /// Off while there is nothing to go back to.
    pub(super) keeps_trail: bool,
    all: Set<N>,
    support: Support<N>,
    flags: Vec<u8>,
    /// The places whose neighbours have yet to follow them.
    queue: VecDeque<u32>,
}

impl<const N: usize> Wave<N> {
    pub(super) fn new(frame: Frame, patterns: &Patterns, order: Order) -> Self {
        let mut flags = vec![0; frame.places()];
        for (y, row) in flags.chunks_mut(frame.cols).enumerate() {
            if y == 0 || y + 1 == frame.rows {
                row.fill(AT_EDGE);
            }
            (row[0], row[frame.cols - 1]) = (AT_EDGE, AT_EDGE);
        }
        let all = Set::of(0..patterns.count());
        let (support, agenda) = (Support::new(patterns), Agenda::new(order, patterns.count()));
        let (choices, trail, queue) = (vec![all; frame.places()], Vec::new(), VecDeque::new());
        Wave {
            frame,
            choices,
            trail,
            agenda,
            steps: 0,
            decided: 0,
            keeps_trail: false,
            all,
            support,
            flags,
            queue,
        }
    }

    /// Queues every place, unless each pattern has a partner on every side.
    pub(super) fn question_all(&mut self) {
        if self.support.of(&self.all) != [self.all; 4] {
            (0..self.choices.len()).for_each(|place| self.enqueue(place));
        }
    }

    /// Gives every place every choice again.
    pub(super) fn clear(&mut self, order: Order) {
        self.choices.fill(self.all);
        self.agenda = Agenda::new(order, self.all.len());
        self.trail.clear();
        self.flags.iter_mut().for_each(|flags| *flags &= !DECIDED);
        self.decided = 0;
        self.steps += self.choices.len() as u64;
    }

    /// Gives a place every choice again. [`propagate`](Self::propagate) then takes away those that
    /// its neighbours forbid.
    pub(super) fn reopen(&mut self, place: usize) {
        self.choices[place] = self.all;
        self.undecide(place);
        self.agenda.widened(place, self.all.len());
        self.enqueue(place);
        let frame = self.frame;
        (0..4).filter_map(|side| frame.beside(place, side)).for_each(|next| self.enqueue(next));
    }

    /// Keeps only the `allowed` choices of a place. [`propagate`](Self::propagate) must follow.
    #[inline(always)]
    pub(super) fn narrow(&mut self, place: usize, allowed: Set<N>) -> Result<(), Clash> {
        let (old, new) = (self.choices[place], self.choices[place] & allowed);
        if new != old {
            if new.is_empty() {
                return Err(Clash::At(place));
            }
            if self.keeps_trail {
                self.trail.push((place as u32, old));
            }
            self.choices[place] = new;
            self.enqueue(place);
        }
        Ok(())
    }

    pub(super) fn propagate(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        let cols = self.frame.cols;
        while let Some(place) = self.queue.pop_front() {
            let place = place as usize;
            self.flags[place] &= !QUEUED;
            self.steps += N as u64;
            if self.steps >= watcher.due
                && !watcher.report(self.steps, self.decided, self.choices.len())
            {
                return Err(Clash::At(place));
            }
            if self.choices[place].has_several() {
                self.agenda.narrowed(place, self.choices[place].len());
            } else if self.flags[place] & DECIDED == 0 {
                self.flags[place] |= DECIDED;
                self.decided += 1;
            }
            let supports = self.support.of(&self.choices[place]);
            let clash = |side| move |_| Clash::Beside(place, side);
            if self.flags[place] & AT_EDGE == 0 {
                self.narrow(place - cols, supports[0]).map_err(clash(0))?;
                self.narrow(place + 1, supports[1]).map_err(clash(1))?;
                self.narrow(place + cols, supports[2]).map_err(clash(2))?;
                self.narrow(place - 1, supports[3]).map_err(clash(3))?;
                continue;
            }
            for (side, support) in supports.into_iter().enumerate() {
                if let Some(next) = self.frame.beside(place, side) {
                    self.narrow(next, support).map_err(clash(side))?;
                }
            }
        }
        Ok(())
    }

    /// Forgets what was left to propagate when a clash came.
    pub(super) fn abandon_queue(&mut self) {
        self.queue.drain(..).for_each(|place| self.flags[place as usize] &= !QUEUED);
    }

    /// Undoes the latest entry of the trail if that is longer than `mark`, and returns its place.
    pub(super) fn undo_one(&mut self, mark: usize) -> Option<usize> {
        let (place, old) = (self.trail.len() > mark).then(|| self.trail.pop())??;
        self.choices[place as usize] = old;
        self.undecide(place as usize);
        self.agenda.widened(place as usize, old.len());
        Some(place as usize)
    }

    fn undecide(&mut self, place: usize) {
        self.decided -= usize::from(self.flags[place] & DECIDED != 0);
        self.flags[place] &= !DECIDED;
    }

    #[inline(always)]
    fn enqueue(&mut self, place: usize) {
        if self.flags[place] & QUEUED == 0 {
            self.flags[place] |= QUEUED;
            self.queue.push_back(place as u32);
        }
    }
}
