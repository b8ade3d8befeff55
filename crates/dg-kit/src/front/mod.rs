//! What the front ends in other languages share: errors, options and answers as plain, serialisable data.

mod error;
#[cfg(feature = "tiled")]
mod export;
#[cfg(feature = "dungeon")]
pub mod plain;

pub use error::{Error, ErrorKind};
#[cfg(feature = "tiled")]
pub use export::ExportRequest;
