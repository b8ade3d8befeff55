//! Reads hand-made rooms from files.
//!
//! ```text
//! .txt ─────────────────────────────────▶ rows
//! .tmx, .tmj ─ tiled ─┬─▶ Sheet ─ rows ─▶ rows and markers
//! .ldtk ─────── ldtk ─┘
//! ```

mod art;
mod entry;
mod files;
mod ldtk;
mod meanings;
mod rows;
mod sheet;
mod tiled;

pub use art::ArtReading;
pub(crate) use entry::expand;
pub use files::TemplateFiles;
