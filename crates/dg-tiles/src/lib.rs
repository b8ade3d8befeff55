//! Maps made of floor and wall tiles. x runs right and y runs down, from 0, and movement is 4-way.
//!
//! Each generator is one call that returns a finished map: a closed border, one region, no tiles
//! that touch by a corner alone, and a start and an exit far apart. Otherwise it says why not.
//!
//! ```
//! use dg_tiles::spec::CaveSpec;
//!
//! let mut spec = CaveSpec::default();
//! (spec.width, spec.height) = (60, 30);
//! let cave = dg_tiles::generate(&spec, 7)?;
//!
//! let way = cave.grid().shortest_path(cave.start(), cave.exit()).unwrap();
//! assert!(way.len() > 30);
//! assert_eq!(cave.grid().regions().count(), 1);
//! # Ok::<(), dg_tiles::GenerateError>(())
//! ```
//!
//! A game can also chain the [`steps`] in its own way, and analyse any [`Grid`].

mod advice;
mod analysis;
mod error;
mod file;
mod generate;
mod grid;
mod map;
mod maze;
mod meter;
mod sets;
pub mod spec;
pub mod steps;
mod tile;
mod typed;
mod validate;

pub use analysis::{Distances, Metric, Metrics, Regions};
pub use dg_core::{FieldError, GameFields, GameValue, IdleField, Progress, Seed, Stream};
pub use error::GenerateError;
pub use generate::{generate, generate_watched};
pub use grid::{Grid, GridError};
pub use map::{Role, Room, TileMap};
pub use spec::TileMapSpec;
pub use tile::{Rect, Tile};
pub use typed::{TypedMap, TypedMapError};
pub use validate::{Rule, Violation, validate};
