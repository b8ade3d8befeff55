//! What a tile game asks of a floor.

use std::fmt;

use dg_gen::{Dungeon, ItemId, LinkId, Prop, RoomId};
use dg_geom::DVec2;
use dg_tiles::{Grid, Tile};

use super::Raster;
use super::doors::{TileDoor, doors};
use crate::ExportError;
use crate::audience::Audience;
use crate::dungeon::{OneFloor, ShownFloor};

/// One floor of a dungeon as tiles, with exactly the topology of its graph: one region inside a
/// closed border, a wall island for each loop and solid block, no contact by a corner alone, and
/// doors that seal. Parts that only a tunnel joins are regions of their own.
///
/// ```
/// use dg_export::TileFloor;
///
/// let dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 42)?;
/// let floor = TileFloor::new(&dungeon, 0, None)?;
/// assert_eq!(floor.room_at(floor.start()), Some(dungeon.floors()[0].start));
/// assert!(floor.grid().shortest_path(floor.start(), floor.exit()).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TileFloor {
    raster: Raster,
    rooms: Vec<RoomId>,
    doors: Vec<TileDoor>,
    start: Tile,
    exit: Tile,
}

impl TileFloor {
    /// That floor, counted from 0, in tiles of that many pixels. The default is the spec's
    /// `growth.square` or `grid.snap`, or half a corridor's width where that is 0: in a campaign, the
    /// least of any floor.
    ///
    /// If tiles that large cannot keep the topology, or are too few for the things in a room, the
    /// error names a size that works.
    pub fn new(
        dungeon: &Dungeon,
        floor: usize,
        tile_size: Option<f64>,
    ) -> Result<TileFloor, ExportError> {
        OneFloor::new(dungeon, floor)?;
        let shown = &ShownFloor::new(dungeon, floor, Audience::Makers);
        let tile_size = tile_size.unwrap_or(ShownFloor::tile_size(dungeon));
        let raster = Raster::new(shown, tile_size, super::MOST_TILES)?;
        let ends = raster.places.start.zip(raster.places.exit);
        let (start, exit) = ends.ok_or(ExportError::Misshapen { floor })?;
        let rooms = shown.rooms.iter().map(|room| room.id()).collect();
        Ok(TileFloor { doors: doors(shown, &raster), raster, rooms, start, exit })
    }

    /// Floor and wall. Doors are floor.
    pub fn grid(&self) -> &Grid {
        &self.raster.grid
    }

    /// The upper left corner of the first tile, in the dungeon's pixels. At one tile size all floors
    /// share it, and it is (0, 0) unless the border of one of them has to lie beyond that.
    pub fn origin(&self) -> DVec2 {
        self.raster.origin()
    }

    /// The side of a tile, in the dungeon's pixels.
    pub fn tile_size(&self) -> f64 {
        self.raster.tile_size()
    }

    /// The tile that is nearest to a point of the dungeon.
    pub fn tile_at(&self, point: DVec2) -> Tile {
        self.raster.tile_at(point).into()
    }

    /// The middle of the start room.
    pub fn start(&self) -> Tile {
        self.start
    }

    /// The middle of the exit room.
    pub fn exit(&self) -> Tile {
        self.exit
    }

    /// The room of a tile. `None` for a corridor, a door or a wall.
    pub fn room_at(&self, tile: Tile) -> Option<RoomId> {
        self.raster.room_at(tile.x, tile.y).map(|position| self.rooms[position])
    }

    /// A door wherever a corridor meets a room, then those that stand part way along a corridor.
    /// Each locked corridor has one that is `locked`, and each one-way corridor one that is
    /// `one_way`. A secret corridor has one that is `secret` at each end, also at a junction. A
    /// doorway has a single door, which is all of these that its link is.
    pub fn doors(&self) -> &[TileDoor] {
        &self.doors
    }

    /// The floor's items, each in its room and on a tile of its own.
    pub fn items(&self) -> &[(ItemId, Tile)] {
        &self.raster.places.items
    }

    /// The floor's obstacles, each on a tile of its room on which nothing else stands.
    pub fn props(&self) -> &[(Prop, Tile)] {
        &self.raster.places.props
    }

    /// The stairs and lifts that end on this floor, and both ends of each of its tunnels.
    pub fn shafts(&self) -> &[(LinkId, Tile)] {
        &self.raster.places.shafts
    }

    /// Which neighbours of a tile are wall, for autotiling: bit 0 is north, and the rest follow
    /// clockwise, so east is 4, south 16 and west 64. All beyond the grid is wall.
    pub fn wall_mask(&self, tile: Tile) -> u8 {
        crate::masks::wall_mask(self.grid(), tile)
    }
}

impl fmt::Debug for TileFloor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TileFloor").field("grid", self.grid()).finish_non_exhaustive()
    }
}
