//! What a place may hold before anything is decided, apart from its neighbours.

use std::collections::BTreeMap;

use super::set::Set;
use super::wave::{Clash, Wave};
use crate::rules::Patterns;

#[derive(Clone, Default)]
pub(super) struct Givens<const N: usize> {
    /// What pins, border and neighbours allow, by place.
    pub(super) fixed: BTreeMap<usize, Set<N>>,
    /// With a ground, the patterns that may stand at each height above it. Otherwise empty.
    by_height: Vec<Set<N>>,
    /// The patterns to which this run keeps, unless that is all.
    pub(super) only: Option<Set<N>>,
}

impl<const N: usize> Givens<N> {
    pub(super) fn new(patterns: &Patterns) -> Self {
        let mut givens = Self::default();
        if patterns.has_ground() {
            let standing_at = |height| {
                Set::of((0..patterns.count()).filter(|&it| patterns.may_stand(it, height)))
            };
            givens.by_height = (0..=patterns.n).map(standing_at).collect();
        }
        givens
    }

    pub(super) fn impose_all(&self, wave: &mut Wave<N>) -> Result<(), Clash> {
        if self.by_height.is_empty() && self.only.is_none() {
            self.fixed.iter().try_for_each(|(&place, &allowed)| wave.narrow(place, allowed))
        } else {
            (0..wave.choices.len()).try_for_each(|place| self.impose(wave, place))
        }
    }

    pub(super) fn impose(&self, wave: &mut Wave<N>, place: usize) -> Result<(), Clash> {
        if !self.by_height.is_empty() {
            let height = wave.frame.height - 1 - place / wave.frame.cols;
            wave.narrow(place, self.by_height[height.min(wave.frame.n)])?;
        }
        let mut others = self.only.iter().chain(self.fixed.get(&place));
        others.try_for_each(|&allowed| wave.narrow(place, allowed))
    }
}
