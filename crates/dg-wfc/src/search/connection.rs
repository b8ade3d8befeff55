//! The `connected` constraint.
//!
//! Once a cell is sure to be walkable, all cells that may be lie in one part with it. A part that is
//! cut off is blocked at once, or is a clash if it has a walkable cell too. So a finished map is one
//! region by construction.
//!
//! Where a wall can stand between two walkable cells, the grid has twice the detail: between each
//! two cells lies a gap, which is open while both may be open to each other.

use super::set::Set;
use super::walkability::{Cell, Part, Walkability};
use super::wave::{Clash, Wave};
use crate::Rules;
use crate::frame::Frame;
use crate::spec::Side;

/// How far a wall is followed. Beyond this the cell is kept open unexamined, which at worst leaves a
/// loop round a large obstacle, and keeps the cost in step with the cells.
const LONGEST_OUTLINE: u64 = 128;

pub(super) struct Connection<const N: usize> {
    frame: Frame,
    walkability: Walkability,
    /// For each tile of a pattern, the patterns in which it is walkable.
    walkable: Vec<Set<N>>,
    /// For each side, the patterns that are open there. `None` if the grid needs no gaps.
    open: Option<[Set<N>; 4]>,
    /// Whether the open cells are one part. Without a walkable cell there is no telling which to keep.
    is_anchored: bool,
    /// How much of the wave's trail has been read.
    pub(super) read: usize,
    /// Otherwise two things that may be sound count as clashes: shutting the walkable cells in with
    /// most of the map blocked, which makes a poor map, and a cut too long to examine.
    pub(super) is_exact: bool,
}

impl<const N: usize> Connection<N> {
    pub(super) fn new(frame: Frame, rules: &Rules) -> Self {
        let patterns = &rules.patterns;
        let is_walkable = |pattern, offset: usize| {
            rules.tiles[usize::from(patterns.tiles_of(pattern)[offset])].walkable
        };
        let walkable = (0..frame.n * frame.n)
            .map(|offset| Set::of((0..patterns.count()).filter(|&p| is_walkable(p, offset))));
        let open_to = |side: usize| {
            Set::of((0..patterns.count()).filter(|&p| rules.tiles[p].is_open(Side::ALL[side])))
        };
        let open = rules.has_thin_walls().then(|| std::array::from_fn(open_to));
        let walkability = match open {
            Some(_) => Walkability::new(2 * frame.width - 1, 2 * frame.height - 1),
            None => Walkability::new(frame.width, frame.height),
        };
        Connection {
            frame,
            walkability,
            walkable: walkable.collect(),
            open,
            is_anchored: false,
            read: 0,
            is_exact: true,
        }
    }

    /// How many cells are sure to be walkable.
    pub(super) fn floor(&self) -> usize {
        self.walkability.walkable()
    }

    /// Takes over the state of every cell, unchecked.
    pub(super) fn reset(&mut self, wave: &Wave<N>) {
        (0..self.frame.places()).for_each(|place| self.restore(wave, place));
        (self.is_anchored, self.read) = (false, 0);
    }

    /// Takes over the state of a place that the wave has gone back on.
    pub(super) fn restore(&mut self, wave: &Wave<N>, place: usize) {
        for cell in self.cells_of(place) {
            self.walkability.set(cell, self.state(wave, cell));
        }
        self.is_anchored &= self.walkability.has_walkable();
        self.read = self.read.min(wave.trail.len());
    }

    /// A first decision that makes some cell walkable, while none is: the place and its patterns.
    pub(super) fn first_step(&self, random: usize) -> Option<Result<(usize, Set<N>), Clash>> {
        if self.walkability.has_walkable() {
            return None;
        }
        let (all, split) = (self.walkability.indices(), random % self.walkability.indices().end);
        let cell = (split..all.end)
            .chain(0..split)
            .find(|&cell| self.walkability.is_open(cell) && !self.is_gap(cell));
        Some(cell.map(|cell| self.walkable_at(cell)).ok_or(Clash::At(0)))
    }

    /// Follows what the wave has narrowed since, and narrows it further where a part is cut off.
    /// Returns whether it did.
    pub(super) fn follow(&mut self, wave: &mut Wave<N>) -> Result<bool, Clash> {
        let end = wave.trail.len();
        for entry in std::mem::replace(&mut self.read, end)..end {
            for cell in self.cells_of(wave.trail[entry].0 as usize) {
                let state = self.state(wave, cell);
                if state != self.walkability.get(cell) {
                    self.walkability.set(cell, state);
                    if state == Cell::Blocked && self.is_anchored {
                        self.mend_cut(wave, cell)?;
                    }
                }
            }
        }
        if !self.is_anchored && self.walkability.has_walkable() {
            self.anchor(wave)?;
        }
        wave.steps += std::mem::take(&mut self.walkability.steps);
        Ok(wave.trail.len() > end)
    }

    /// Takes over places that have been cleared. Of the cells that open again, those that touch no
    /// open ground are blocked as before.
    pub(super) fn reopen(&mut self, wave: &mut Wave<N>, places: &[usize]) -> Result<(), Clash> {
        let cells: Vec<usize> = places.iter().flat_map(|&place| self.cells_of(place)).collect();
        let mut reached: Vec<usize> = cells.clone();
        while let Some(cell) = reached.pop() {
            let state = self.state(wave, cell);
            let around = [0, 1, 2, 3].map(|side| self.walkability.beside(cell, side));
            let was_open = self.walkability.is_open(cell);
            if state != Cell::Blocked
                && (was_open
                    || !self.is_anchored
                    || around.iter().any(|&next| self.walkability.is_open(next)))
            {
                self.walkability.set(cell, state);
                reached.extend(around.into_iter().filter(|&next| {
                    !was_open && self.walkability.is_inside(next) && !self.walkability.is_open(next)
                }));
            }
        }
        self.is_anchored &= self.walkability.has_walkable();
        self.read = wave.trail.len();
        let shut: Vec<usize> =
            cells.into_iter().filter(|&cell| !self.walkability.is_open(cell)).collect();
        self.block(wave, &shut)
    }

