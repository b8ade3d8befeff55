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
//!
//! The words below are the code's own. `docs/glossary.md` has those that users meet.
//!
//! - **alphabet**: The directions in which corridors may run: 4 or 8.
//! - **arm**: What joins a door to a junction on its *host* corridor.
//! - **block**: One cell of the grid or a few merged ones. It holds one room.
//! - **cast**: To choose the rooms whose role or tag some template is for.
//! - **circuit**: On a grown floor, a stretch of the main path beside which other *lanes* run: for
//!   routes, detours or the ring.
//! - **cut**: A set of corridors that parts the start from the exit. A gate or a small-key door
//!   stands on one. A *slice* is the rooms between two neighbouring places for one.
//! - **ear**: A path that leaves the main path and rejoins it. Detours and rings are made of ears.
//! - **extent**: Where a grown floor may lie, by its size and its stairs.
//! - **figure, outline**: A shape with its sizes, and the walls that it has once it is placed. A
//!   round figure's *reach* is from its middle to a wall.
//! - **finale**: The exit and its bosses, set apart before any way leads there.
//! - **flaw**: What makes a valid floor worth another attempt.
//! - **forest**: Most of a large grid floor's tree, built from top to bottom. Its *islands* are the
//!   parts that the start does not yet reach.
//! - **form**: A grown room's shape and size in squares. Rooms that share one are *twins*. Its
//!   *stature* is small, medium, roomy, a hall or large.
//! - **gallery**: A straight corridor with junctions, and small rooms off them.
//! - **gauge**: The lengths by which `dg-geom` finds doors and routes.
//! - **guard**: What refuses a loop that would undo the plan or cross a cut.
//! - **hall**: One of the three largest rooms of a floor, fit for a boss.
//! - **itinerary**: The main path of a grown floor, planned on paper.
//! - **lottery**: A queue that hands out routes and junctions at random, by weight.
//! - **manner**: A zone's shapes, doorways and symmetry.
//! - **measures**: The lengths to which a floor is built: corridor width, least wall, lattice.
//! - **needs**: What an attempt at a floor is asked for beyond its spec: its share of the locks,
//!   its entrance, and remedies for earlier attempts.
//! - **pair**: Two rooms that are near enough to be joined.
//! - **piece**: The floor of one segment of a corridor.
//! - **plan**: The main path, the ring and the sections, chosen on a graph to meet the
//!   requirements.
//! - **plot**: A grown floor as far as it is built. A *step* adds a room or a gallery to it, from a
//!   door.
//! - **port**: The stretch of a wall on which a door may stand.
//! - **requirement**: Something that a spec asks for and an attempt can fail to build. A
//!   *shortfall* says by how much it did.
//! - **rule**: Something that every dungeon obeys. A *fault* is a way to break one, and a
//!   *violation* a fault in a place.
//! - **section**: Rooms among which a loop can undo no requirement. A *sealed* one takes no loop.
//! - **shaft**: Stairs or a lift.
//! - **sketch**: A drawn graph on a coarse grid, without crossings. At true size it is a *scale
//!   plan*.
//! - **stencil**: A template as it was understood: its outline, sockets and markers.
//! - **survey**: The measurements of a floor that several rules share. A *mouth* in it is where a
//!   corridor meets a node.
//! - **trial**: A network of every corridor that can be built, from which the planner chooses.
//! - **wing**: Side rooms that grow off the main path.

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
