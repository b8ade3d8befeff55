//! What the network must be like, on graphs alone. A vertex is a room, and an edge a corridor.
//!
//! A layout asks [`Finale::choose`] where the floor ends, [`plan`] which corridors meet the spec's
//! requirements, [`LockPlaces::choose`] where locks can stand, the [`Guard`] which loops leave all
//! that intact, and last [`ways_back`] which make good shortcuts. Nothing here knows of geometry.

pub(super) mod bottlenecks;
mod cut;
mod cuts;
mod finale;
mod guard;
mod lock_counts;
mod lock_places;
mod plan;
mod planner;
mod requirements;
mod section;
pub(super) mod ways_back;

pub(super) use cut::Cut;
pub(super) use cuts::{Slices, slices};
pub(super) use finale::Finale;
pub(super) use guard::{Guard, Loop};
pub(super) use lock_counts::LockCounts;
pub(super) use lock_places::{LockPlaces, SECRETS_A_LOOP};
pub(super) use plan::Plan;
pub(super) use planner::plan;
pub(super) use requirements::{Buildable, Requirements};
pub(super) use section::Section;
