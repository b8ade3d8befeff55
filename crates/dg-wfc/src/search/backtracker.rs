//! One run: decides and propagates, and on a clash backtracks or repairs.

use dg_core::Stream;

use super::approach::Approach;
use super::connection::Connection;
use super::givens::Givens;
use super::set::Set;
use super::wave::{Clash, Wave};
use super::{Fixed, Watcher};
use crate::frame::Frame;
use crate::spec::Side;
use crate::{Conflict, Rules};

/// The decisions that can be taken back, at least. Older ones are forgotten, to bound the trail.
const SHORTEST_MEMORY: usize = 256;
/// Where one decision narrows much of the map, they are forgotten sooner: at this many words of trail.
const LONGEST_TRAIL: usize = 1 << 23;
/// Repairs are counted in squares of this side. Each one there clears more than the last.
const HEAT_SQUARE: usize = 8;

/// Why a run ended without a map.
pub(super) enum Stop {
    /// No repair helps, but another run may do better.
    Stuck,
    /// Everything was tried.
    Refuted(Clash),
    OutOfSteps(Clash),
    Cancelled,
}

struct Decision<const N: usize> {
    place: usize,
    chosen: Set<N>,
    /// The length of the trail before it.
    mark: usize,
}

pub(super) struct Backtracker<'a, const N: usize> {
    rules: &'a Rules,
    pub(super) stream: Stream,
    pub(super) wave: Wave<N>,
    pub(super) connection: Option<Connection<N>>,
    pub(super) givens: Givens<N>,
    pub(super) approach: Approach,
    /// Past this many steps, the next clash is the last.
    pub(super) budget: u64,
    decisions: Vec<Decision<N>>,
    /// Whether all that has been ruled out in this run truly follows from the decisions, so that
    /// running out of those proves that there is no map.
    is_exact: bool,
    /// The clashes since the decisions were last at their most, and how many they were then.
    clashes: usize,
    deepest: usize,
    heat: Vec<u8>,
}

impl<'a, const N: usize> Backtracker<'a, N> {
    pub(super) fn new(
        rules: &'a Rules,
        frame: Frame,
        stream: Stream,
        approach: Approach,
        budget: u64,
    ) -> Self {
        Backtracker {
            rules,
            stream,
            wave: Wave::new(frame, &rules.patterns, approach.order),
            connection: None,
            givens: Givens::default(),
            approach,
            budget,
            decisions: Vec::new(),
            is_exact: true,
            clashes: 0,
            deepest: 0,
            heat: vec![0; frame.cols.div_ceil(HEAT_SQUARE) * frame.rows.div_ceil(HEAT_SQUARE)],
        }
    }

    /// Back to what the rules and the givens allow.
    pub(super) fn clear(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        self.decisions.clear();
        (self.clashes, self.deepest) = (0, 0);
        self.heat.fill(0);
        self.wave.abandon_queue();
        self.wave.clear(self.approach.order);
        self.wave.keeps_trail = false;
        self.wave.question_all();
        self.givens.impose_all(&mut self.wave)?;
        self.wave.propagate(watcher)
    }

    /// Fixes cells to tiles, in this run and every later one.
    pub(super) fn fix(&mut self, cells: &[Fixed], watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        let patterns = &self.rules.patterns;
        for &(x, y, tile) in cells {
            let (place, offset) = self.wave.frame.locate(x, y);
            let allowed = Set::of(
                (0..patterns.count()).filter(|&pattern| patterns.tiles_of(pattern)[offset] == tile),
            );
            let fixed = self.givens.fixed.entry(place).or_insert(allowed);
            *fixed = *fixed & allowed;
            self.wave.narrow(place, allowed)?;
        }
        self.wave.propagate(watcher)
    }

    /// Readies a cleared wave for its first decision.
    pub(super) fn start(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        self.wave.keeps_trail = true;
        if let Some(connection) = &mut self.connection {
            connection.reset(&self.wave);
            connection.is_exact = true;
        }
        self.settle(watcher)?;
        self.is_exact = self.approach.is_exact;
        if let Some(connection) = &mut self.connection {
            connection.is_exact = self.is_exact;
        }
        self.forget(0);
        let place = self.stream.below(self.wave.choices.len());
        self.wave.agenda.narrowed(place, self.wave.choices[place].len());
        Ok(())
    }

    /// Makes up to `decisions` decisions, and returns whether the map is finished.
    pub(super) fn advance(
        &mut self,
        decisions: usize,
        watcher: &mut Watcher<'_>,
    ) -> Result<bool, Stop> {
        for _ in 0..decisions {
            let decided = match self.choose() {
                None => return Ok(true),
                Some(choice) => {
                    choice.and_then(|(place, chosen)| self.decide(place, chosen, watcher))
                }
            };
            if let Err(clash) = decided {
                self.recover(clash, watcher)?;
            }
        }
        Ok(false)
    }

    #[inline]
    fn choose(&mut self) -> Option<Result<(usize, Set<N>), Clash>> {
        if let Some(first) = self
            .connection
            .as_ref()
            .and_then(|c| c.first_step(self.stream.below(u32::MAX as usize)))
        {
            return Some(first);
        }
        let (choices, weights) = (&self.wave.choices, &self.rules.patterns.weights);
        let place = self.wave.agenda.next(choices.len(), |place| choices[place].len())?;
        let members = choices[place].members();
        let mut left =
            self.stream.between(0.0, members.clone().map(|pattern| weights[pattern]).sum());
        let mut drawn = 0;
        for pattern in members {
            drawn = if left >= 0.0 { pattern } else { drawn };
            left -= weights[pattern];
        }
        Some(Ok((place, Set::of([drawn]))))
    }

