//! How much floor a connected map must have.
//!
//! One islet in an empty sea is one region, but is not what its rules describe. So a map should have
//! half the floor that the weights lead one to expect, or half of what it has without `connected`.

use crate::frame::Frame;
use crate::{GenerateError, Rules, advice};

/// So few cells may always be lost, as a small map has room for few pieces.
const NEGLIGIBLE_LOSS: usize = 32;
/// The runs that may follow the first map with too little floor.
const MOST_FURTHER_RUNS: u32 = 12;

/// Whether `floor` cells are at least one in `parts` of those `wanted`.
fn suffices(floor: usize, wanted: usize, parts: usize) -> bool {
    floor * parts >= wanted || floor + NEGLIGIBLE_LOSS >= wanted
}

pub(super) fn is_enough(floor: usize, wanted: usize) -> bool {
    suffices(floor, wanted, 2)
}

/// The walkable cells of a map whose patterns occur by their weights: with a sample, its own share.
pub(super) fn expected_floor(rules: &Rules, frame: Frame) -> usize {
    let patterns = &rules.patterns;
    let mut walkable = 0.0;
    for (pattern, weight) in patterns.weights.iter().enumerate() {
        let tiles = patterns.tiles_of(pattern);
        let count = tiles.iter().filter(|&&tile| rules.tiles[usize::from(tile)].walkable).count();
        walkable += weight * count as f64 / tiles.len() as f64;
    }
    let share = walkable / patterns.weights.iter().sum::<f64>();
    (share * (frame.width * frame.height) as f64) as usize
}

/// The best of the maps that had too little floor.
pub(super) struct Shortfall {
    pub(super) floor: usize,
    pub(super) patterns: Vec<u16>,
    /// The floor without `connected`.
    pub(super) unconnected: usize,
    /// The restarts before the first such map.
    pub(super) restarts: u32,
}

impl Shortfall {
    pub(super) fn is_final(&self, restarts: u32) -> bool {
        restarts - self.restarts > MOST_FURTHER_RUNS
    }

    /// Once no better map is to be had, a quarter of the floor will do.
    pub(super) fn accept(&self, rules: &Rules, frame: Frame) -> Result<&[u16], GenerateError> {
        if suffices(self.floor, self.unconnected.min(expected_floor(rules, frame)), 4) {
            return Ok(&self.patterns);
        }
        Err(GenerateError::LittleFloor {
            floor: self.floor,
            unconnected: self.unconnected,
            advice: advice::for_more_floor(&rules.spec),
        })
    }
}
