//! The whole search: one run after another, until one gives a good map or none will.

use dg_core::Stream;

use super::approach::Situation;
use super::backtracker::{Backtracker, Stop};
use super::connection::Connection;
use super::givens::Givens;
use super::least_floor::{self, Shortfall};
use super::set::Set;
use super::wave::Clash;
use super::{Fixed, Search, Watcher};
use crate::frame::Frame;
use crate::{GenerateError, Rules, advice};

const FEWEST_CELLS_FOR_BUDGET: usize = 1 << 15;
/// The side of the patch on which rules are tried once a large map has needed a restart.
const PATCH_SIDE: usize = 12;
const PATCH_STEPS: u64 = 1 << 20;

pub(super) struct Restarts<'a, const N: usize> {
    rules: &'a Rules,
    run: Backtracker<'a, N>,
    /// The windows that lie inside the sample, while those are worth runs of their own.
    inner: Option<Set<N>>,
    shortfall: Option<Shortfall>,
    count: u32,
    is_started: bool,
    is_finished: bool,
}

impl<const N: usize> Search for Restarts<'_, N> {
    fn begin(&mut self, watcher: &mut Watcher<'_>) -> bool {
        self.run.givens.fixed.clear();
        self.run.clear(watcher).is_ok()
    }

    fn fix(&mut self, cells: &[Fixed], watcher: &mut Watcher<'_>) -> bool {
        self.run.fix(cells, watcher).is_ok()
    }

    fn run(&mut self, decisions: usize, watcher: &mut Watcher<'_>) -> Result<bool, GenerateError> {
        if self.is_finished {
            return Ok(true);
        }
        if !std::mem::replace(&mut self.is_started, true) {
            self.run.start(watcher).map_err(|clash| self.impossible(clash))?;
        }
        match self.run.advance(decisions, watcher) {
            Ok(false) => {}
            Ok(true) if self.has_enough_floor(watcher) => self.is_finished = true,
            Ok(true) | Err(Stop::Stuck) => self.restart(watcher)?,
            Err(Stop::Cancelled) => return Err(GenerateError::Cancelled),
            Err(Stop::Refuted(clash)) => return Err(self.impossible(clash)),
            Err(Stop::OutOfSteps(_)) if self.shortfall.is_some() => self.make_do()?,
            Err(Stop::OutOfSteps(clash)) => {
                let advice = advice::for_more_steps(&self.rules.spec);
                return Err(GenerateError::OutOfSteps(self.run.describe(clash, advice)));
            }
        }
        Ok(self.is_finished)
    }

    fn choices(&self, place: usize) -> Vec<usize> {
        self.run.wave.choices[place].members().collect()
    }

    fn patterns(&self) -> Vec<u16> {
        self.run.wave.choices.iter().map(|set| set.members().next().unwrap_or(0) as u16).collect()
    }
}

impl<'a, const N: usize> Restarts<'a, N> {
    pub(super) fn new(rules: &'a Rules, frame: Frame, stream: Stream) -> Self {
        let cells = frame.places().max(FEWEST_CELLS_FOR_BUDGET);
        let budget = u64::from(rules.spec.steps_a_cell) * cells as u64;
        let mut search = Self::plain(rules, frame, stream, budget);
        search.run.givens = Givens::new(&rules.patterns);
        if rules.spec.connected && rules.can_part_the_floor() {
            let inner = &rules.patterns.inner;
            search.inner = (!inner.is_empty()).then(|| Set::of(inner.iter().copied()));
            search.run.connection = Some(Connection::new(frame, rules));
            search.run.approach = search.situation().approach(0);
        }
        search
    }

    /// A search in which neighbours must fit, and no more.
    fn plain(rules: &'a Rules, frame: Frame, stream: Stream, budget: u64) -> Self {
        let order = rules.spec.order;
        let situation =
            Situation { order, is_connected: false, tries_inner: false, has_map: false };
        Restarts {
            rules,
            run: Backtracker::new(rules, frame, stream, situation.approach(0), budget),
            inner: None,
            shortfall: None,
            count: 0,
            is_started: false,
            is_finished: false,
        }
    }

    fn situation(&self) -> Situation {
        Situation {
            order: self.rules.spec.order,
            is_connected: self.run.connection.is_some(),
            tries_inner: self.inner.is_some(),
            has_map: self.shortfall.is_some(),
        }
    }

