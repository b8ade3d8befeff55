//! The sizes of a scene, in metres.

pub(super) const CORRIDOR: f64 = 2.0;
pub(super) const WALL_HEIGHT: f64 = 3.0;
pub(super) const STOREY: f64 = 4.0;