    #[inline]
    fn decide(
        &mut self,
        place: usize,
        chosen: Set<N>,
        watcher: &mut Watcher<'_>,
    ) -> Result<(), Clash> {
        let memory = SHORTEST_MEMORY.max(self.approach.patience);
        if self.decisions.len() / 8 >= memory {
            self.forget(self.decisions.len() - memory);
            self.is_exact = false;
        }
        let (length, most) = (self.wave.trail.len(), LONGEST_TRAIL / (N + 1));
        if length > most {
            self.forget(self.decisions.partition_point(|it| length - it.mark > most / 2));
            self.is_exact = false;
        }
        self.decisions.push(Decision { place, chosen, mark: self.wave.trail.len() });
        self.wave.narrow(place, chosen)?;
        self.settle(watcher)?;
        if self.decisions.len() > self.deepest {
            (self.deepest, self.clashes) = (self.decisions.len(), 0);
        }
        Ok(())
    }

    #[inline]
    fn settle(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        self.wave.propagate(watcher)?;
        while let Some(connection) = &mut self.connection
            && connection.follow(&mut self.wave)?
        {
            self.wave.propagate(watcher)?;
        }
        Ok(())
    }

    /// Makes the oldest decisions final.
    fn forget(&mut self, count: usize) {
        self.decisions.drain(..count);
        let kept = self.decisions.first().map_or(self.wave.trail.len(), |decision| decision.mark);
        self.wave.trail.drain(..kept);
        for decision in &mut self.decisions {
            decision.mark -= kept;
        }
        if let Some(connection) = &mut self.connection {
            connection.read = self.wave.trail.len();
        }
        self.deepest = self.deepest.saturating_sub(count);
    }

    fn undo(&mut self, mark: usize) {
        self.wave.abandon_queue();
        while let Some(place) = self.wave.undo_one(mark) {
            if let Some(connection) = &mut self.connection {
                connection.restore(&self.wave, place);
            }
        }
    }

    /// Gets back to a state without a clash.
    #[cold]
    fn recover(&mut self, mut clash: Clash, watcher: &mut Watcher<'_>) -> Result<(), Stop> {
        let mut sound_mark = self.wave.trail.len();
        loop {
            if watcher.is_cancelled {
                return Err(Stop::Cancelled);
            }
            self.clashes += 1;
            if self.decisions.is_empty() && self.is_exact {
                return Err(Stop::Refuted(clash));
            }
            if self.wave.steps > self.budget {
                return Err(Stop::OutOfSteps(clash));
            }
            let decision = self.decisions.pop();
            sound_mark = decision.as_ref().map_or(sound_mark, |decision| decision.mark);
            self.undo(sound_mark);
            let Some(Decision { place, chosen, .. }) =
                decision.filter(|_| self.clashes <= self.approach.patience)
            else {
                break;
            };
            match self.wave.narrow(place, !chosen).and_then(|()| self.settle(watcher)) {
                Ok(()) => return Ok(()),
                Err(next) => clash = next,
            }
        }
        self.forget(self.decisions.len());
        (self.is_exact, self.clashes, self.deepest) = (false, 0, 0);
        if self.repair(clash.place(), watcher) { Ok(()) } else { Err(Stop::Stuck) }
    }

    /// Clears the places round one, more of them each time. Fails once that is too many.
    fn repair(&mut self, place: usize, watcher: &mut Watcher<'_>) -> bool {
        let frame = self.wave.frame;
        let (col, row) = (place % frame.cols / HEAT_SQUARE, place / frame.cols / HEAT_SQUARE);
        let heat = &mut self.heat[row * frame.cols.div_ceil(HEAT_SQUARE) + col];
        *heat = heat.saturating_add(1);
        let heat = usize::from(*heat);
        let radius = frame.n + heat + heat * heat / 8;
        if 2 * radius >= frame.cols.max(frame.rows) || radius > self.approach.widest_repair {
            return false;
        }
        // What is undecided nearby was narrowed by the places that are cleared.
        let mut places: Vec<usize> =
            frame.around(place, 2 * radius).filter(|&at| self.wave.choices[at].len() > 1).collect();
        places.extend(frame.around(place, radius).filter(|&at| self.wave.choices[at].len() == 1));
        places.iter().for_each(|&place| self.wave.reopen(place));
        let mended = self.refill(&places, watcher);
        self.forget(0);
        mended.is_ok()
    }

    /// Narrows places that have been cleared to what is given there, and what lies round them.
    fn refill(&mut self, places: &[usize], watcher: &mut Watcher<'_>) -> Result<(), Clash> {
        places.iter().try_for_each(|&place| self.givens.impose(&mut self.wave, place))?;
        self.wave.propagate(watcher)?;
        if let Some(connection) = &mut self.connection {
            connection.reopen(&mut self.wave, places)?;
        }
        self.settle(watcher)
    }

    pub(super) fn describe(&self, clash: Clash, advice: String) -> Conflict {
        let frame = &self.wave.frame;
        let names = |place: usize| {
            let mut tiles: Vec<u16> = self.wave.choices[place]
                .members()
                .map(|p| self.rules.patterns.tiles_of(p)[0])
                .collect();
            tiles.dedup();
            tiles.into_iter().map(|tile| self.rules.tiles[usize::from(tile)].name.clone()).collect()
        };
        let at = frame.corner(clash.place());
        match clash {
            Clash::Beside(place, side) => {
                let others = frame.beside(place, side).map(names).unwrap_or_default();
                Conflict::Neighbours {
                    at,
                    tiles: names(place),
                    side: Side::ALL[side],
                    others,
                    advice,
                }
            }
            Clash::At(_) => Conflict::Disconnected { at, advice },
        }
    }
}
