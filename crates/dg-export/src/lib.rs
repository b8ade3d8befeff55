//! Draws maps, and writes them for games, editors and tabletops.
//!
//! Import [`Export`], and every kind of map has the same methods:
//!
//! ```
//! # #[cfg(all(feature = "dungeon", feature = "gltf", feature = "tiled"))] {
//! use dg_export::{Export, Theme, TileSet};
//!
//! let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 42)?;
//! let svg = dungeon.picture(Theme::Ink).to_svg();
//! let scene = dungeon.geometry()?.to_glb()?;
//!
//! let tile_set = TileSet::generated("tiles.png");
//! let (map, image) = (dungeon.to_tmx(None, &tile_set)?, dungeon.tile_set_png(None, &tile_set)?);
//! # assert!(svg.contains("<title>Dungeon 42</title>") && scene.starts_with(b"glTF"));
//! # assert!(map.contains(r#"source="tiles.png""#) && image.starts_with(b"\x89PNG"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game that wants data and no file takes a `TileFloor`, which is a dungeon's floor as tiles, or
//! a `geometry::Geometry`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `dungeon` | [`Export`] for `dg_gen::Dungeon`, with `OneFloor` and `TileFloor`; `Catalogue` |
//! | `tiles` | [`Export`] for `dg_tiles::TileMap` and `TypedMap` |
//! | `wfc` | [`Export`] for `dg_wfc::WfcMap` |
//! | `png` | `Picture::to_png` |
//! | `pdf` | `Export::pages`, and `Pages::to_pdf` |
//! | `geometry` | `Export::geometry`, and the module of that name |
//! | `gltf` | `Geometry::to_glb` |
//! | `graphviz` | `Export::to_dot` |
//! | `vtt` | `Export::to_vtt` |
//! | `tile-grid` | `Export::to_tile_grid` |
//! | `ldtk` | `Export::to_ldtk` |
//! | `template-files` | `RoomArt`, for `Export::to_stamped_tmx` and `to_stamped_tmj` |
//! | `tiled`, `godot` | `Export::to_tmx` and `to_tmj`; `to_tscn`; and with either, `TileSet` |

// Each kind of map and each format uses only a part of the shared code, so what is unused can be told
// only with all of them. Beyond that, features gate whole modules, and the rows of the table in `export`.
#![cfg_attr(
    not(all(
        feature = "dungeon",
        feature = "gltf",
        feature = "godot",
        feature = "graphviz",
        feature = "ldtk",
        feature = "pdf",
        feature = "template-files",
        feature = "tiled",
        feature = "tiles",
        feature = "vtt",
        feature = "wfc"
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

mod audience;
mod blocks;
#[cfg(feature = "dungeon")]
mod catalogue;
#[doc(hidden)]
pub mod checksum;
#[cfg(any(feature = "tiles", feature = "wfc"))]
mod contour;
#[cfg(feature = "dungeon")]
mod dungeon;
mod error;
mod export;
#[cfg(feature = "geometry")]
pub mod geometry;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(any(feature = "dungeon", feature = "tile-grid"))]
mod masks;
mod picture;
#[cfg(feature = "pdf")]
mod print;
#[cfg(any(feature = "dungeon", feature = "geometry", feature = "tiles", feature = "wfc"))]
mod rings;
mod room_key;
#[cfg(any(feature = "dungeon", feature = "tiles", feature = "wfc"))]
mod themes;
#[cfg(feature = "tile-grid")]
mod tile_grid;
#[cfg(feature = "tiles")]
mod tiles;
#[cfg(feature = "vtt")]
mod vtt;
#[cfg(any(feature = "dungeon", feature = "tiles"))]
pub mod walkthrough;
#[cfg(feature = "wfc")]
mod wfc;
mod words;

#[cfg(feature = "dungeon")]
pub use catalogue::Catalogue;
pub use dg_geom::DVec2;
#[cfg(any(feature = "dungeon", feature = "tiles"))]
pub use dg_tiles::{Grid, Tile};
#[cfg(feature = "dungeon")]
pub use dungeon::{Facing, OneFloor, TileDoor, TileFloor};
pub use error::ExportError;
pub use export::Export;
pub use picture::options::{Paper, PictureOptions};
pub use picture::scale::Scale;
pub use picture::{Picture, Theme};
#[cfg(feature = "pdf")]
pub use print::Pages;
#[cfg(any(feature = "godot", feature = "tiled"))]
#[doc(hidden)]
pub use tile_grid::sign as tile_set_sign;
#[cfg(feature = "template-files")]
#[doc(hidden)]
pub use tile_grid::tiled::rooms as tiled_rooms;
#[cfg(feature = "template-files")]
pub use tile_grid::tiled::rooms::RoomArt;
#[cfg(any(feature = "godot", feature = "tiled"))]
pub use tile_grid::{TileId, TileSet};
