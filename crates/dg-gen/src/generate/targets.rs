//! The choice among several floors by `search.targets`.

use dg_core::watch::Watch;
use dg_core::{Progress, Seed};

use crate::spec::{SearchSpec, Target};
use crate::{Dungeon, GenerateError};

/// The distance of a metric that has no value: beyond any real one, yet leaving the others a say.
const NO_VALUE: f64 = 1e9;

/// Of `search.candidates` results, the one with the least [`distance`]. If the first cannot be made the
/// spec counts as unmet, and a later one that cannot is passed over.
pub(super) fn best_of<T>(
    search: &SearchSpec,
    seed: &Seed,
    watch: &mut Watch<'_>,
    mut make: impl FnMut(&Seed, &mut Watch<'_>) -> Result<T, GenerateError>,
    distance_of: impl Fn(&T) -> f64,
) -> Result<T, GenerateError> {
    if search.targets.is_empty() || search.candidates == 1 {
        return make(seed, watch);
    }
    let mut candidate = |number: u64, seed: &Seed| {
        let mut as_candidates = |mut progress: Progress| {
            progress.unit = "candidates";
            progress.done = number;
            progress.most = search.candidates.into();
            (watch.0)(progress)
        };
        let made = make(seed, &mut Watch(&mut as_candidates))?;
        Ok((distance_of(&made), made))
    };
    let (mut least_distance, mut best) = candidate(0, seed)?;
    for number in 1..search.candidates.into() {
        match candidate(number, &seed.derive("candidate", number)) {
            Ok((distance, rival)) if distance < least_distance => {
                (least_distance, best) = (distance, rival)
            }
            Ok(_) | Err(GenerateError::Unmet(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(best)
}

/// The weighted sum of each metric's relative distance from its target.
pub(super) fn distance(floor: &Dungeon, targets: &[Target]) -> f64 {
    let metrics = floor.metrics(0).expect("a dungeon has a floor");
    let weighted = |target: &Target| {
        let relative = |value: f64| (value - target.value).abs() / target.value.abs().max(1.0);
        target.weight * metrics.get(target.metric).map_or(NO_VALUE, relative)
    };
    targets.iter().map(weighted).sum()
}
