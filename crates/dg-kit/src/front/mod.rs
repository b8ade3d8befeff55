//! What the front ends in other languages share: errors and options as plain, serialisable data.

mod error;
#[cfg(feature = "tiled")]
mod export;

pub use error::{Error, ErrorKind};
#[cfg(feature = "tiled")]
pub use export::ExportRequest;