    fn anchor(&mut self, wave: &mut Wave<N>) -> Result<(), Clash> {
        let root =
            self.walkability.indices().find(|&cell| self.walkability.get(cell) == Cell::Walkable);
        let mut is_joined = vec![false; self.walkability.indices().end];
        self.walkability.flood(root.as_slice(), |_| true)[0]
            .cells
            .iter()
            .for_each(|&cell| is_joined[cell] = true);
        let apart: Vec<usize> = self
            .walkability
            .indices()
            .filter(|&cell| self.walkability.is_open(cell) && !is_joined[cell])
            .collect();
        self.walkability.steps += is_joined.len() as u64 / 8;
        self.is_anchored = true;
        self.block(wave, &apart)
    }

    fn mend_cut(&mut self, wave: &mut Wave<N>, cell: usize) -> Result<(), Clash> {
        let clash = Clash::At(self.walkable_at(cell).0);
        let longest = if self.is_exact { u64::MAX } else { LONGEST_OUTLINE << self.shift() };
        let seeds = self.walkability.parts_round(cell, longest).ok_or(clash)?;
        if seeds.len() < 2 {
            return Ok(());
        }
        let inhabited = |parts: &[Part]| parts.iter().filter(|part| part.has_walkable).count();
        let unknown = |parts: &[Part]| {
            parts.iter().filter(|part| !part.has_walkable && !part.is_whole()).count()
        };
        // If no other part has a walkable cell, the last must, and need not be searched.
        let mut parts = self.walkability.flood(&seeds, |parts| match inhabited(parts) {
            0 => unknown(parts) > 1,
            1 => {
                unknown(parts) > 0
                    && (self.is_exact
                        || parts.iter().any(|part| part.has_walkable && !part.is_whole()))
            }
            _ => false,
        });
        if inhabited(&parts) > 1 || (inhabited(&parts) == 1 && unknown(&parts) > 0) {
            return Err(clash);
        }
        parts.retain(|part| !part.has_walkable && part.is_whole());
        parts.iter().try_for_each(|part| self.block(wave, &part.cells))
    }

    fn block(&mut self, wave: &mut Wave<N>, cells: &[usize]) -> Result<(), Clash> {
        for &cell in cells {
            // A gap closes with the cells at its ends.
            if !self.is_gap(cell) {
                let (place, walkable) = self.walkable_at(cell);
                wave.narrow(place, !walkable)?;
            }
            self.walkability.set(cell, Cell::Blocked);
        }
        Ok(())
    }

    fn state(&self, wave: &Wave<N>, cell: usize) -> Cell {
        if let Some(open) = &self.open
            && self.is_gap(cell)
        {
            let is_open = |side: Side| {
                let (place, _) = self.walkable_at(self.walkability.beside(cell, side as usize));
                !(wave.choices[place] & open[side.opposite() as usize]).is_empty()
            };
            let (x, y) = self.walkability.position(cell);
            let may_join = match (x % 2, y % 2) {
                (1, 0) => is_open(Side::East) && is_open(Side::West),
                (0, 1) => is_open(Side::North) && is_open(Side::South),
                _ => false,
            };
            return if may_join { Cell::Maybe } else { Cell::Blocked };
        }
        let (place, walkable) = self.walkable_at(cell);
        match wave.choices[place] & walkable {
            none if none.is_empty() => Cell::Blocked,
            all if all == wave.choices[place] => Cell::Walkable,
            _ => Cell::Maybe,
        }
    }

    /// The place that a cell reads, and the patterns that make the cell walkable.
    fn walkable_at(&self, cell: usize) -> (usize, Set<N>) {
        let (x, y) = self.walkability.position(cell);
        let (place, offset) =
            self.frame.locate((x >> self.shift()) as isize, (y >> self.shift()) as isize);
        (place, self.walkable[offset])
    }

    /// From the map's coordinates to those of `walkability`.
    fn shift(&self) -> usize {
        usize::from(self.open.is_some())
    }

    /// Whether it lies between the map's cells.
    fn is_gap(&self, cell: usize) -> bool {
        self.open.is_some() && {
            let (x, y) = self.walkability.position(cell);
            (x | y) % 2 == 1
        }
    }

    /// The cells whose state depends on a place, with the gaps round them.
    fn cells_of(&self, place: usize) -> impl Iterator<Item = usize> + use<N> {
        let (mut columns, mut rows) = self.frame.cells_of(place);
        if self.open.is_some() && !columns.is_empty() && !rows.is_empty() {
            let with_gaps =
                |at: usize, size: usize| (2 * at).saturating_sub(1)..(2 * at + 2).min(2 * size - 1);
            columns = with_gaps(columns.start, self.frame.width);
            rows = with_gaps(rows.start, self.frame.height);
        }
        let (origin, stride) = (self.walkability.index(0, 0), self.walkability.stride());
        rows.flat_map(move |y| columns.clone().map(move |x| origin + y * stride + x))
    }
}
