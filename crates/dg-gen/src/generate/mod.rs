//! Makes dungeons.
//!
//! ```text
//! spec ─ lay_out ─▶ FloorLayout ─ furnish ─▶ Furnished ─ finish ─▶ Dungeon, validated
//! ```
//!
//! | Module | Holds | Knows nothing of |
//! |---|---|---|
//! | [`pipeline`] | The stages in order. Start here. | how any stage works |
//! | [`retry`] | Whether another attempt follows, and what it does differently | geometry |
//! | [`topology`] | What the network must be like | geometry |
//! | [`layout`] | Where rooms and links go | what is in them |
//! | [`content`] | Roles, tags, locks, items and props | which layout ran |
//! | [`campaign`] | Stairs and lifts between floors | which layout ran |

mod attempt;
mod campaign;
mod content;
mod flaw;
mod layout;
mod pipeline;
mod retry;
mod targets;
mod tidy;
mod topology;

use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};

use crate::{CampaignSpec, Dungeon, DungeonSpec, GenerateError, Progress, Seed};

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
    pipeline::dungeon(spec, &seed.into(), &mut Watch(&mut watch))
}

/// Makes a dungeon of several floors that meets `spec` and has passed [`validate`](crate::validate()).
///
/// Each floor takes the attempts of its own spec. If the floors then cannot hold the lifts and
/// locks, all are made anew, as often as the first floor's `search.attempts` allows.
///
/// ```
/// let mut spec = dg_gen::CampaignSpec::default();
/// spec.lifts = 1;
/// spec.progression.keys = 4;
/// let dungeon = dg_gen::generate_campaign(&spec, "the deep")?;
/// // The lift's lever is an item too.
/// assert_eq!((dungeon.floors().len(), dungeon.items().len()), (3, 5));
/// # Ok::<(), dg_gen::GenerateError>(())
/// ```
///
/// # Errors
///
/// As for [`generate`](crate::generate()).
pub fn generate_campaign(
    spec: &CampaignSpec,
    seed: impl Into<Seed>,
) -> Result<Dungeon, GenerateError> {
    generate_campaign_watched(spec, seed, unwatched)
}

/// [`generate_campaign`] with a watcher, as [`generate_watched`](crate::generate_watched()) has.
pub fn generate_campaign_watched(
    spec: &CampaignSpec,
    seed: impl Into<Seed>,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Dungeon, GenerateError> {
    pipeline::campaign(spec, &seed.into(), &mut Watch(&mut watch))
}
