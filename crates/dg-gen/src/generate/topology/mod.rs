//! What the network must be like, on graphs alone. A vertex is a room, and an edge a corridor.
//!
//! A layout asks [`plan`] which corridors meet the spec's requirements, [`LockPlaces::choose`] where
//! locks can stand, and the [`Guard`] which loops leave both intact. Nothing here knows of geometry.

mod guard;
mod lock_places;
mod plan;
mod planner;
mod requirements;
mod section;
mod shortcuts;

pub(super) use guard::{Guard, Loop};
pub(super) use lock_places::{LockCounts, LockPlaces};
pub(super) use plan::Plan;
pub(super) use planner::plan;
pub(super) use requirements::{Buildable, Requirements};
pub(super) use section::Section;
