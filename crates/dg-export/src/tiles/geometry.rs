//! A grid as [`Geometry`].

use dg_geom::DVec2;
use dg_tiles::Tile;

use super::{Tiles, contour};
use crate::ExportError;
use crate::geometry::{Contents, Floor, Geometry, Room, unsuited};

/// In sides of tiles.
const MOST_WALL: usize = 500_000;

impl Tiles<'_> {
    /// Its geometry, measured in tiles. The walls follow the tiles' sides exactly.
    pub fn geometry(&self) -> Result<Geometry, ExportError> {
        if contour::length(self.grid) > MOST_WALL {
            return Err(unsuited("walls of at most 500,000 tile sides in all"));
        }
        let rings = contour::rings(self.grid, |_| false, &self.seed());
        Ok(Geometry { corridor_width: 1.0, floors: vec![Floor::new(0, rings, self.contents())?] })
    }

    pub(super) fn contents(&self) -> Contents {
        let point = |x: usize, y: usize| DVec2::new(x as f64, y as f64);
        let middle = |tile: Tile| point(tile.x, tile.y) + 0.5;
        let rooms = self.rooms().iter().enumerate().map(|(id, room)| {
            let (min, max) =
                (point(room.x, room.y), point(room.x + room.width, room.y + room.height));
            let outline = vec![min, min.with_x(max.x), max, min.with_y(max.y)];
            Room {
                id,
                role: room.role.name(),
                tags: Vec::new(),
                center: min.midpoint(max),
                outline,
            }
        });
        Contents {
            start: self.start.map(middle),
            exit: self.exit.map(middle),
            rooms: rooms.collect(),
            ..Contents::default()
        }
    }
}
