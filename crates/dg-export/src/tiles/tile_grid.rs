//! A grid's tiles, rooms and ends, for tile editors and engines.

use dg_tiles::Tile;
use serde_json::json;

use super::Tiles;
use crate::ExportError;
use crate::tile_grid::{Artist, Class, Object, Palette, Shape, Terrain, TileGrid, corner, known};

impl Tiles<'_> {
    pub(crate) fn palette(
        &self,
        tile_size: Option<f64>,
        _: Artist,
    ) -> Result<Palette, ExportError> {
        Terrain::palette(tile_size)
    }

    pub(crate) fn tile_grid(
        &self,
        tile_size: Option<f64>,
        artist: Artist,
    ) -> Result<TileGrid, ExportError> {
        let mut tile_grid = TileGrid::new(self.grid, self.palette(tile_size, artist)?)?;
        tile_grid.name_seed(self.seed());
        tile_grid.lay_terrain(|_| Terrain::Floor);
        if !self.rooms().is_empty() {
            tile_grid.rooms = vec![-1; tile_grid.cells.len()];
        }
        for (id, (room, facts)) in self.rooms().iter().zip(self.room_facts()).enumerate() {
            let (first, end) =
                (Tile::new(room.x, room.y), Tile::new(room.x + room.width, room.y + room.height));
            for y in first.y..end.y {
                let row = tile_grid.cell(Tile::new(first.x, y));
                tile_grid.rooms[row..row + room.width].fill(id as i32);
            }
            tile_grid.objects.push(Object {
                class: Class::Room,
                id: Some(id),
                shape: Shape::Rect { min: corner(first), max: corner(end) },
                pose: None,
                properties: known([
                    ("role", self.role(room).map(|role| role.name()).into()),
                    ("number", facts.number.into()),
                    ("depth", facts.depth.into()),
                    ("spawn_points", facts.number.map(|_| json!(facts.spawn_points)).into()),
                ]),
            });
        }
        tile_grid.objects.extend(self.start.map(|tile| Object::end(Class::Start, tile)));
        tile_grid.objects.extend(self.exit().map(|tile| Object::end(Class::Exit, tile)));
        Ok(tile_grid)
    }

    #[cfg(feature = "ldtk")]
    pub(crate) fn tile_grids(&self, tile_size: Option<f64>) -> Result<Vec<TileGrid>, ExportError> {
        Ok(vec![self.tile_grid(tile_size, Artist::Dg)?])
    }
}
