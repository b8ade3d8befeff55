use crate::Grid;
use crate::grid::{WORD, ones};

/// North, east, south or west: 0 to 3.
pub(super) type Side = usize;

pub(super) const EAST: Side = 1;
pub(super) const SOUTH: Side = 2;
/// The bits of a cell's open sides.
const PASSAGES: u8 = 0b1111;
const IN_MAZE: u8 = 0x10;
const CLOSED: u8 = 0x20;

/// A byte a cell, with a ring of closed cells round them so that no step needs a check of the bounds.
pub(super) struct Cells {
    cols: usize,
    rows: usize,
    /// 0 for a cell that is open and not yet in the maze.
    bytes: Vec<u8>,
}

impl Cells {
    /// All open.
    pub(super) fn new(cols: usize, rows: usize) -> Cells {
        let mut bytes = vec![CLOSED; (cols + 2) * (rows + 2)];
        bytes.chunks_mut(cols + 2).skip(1).take(rows).for_each(|row| row[1..=cols].fill(0));
        Cells { cols, rows, bytes }
    }

    /// Open where the grid has floor.
    pub(super) fn of(open: &Grid) -> Cells {
        let (cols, mut cells) = (open.width(), Cells::new(open.width(), open.height()));
        for (y, row) in cells.bytes.chunks_mut(cols + 2).skip(1).take(open.height()).enumerate() {
            for (bytes, &word) in row[1..=cols].chunks_mut(WORD).zip(open.row(y)) {
                let count = bytes.len();
                ones(!word).take_while(|&bit| bit < count).for_each(|bit| bytes[bit] = CLOSED);
            }
        }
        cells
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.cols, self.rows)
    }

    /// One more than the highest number of a cell.
    pub(super) fn bound(&self) -> usize {
        self.bytes.len()
    }

    /// The open cells.
    pub(super) fn all(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.bytes.len()).filter(|&cell| self.is_open(cell))
    }

    #[inline]
    pub(super) fn beside(&self, cell: usize, side: Side) -> usize {
        let stride = self.cols + 2;
        cell.wrapping_add([stride.wrapping_neg(), 1, stride, usize::MAX][side & 3])
    }

    #[inline]
    pub(super) fn is_open(&self, cell: usize) -> bool {
        self.bytes[cell] != CLOSED
    }

    #[inline]
    pub(super) fn is_in_maze(&self, cell: usize) -> bool {
        self.bytes[cell] & IN_MAZE != 0
    }

    #[inline]
    pub(super) fn is_fresh(&self, cell: usize) -> bool {
        self.bytes[cell] == 0
    }

    /// A bit for each side whose neighbour passes the test.
    #[inline]
    pub(super) fn sides(&self, cell: usize, test: impl Fn(&Cells, usize) -> bool) -> u8 {
        (0..4).fold(0, |sides, side| sides | u8::from(test(self, self.beside(cell, side))) << side)
    }

    /// For every cell, a bit for each side whose neighbour is fresh.
    pub(super) fn all_fresh_sides(&self) -> Vec<u8> {
        let (first, mut all) = (self.beside(0, SOUTH), vec![0; self.bound()]);
        for side in 0..4 {
            for (sides, &byte) in
                all[first..].iter_mut().zip(&self.bytes[self.beside(first, side)..])
            {
                *sides |= u8::from(byte == 0) << side;
            }
        }
        all
    }

    /// A bit for each side that has no wall.
    #[inline]
    pub(super) fn passages(&self, cell: usize) -> u8 {
        self.bytes.get(cell).map_or(0, |byte| byte & PASSAGES)
    }

    pub(super) fn enter(&mut self, cell: usize) {
        self.bytes[cell] |= IN_MAZE;
    }

    /// Takes out a wall, which puts both cells in the maze, and returns the neighbour.
    #[inline]
    pub(super) fn open(&mut self, cell: usize, side: Side) -> usize {
        let next = self.beside(cell, side);
        self.bytes[cell] |= IN_MAZE | 1 << side;
        self.bytes[next] |= IN_MAZE | 1 << (side ^ 2);
        next
    }

    /// Puts back a wall.
    pub(super) fn shut(&mut self, cell: usize, side: Side) {
        let next = self.beside(cell, side);
        self.bytes[cell] &= !(1 << side);
        self.bytes[next] &= !(1 << (side ^ 2));
    }

    /// Replaces the grid's tiles.
    pub(super) fn draw(&self, grid: &mut Grid) {
        grid.fill(grid.bounds(), false);
        let mut padded = vec![0; grid.row(0).len() * WORD / 2];
        for (y, row) in self.bytes.chunks(self.cols + 2).skip(1).take(self.rows).enumerate() {
            padded[..self.cols].copy_from_slice(&row[1..=self.cols]);
            // Each cell is two tiles of its row, the wall to its west and itself, and two of the next.
            let mut draw = |y: usize, shift: u32, tiles: u8| {
                let mask = u64::from_le_bytes([tiles; 8]);
                grid.change_row(y, |words| {
                    for (word, cells) in
                        words.iter_mut().zip(padded.as_chunks::<8>().0.as_chunks::<4>().0)
                    {
                        *word = cells.iter().rev().fold(0, |word, &cells| {
                            word << 16 | packed(u64::from_le_bytes(cells) >> shift & mask)
                        });
                    }
                });
            };
            draw(2 * y + 1, 3, 0b11);
            draw(2 * y + 2, 1, 0b10);
        }
    }
}

/// Eight bytes of two bits each, as sixteen bits.
#[inline]
fn packed(mut bits: u64) -> u64 {
    bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
    bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
    (bits | bits >> 24) & 0xffff
}

/// One of the sides whose bit is set, chosen by random bits. There must be one.
#[inline]
pub(super) fn pick(sides: u8, random: u64) -> Side {
    // Twelve entries for each set of sides, since 1, 2, 3 and 4 all divide that.
    const TABLE: [[u8; 12]; 16] = {
        let (mut table, mut sides) = ([[0; 12]; 16], 1);
        while sides < 16 {
            let (mut entry, mut side) = (0, 0);
            while entry < 12 {
                if sides >> side & 1 == 1 {
                    table[sides][entry] = side;
                    entry += 1;
                }
                side = (side + 1) % 4;
            }
            sides += 1;
        }
        table
    };
    usize::from(TABLE[usize::from(sides & PASSAGES)][(((random >> 32) * 12) >> 32) as usize])
}
