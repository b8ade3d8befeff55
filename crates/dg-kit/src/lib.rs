//! One interface over all of dg's generators: read a [`Spec`] from RON or JSON or take a
//! [`Preset`], generate a [`Map`], store or export it, and [`Sweep`] a range of seeds.
//!
//! It works on text and bytes, and touches neither files nor the terminal. For a front end in
//! another language, [`Error`] is any failure as plain data, and `ExportRequest` an export's options.
//!
//! ```
//! use dg_kit::{Draft, ExportOptions, Format, Map, Source, Syntax};
//!
//! let mut draft = Draft::read(Source::new("crypt.ron", Syntax::Ron, "dungeon(grid: (cols: 5))"))?;
//! draft.set("network.loop_density", "0.4")?;
//! let map = draft.finish()?.generate(42)?;
//!
//! let json = String::from_utf8(map.export(Format::Json, &ExportOptions::default())?)?;
//! assert_eq!(Map::read(Source::new("crypt.json", Syntax::Json, json))?, map);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `dungeon` | dungeons of rooms and corridors |
//! | `tiles` | walks, rooms, caves and mazes on a grid, and maps typed as text |
//! | `wfc` | Wave Function Collapse, and samples read from PNG |
//! | `html` | `HtmlReport`, a sweep as one page |
//! | `png` | pictures as PNG |
//! | `geometry`, `gltf`, `ldtk`, `pdf`, `vtt` | the [`Format`] of that name |
//! | `graphviz` | that [`Format`], and drawn graphs read from it |
//! | `tile-grid`, `tiled`, `godot` | the formats `tiles`; `tmx` and `tmj`, and `ExportRequest`; `tscn` |
//! | `template-files` | hand-made rooms read from text, Tiled and LDtk, and their art in Tiled exports |
//! | `disk`, off by default | nothing public: dg's own front ends read files with it |
//! | `threads` | [`Seeds`] on several threads; leave it out for WebAssembly |

// With no kind of map `Spec` and `Map` have no variants, and what serves them is never reached.
#![cfg_attr(not(any(feature = "dungeon", feature = "tiles", feature = "wfc")), allow(unused))]

#[cfg(feature = "disk")]
#[doc(hidden)]
pub mod disk;
mod front;
#[cfg(feature = "graphviz")]
mod graphviz;
mod input;
mod kinds;
mod map;
mod seeds;
mod spec;
mod sweep;
#[cfg(feature = "template-files")]
mod templates;

pub use dg_core::{FieldError, GameFields, GameValue, Progress, Seed};
#[cfg(feature = "template-files")]
pub use dg_export::RoomArt;
pub use dg_export::{self, ExportError, Paper, Picture, PictureOptions, Scale, Theme};
#[cfg(any(feature = "godot", feature = "tiled"))]
pub use dg_export::{TileId, TileSet};
#[cfg(feature = "dungeon")]
pub use dg_gen;
#[cfg(feature = "tiles")]
pub use dg_tiles;
#[cfg(feature = "wfc")]
pub use dg_wfc;
#[cfg(feature = "tiled")]
pub use front::ExportRequest;
#[cfg(feature = "dungeon")]
#[doc(hidden)]
pub use front::plain;
pub use front::{Error, ErrorKind};
#[cfg(feature = "graphviz")]
#[doc(hidden)]
pub use graphviz::PlacedGraph;
pub use input::{InputError, Place, Source, Syntax};
pub use kinds::{Map, Spec};
pub use map::{ExportOptions, Exported, Format, Metric, Solution, SolveError, Violation};
pub use seeds::Seeds;
pub use spec::{Draft, FieldEntry, GenerateError, Generator, Preset};
#[cfg(feature = "html")]
pub use sweep::HtmlReport;
pub use sweep::{Condition, Failure, Report, Row, Spread, Sweep, Tally};
#[cfg(feature = "template-files")]
pub use templates::{ArtReading, TemplateFiles};
