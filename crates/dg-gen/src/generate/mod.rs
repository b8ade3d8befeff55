//! Makes dungeons: bounded attempts, each a run of the pipeline and then of the validator.

mod advice;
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

pub use campaign::{generate_campaign, generate_campaign_watched};
pub(crate) use sizes::RoomSizes;

use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};

use crate::{Dungeon, DungeonSpec, GenerateError, Progress, Seed};
use advice::Subject;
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
    generate_watched(spec, seed, unwatched)
}

/// [`generate`], telling `watch` how far it has come: as each stage begins, and again and again
/// within a long one. If `watch` breaks, the work ends with [`GenerateError::Cancelled`].
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let dungeon = dg_gen::generate_watched(&Default::default(), 42, |progress| {
///     println!("{progress}");
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// })?;
/// # Ok::<(), dg_gen::GenerateError>(())
/// ```
pub fn generate_watched(
    spec: &DungeonSpec,
    seed: impl Into<Seed>,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Dungeon, GenerateError> {
    dungeon(spec, seed.into(), &mut Watch(&mut watch))
}

fn dungeon(
    spec: &DungeonSpec,
    seed: Seed,
    watch: &mut Watch<'_>,
) -> Result<Dungeon, GenerateError> {
    spec.check()?;
    let make = |seed: &Seed, watch: &mut Watch<'_>| {
        retry(Subject::Dungeon(spec), seed, watch, |attempt| {
            let order = Order::new(Quota::whole(&spec.progression), None, attempt);
            pipeline::finish(pipeline::floor(spec, order, attempt)?, &spec.progression, attempt)
        })
    };
    let best = best_of(&spec.search, &seed, watch, make, |dungeon| dungeon)?;
    Ok(Dungeon { seed, ..best })
}
