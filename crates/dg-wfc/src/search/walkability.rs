//! Which cells may be walkable, and whether blocking one parts the others. It knows no patterns.

/// What is known of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Blocked,
    Maybe,
    Walkable,
}

/// Cells in reading order, with a ring of blocked ones round them.
pub(super) struct Walkability {
    cells: Vec<Cell>,
    stride: usize,
    walkable: usize,
    /// The work done since this was last taken.
    pub(super) steps: u64,
    seen: Vec<bool>,
}

/// A region of open cells, as far as a flood has found it.
pub(super) struct Part {
    pub(super) cells: Vec<usize>,
    pub(super) has_walkable: bool,
    done: usize,
}

impl Part {
    pub(super) fn is_whole(&self) -> bool {
        self.done == self.cells.len()
    }
}

impl Walkability {
    pub(super) fn new(width: usize, height: usize) -> Walkability {
        let count = (width + 2) * (height + 2);
        Walkability {
            cells: vec![Cell::Blocked; count],
            stride: width + 2,
            walkable: 0,
            steps: 0,
            seen: vec![false; count],
        }
    }

    pub(super) fn index(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride + x + 1
    }

    pub(super) fn position(&self, cell: usize) -> (usize, usize) {
        (cell % self.stride - 1, cell / self.stride - 1)
    }

    /// How far apart the indices of two rows lie.
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// Whether a cell is not part of the ring.
    pub(super) fn is_inside(&self, cell: usize) -> bool {
        (1..self.stride - 1).contains(&(cell % self.stride))
            && (self.stride..self.cells.len() - self.stride).contains(&cell)
    }

    pub(super) fn indices(&self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    pub(super) fn get(&self, cell: usize) -> Cell {
        self.cells[cell]
    }

    pub(super) fn set(&mut self, cell: usize, state: Cell) {
        self.walkable += usize::from(state == Cell::Walkable);
        self.walkable -=
            usize::from(std::mem::replace(&mut self.cells[cell], state) == Cell::Walkable);
    }

    /// How many cells are sure to be walkable.
    pub(super) fn walkable(&self) -> usize {
        self.walkable
    }

    pub(super) fn has_walkable(&self) -> bool {
        self.walkable > 0
    }

    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.cells[cell] != Cell::Blocked
    }

    /// North, east, south or west, counted modulo 4.
    pub(super) fn beside(&self, cell: usize, side: usize) -> usize {
        cell.wrapping_add([self.stride.wrapping_neg(), 1, self.stride, usize::MAX][side & 3])
    }

    /// One open neighbour of a newly blocked cell for each part that they now lie in.
    ///
    /// From each stretch of open cells round it, a walker follows the wall until it is back. Where
    /// it comes back tells which stretches are still joined. They walk in turn, and the last need
    /// not finish, so the cost is the outline of the smaller obstacle or part, never of the map.
    /// `None` if that is longer than `most_steps`.
    pub(super) fn parts_round(&mut self, cell: usize, most_steps: u64) -> Option<Vec<usize>> {
        let is_open = |side| self.is_open(self.beside(cell, side));
        let runs_on = |side| {
            is_open(side + 1) && self.is_open(self.beside(self.beside(cell, side), side + 1))
        };
        let is_last: [bool; 4] = std::array::from_fn(|side| is_open(side) && !runs_on(side));
        if is_last.iter().filter(|&&is_last| is_last).count() < 2 {
            return Some(Vec::new());
        }
        // A stretch goes by its last side, clockwise.
        let stretch_of = |side: usize| {
            (side..side + 4).map(|side| side & 3).find(|&side| is_last[side]).unwrap_or(0)
        };
        let mut walkers: Vec<_> = (0..4)
            .filter(|&side| is_last[side])
            .map(|side| (side, self.beside(cell, side), side))
            .collect();
        let mut group = [0, 1, 2, 3];
        let mut steps_left = most_steps;
        while walkers.len() > 1 {
            steps_left = steps_left.checked_sub(1)?;
            self.steps += 1;
            walkers.retain_mut(|(from, at, facing)| {
                let can_go = |&side: &usize| {
                    self.beside(*at, side) == cell || self.is_open(self.beside(*at, side))
                };
                *facing = [1, 0, 3]
                    .map(|turn| *facing + turn)
                    .into_iter()
                    .find(can_go)
                    .unwrap_or(*facing + 2)
                    & 3;
                *at = self.beside(*at, *facing);
                if *at == cell {
                    let (kept, merged) = (group[*from], group[stretch_of(*facing + 2)]);
                    group = group.map(|number| if number == merged { kept } else { number });
                }
                *at != cell
            });
        }
        let parts = (0..4).filter(|&side| is_last[side] && group[side] == side);
        Some(parts.map(|side| self.beside(cell, side)).collect())
    }

    /// Floods from cells of different parts in turn, for as long as `goes_on` holds.
    pub(super) fn flood(&mut self, from: &[usize], goes_on: impl Fn(&[Part]) -> bool) -> Vec<Part> {
        from.iter().for_each(|&cell| self.seen[cell] = true);
        let part = |&cell: &usize| Part {
            cells: vec![cell],
            has_walkable: self.cells[cell] == Cell::Walkable,
            done: 0,
        };
        let mut parts: Vec<Part> = from.iter().map(part).collect();
        while parts.iter().any(|part| !part.is_whole()) && goes_on(&parts) {
            for part in parts.iter_mut().filter(|part| !part.is_whole()) {
                for next in [0, 1, 2, 3].map(|side| self.beside(part.cells[part.done], side)) {
                    if self.is_open(next) && !std::mem::replace(&mut self.seen[next], true) {
                        part.has_walkable |= self.cells[next] == Cell::Walkable;
                        part.cells.push(next);
                    }
                }
                part.done += 1;
                self.steps += 1;
            }
        }
        parts.iter().flat_map(|part| &part.cells).for_each(|&cell| self.seen[cell] = false);
        parts
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_tiles::{Grid, Tile};

    use super::*;

    #[test]
    fn following_walls_finds_the_same_parts_as_labelling() {
        for seed in 0..3000 {
            let mut stream = Seed::from(seed).stream("test");
            let (width, height, open) =
                (1 + stream.below(9), 1 + stream.below(9), stream.between(0.5, 0.9));
            let (mut walkability, mut grid) =
                (Walkability::new(width, height), Grid::new(width, height).unwrap());
            let blocked = (stream.below(width), stream.below(height));
            for (x, y) in (0..width * height)
                .map(|k| (k % width, k / width))
                .filter(|&at| at != blocked && stream.chance(open))
            {
                walkability.set(walkability.index(x, y), Cell::Maybe);
                grid.set(x, y, true);
            }
            let (cell, regions) = (walkability.index(blocked.0, blocked.1), grid.regions());
            let found = walkability.parts_round(cell, u64::MAX).unwrap();
            let labels = |cells: Vec<usize>| {
                let open = cells.into_iter().filter(|&cell| walkability.is_open(cell));
                let mut labels: Vec<_> =
                    open.map(|cell| regions.at(Tile::from(walkability.position(cell)))).collect();
                labels.sort();
                labels
            };
            let mut expected = labels((0..4).map(|side| walkability.beside(cell, side)).collect());
            expected.dedup();
            assert!(
                labels(found.clone()) == expected || (found.is_empty() && expected.len() == 1),
                "{blocked:?} in {grid:?}"
            );
        }
    }
}
