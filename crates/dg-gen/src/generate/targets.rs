//! Soft targets: how far a floor is from what the designer would like.

use crate::Dungeon;
use crate::spec::Target;

/// The miss of a metric that has no value: beyond any real one, yet leaving the others a say.
const NO_VALUE: f64 = 1e9;

/// The weighted sum of each metric's relative distance from its target.
pub(super) fn miss(floor: &Dungeon, targets: &[Target]) -> f64 {
    let metrics = floor.metrics(0).expect("a dungeon has a floor");
    let miss = |target: &Target| {
        let distance = |value: f64| (value - target.value).abs() / target.value.abs().max(1.0);
        target.weight * metrics.get(target.metric).map_or(NO_VALUE, distance)
    };
    targets.iter().map(miss).sum()
}
