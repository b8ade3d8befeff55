//! What may lie beside a set of patterns.

use super::set::Set;
use crate::rules::Patterns;
use crate::spec::Side;

/// From this many words a set, patterns with few neighbours are kept as lists.
const FEWEST_WORDS_FOR_LISTS: usize = 8;

pub(super) enum Support<const N: usize> {
    /// For each group of patterns and each subset of that group, what may lie on its four sides.
    Table(Vec<[Set<N>; 4]>),
    /// For each pattern, the words of its four sets that are not 0, each with its position among them.
    /// A large sample has thousands of windows, of which one or two fit on a side.
    Lists(Vec<Box<[(usize, u64)]>>),
}

impl<const N: usize> Support<N> {
    /// Patterns in a group. Larger rule sets take smaller groups, so the table stays small.
    const GROUP: usize = match N {
        1 | 2 => 8,
        3..=16 => 4,
        _ => 1,
    };

    pub(super) fn new(patterns: &Patterns) -> Self {
        let own = |pattern: usize| -> [Set<N>; 4] {
            std::array::from_fn(|side| Set::from_words(patterns.beside(pattern, Side::ALL[side])))
        };
        if N >= FEWEST_WORDS_FOR_LISTS {
            let list = |pattern: usize| -> Box<[_]> {
                let words = own(pattern).into_iter().flat_map(|set| set.0).enumerate();
                words.filter(|&(_, word)| word != 0).collect()
            };
            let lists: Vec<_> = (0..patterns.count()).map(list).collect();
            // At most a quarter of all words.
            if lists.iter().map(|list| list.len()).sum::<usize>() <= N * lists.len() {
                return Support::Lists(lists);
            }
        }
        let mut table = Vec::new();
        for first in (0..patterns.count()).step_by(Self::GROUP) {
            let start = table.len();
            table.push([Set::EMPTY; 4]);
            for pattern in first..patterns.count().min(first + Self::GROUP) {
                let own = own(pattern);
                for without in start..table.len() {
                    table.push(union(&table[without], &own));
                }
            }
        }
        Support::Table(table)
    }

    /// What may lie north, east, south and west of some member of `set`.
    #[inline(always)]
    pub(super) fn of(&self, set: &Set<N>) -> [Set<N>; 4] {
        match self {
            // The patterns of one group need no union.
            Support::Table(table) if N == 1 && table.len() <= 1 << Self::GROUP => {
                table[set.0[0] as usize]
            }
            Support::Table(table) => Self::look_up(table, set),
            Support::Lists(lists) => {
                let mut sides = [Set::EMPTY; 4];
                for pattern in set.members() {
                    for &(position, word) in &lists[pattern] {
                        sides[position / N % 4].0[position % N] |= word;
                    }
                }
                sides
            }
        }
    }

    #[inline(always)]
    fn look_up(table: &[[Set<N>; 4]], set: &Set<N>) -> [Set<N>; 4] {
        let (mut sides, mask) = ([Set::EMPTY; 4], (1 << Self::GROUP) - 1);
        for (position, mut word) in set.0.into_iter().enumerate() {
            while word != 0 {
                let shift = word.trailing_zeros() as usize / Self::GROUP * Self::GROUP;
                let group = (64 * position + shift) / Self::GROUP;
                let subset = (word >> shift & mask) as usize;
                sides = union(&sides, &table[(group << Self::GROUP) + subset]);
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
