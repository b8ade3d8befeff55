//! Breadth-first search, a wave at a time, in a bit a tile.

use crate::grid::WORD;
use crate::{Grid, Tile};

pub(crate) struct Flood {
    /// The floor not yet reached, with a row of wall above and below and a wall after every row, so
    /// that no step needs a check of the bounds.
    dry: Vec<u64>,
    /// Bits in a row of `dry`.
    stride: usize,
    /// The places of the current wave are the first `count`.
    wave: Vec<u32>,
    count: usize,
    next: Vec<u32>,
    distance: usize,
}

impl Flood {
    /// A flood whose first wave is those of `sources` that are floor.
    pub(crate) fn new(grid: &Grid, sources: impl IntoIterator<Item = Tile>) -> Flood {
        let words = grid.width() / WORD + 1;
        let mut dry = vec![0; words * (grid.height() + 2)];
        for (y, row) in dry.chunks_mut(words).skip(1).take(grid.height()).enumerate() {
            row[..grid.row(y).len()].copy_from_slice(grid.row(y));
        }
        let (stride, mut wave) = (words * WORD, Vec::new());
        for source in sources.into_iter().filter(|source| grid.is_floor(source.x, source.y)) {
            let place = (source.y + 1) * stride + source.x;
            if wet(&mut dry, place) {
                wave.push(place as u32);
            }
        }
        Flood { dry, stride, count: wave.len(), wave, next: Vec::new(), distance: 0 }
    }

    /// The steps from the nearest source to each tile of the current wave.
    pub(crate) fn distance(&self) -> usize {
        self.distance
    }

    pub(crate) fn wave(&self) -> impl Iterator<Item = Tile> + '_ {
        let stride = self.stride as u32;
        let tile =
            move |place: &u32| Tile::new((place % stride) as usize, (place / stride - 1) as usize);
        self.wave[..self.count].iter().map(tile)
    }

    /// Whether a floor tile is in the current wave or an earlier one.
    pub(crate) fn has_reached(&self, tile: Tile) -> bool {
        let place = (tile.y + 1) * self.stride + tile.x;
        self.dry[place / WORD] >> (place % WORD) & 1 == 0
    }

    /// Moves on to the next wave. If there is none, it keeps the last and returns false.
    pub(crate) fn advance(&mut self) -> bool {
        if self.next.len() <= 4 * self.count {
            self.next.resize(8 * self.count + 1, 0);
        }
        let (dry, next, stride) = (self.dry.as_mut_slice(), self.next.as_mut_slice(), self.stride);
        let mut count = 0;
        for &place in &self.wave[..self.count] {
            let place = place as usize;
            // Written always and counted only if new, since a branch here is seldom predicted.
            for neighbour in [place - stride, place - 1, place + 1, place + stride] {
                next[count] = neighbour as u32;
                count += usize::from(wet(dry, neighbour));
            }
        }
        if count > 0 {
            std::mem::swap(&mut self.wave, &mut self.next);
            (self.count, self.distance) = (count, self.distance + 1);
        }
        count > 0
    }
}

/// Marks a place as reached, and tells whether it was floor that had not been.
#[inline]
fn wet(dry: &mut [u64], place: usize) -> bool {
    let (word, bit) = (&mut dry[place / WORD], 1 << (place % WORD));
    let was_dry = *word & bit != 0;
    *word &= !bit;
    was_dry
}
