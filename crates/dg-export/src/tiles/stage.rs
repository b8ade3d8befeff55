//! A grid's tiles, rooms and ends, for tile editors and engines.

use dg_tiles::Tile;

use super::Tiles;
use crate::ExportError;
use crate::stage::{Artist, Class, Object, Palette, Shape, Stage, Terrain, corner};

impl Tiles<'_> {
    pub(crate) fn palette(
        &self,
        tile_size: Option<f64>,
        _: Artist,
    ) -> Result<Palette, ExportError> {
        Terrain::palette(tile_size)
    }

    pub(crate) fn stage(
        &self,
        tile_size: Option<f64>,
        artist: Artist,
    ) -> Result<Stage, ExportError> {
        let mut stage = Stage::new(self.grid, self.palette(tile_size, artist)?)?;
        stage.name_seed(self.seed());
        stage.lay_terrain(|_| Terrain::Floor);
        if !self.rooms().is_empty() {
            stage.rooms = vec![-1; stage.cells.len()];
        }
        for (id, room) in self.rooms().iter().enumerate() {
            let (first, end) =
                (Tile::new(room.x, room.y), Tile::new(room.x + room.width, room.y + room.height));
            for y in first.y..end.y {
                let row = stage.cell(Tile::new(first.x, y));
                stage.rooms[row..row + room.width].fill(id as i32);
            }
            stage.objects.push(Object {
                class: Class::Room,
                id: Some(id),
                shape: Shape::Rect { min: corner(first), max: corner(end) },
                properties: Vec::from_iter(
                    self.role(room).map(|role| ("role", role.name().into())),
                ),
            });
        }
        stage.objects.extend(self.start.map(|tile| Object::end(Class::Start, tile)));
        stage.objects.extend(self.exit().map(|tile| Object::end(Class::Exit, tile)));
        Ok(stage)
    }
}
