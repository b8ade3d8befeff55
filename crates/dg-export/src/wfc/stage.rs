//! A map's own tiles, for tile editors and engines.

use super::{Mosaic, looks};
use crate::ExportError;
use crate::stage::{Art, Layer, Palette, Stage, TileKind};

impl Mosaic<'_> {
    pub(crate) fn palette(&self, tile_size: Option<f64>) -> Result<Palette, ExportError> {
        let (tiles, has_walls) = (self.map.tiles(), self.has_floor());
        let kinds = tiles.iter().zip(looks::of(tiles)).map(|(tile, look)| {
            let solid = has_walls && !tile.walkable;
            let layer = if solid { Layer::Walls } else { Layer::Floor };
            let (name, art) = (tile.name.clone(), Art::Dots(look));
            TileKind { name, layer, solid, over: None, like: None, art }
        });
        Palette::new(kinds.collect(), tile_size)
    }

    pub(crate) fn stage(&self, tile_size: Option<f64>) -> Result<Stage, ExportError> {
        let mut grid = self.map.walkable();
        if !self.has_floor() {
            grid.fill(grid.bounds(), true);
        }
        let mut stage = Stage::new(&grid, self.palette(tile_size)?)?;
        stage.name_seed(self.seed());
        stage.cells = self.map.rows().flatten().copied().collect();
        Ok(stage)
    }
}
