//! dg as a C library. `include/dg.h` is made from these files, and `docs/c.md` is its manual.
//!
//! All that can fail runs in `error::answer`, which stops panics, and gives a result that owns all
//! that it points to.

#[cfg(panic = "abort")]
compile_error!("dg-c turns panics into errors, so it must be built with `panic = \"unwind\"`");

mod argument;
mod cancel;
mod dungeon;
mod error;
mod export;
mod grid;
mod map;
mod owned;
mod point;
mod report;
mod room;
mod spec;

pub use argument::DgText;
pub use cancel::*;
pub use dungeon::*;
pub use error::{DgError, DgErrorKind, DgErrorOut};
pub use export::*;
pub use grid::*;
pub use map::*;
pub use owned::{DgBytes, dg_free};
pub use point::{DG_NONE, DgPoint, DgPoints, DgTile};
pub use report::*;
pub use room::*;
pub use spec::*;
