//! A tile of its own for each thing that stands in a room.

use dg_gen::Room;
use dg_geom::{Bounds, DVec2};
use dg_tiles::Tile;

use super::data::{Places, Raster};
use super::owners::Owner;
use crate::dungeon::ShownFloor;
use crate::masks::neighbours;

impl Places {
    /// `None` if a room has too few tiles. What matters more chooses first.
    pub(super) fn of(floor: &ShownFloor, raster: &Raster) -> Option<Places> {
        let mut places = Places::default();
        let room = |id| floor.dungeon.room(id);
        let middle = |id| raster.nearest(floor, room(id)?, room(id)?.center(), |_| true);
        (places.start, places.exit) =
            (floor.start().and_then(middle), floor.exit().and_then(middle));
        for shaft in floor.shafts() {
            let tile = places.take(floor, raster, room(shaft.here)?, shaft.at)?;
            places.shafts.push((shaft.id, tile));
        }
        let ends = [places.start, places.exit].into_iter().flatten();
        places.taken.extend(ends.map(|tile| (tile.x, tile.y)));
        for (id, item, at) in floor.items() {
            let tile = places.take(floor, raster, room(item.node)?, at)?;
            places.items.push((id, tile));
        }
        for &room in &floor.rooms {
            for prop in room.props() {
                let is_out_of_the_way = |tile| places.is_free(tile) && !raster.is_before_door(tile);
                let aside = raster.nearest(floor, room, prop.at, is_out_of_the_way);
                let at = aside.map_or(prop.at, |tile| raster.middle(tile));
                let tile = places.take(floor, raster, room, at)?;
                places.props.push((prop.clone(), tile));
            }
        }
        Some(places)
    }

    /// Takes the room's nearest free tile.
    pub(in crate::dungeon) fn take(
        &mut self,
        floor: &ShownFloor,
        raster: &Raster,
        room: Room,
        at: DVec2,
    ) -> Option<Tile> {
        let tile = raster.nearest(floor, room, at, |tile| self.is_free(tile))?;
        self.taken.insert((tile.x, tile.y));
        Some(tile)
    }

    fn is_free(&self, tile: Tile) -> bool {
        !self.taken.contains(&(tile.x, tile.y))
    }
}

impl Raster {
    /// Of the room's tiles that suit, the one that holds the point, or else the nearest.
    fn nearest(
        &self,
        floor: &ShownFloor,
        room: Room,
        at: DVec2,
        suits: impl Fn(Tile) -> bool,
    ) -> Option<Tile> {
        let suits = |&tile: &Tile| self.room_id(floor, tile) == Some(room.id()) && suits(tile);
        let best_in = |bounds| {
            let remoteness = |&tile: &Tile| self.middle(tile).distance_squared(at).to_bits();
            self.tiles_in(bounds).filter(suits).min_by_key(remoteness)
        };
        // In fine tiles a room is large, so it is searched last.
        let around = |tiles: f64| Bounds::around(at, DVec2::splat(tiles * self.tile_size()));
        [around(0.0), around(3.0), room.outline().bounds()].into_iter().find_map(best_in)
    }

    fn is_before_door(&self, tile: Tile) -> bool {
        neighbours(tile)
            .into_iter()
            .any(|next| matches!(self.owner(next), Some(Owner::Corridor(_))))
    }
}
