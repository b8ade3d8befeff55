//! Which runs of floor are connected. A run is floor in one row from wall to wall, and runs are
//! numbered in reading order.

use crate::Grid;
use crate::grid::{WORD, ones};
use crate::sets::Sets;

/// The runs that start in one word of a row.
#[derive(Clone, Copy)]
struct Starts {
    /// The runs that start before the word.
    before: usize,
    /// For each tile of the word, the runs that start in the word up to there.
    up_to: [[u8; 8]; 8],
}

impl Starts {
    /// Counts by table, since not every processor that a build is for can count a word's bits.
    #[inline]
    fn count(&mut self, before: usize, starts: u64) -> usize {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        // For each byte, eight bytes that count its set bits up to each of them.
        const COUNTS: [u64; 256] = {
            let (mut counts, mut byte) = ([0; 256], 1usize);
            while byte < 256 {
                counts[byte] =
                    counts[byte & (byte - 1)] + (EACH_BYTE << (8 * byte.trailing_zeros()));
                byte += 1;
            }
            counts
        };
        let mut so_far = 0;
        for (up_to, byte) in self.up_to.iter_mut().zip(starts.to_le_bytes()) {
            let counts = COUNTS[usize::from(byte)];
            *up_to = (counts + so_far * EACH_BYTE).to_le_bytes();
            so_far += counts >> 56;
        }
        self.before = before;
        so_far as usize
    }

    /// The run of a floor tile.
    #[inline]
    fn run_at(&self, bit: usize) -> usize {
        self.before + usize::from(self.up_to.as_flattened()[bit]) - 1
    }
}

/// The runs, in a set for each region.
pub(super) fn connected_runs(grid: &Grid) -> Sets {
    let mut upper = vec![Starts { before: 0, up_to: [[0; 8]; 8] }; grid.row(0).len()];
    let mut lower = upper.clone();
    let (mut sets, mut runs) = (Sets::new(0), 0);
    for y in 0..grid.height() {
        let (above, row) = (grid.row(y.wrapping_sub(1)), grid.row(y));
        for (starts, bits) in lower.iter_mut().zip(first_tiles(row.iter().copied())) {
            runs += starts.count(runs, bits);
        }
        sets.grow_to(runs);
        let contacts = first_tiles(above.iter().zip(row).map(|(above, here)| above & here));
        let mut previous = usize::MAX;
        for ((contacts, upper), lower) in contacts.zip(&upper).zip(&lower) {
            for bit in ones(contacts) {
                let (over, run) = (upper.run_at(bit), lower.run_at(bit));
                if run == previous {
                    sets.join(over, run);
                } else {
                    sets.adopt(over, run);
                }
                previous = run;
            }
        }
        std::mem::swap(&mut upper, &mut lower);
    }
    sets
}

/// For each word of a row, its floor tiles that have wall to their west.
#[inline]
fn first_tiles(words: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    let mut carry = 0;
    words.map(move |word| word & !(word << 1 | std::mem::replace(&mut carry, word >> (WORD - 1))))
}
