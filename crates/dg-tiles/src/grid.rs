use std::fmt;

use crate::{Rect, Tile};

pub(crate) const WORD: usize = u64::BITS as usize;

/// A rectangle of tiles, each floor or wall, at one bit a tile. Everything outside it is wall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    height: usize,
    /// Row by row, each padded with walls to whole words. Floor is 1, and the lowest bit leftmost.
    /// One more row, all wall, stands for the outside.
    words: Vec<u64>,
}

/// Why a [`Grid`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0 or above [`Grid::MAX_SIDE`].
    #[error("the grid is {width}x{height} tiles, but each side must be 1 to {}", Grid::MAX_SIDE)]
    #[non_exhaustive]
    Size {
        /// Tiles across.
        width: usize,
        /// Tiles down.
        height: usize,
    },
    /// The rows differ in length.
    #[error("row {} has {found} tiles, but the first has {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs, counted from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
}

impl Grid {
    /// The most tiles across, and down.
    pub const MAX_SIDE: usize = 16_384;

    /// A grid that is all wall.
    pub fn new(width: usize, height: usize) -> Result<Grid, GridError> {
        if ![width, height].iter().all(|side| (1..=Grid::MAX_SIDE).contains(side)) {
            return Err(GridError::Size { width, height });
        }
        Ok(Grid { width, height, words: vec![0; width.div_ceil(WORD) * (height + 1)] })
    }

    /// Reads rows of text, in which `#` is wall and any other character floor.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Grid, GridError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut grid = Grid::new(expected, rows.len())?;
        for (y, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = row.chars().count();
            if found != expected {
                return Err(GridError::Ragged { row: y, found, expected });
            }
            row.chars().enumerate().for_each(|(x, tile)| grid.set(x, y, tile != '#'));
        }
        Ok(grid)
    }

    /// The rows as text: `#` for wall and `.` for floor.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        let symbol = |x, y| if self.is_floor(x, y) { '.' } else { '#' };
        (0..self.height).map(move |y| (0..self.width).map(|x| symbol(x, y)).collect())
    }

    /// Tiles across.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Tiles down.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether that tile is floor.
    #[inline]
    pub fn is_floor(&self, x: usize, y: usize) -> bool {
        self.locate(x, y).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Makes a tile floor or wall. What lies outside the grid stays wall.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, floor: bool) {
        if let Some((word, bit)) = self.locate(x, y) {
            self.words[word] = if floor { self.words[word] | bit } else { self.words[word] & !bit };
        }
    }

    /// How many tiles are floor.
    pub fn floor_tiles(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// How many tiles of a rectangle are floor.
    pub fn floor_tiles_in(&self, rect: Rect) -> usize {
        let rows = rect.y..rect.rows().end.min(self.height);
        let in_column = |(position, mask): (usize, u64)| {
            rows.clone().map(move |y| (self.row(y)[position] & mask).count_ones() as usize)
        };
        self.masks(rect).flat_map(in_column).sum()
    }

    /// The rectangle of all its tiles.
    pub fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// The floor tiles, in reading order.
    pub fn floor(&self) -> impl Iterator<Item = Tile> + '_ {
        (0..self.height).flat_map(move |y| {
            let words = self.row(y).iter().enumerate();
            words.flat_map(move |(position, &word)| {
                ones(word).map(move |bit| Tile::new(position * WORD + bit, y))
            })
        })
    }

    /// Makes the part of a rectangle that lies on the grid floor or wall.
    #[inline]
    pub fn fill(&mut self, rect: Rect, floor: bool) {
        let (stride, rows) = (self.stride(), rect.y..rect.rows().end.min(self.height));
        for (position, mask) in self.masks(rect) {
            let bits = if floor { mask } else { 0 };
            for y in rows.clone() {
                let word = &mut self.words[y * stride + position];
                *word = *word & !mask | bits;
            }
        }
    }

    /// Whether the part of a rectangle that lies on the grid is all floor, or all wall.
    pub(crate) fn is_all(&self, rect: Rect, floor: bool) -> bool {
        let mut rows = rect.y..rect.rows().end.min(self.height);
        rows.all(|y| {
            self.masks(rect).all(|(position, mask)| {
                self.row(y)[position] & mask == if floor { mask } else { 0 }
            })
        })
    }

    pub(crate) fn last_floor(&self) -> Option<Tile> {
        let position = self.words.iter().rposition(|&word| word != 0)?;
        let x = position % self.stride() * WORD + self.words[position].ilog2() as usize;
        Some(Tile::new(x, position / self.stride()))
    }

    /// A grid of the same size that is all wall.
    pub(crate) fn blank(&self) -> Grid {
        Grid { words: vec![0; self.words.len()], ..*self }
    }

    /// The words of a row. Any row outside the grid is all wall.
    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[u64] {
        &self.words[y.min(self.height) * self.stride()..][..self.stride()]
    }

    /// Lets `change` rewrite a row's words, and then makes their padding wall again.
    #[inline]
    pub(crate) fn change_row(&mut self, y: usize, change: impl FnOnce(&mut [u64])) {
        let stride = self.stride();
        let row = &mut self.words[y * stride..][..stride];
        change(row);
        row[stride - 1] &= u64::MAX >> (stride * WORD - self.width);
    }

    /// All words, for a caller that leaves the padding alone.
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline]
    fn stride(&self) -> usize {
        self.width.div_ceil(WORD)
    }

    /// The words of a row that a rectangle covers, each with the bits that it covers.
    #[inline]
    fn masks(&self, rect: Rect) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (start, end) = (rect.x, rect.columns().end.min(self.width));
        let words = if start < end { start / WORD..end.div_ceil(WORD) } else { 0..0 };
        words.map(move |position| {
            let (before, after) = (
                start.saturating_sub(position * WORD),
                ((position + 1) * WORD).saturating_sub(end),
            );
            (position, u64::MAX << before & u64::MAX >> after)
        })
    }

    #[inline]
    fn locate(&self, x: usize, y: usize) -> Option<(usize, u64)> {
        (x < self.width && y < self.height).then(|| (y * self.stride() + x / WORD, 1 << (x % WORD)))
    }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// For each word of a row: the tiles to the west of its tiles, its own, and those to their east.
