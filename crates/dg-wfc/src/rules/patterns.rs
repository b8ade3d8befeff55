use crate::spec::Side;

pub(super) const MOST_PATTERNS: usize = 4096;

/// What the search chooses among: tiles, or windows of tiles.
pub(crate) struct Patterns {
    /// The side of a window, or 1.
    pub(crate) n: usize,
    pub(crate) weights: Vec<f64>,
    /// The `n * n` tiles of each pattern, in reading order.
    tiles: Vec<u16>,
    /// For each pattern and side, a bit for each pattern that may lie there.
    allowed: Vec<u64>,
    /// With a ground, for each pattern a bit for each height at which the sample has it: the rows
    /// from its top down to the bottom row, where all from `n` on count as `n`. Otherwise empty.
    pub(super) heights: Vec<u8>,
    /// The windows that occur without running over the sample's edges. Empty if all do.
    pub(crate) inner: Vec<usize>,
}

impl Patterns {
    pub(super) fn new(n: usize, tiles: Vec<u16>, weights: Vec<f64>) -> Patterns {
        Patterns {
            n,
            tiles,
            allowed: vec![0; 4 * weights.len() * weights.len().div_ceil(64)],
            weights,
            heights: Vec::new(),
            inner: Vec::new(),
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.weights.len()
    }

    /// The words that a set of patterns takes.
    pub(crate) fn words(&self) -> usize {
        self.count().div_ceil(64)
    }

    pub(crate) fn tiles_of(&self, pattern: usize) -> &[u16] {
        &self.tiles[pattern * self.n * self.n..][..self.n * self.n]
    }

    pub(crate) fn has_ground(&self) -> bool {
        !self.heights.is_empty()
    }

    /// Whether a pattern's top may lie that many rows above the map's bottom row.
    pub(crate) fn may_stand(&self, pattern: usize, height: usize) -> bool {
        self.heights.get(pattern).is_none_or(|heights| heights >> height.min(self.n) & 1 == 1)
    }

    /// A bit for each pattern that may lie on that side.
    pub(crate) fn beside(&self, pattern: usize, side: Side) -> &[u64] {
        &self.allowed[(4 * pattern + side as usize) * self.words()..][..self.words()]
    }

    #[inline]
    pub(crate) fn allows(&self, a: usize, side: Side, b: usize) -> bool {
        self.allowed[(4 * a + side as usize) * self.words() + b / 64] >> (b % 64) & 1 == 1
    }

    pub(super) fn allow(&mut self, a: usize, side: Side, b: usize) {
        let words = self.words();
        for (a, side, b) in [(a, side, b), (b, side.opposite(), a)] {
            self.allowed[(4 * a + side as usize) * words + b / 64] |= 1 << (b % 64);
        }
    }
}
