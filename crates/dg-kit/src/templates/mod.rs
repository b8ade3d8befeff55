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
mod floor;
mod ldtk;
mod marks;
mod meanings;
mod refusal;
mod rows;
mod sheet;
mod tiled;

pub use art::ArtReading;
pub(crate) use entry::{expand, hints_on_file};
pub use files::TemplateFiles;
pub(crate) use files::is_text;
