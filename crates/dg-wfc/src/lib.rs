//! Wave Function Collapse that finishes, stays connected and scales.
//!
//! Every cell starts with every tile possible. The cell with the fewest choices is fixed by a
//! weighted draw, the consequences are propagated, and so on. A contradiction is undone by
//! backtracking, then by clearing its neighbourhood, then by starting again, all within a budget of
//! steps. Every result is [validated](validate) before it is returned.
//!
//! ```
//! use dg_wfc::spec::{Adjacency, TileSpec, WfcSpec};
//!
//! let mut spec = WfcSpec::default();
//! spec.tiles = ["grass", "sand", "water"].map(TileSpec::new).into();
//! spec.tiles[0].walkable = true;
//! spec.tiles[1].walkable = true;
//! for (a, b) in [("grass", "grass"), ("grass", "sand"), ("sand", "sand"), ("sand", "water"), ("water", "water")] {
//!     spec.adjacent.push(Adjacency::new(a, b));
//! }
//! spec.border = Some("water".into());
//! spec.connected = true;
//!
//! let island = dg_wfc::generate(&spec, 7)?;
//! assert_eq!(island.tile_at(0, 0).unwrap().name, "water");
//! assert_eq!(island.walkable().regions().count(), 1);
//! # Ok::<(), dg_wfc::GenerateError>(())
//! ```
//!
//! [`Rules`] compiles a spec once for many maps and tells what is wrong with it. A [`Solver`] can
//! be stepped, and can solve a chunk against its finished neighbours.

mod advice;
mod demands;
mod error;
mod file;
mod frame;
mod idle;
mod map;
mod metrics;
mod neighbour;
mod rules;
mod search;
mod solver;
pub mod spec;
mod validate;
mod walls;

use std::ops::ControlFlow;

pub use dg_core::{FieldError, GameFields, GameValue, IdleField, Seed};
pub use dg_tiles as tiles;
pub use error::{Conflict, GenerateError};
pub use map::{TileKind, WfcMap};
pub use metrics::{Metric, Metrics};
pub use neighbour::Neighbour;
pub use rules::{Rules, Warning};
pub use solver::{Progress, Solver};
pub use spec::WfcSpec;
pub use validate::{Rule, Violation, validate};

/// Makes a map that meets `spec`. One release, spec and seed give the same map on every platform.
pub fn generate(spec: &WfcSpec, seed: impl Into<Seed>) -> Result<WfcMap, GenerateError> {
    Rules::new(spec)?.generate(seed)
}

/// As [`generate`], and calls `watch` every 32,768 steps with the cells that are decided. If
/// that breaks, the search ends with [`GenerateError::Cancelled`]. Watching does not change the map.
pub fn generate_watched(
    spec: &WfcSpec,
    seed: impl Into<Seed>,
    watch: impl FnMut(dg_core::Progress) -> ControlFlow<()>,
) -> Result<WfcMap, GenerateError> {
    Rules::new(spec)?.generate_watched(seed, watch)
}
