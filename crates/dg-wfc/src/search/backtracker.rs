//! Decides and propagates, and on a clash backtracks, repairs or restarts.

use std::collections::BTreeMap;

use dg_core::Stream;

use super::connection::Connection;
use super::set::Set;
use super::wave::{Clash, Wave};
use super::{Fixed, Search};
use crate::frame::Frame;
use crate::spec::{Order, Side};
use crate::{Conflict, GenerateError, Rules};

/// The clashes that backtracking may take without getting further, before a repair is tried. It
/// doubles with each restart, so that a small problem is searched to the end.
const FIRST_PATIENCE: usize = 4;
/// The decisions that can be taken back, at least. Older ones are forgotten, to bound the trail.
const SHORTEST_MEMORY: usize = 256;
/// Where one decision narrows much of the map, they are forgotten sooner: at this many words of trail.
const LONGEST_TRAIL: usize = 1 << 23;
/// Repairs are counted in squares of this side. Each one there clears more than the last.
const HEAT_SQUARE: usize = 8;
/// Entropy order can leave a hole that no repair mends short of the map's edge. In scanline order
/// open ground is always near, so the first run gives way to that at this radius.
const WIDEST_FIRST_REPAIR: usize = 16;
const FEWEST_CELLS_FOR_BUDGET: usize = 1 << 15;
/// From this restart on, `connected` rules out nothing that is sound.
const RESTARTS_BEFORE_EXACTNESS: u32 = 2;

struct Decision<const N: usize> {
    place: usize,
    chosen: Set<N>,
    /// The length of the trail before it.
    mark: usize,
}

pub(super) struct Backtracker<'a, const N: usize> {
    rules: &'a Rules,
    stream: Stream,
    wave: Wave<N>,
    connection: Option<Connection<N>>,
    /// What pins, border and neighbours allow, by place.
    fixed: BTreeMap<usize, Set<N>>,
    decisions: Vec<Decision<N>>,
    /// Whether all that has been ruled out since the last restart truly follows from the decisions,
    /// so that running out of those proves that there is no map.
    is_exact: bool,
    is_started: bool,
    /// The clashes since the decisions were last at their most, and how many they were then.
    clashes: usize,
    deepest: usize,
    heat: Vec<u8>,
    restarts: u32,
}

impl<const N: usize> Search for Backtracker<'_, N> {
    fn begin(&mut self) -> bool {
        self.fixed.clear();
        self.clear().is_ok()
    }

    fn fix(&mut self, cells: &[Fixed]) -> bool {
        let patterns = &self.rules.patterns;
        let narrowed = cells.iter().try_for_each(|&(x, y, tile)| {
            let (place, offset) = self.wave.frame.locate(x, y);
            let allowed = Set::of(
                (0..patterns.count()).filter(|&pattern| patterns.tiles_of(pattern)[offset] == tile),
            );
            self.fixed.entry(place).and_modify(|set| *set = *set & allowed).or_insert(allowed);
            self.wave.narrow(place, allowed)
        });
        narrowed.and_then(|()| self.wave.propagate()).is_ok()
    }

    fn run(&mut self, decisions: usize) -> Result<bool, GenerateError> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start().map_err(|clash| GenerateError::Impossible(self.describe(clash)))?;
        }
        for _ in 0..decisions {
            let decided = match self.choose() {
                None => return Ok(true),
                Some(choice) => choice.and_then(|(place, chosen)| self.decide(place, chosen)),
            };
            if let Err(clash) = decided {
                self.recover(clash)?;
            }
        }
        Ok(false)
    }

    fn choices(&self, place: usize) -> Vec<usize> {
        self.wave.choices[place].members().collect()
    }

    fn patterns(&self) -> Vec<u16> {
        self.wave.choices.iter().map(|set| set.members().next().unwrap_or(0) as u16).collect()
    }
}

impl<'a, const N: usize> Backtracker<'a, N> {
    pub(super) fn new(rules: &'a Rules, frame: Frame, stream: Stream) -> Self {
        Backtracker {
            rules,
            stream,
            wave: Wave::new(frame, &rules.patterns, rules.spec.order),
            connection: rules.spec.connected.then(|| Connection::new(frame, rules)),
            fixed: BTreeMap::new(),
            decisions: Vec::new(),
            is_exact: true,
            is_started: false,
            clashes: 0,
            deepest: 0,
            heat: vec![0; frame.cols.div_ceil(HEAT_SQUARE) * frame.rows.div_ceil(HEAT_SQUARE)],
            restarts: 0,
        }
    }

    /// Back to what the rules and the fixed cells allow.
    fn clear(&mut self) -> Result<(), Clash> {
        self.wave.abandon_queue();
        self.wave.clear(if self.restarts % 2 == 1 {
            Order::Scanline
        } else {
            self.rules.spec.order
        });
        self.wave.keeps_trail = false;
        self.wave.question_all();
        self.fixed.iter().try_for_each(|(&place, &allowed)| self.wave.narrow(place, allowed))?;
        self.wave.propagate()
    }

