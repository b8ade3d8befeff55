use std::ops::{BitAnd, BitOr, Not};

/// A set of up to `64 * N` patterns.
#[derive(Clone, Copy, Eq)]
pub(super) struct Set<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Set<N> {
    pub(super) const EMPTY: Self = Set([0; N]);

    pub(super) fn of(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.0[member / 64] |= 1 << (member % 64));
        set
    }

    pub(super) fn from_words(words: &[u64]) -> Self {
        Set(std::array::from_fn(|position| words.get(position).copied().unwrap_or(0)))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has more than one member. That is quicker to tell than their number.
    #[inline]
    pub(super) fn has_several(&self) -> bool {
        let in_one_word = self.0.iter().fold(0, |all, word| all | word & word.wrapping_sub(1));
        in_one_word != 0 || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    #[inline]
    pub(super) fn members(&self) -> Members<'_, N> {
        Members { set: self, position: 0, word: self.0[0] }
    }
}

#[derive(Clone)]
pub(super) struct Members<'a, const N: usize> {
    set: &'a Set<N>,
    position: usize,
    word: u64,
}

impl<const N: usize> Iterator for Members<'_, N> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.position += 1;
            self.word = *self.set.0.get(self.position)?;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(64 * self.position + bit)
    }
}

/// Word by word, where the derived one would call `memcmp`.
impl<const N: usize> PartialEq for Set<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differences, (a, b)| differences | a ^ b) == 0
    }
}

impl<const N: usize> BitAnd for Set<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Set(std::array::from_fn(|position| self.0[position] & other.0[position]))
    }
}

impl<const N: usize> BitOr for Set<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Set(std::array::from_fn(|position| self.0[position] | other.0[position]))
    }
}

impl<const N: usize> Not for Set<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Set(self.0.map(|word| !word))
    }
}
