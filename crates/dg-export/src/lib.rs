//! Draws maps. A [`Picture`] is one drawing that is written as SVG or as PNG; `text` and `terminal`
//! draw with characters, and `walkthrough` tells a solution in words.
//!
//! | Feature | Adds |
//! |---|---|
//! | `dungeon` | everything that takes a `dg_gen::Dungeon` |
//! | `png` | `Picture::to_png` |
//!
//! ```
//! # #[cfg(feature = "dungeon")] {
//! use dg_export::{Picture, Theme};
//!
//! let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 42)?;
//! let svg = Picture::of_dungeon(&dungeon, Theme::Ink)?.to_svg();
//! assert!(svg.contains("<title>Dungeon 42</title>"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// With no kind of map, only contact sheets are left to use the drawing code.
#![cfg_attr(not(feature = "dungeon"), allow(dead_code, unused_imports))]

#[cfg(feature = "dungeon")]
mod dungeon;
mod error;
mod picture;

#[cfg(feature = "dungeon")]
pub use dungeon::{Floors, terminal, text, walkthrough};
pub use error::ExportError;
pub use picture::{Picture, Theme};