#[inline]
pub(crate) fn with_sides(row: &[u64]) -> impl Iterator<Item = [u64; 3]> + '_ {
    row.iter().enumerate().map(|(position, &word)| {
        let beside = |position: usize| row.get(position).copied().unwrap_or(0);
        let (before, after) = (beside(position.wrapping_sub(1)), beside(position + 1));
        [word << 1 | before >> (WORD - 1), word, word >> 1 | after << (WORD - 1)]
    })
}

/// The [rows](Grid::rows), each on a line.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}x{}\n{self}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_survive_at_every_width_round_a_word() {
        for width in [1, 63, 64, 65, 128, 129] {
            let row = |y| (0..width).map(|x| ['#', '.', '.'][(x + y) % 3]).collect();
            let rows: Vec<String> = (0..3).map(row).collect();
            let grid = Grid::from_rows(&rows).unwrap();
            assert_eq!(grid.rows().collect::<Vec<_>>(), rows);
            assert_eq!(grid.floor_tiles(), 2 * width);
            assert_eq!(grid.floor_tiles_in(Rect { x: 1, y: 0, width, height: 9 }), 2 * width - 2);
            assert_eq!(grid.words.len(), 4 * width.div_ceil(64));
        }
    }

    #[test]
    fn any_character_but_the_wall_is_one_floor_tile() {
        assert_eq!(Grid::from_rows(["#<é #"]).unwrap().to_string(), "#...#\n");
    }

    #[test]
    fn the_outside_stays_wall() {
        let mut grid = Grid::from_rows(["..", ".."]).unwrap();
        grid.set(2, 0, true);
        grid.set(0, usize::MAX, true);
        grid.set(1, 1, false);
        assert_eq!(grid, Grid::from_rows(["..", ".#"]).unwrap());
        assert!(!grid.is_floor(2, 0) && !grid.is_floor(usize::MAX, usize::MAX));
    }

    #[test]
    fn bad_sizes_are_named() {
        for (width, height) in [(0, 5), (5, 0), (16_385, 1), (usize::MAX, usize::MAX)] {
            assert_eq!(Grid::new(width, height), Err(GridError::Size { width, height }));
        }
        assert!(Grid::new(16_384, 16_384).is_ok());
        assert!(Grid::from_rows([""; 0]).is_err());
        let ragged = Grid::from_rows(["###", "##"]).unwrap_err();
        assert_eq!(ragged.to_string(), "row 2 has 2 tiles, but the first has 3");
    }
}
