//! A map's own tiles, for tile editors and engines.

use super::{Mosaic, looks};
use crate::ExportError;
use crate::stage::{Art, Layer, Stage, TileKind};

impl Mosaic<'_> {
    /// The map as a [`Stage`], with tiles of that many pixels, or of 16. Tiles that are not
    /// `walkable` are walls, unless no tile is walkable.
    pub fn stage(&self, tile_size: Option<f64>) -> Result<Stage, ExportError> {
        let tiles = self.map.tiles();
        let has_walls = tiles.iter().any(|tile| tile.walkable);
        let mut grid = self.map.walkable();
        if !has_walls {
            grid.fill(grid.area(), true);
        }
        let mut stage = Stage::new(&grid, tile_size)?;
        stage.properties.push(("seed", self.map.seed().to_string().into()));
        stage.cells = self.map.rows().flatten().copied().collect();
        stage.kinds = (tiles.iter().zip(looks::of(tiles)))
            .map(|(tile, look)| {
                let solid = has_walls && !tile.walkable;
                let layer = if solid { Layer::Walls } else { Layer::Floor };
                let (name, art) = (tile.name.clone(), Art::Dots(look));
                TileKind { name, layer, solid, over: None, like: None, art }
            })
            .collect();
        Ok(stage)
    }
}
