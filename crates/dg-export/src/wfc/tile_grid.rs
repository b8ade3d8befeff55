//! A map's own tiles, for tile editors and engines.
//!
//! A generated tile collides as a whole. So where a wall can stand between two walkable cells, the
//! floor plan is written instead, with 3x3 tiles for each cell, unless the user's own tiles have the walls.

use dg_tiles::Tile;

use super::{WfcCells, looks};
use crate::ExportError;
use crate::tile_grid::{Art, Artist, Class, Layer, Object, Palette, Terrain, TileGrid, TileKind};

impl WfcCells<'_> {
    pub(crate) fn palette(
        &self,
        tile_size: Option<f64>,
        artist: Artist,
    ) -> Result<Palette, ExportError> {
        if self.is_floor_plan(artist) {
            return Terrain::palette(tile_size);
        }
        let (tiles, has_walls) = (self.map.tiles(), self.has_floor());
        let kinds = tiles.iter().zip(looks::of(tiles)).map(|(tile, look)| {
            let solid = has_walls && !tile.walkable;
            let layer = if solid { Layer::Walls } else { Layer::Floor };
            let (name, art) = (tile.name.clone(), Art::Dots(look));
            TileKind { name, layer, solid, over: None, like: None, art }
        });
        Palette::new(kinds.collect(), tile_size)
    }

    fn is_floor_plan(&self, artist: Artist) -> bool {
        artist == Artist::Dg && self.has_thin_walls()
    }

    pub(crate) fn tile_grid(
        &self,
        tile_size: Option<f64>,
        artist: Artist,
    ) -> Result<TileGrid, ExportError> {
        let is_plan = self.is_floor_plan(artist);
        let (mut grid, detail) = if is_plan { self.floor() } else { (self.map.walkable(), 1) };
        if !self.has_floor() {
            grid.fill(grid.bounds(), true);
        }
        let mut tile_grid = TileGrid::new(&grid, self.palette(tile_size, artist)?)?;
        tile_grid.name_seed(self.seed());
        if is_plan {
            tile_grid.lay_terrain(|_| Terrain::Floor);
        } else {
            tile_grid.cells = self.map.rows().flatten().copied().collect();
            tile_grid.floor_plan = self.has_thin_walls().then(|| self.floor().0);
        }
        let middle =
            |cell: Tile| Tile::new(detail * cell.x + detail / 2, detail * cell.y + detail / 2);
        tile_grid.objects.extend(self.start().map(|cell| Object::end(Class::Start, middle(cell))));
        Ok(tile_grid)
    }

    #[cfg(feature = "ldtk")]
    pub(crate) fn tile_grids(&self, tile_size: Option<f64>) -> Result<Vec<TileGrid>, ExportError> {
        Ok(vec![self.tile_grid(tile_size, Artist::Dg)?])
    }

    /// The cell of the largest region that is nearest the middle. In a pattern any cell will do.
    fn start(&self) -> Option<Tile> {
        let middle = Tile::new(self.map.width() / 2, self.map.height() / 2);
        if !self.has_floor() {
            return Some(middle);
        }
        let (cells, regions) = (self.map.walkable(), self.map.passages().regions());
        let region = |cell: Tile| regions.at(Tile::new(2 * cell.x, 2 * cell.y));
        let largest = regions.largest();
        let distance =
            |cell: &Tile| cell.x.abs_diff(middle.x).pow(2) + cell.y.abs_diff(middle.y).pow(2);
        cells.floor().filter(|&cell| region(cell) == largest).min_by_key(distance)
    }
}