    /// Readies a cleared wave for its first decision.
    fn start(&mut self) -> Result<(), Clash> {
        self.wave.keeps_trail = true;
        if let Some(connection) = &mut self.connection {
            connection.reset(&self.wave);
            connection.is_exact = true;
        }
        self.settle()?;
        self.is_exact = self.connection.is_none() || self.restarts >= RESTARTS_BEFORE_EXACTNESS;
        self.connection.iter_mut().for_each(|connection| connection.is_exact = self.is_exact);
        self.forget(self.decisions.len());
        let place = self.stream.below(self.wave.choices.len());
        self.wave.agenda.narrowed(place, self.wave.choices[place].len());
        Ok(())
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
    fn decide(&mut self, place: usize, chosen: Set<N>) -> Result<(), Clash> {
        let memory = SHORTEST_MEMORY.max(self.patience());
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
        self.settle()?;
        if self.decisions.len() > self.deepest {
            (self.deepest, self.clashes) = (self.decisions.len(), 0);
        }
        Ok(())
    }

    #[inline]
    fn settle(&mut self) -> Result<(), Clash> {
        self.wave.propagate()?;
        while let Some(connection) = &mut self.connection
            && connection.follow(&mut self.wave)?
        {
            self.wave.propagate()?;
        }
        Ok(())
    }

    fn patience(&self) -> usize {
        FIRST_PATIENCE << self.restarts.min(24)
    }

    /// Makes the oldest decisions final.
    fn forget(&mut self, count: usize) {
        self.decisions.drain(..count);
        let kept = self.decisions.first().map_or(self.wave.trail.len(), |decision| decision.mark);
        self.wave.trail.drain(..kept);
        self.decisions.iter_mut().for_each(|decision| decision.mark -= kept);
        self.connection.iter_mut().for_each(|connection| connection.read = self.wave.trail.len());
        self.deepest = self.deepest.saturating_sub(count);
    }

    fn undo(&mut self, mark: usize) {
        self.wave.abandon_queue();
        while let Some(place) = self.wave.undo_one(mark) {
            self.connection.iter_mut().for_each(|connection| connection.restore(&self.wave, place));
        }
    }

    /// Gets back to a state without a clash.
    #[cold]
    fn recover(&mut self, mut clash: Clash) -> Result<(), GenerateError> {
        let cells = self.wave.choices.len().max(FEWEST_CELLS_FOR_BUDGET);
        let budget = u64::from(self.rules.spec.steps_a_cell) * cells as u64;
        let mut sound_mark = self.wave.trail.len();
        loop {
            self.clashes += 1;
            if self.decisions.is_empty() && self.is_exact {
                return Err(GenerateError::Impossible(self.describe(clash)));
            }
            if self.wave.steps > budget {
                return Err(GenerateError::OutOfSteps(self.describe(clash)));
            }
            let decision = self.decisions.pop();
            sound_mark = decision.as_ref().map_or(sound_mark, |decision| decision.mark);
            self.undo(sound_mark);
            let Some(Decision { place, chosen, .. }) =
                decision.filter(|_| self.clashes <= self.patience())
            else {
                break;
            };
            match self.wave.narrow(place, !chosen).and_then(|()| self.settle()) {
                Ok(()) => return Ok(()),
                Err(next) => clash = next,
            }
        }
        self.forget(self.decisions.len());
        (self.is_exact, self.clashes, self.deepest) = (false, 0, 0);
        if self.repair(clash.place()) {
            return Ok(());
        }
        self.restarts += 1;
        self.heat.fill(0);
        self.clear()
            .and_then(|()| self.start())
            .map_err(|clash| GenerateError::Impossible(self.describe(clash)))
    }

    /// Clears the places round one, more of them each time. Fails once that is too many.
    fn repair(&mut self, place: usize) -> bool {
        let frame = self.wave.frame;
        let (col, row) = (place % frame.cols / HEAT_SQUARE, place / frame.cols / HEAT_SQUARE);
        let heat = &mut self.heat[row * frame.cols.div_ceil(HEAT_SQUARE) + col];
        *heat = heat.saturating_add(1);
        let heat = usize::from(*heat);
        let radius = frame.n + heat + heat * heat / 8;
        let falls_back = self.restarts == 0 && self.rules.spec.order == Order::Entropy;
        if 2 * radius >= frame.cols.max(frame.rows) || (falls_back && radius > WIDEST_FIRST_REPAIR)
        {
            return false;
        }
        // What is undecided nearby was narrowed by the places that are cleared.
        let mut places: Vec<usize> =
            frame.around(place, 2 * radius).filter(|&at| self.wave.choices[at].len() > 1).collect();
        places.extend(frame.around(place, radius).filter(|&at| self.wave.choices[at].len() == 1));
        places.iter().for_each(|&place| self.wave.reopen(place));
        let pinned = places.iter().filter_map(|place| Some((*place, *self.fixed.get(place)?)));
        let mended = pinned
            .into_iter()
            .try_for_each(|(place, allowed)| self.wave.narrow(place, allowed))
            .and_then(|()| {
                self.wave.propagate()?;
                self.connection
                    .iter_mut()
                    .try_for_each(|connection| connection.reopen(&mut self.wave, &places))?;
                self.settle()
            });
        self.forget(0);
        mended.is_ok()
    }

    fn describe(&self, clash: Clash) -> Conflict {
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
                Conflict::Neighbours { at, tiles: names(place), side: Side::ALL[side], others }
            }
            Clash::At(_) => Conflict::Disconnected { at },
        }
    }
}
