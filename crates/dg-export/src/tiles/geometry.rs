//! A grid as [`Geometry`].

use dg_geom::DVec2;
use dg_tiles::Tile;

use super::Tiles;
use crate::ExportError;
use crate::geometry::{Contents, Geometry, Room};

impl Tiles<'_> {
    pub(crate) fn geometry(&self) -> Result<Geometry, ExportError> {
        Geometry::of_grid(self.grid, 1, self.contents())
    }

    pub(super) fn contents(&self) -> Contents {
        let point = |x: usize, y: usize| DVec2::new(x as f64, y as f64);
        let middle = |tile: Tile| point(tile.x, tile.y) + 0.5;
        let rooms = self.rooms().iter().zip(self.room_facts()).enumerate();
        let rooms = rooms.map(|(id, (room, facts))| {
            let (min, max) =
                (point(room.x, room.y), point(room.x + room.width, room.y + room.height));
            let outline = vec![min, min.with_x(max.x), max, min.with_y(max.y)];
            Room {
                id,
                number: facts.number,
                depth: facts.depth,
                spawn_points: facts.spawn_points.into_iter().map(middle).collect(),
                name: None,
                note: None,
                zone: None,
                role: self.role(room).map_or("", |role| role.name()),
                tags: Vec::new(),
                center: min.midpoint(max),
                outline,
                holes: Vec::new(),
                template: None,
                pose: None,
                markers: Vec::new(),
            }
        });
        Contents {
            start: self.start.map(middle),
            exit: self.exit().map(middle),
            rooms: rooms.collect(),
            ..Contents::default()
        }
    }
}
