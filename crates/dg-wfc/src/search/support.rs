//! What may lie beside a set of patterns, looked up several patterns at a time.

use super::set::Set;
use crate::rules::Patterns;
use crate::spec::Side;

pub(super) struct Support<const N: usize> {
    /// For each group of patterns and each subset of that group, what may lie on its four sides.
    table: Vec<[Set<N>; 4]>,
}

impl<const N: usize> Support<N> {
    /// Patterns in a group. Larger rule sets take smaller groups, so the table stays small.
    const GROUP: usize = match N {
        1 | 2 => 8,
        3..=16 => 4,
        _ => 1,
    };

    pub(super) fn new(patterns: &Patterns) -> Self {
        let mut table = Vec::new();
        for first in (0..patterns.count()).step_by(Self::GROUP) {
            let start = table.len();
            table.push([Set::EMPTY; 4]);
            for pattern in first..patterns.count().min(first + Self::GROUP) {
                let own: [Set<N>; 4] = std::array::from_fn(|side| {
                    Set::from_words(patterns.beside(pattern, Side::ALL[side]))
                });
                for without in start..table.len() {
                    table.push(union(&table[without], &own));
                }
            }
        }
        Support { table }
    }

    #[inline]
    pub(super) fn of(&self, set: &Set<N>) -> [Set<N>; 4] {
        let (mut sides, mask) = ([Set::EMPTY; 4], (1 << Self::GROUP) - 1);
        for (position, mut word) in set.0.into_iter().enumerate() {
            while word != 0 {
                let shift = word.trailing_zeros() as usize / Self::GROUP * Self::GROUP;
                let group = (64 * position + shift) / Self::GROUP;
                sides = union(
                    &sides,
                    &self.table[(group << Self::GROUP) + (word >> shift & mask) as usize],
                );
                word &= !(mask << shift);
            }
        }
        sides
    }
}

#[inline]
fn union<const N: usize>(a: &[Set<N>; 4], b: &[Set<N>; 4]) -> [Set<N>; 4] {
    std::array::from_fn(|side| a[side] | b[side])
}
