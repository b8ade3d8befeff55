//! Noise and its smoothing, 64 tiles at a time.

use dg_core::Stream;

use crate::Grid;
use crate::grid::with_sides;

/// Makes each tile wall with probability `fill`, and floor otherwise.
pub fn noise(grid: &mut Grid, fill: f64, stream: &mut Stream) {
    let threshold = (fill * u64::MAX as f64) as u64;
    let mut draw = || {
        // Each tile compares a random number with the threshold, digit by digit. Half of those that
        // are still undecided are settled by each digit, so a word takes about eight draws.
        let (mut floor, mut undecided, mut digits) = (0, u64::MAX, threshold);
        while undecided != 0 && digits != 0 {
            let (drawn, digit) = (stream.bits(), ((digits as i64) >> 63) as u64);
            floor |= undecided & drawn & !digit;
            undecided &= !(drawn ^ digit);
            digits <<= 1;
        }
        floor | undecided
    };
    (0..grid.height()).for_each(|y| grid.change_row(y, |row| row.fill_with(&mut draw)));
}

/// One pass of the cave automaton. A floor tile becomes wall with `birth` walls among its 8
/// neighbours, and a wall stays with `survive`. The outside counts as wall.
pub fn smooth(grid: &mut Grid, birth: u32, survive: u32) {
    // In floor neighbours: how many keep a floor tile, and how many open a wall.
    let (keeps, opens) = (digits(9u32.saturating_sub(birth)), digits(9u32.saturating_sub(survive)));
    let sums_of = |row: &[u64], sums: &mut Vec<[u64; 2]>| {
        sums.clear();
        sums.extend(with_sides(row).map(|[west, here, east]| add(west, here, east)));
    };
    let (mut above, mut middle, mut below) = (Vec::new(), Vec::new(), Vec::new());
    sums_of(grid.row(usize::MAX), &mut above);
    sums_of(grid.row(0), &mut middle);
    for y in 0..grid.height() {
        sums_of(grid.row(y + 1), &mut below);
        grid.change_row(y, |row| {
            for (((word, above), middle), below) in
                row.iter_mut().zip(&above).zip(&middle).zip(&below)
            {
                let beside = [middle[0] ^ *word, middle[1] & (middle[0] | !*word)];
                let [ones, carry] = add(above[0], beside[0], below[0]);
                let [twos, fours] = add(above[1], beside[1], below[1]);
                let count = [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry];
                *word = *word & at_least(count, keeps) | !*word & at_least(count, opens);
            }
        });
        std::mem::swap(&mut above, &mut middle);
        std::mem::swap(&mut middle, &mut below);
    }
}

/// For each of 64 tiles, the two binary digits of the sum of three bits.
#[inline]
fn add(a: u64, b: u64, c: u64) -> [u64; 2] {
    [a ^ b ^ c, a & b | (a ^ b) & c]
}

/// The binary digits of a number, lowest first, the same for all 64 tiles.
fn digits(number: u32) -> [u64; 4] {
    std::array::from_fn(|digit| if number >> digit & 1 == 1 { u64::MAX } else { 0 })
}

#[inline]
fn at_least(count: [u64; 4], least: [u64; 4]) -> u64 {
    (0..4).fold(u64::MAX, |so_far, digit| {
        count[digit] & !least[digit] | (count[digit] | !least[digit]) & so_far
    })
}
