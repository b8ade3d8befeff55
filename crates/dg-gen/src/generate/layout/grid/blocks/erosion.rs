//! Empties cells in clumps without ever parting the rest.
//!
//! Emptying a cell cuts the solid cells in two exactly when it would close a ring of empty cells.
//! Keeping the empty regions in a union-find makes that a look at eight neighbours.

use dg_core::Stream;

/// How often a new clump starts on the rim, which makes the outline ragged.
const RIM_CHANCE: f64 = 0.5;
/// How often a clump on the rim starts in a corner, without which floors look like boxes.
const CORNER_CHANCE: f64 = 0.7;
/// How often a clump grows by one more cell, if it began on the rim and if not. Holes stay small,
/// so that corridors can cross them.
const GROWTH_CHANCES: (f64, f64) = (0.62, 0.1);
/// Clockwise from north, so the even ones share a side.
const AROUND: [(isize, isize); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Loose,
    /// Part of a big block, which is not eroded.
    Fixed,
    /// Empty, with its parent in the union-find.
    Empty(usize),
}

pub(super) struct Erosion {
    cols: usize,
    rows: usize,
    /// Row by row, and last of all the outside.
    cells: Vec<Cell>,
    solid: usize,
}

impl Erosion {
    pub(super) fn new(cols: usize, rows: usize) -> Erosion {
        let mut cells = vec![Cell::Loose; cols * rows + 1];
        cells[cols * rows] = Cell::Empty(cols * rows);
        Erosion { cols, rows, cells, solid: cols * rows }
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.cols, self.rows)
    }

    pub(super) fn solid_count(&self) -> usize {
        self.solid
    }

    pub(super) fn is_solid(&self, cell: usize) -> bool {
        !matches!(self.cells[cell], Cell::Empty(_))
    }

    pub(super) fn is_loose(&self, cell: usize) -> bool {
        self.cells[cell] == Cell::Loose
    }

    pub(super) fn set_fixed(&mut self, cell: usize, fixed: bool) {
        self.cells[cell] = if fixed { Cell::Fixed } else { Cell::Loose };
    }

    /// Empties up to `count` loose cells and returns how many: fewer only if no other can go.
    pub(super) fn erode(&mut self, count: usize, stream: &mut Stream) -> usize {
        let mut pool: Vec<usize> = (0..self.cols * self.rows).collect();
        let mut clump_edge: Vec<usize> = Vec::new();
        let mut emptied = 0;
        let mut growth = 0.0;
        while emptied < count && !(pool.is_empty() && clump_edge.is_empty()) {
            let cell = if !clump_edge.is_empty() && (pool.is_empty() || stream.chance(growth)) {
                clump_edge.swap_remove(stream.below(clump_edge.len()))
            } else {
                // A cell that held the rest together may be free to go once its neighbour has.
                pool.append(&mut clump_edge);
                let on_rim = stream.chance(RIM_CHANCE);
                growth = if on_rim { GROWTH_CHANCES.0 } else { GROWTH_CHANCES.1 };
                if on_rim {
                    self.rim_cell(stream)
                } else {
                    pool.swap_remove(stream.below(pool.len()))
                }
            };
            let around = self.around(cell);
            if self.is_loose(cell) && self.try_to_empty(cell, around) {
                emptied += 1;
                clump_edge
                    .extend(around.into_iter().step_by(2).filter(|&side| self.is_loose(side)));
            }
        }
        emptied
    }

    fn rim_cell(&self, stream: &mut Stream) -> usize {
        let corner = (stream.below(2) * (self.cols - 1), stream.below(2) * (self.rows - 1));
        let along = stream.below(self.cols + self.rows);
        let (col, row) = match along.checked_sub(self.cols) {
            _ if stream.chance(CORNER_CHANCE) => corner,
            None => (along, corner.1),
            Some(row) => (corner.0, row),
        };
        row * self.cols + col
    }

    fn around(&self, cell: usize) -> [usize; 8] {
        let (col, row) = (cell % self.cols, cell / self.cols);
        AROUND.map(|(dx, dy)| {
            let (x, y) = (col.wrapping_add_signed(dx), row.wrapping_add_signed(dy));
            if x < self.cols && y < self.rows { y * self.cols + x } else { self.cols * self.rows }
        })
    }

    fn try_to_empty(&mut self, cell: usize, around: [usize; 8]) -> bool {
        // The empty region, if any, that follows each solid side before the next solid side.
        let mut regions = [None; 4];
        for side in (0..8).step_by(2).filter(|&side| self.is_solid(around[side])) {
            let gap = [around[side + 1], around[(side + 2) % 8]];
            regions[side / 2] = gap.into_iter().find(|&next| !self.is_solid(next));
        }
        let regions = regions.map(|region| region.map(|empty| self.region(empty)));
        if (1..4).any(|k| regions[k].is_some() && regions[..k].contains(&regions[k])) {
            return false;
        }
        let root = regions.into_iter().flatten().next().unwrap_or(cell);
        for joined in regions.into_iter().flatten().chain([cell]) {
            self.cells[joined] = Cell::Empty(root);
        }
        self.solid -= 1;
        true
    }

    fn region(&mut self, mut cell: usize) -> usize {
        while let Cell::Empty(parent) = self.cells[cell]
            && parent != cell
        {
            self.cells[cell] = self.cells[parent];
            cell = parent;
        }
        cell
    }
}