    fn restart(&mut self, watcher: &mut Watcher<'_>) -> Result<(), GenerateError> {
        if self.count == 0 && self.shortfall.is_none() {
            self.try_a_patch(watcher)?;
        }
        self.count += 1;
        if self.shortfall.as_ref().is_some_and(|shortfall| shortfall.is_final(self.count)) {
            return self.make_do();
        }
        loop {
            self.run.approach = self.situation().approach(self.count);
            self.run.givens.only = self.inner.filter(|_| self.run.approach.is_inner);
            match self.run.clear(watcher).and_then(|()| self.run.start(watcher)) {
                Ok(()) => return Ok(()),
                Err(_) if self.run.approach.is_inner => self.inner = None,
                Err(clash) => return Err(self.impossible(clash)),
            }
        }
    }

    /// Rules that cannot fill a small patch cannot fill the map, and on the patch that is soon proved.
    fn try_a_patch(&mut self, watcher: &mut Watcher<'_>) -> Result<(), GenerateError> {
        let frame = self.run.wave.frame;
        if frame.width.min(frame.height) <= PATCH_SIDE {
            return Ok(());
        }
        let patch = Frame::new(PATCH_SIDE, PATCH_SIDE, frame.n, false, [0; 4]);
        match self.solve_aside(patch, Givens::default(), PATCH_STEPS, watcher) {
            Err(GenerateError::Impossible(conflict)) => {
                let advice = advice::for_looser_rules(&self.rules.spec);
                Err(GenerateError::Impossible(conflict.with_advice(advice)))
            }
            _ => Ok(()),
        }
    }

    /// Whether the finished map will do. If not it is kept, in case no better one follows.
    fn has_enough_floor(&mut self, watcher: &mut Watcher<'_>) -> bool {
        let Some(floor) = self.run.connection.as_ref().map(Connection::floor) else { return true };
        if least_floor::is_enough(
            floor,
            least_floor::expected_floor(self.rules, self.run.wave.frame),
        ) {
            return true;
        }
        let (unconnected, restarts) = match &self.shortfall {
            Some(earlier) => (earlier.unconnected, earlier.restarts),
            None => (self.unconnected_floor(watcher).unwrap_or(floor), self.count),
        };
        if least_floor::is_enough(floor, unconnected) {
            return true;
        }
        if self.shortfall.as_ref().is_none_or(|best| floor > best.floor) {
            self.shortfall =
                Some(Shortfall { floor, patterns: self.patterns(), unconnected, restarts });
        }
        false
    }

    /// The walkable cells of the same map without `connected`, if one is found.
    fn unconnected_floor(&mut self, watcher: &mut Watcher<'_>) -> Option<usize> {
        let (frame, mut givens) = (self.run.wave.frame, self.run.givens.clone());
        givens.only = None;
        let solved = self.solve_aside(frame, givens, self.run.budget, watcher).ok()?;
        let mut connection = Connection::new(frame, self.rules);
        connection.reset(&solved.wave);
        Some(connection.floor())
    }

    /// Solves another problem with the same rules, without `connected` and within that many steps.
    fn solve_aside(
        &mut self,
        frame: Frame,
        givens: Givens<N>,
        steps: u64,
        watcher: &mut Watcher<'_>,
    ) -> Result<Backtracker<'a, N>, GenerateError> {
        let so_far = self.run.wave.steps;
        let mut other = Self::plain(self.rules, frame, self.run.stream.clone(), so_far + steps);
        other.run.wave.steps = so_far;
        other.run.givens = givens;
        let outcome = other.solve(watcher);
        self.run.wave.steps = other.run.wave.steps;
        outcome.map(|()| other.run)
    }

    fn solve(&mut self, watcher: &mut Watcher<'_>) -> Result<(), GenerateError> {
        self.run.clear(watcher).map_err(|clash| self.impossible(clash))?;
        while !self.run(usize::MAX, watcher)? {}
        Ok(())
    }

    /// Ends the search with the best map that had too little floor, or says that none will do.
    fn make_do(&mut self) -> Result<(), GenerateError> {
        if let Some(shortfall) = &self.shortfall {
            let patterns = shortfall.accept(self.rules, self.run.wave.frame)?;
            for (choices, &pattern) in self.run.wave.choices.iter_mut().zip(patterns) {
                *choices = Set::of([pattern.into()]);
            }
            self.is_finished = true;
        }
        Ok(())
    }

    fn impossible(&self, clash: Clash) -> GenerateError {
        let advice = advice::for_any_map(&self.rules.spec);
        GenerateError::Impossible(self.run.describe(clash, advice))
    }
}
