//! A map as layers of tiles, for the formats of tile games, editors and engines.

use dg_export::{ExportError, Stage};

use crate::{ExportOptions, Format, Map};

impl Map {
    /// The image to which Tiled maps and Godot scenes refer, unless
    /// [`ExportOptions::tile_set`] is the user's own.
    #[cfg(any(feature = "godot", feature = "tiled"))]
    pub fn tile_set_png(&self, options: &ExportOptions) -> Result<Vec<u8>, ExportError> {
        self.stage_of(options.floor.unwrap_or(0), options)?.tile_set_png(&options.tile_set)
    }

    pub(super) fn stage(
        &self,
        format: Format,
        options: &ExportOptions,
    ) -> Result<Stage, ExportError> {
        if options.floor.is_none() && self.floors() > 1 {
            let needs = "a file for each floor: put {floor} in its name";
            return Err(ExportError::Unsuited { format: format.name(), needs });
        }
        self.stage_of(options.floor.unwrap_or(0), options)
    }

    #[cfg_attr(not(feature = "dungeon"), allow(unused_variables))]
    fn stage_of(&self, floor: usize, options: &ExportOptions) -> Result<Stage, ExportError> {
        match *self {
            #[cfg(feature = "dungeon")]
            Map::Dungeon(ref dungeon) => Stage::of_dungeon(dungeon, floor, options.tile_size),
            #[cfg(feature = "tiles")]
            Map::Tiles(ref map) => dg_export::Tiles::from(map).stage(options.tile_size),
            #[cfg(feature = "tiles")]
            Map::Typed(ref map) => dg_export::Tiles::from(map).stage(options.tile_size),
            #[cfg(feature = "wfc")]
            Map::Wfc(ref map) => dg_export::Mosaic::from(map).stage(options.tile_size),
        }
    }
}
