//! Exports of a map made by Wave Function Collapse.

mod dots;
mod floor;
#[cfg(feature = "geometry")]
mod geometry;
mod looks;
mod picture;
#[cfg(feature = "vtt")]
mod tabletop;
mod terminal;
mod text;
#[cfg(feature = "tile-grid")]
mod tile_grid;

use dg_core::Seed;
use dg_wfc::WfcMap;

use crate::audience::Audience;

/// A map to export.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WfcCells<'a> {
    map: &'a WfcMap,
    pub(crate) audience: Audience,
}

impl<'a> From<&'a WfcMap> for WfcCells<'a> {
    fn from(map: &'a WfcMap) -> WfcCells<'a> {
        WfcCells { map, audience: Audience::Makers }
    }
}

impl WfcCells<'_> {
    fn seed(&self) -> Option<&Seed> {
        self.audience.told(self.map.seed())
    }

    /// Without a walkable tile the map is a pattern, and its other tiles are no walls.
    fn has_floor(&self) -> bool {
        self.map.tiles().iter().any(|tile| tile.walkable)
    }

    /// The positions of the tiles that occur, in the spec's order.
    fn used(&self) -> Vec<usize> {
        let mut occurs = vec![false; self.map.tiles().len()];
        self.map.rows().flatten().for_each(|&tile| occurs[usize::from(tile)] = true);
        (0..occurs.len()).filter(|&tile| occurs[tile]).collect()
    }
}
