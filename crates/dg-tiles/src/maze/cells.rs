use crate::grid::WORD;
use crate::{Grid, Tile};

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
        let (cols, rows) = (open.width(), open.height());
        let mut bytes = vec![CLOSED; (cols + 2) * (rows + 2)];
        open.floor().for_each(|Tile { x, y }| bytes[(y + 1) * (cols + 2) + x + 1] = 0);
        Cells { cols, rows, bytes }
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
        for (y, row) in self.bytes.chunks(self.cols + 2).skip(1).take(self.rows).enumerate() {
            // Each cell is two tiles of its row, the wall to its west and itself, and two of the next.
            let mut draw = |y: usize, tiles: fn(u8) -> u8| {
                grid.change_row(y, |words| {
                    for (word, cells) in words.iter_mut().zip(row[1..].chunks(WORD / 2)) {
                        *word = cells
                            .iter()
                            .rev()
                            .fold(0, |word, &cell| word << 2 | u64::from(tiles(cell)));
                    }
                });
            };
            draw(2 * y + 1, |cell| (cell >> 3) & 0b11);
            draw(2 * y + 2, |cell| (cell >> 1) & 0b10);
        }
    }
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
