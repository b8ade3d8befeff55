//! Bounded attempts, and the choice among several results by soft targets.

use dg_core::{Seed, Stream};

use crate::error::Shortfall;
use crate::spec::{SearchSpec, Target};
use crate::{Dungeon, Requirement, Unmet};

/// The miss of a metric that has no value: beyond any real one, yet leaving the others a say.
const NO_VALUE: f64 = 1e9;

pub(super) struct Attempt<'a> {
    pub(super) seed: Seed,
    /// How the attempts before this one fell short.
    pub(super) earlier: &'a [Shortfall],
    on_stage: &'a mut dyn FnMut(&'static str),
}

impl Attempt<'_> {
    /// Begins a stage, and gives it its stream.
    pub(super) fn begin(&mut self, stage: &'static str) -> Stream {
        (self.on_stage)(stage);
        self.seed.stream(stage)
    }

    /// How an earlier attempt last fell short of that, if any did.
    pub(super) fn latest(&self, requirement: Requirement) -> Option<&Shortfall> {
        self.earlier.iter().rfind(|shortfall| shortfall.requirement == requirement)
    }
}

/// The first of that many attempts to succeed, each on a seed derived from `seed`.
pub(super) fn retry<T>(
    attempts: u32,
    seed: &Seed,
    on_stage: &mut dyn FnMut(&'static str),
    mut make: impl FnMut(&mut Attempt<'_>) -> Result<T, Shortfall>,
) -> Result<T, Unmet> {
    let mut earlier = Vec::new();
    for number in 0..attempts {
        match make(&mut Attempt {
            seed: seed.derive("attempt", number.into()),
            earlier: &earlier,
            on_stage,
        }) {
            Ok(made) => return Ok(made),
            Err(shortfall) => earlier.push(shortfall),
        }
    }
    Err(Shortfall::commonest(&earlier).after(attempts))
}

/// Of `search.candidates` results, the one whose floor is nearest to the targets. If the first
/// cannot be made the spec counts as unmet, and a later one that cannot is passed over.
pub(super) fn best_of<T>(
    search: &SearchSpec,
    seed: &Seed,
    mut make: impl FnMut(&Seed) -> Result<T, Unmet>,
    floor: impl Fn(&T) -> &Dungeon,
) -> Result<T, Unmet> {
    let first = make(seed)?;
    if search.targets.is_empty() || search.candidates == 1 {
        return Ok(first);
    }
    let rated = |made: T| (miss(floor(&made), &search.targets), made);
    let rivals = (1..search.candidates)
        .filter_map(|number| make(&seed.derive("candidate", number.into())).ok());
    Ok(rivals
        .map(rated)
        .fold(rated(first), |best, rival| if rival.0 < best.0 { rival } else { best })
        .1)
}

/// The weighted sum of each metric's relative distance from its target.
fn miss(floor: &Dungeon, targets: &[Target]) -> f64 {
    let metrics = floor.metrics(0).expect("a dungeon has a floor");
    let miss = |target: &Target| {
        let distance = |value: f64| (value - target.value).abs() / target.value.abs().max(1.0);
        target.weight * metrics.get(target.metric).map_or(NO_VALUE, distance)
    };
    targets.iter().map(miss).sum()
}
