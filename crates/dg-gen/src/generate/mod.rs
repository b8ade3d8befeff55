//! Makes dungeons: bounded attempts, each a run of the pipeline and then of the validator.

mod assemble;
mod backbone;
mod candidates;
mod ends;
mod fit;
mod ground;
mod guard;
mod hub;
mod junctions;
mod leaves;
mod loops;
mod lottery;
mod network;
mod pairs;
mod pipeline;
mod plan;
mod refit;
mod roles;
mod routing;
mod scaffold;
mod shapes;
mod site;
mod sizes;
mod skeleton;
mod targets;
mod tree;

pub(crate) use sizes::RoomSizes;

use crate::error::Shortfall;
use crate::{Dungeon, DungeonSpec, GenerateError, Requirement, Seed, Unmet};
use pipeline::Attempt;

/// Makes a dungeon that meets `spec` and has passed [`validate`](crate::validate()).
///
/// One release, spec and seed give the same dungeon on every platform. The cost grows in step with
/// the rooms, and is bounded by `search.attempts`.
///
/// # Errors
///
/// [`GenerateError::Field`] if the spec is wrong in itself, and [`GenerateError::Unmet`] if every
/// attempt falls short of it. A dungeon that is weaker than the spec is never returned.
pub fn generate(spec: &DungeonSpec, seed: impl Into<Seed>) -> Result<Dungeon, GenerateError> {
    generate_in_stages(spec, seed.into(), &mut |_| {})
}

/// [`generate`], telling `on_stage` as each stage begins. It is for dg's own benchmarks.
#[doc(hidden)]
pub fn generate_in_stages(
    spec: &DungeonSpec,
    seed: Seed,
    on_stage: &mut dyn FnMut(&'static str),
) -> Result<Dungeon, GenerateError> {
    spec.check()?;
    let mut best = first_valid(spec, &seed, on_stage)?;
    if !spec.search.targets.is_empty() && spec.search.candidates > 1 {
        let mut least = targets::miss(&best, &spec.search.targets);
        for number in 1..spec.search.candidates {
            let Ok(rival) = first_valid(spec, &seed.derive("candidate", number.into()), on_stage)
            else {
                continue;
            };
            let miss = targets::miss(&rival, &spec.search.targets);
            if miss < least {
                (best, least) = (rival, miss);
            }
        }
    }
    Ok(Dungeon { seed, ..best })
}

fn first_valid(
    spec: &DungeonSpec,
    seed: &Seed,
    on_stage: &mut dyn FnMut(&'static str),
) -> Result<Dungeon, Unmet> {
    let mut shortfalls = Vec::new();
    for _ in 0..spec.search.attempts {
        let mut attempt = Attempt::new(seed, &shortfalls, on_stage);
        match pipeline::floor(spec, &mut attempt).and_then(|floor| proved(floor, &mut attempt)) {
            Ok(dungeon) => return Ok(dungeon),
            Err(shortfall) => shortfalls.push(shortfall),
        }
    }
    Err(Shortfall::commonest(&shortfalls).after(spec.search.attempts))
}

fn proved(dungeon: Dungeon, attempt: &mut Attempt<'_>) -> Result<Dungeon, Shortfall> {
    attempt.begin("validation");
    let violations = crate::validate(&dungeon);
    // A game is better served by another attempt, but tests must not let that hide a fault.
    debug_assert!(violations.is_empty(), "{}", violations[0]);
    Requirement::Validity.demand(1, violations.is_empty().into()).map(|()| dungeon)
}
