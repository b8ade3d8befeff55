//! Makes dungeons: bounded attempts, each a run of the pipeline and then of the validator.

mod assemble;
mod attempts;
mod backbone;
mod campaign;
mod candidates;
mod compass;
mod ends;
mod fit;
mod ground;
mod guard;
mod hub;
mod junctions;
mod leaves;
mod locks;
mod loops;
mod lottery;
mod network;
mod pairs;
mod pipeline;
mod plan;
mod props;
mod refit;
mod roles;
mod routing;
mod scaffold;
mod shapes;
mod site;
mod sizes;
mod skeleton;
mod tree;

pub use campaign::generate_campaign;
pub(crate) use sizes::RoomSizes;

use crate::{Dungeon, DungeonSpec, GenerateError, Seed};
use attempts::{best_of, retry};
use locks::Quota;
use pipeline::Order;

/// Makes a dungeon that meets `spec` and has passed [`validate`](crate::validate()).
///
/// One release, spec and seed give the same dungeon on every platform. The cost is bounded by
/// `search.attempts`. That of an attempt grows about in step with the rooms, but is far greater if a
/// requirement, such as a ring, needs nearly all of them.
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
    let make = |seed: &Seed| {
        retry(spec.search.attempts, seed, on_stage, |attempt| {
            let order = Order::new(Quota::whole(&spec.progression), None, attempt);
            pipeline::finish(pipeline::floor(spec, order, attempt)?, &spec.progression, attempt)
        })
    };
    let best = best_of(&spec.search, &seed, make, |dungeon| dungeon)?;
    Ok(Dungeon { seed, ..best })
}
