//! Counts that depend on a tile's neighbours, taken 64 tiles at a time.

use crate::grid::{WORD, ones, with_sides};
use crate::{Grid, Tile};

impl Grid {
    /// Its independent cycles: adjacent pairs of floor tiles, less floor tiles, plus regions. Every
    /// 2x2 block of floor is one, so the count says most about mazes and narrow passages.
    pub fn loops(&self) -> usize {
        self.loops_given(self.region_count())
    }

    pub(crate) fn loops_given(&self, regions: usize) -> usize {
        self.adjacent_pairs() + regions - self.floor_tiles()
    }

    /// How many floor tiles have exactly one floor neighbour.
    pub fn dead_ends(&self) -> usize {
        self.count_tiles(|[north, east, south, west]| {
            (north ^ east ^ south ^ west) & !(north & east) & !(south & west)
        })
    }

    pub(crate) fn adjacent_pairs(&self) -> usize {
        self.count_tiles(|[_, east, ..]| east) + self.count_tiles(|[_, _, south, _]| south)
    }

    /// Counts the floor tiles that `select` picks, given which have floor north, east, south and west.
    fn count_tiles(&self, select: impl Fn([u64; 4]) -> u64) -> usize {
        let in_row = |y: usize| {
            let around =
                with_sides(self.row(y)).zip(self.row(y.wrapping_sub(1))).zip(self.row(y + 1));
            let picked = around.map(|(([west, here, east], &north), &south)| {
                here & select([north, east, south, west])
            });
            picked.map(|word| word.count_ones() as usize).sum::<usize>()
        };
        (0..self.height()).map(in_row).sum()
    }
}

/// The upper left tile of each 2x2 block in rows `y` and `y + 1` whose floor touches by a corner alone.
pub(crate) fn corner_contacts(grid: &Grid, y: usize) -> impl Iterator<Item = Tile> + '_ {
    let blocks = with_sides(grid.row(y)).zip(with_sides(grid.row(y + 1))).enumerate();
    blocks.flat_map(move |(position, ([_, a, b], [_, c, d]))| {
        ones((a ^ b) & (a ^ c) & (b ^ d)).map(move |bit| Tile::new(position * WORD + bit, y))
    })
}
