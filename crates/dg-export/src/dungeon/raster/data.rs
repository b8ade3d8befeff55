//! A finished raster, and how to look things up in it.

use std::collections::BTreeSet;

use dg_gen::{ItemId, Link, LinkId, Prop, RoomId};
use dg_geom::{Bounds, DVec2};
use dg_tiles::{Grid, Tile};

use super::owners::{Owner, Owners};
use crate::dungeon::ShownFloor;

/// A region of floor for each part, inside a closed border, with a wall island for each loop and
/// block, and no two tiles that touch by a corner alone.
pub(in crate::dungeon) struct Raster {
    pub(in crate::dungeon) grid: Grid,
    /// In the order of their rooms, then of their corridors.
    pub(in crate::dungeon) doors: Vec<Contact>,
    pub(in crate::dungeon) places: Places,
    pub(super) owners: Owners,
}

/// The tiles of a corridor that touch a room. Shut, they stop diagonal steps too.
#[derive(Debug)]
pub(in crate::dungeon) struct Contact {
    pub(in crate::dungeon) room: RoomId,
    pub(in crate::dungeon) link: LinkId,
    pub(in crate::dungeon) tiles: Vec<(usize, usize)>,
}

/// All lie in their rooms, and so none on a door. Only stairs share a tile, with the start or the
/// exit, as do those two where they are one room.
#[derive(Clone, Default)]
pub(in crate::dungeon) struct Places {
    pub(in crate::dungeon) start: Option<Tile>,
    pub(in crate::dungeon) exit: Option<Tile>,
    /// In the order of [`ShownFloor::shafts`].
    pub(in crate::dungeon) shafts: Vec<(LinkId, Tile)>,
    pub(in crate::dungeon) items: Vec<(ItemId, Tile)>,
    pub(in crate::dungeon) props: Vec<(Prop, Tile)>,
    pub(super) taken: BTreeSet<(usize, usize)>,
}

impl Places {
    #[cfg(feature = "tile-grid")]
    pub(in crate::dungeon) fn holds(&self, tile: Tile) -> bool {
        self.taken.contains(&tile.into())
    }
}

impl Raster {
    pub(in crate::dungeon) fn origin(&self) -> DVec2 {
        self.owners.lattice.origin
    }

    pub(in crate::dungeon) fn tile_size(&self) -> f64 {
        self.owners.lattice.step
    }

    /// A point of the dungeon, in tiles from the upper left corner.
    pub(in crate::dungeon) fn in_tiles(&self, point: DVec2) -> DVec2 {
        (point - self.origin()) / self.tile_size()
    }

    pub(super) fn owner(&self, Tile { x, y }: Tile) -> Option<Owner> {
        self.owners.get(self.grid.is_floor(x, y).then(|| y * self.grid.width() + x)?)
    }

    pub(in crate::dungeon) fn middle(&self, tile: Tile) -> DVec2 {
        let lattice = self.owners.lattice;
        lattice.origin + (DVec2::new(tile.x as f64, tile.y as f64) + 0.5) * lattice.step
    }

    /// Row by row.
    pub(super) fn tiles_in(&self, bounds: Bounds) -> impl Iterator<Item = Tile> + use<> {
        let ((left, top), (right, bottom)) = (self.tile_at(bounds.min), self.tile_at(bounds.max));
        (top..=bottom).flat_map(move |y| (left..=right).map(move |x| Tile::new(x, y)))
    }

    /// Those on which some of a prop stands.
    #[cfg(feature = "tile-grid")]
    pub(in crate::dungeon) fn tiles_under(&self, prop: &Prop) -> impl Iterator<Item = Tile> {
        self.tiles_in(Bounds::around(prop.at, DVec2::splat(prop.radius))).filter(|&tile| {
            let gap = (self.middle(tile) - prop.at).abs() - self.tile_size() / 2.0;
            gap.max(DVec2::ZERO).length() < prop.radius
        })
    }

    /// The room of a tile, as its position among the floor's rooms.
    pub(in crate::dungeon) fn room_at(&self, x: usize, y: usize) -> Option<usize> {
        match self.owner((x, y).into())? {
            Owner::Room(position) => Some(position),
            Owner::Corridor(_) => None,
        }
    }

    pub(in crate::dungeon) fn room_id(&self, floor: &ShownFloor, tile: Tile) -> Option<RoomId> {
        self.room_at(tile.x, tile.y).map(|position| floor.rooms[position].id())
    }

    /// The position in `doors` of the room's door that stands that far along a corridor, if any.
    pub(in crate::dungeon) fn door_at(
        &self,
        floor: &ShownFloor,
        id: LinkId,
        link: &Link,
        distance: f64,
    ) -> Option<usize> {
        let ends = [(link.from, 0.0), (link.to, link.length())];
        let mut near = ends.into_iter().filter(|(_, at)| floor.is_at_door((at - distance).abs()));
        near.find_map(|(node, _)| {
            let key = |door: &Contact| (door.room.index(), door.link);
            self.doors.binary_search_by_key(&(node.index(), id), key).ok()
        })
    }

    /// The tile that is nearest to a point.
    pub(in crate::dungeon) fn tile_at(&self, point: DVec2) -> (usize, usize) {
        let lattice = self.owners.lattice;
        let cell = lattice.cell_at(point);
        (cell % lattice.width, cell / lattice.width)
    }
}
