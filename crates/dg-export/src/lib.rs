//! Draws maps. A [`Picture`] is one drawing that is written as SVG or as PNG; `text` and `terminal`
//! draw with characters, and `walkthrough` tells a solution in words.
//!
//! | Feature | Adds |
//! |---|---|
//! | `dungeon` | everything that takes a `dg_gen::Dungeon` |
//! | `tiles` | `Tiles`, for the maps of `dg_tiles` |
//! | `wfc` | `Mosaic`, for the maps of `dg_wfc` |
//! | `png` | `Picture::to_png` |
//! | `geometry` | the module `geometry`: outlines, walls, doors and triangles |
//! | `gltf` | `Geometry::to_glb` |
//! | `graphviz` | `graphviz`, a dungeon's graph in DOT |
//! | `vtt` | `vtt` and `Tiles::vtt`, for virtual tabletops |
//! | `tile-grid` | `Stage`, a map as layers of tiles and objects, and `Stage::to_tile_grid` |
//! | `tiled`, `godot` | `Stage::to_tmx` and `to_tmj`; `Stage::to_tscn` |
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

// Each kind of map uses only a part of the shared drawing code.
#![cfg_attr(not(all(feature = "dungeon", feature = "tiles")), allow(dead_code, unused_imports))]

mod blocks;
#[cfg(feature = "dungeon")]
mod dungeon;
mod error;
#[cfg(feature = "geometry")]
pub mod geometry;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(any(feature = "dungeon", feature = "tile-grid"))]
mod masks;
mod picture;
#[cfg(any(feature = "dungeon", feature = "geometry", feature = "tiles", feature = "wfc"))]
mod rings;
#[cfg(feature = "tile-grid")]
mod stage;
#[cfg(any(feature = "dungeon", feature = "tiles", feature = "wfc"))]
mod themes;
#[cfg(feature = "tiles")]
mod tiles;
#[cfg(feature = "vtt")]
mod vtt;
#[cfg(feature = "wfc")]
mod wfc;

#[cfg(any(feature = "dungeon", feature = "tiles"))]
pub use dg_tiles::{Grid, Tile};
#[cfg(feature = "graphviz")]
pub use dungeon::graphviz;
#[cfg(all(feature = "dungeon", feature = "vtt"))]
pub use dungeon::vtt;
#[cfg(feature = "dungeon")]
pub use dungeon::{Facing, TileDoor, TileFloor};
#[cfg(feature = "dungeon")]
pub use dungeon::{Floors, terminal, text, walkthrough};
pub use error::ExportError;
pub use picture::{Picture, Theme};
#[cfg(feature = "tile-grid")]
pub use stage::Stage;
#[cfg(any(feature = "godot", feature = "tiled"))]
pub use stage::{TileId, TileSet};
#[cfg(feature = "tiles")]
pub use tiles::Tiles;
#[cfg(feature = "wfc")]
pub use wfc::Mosaic;
