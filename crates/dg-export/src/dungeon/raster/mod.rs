//! A floor as tiles, with exactly the topology of its graph.
//!
//! A tile belongs to the room or corridor that covers its middle. The specks that this leaves are
//! mended, and the result is then proved against the graph, never assumed.

mod doors;
mod floor;
mod owners;
mod places;
mod proof;
#[cfg(test)]
mod tests;

use dg_gen::{Link, LinkId, RoomId};
use dg_geom::{Bounds, DVec2};
use dg_tiles::{Grid, Tile};
pub(super) use doors::doors;
pub use doors::{Facing, TileDoor};
pub use floor::TileFloor;
use owners::{Owner, Owners};
use places::Places;

use super::Level;
use super::scan::Lattice;
use crate::ExportError;

/// Each takes four bytes to say whose it is.
const MOST_TILES: u64 = 1 << 27;

/// One region of floor inside a closed border, with a wall island for each loop and no two tiles
/// that touch by a corner alone.
pub(super) struct Raster {
    pub(super) grid: Grid,
    /// In the order of their rooms, then of their corridors.
    pub(super) doors: Vec<Contact>,
    pub(super) places: Places,
    owners: Owners,
}

/// Why a size of tile does not do.
#[derive(PartialEq)]
enum Flaw {
    Topology,
    /// A room has more things than tiles.
    Crowding,
}

/// The tiles of a corridor that touch a room. Shut, they stop diagonal steps too.
#[derive(Debug)]
pub(super) struct Contact {
    pub(super) room: RoomId,
    pub(super) link: LinkId,
    pub(super) tiles: Vec<(usize, usize)>,
}

impl Raster {
    /// A grid of more than `most` tiles is refused before it is made.
    pub(super) fn new(level: &Level, tile_size: f64, most: u64) -> Result<Raster, ExportError> {
        if !(tile_size.is_finite() && tile_size > 0.0) {
            return Err(ExportError::TileSize(tile_size));
        }
        if let Ok(raster) = Raster::attempt(level, tile_size, most)? {
            return Ok(raster);
        }
        let finer = Raster::halving(level, (tile_size / 2.0).min(level.corridor_width), most)?;
        Err(ExportError::TooCoarse { tile_size, works: finer.tile_size() })
    }

    /// The raster at that size, or at the first of its halvings that keeps the topology and
    /// has a tile for each thing.
    pub(super) fn at_most(level: &Level, tile_size: f64) -> Result<Raster, ExportError> {
        Raster::halving(level, tile_size, MOST_TILES)
    }

    fn halving(level: &Level, mut tile_size: f64, most: u64) -> Result<Raster, ExportError> {
        let clearance = level.dungeon.floor_specs()[level.index].corridors.clearance;
        // Well below the narrowest floor and the thinnest wall, finer tiles cannot help.
        let width = level.corridor_width;
        let finest = if clearance > 0.0 { clearance.min(width) } else { width / 4.0 } / 4.0;
        loop {
            match Raster::attempt(level, tile_size, most)? {
                Ok(raster) => return Ok(raster),
                Err(flaw) if tile_size > finest || flaw == Flaw::Crowding => tile_size /= 2.0,
                Err(_) => return Err(ExportError::Misshapen { floor: level.index }),
            }
        }
    }

    fn attempt(
        level: &Level,
        tile_size: f64,
        most: u64,
    ) -> Result<Result<Raster, Flaw>, ExportError> {
        let (lattice, mut grid) = lay_out(level, tile_size, most)?;
        let owners = Owners::sample(level, lattice);
        owners.floor().for_each(|cell| grid.set(cell % lattice.width, cell / lattice.width, true));
        let Some(doors) = proof::doors_if_faithful(level, &owners) else {
            return Ok(Err(Flaw::Topology));
        };
        let bare = Raster { grid, doors, places: Places::default(), owners };
        Ok(Places::of(level, &bare).map(|places| Raster { places, ..bare }).ok_or(Flaw::Crowding))
    }

    pub(super) fn origin(&self) -> DVec2 {
        self.owners.lattice.origin
    }

    pub(super) fn tile_size(&self) -> f64 {
        self.owners.lattice.step
    }

    fn owner(&self, Tile { x, y }: Tile) -> Option<Owner> {
        self.owners.get(self.grid.is_floor(x, y).then(|| y * self.grid.width() + x)?)
    }

    fn middle(&self, tile: Tile) -> DVec2 {
        let lattice = self.owners.lattice;
        lattice.origin + (DVec2::new(tile.x as f64, tile.y as f64) + 0.5) * lattice.step
    }

    /// Row by row.
    fn tiles_in(&self, bounds: Bounds) -> impl Iterator<Item = Tile> + use<> {
        let ((left, top), (right, bottom)) = (self.tile_at(bounds.min), self.tile_at(bounds.max));
        (top..=bottom).flat_map(move |y| (left..=right).map(move |x| Tile::new(x, y)))
    }

    /// The room of a tile, as its position among the level's rooms.
    pub(super) fn room_at(&self, x: usize, y: usize) -> Option<usize> {
        match self.owner((x, y).into())? {
            Owner::Room(position) => Some(position),
            Owner::Corridor(_) => None,
        }
    }

    pub(super) fn room_id(&self, level: &Level, tile: Tile) -> Option<RoomId> {
        self.room_at(tile.x, tile.y).map(|position| level.rooms[position].id())
    }

    /// The position in `doors` of the room's door that stands that far along a corridor, if any.
    pub(super) fn door_at(
        &self,
        level: &Level,
        id: LinkId,
        link: &Link,
        distance: f64,
    ) -> Option<usize> {
        let ends = [(link.from, 0.0), (link.to, link.length())];
        let mut near = ends.into_iter().filter(|(_, at)| level.is_at_door((at - distance).abs()));
        near.find_map(|(node, _)| {
            let key = |door: &Contact| (door.room.index(), door.link);
            self.doors.binary_search_by_key(&(node.index(), id), key).ok()
        })
    }

    /// The tile that is nearest to a point.
    pub(super) fn tile_at(&self, point: DVec2) -> (usize, usize) {
        let lattice = self.owners.lattice;
        let cell = lattice.cell_at(point);
        (cell % lattice.width, cell / lattice.width)
    }
}

/// Tiles on multiples of their size, so that snapped walls fit exactly, with a border of at least one.
fn lay_out(level: &Level, tile_size: f64, most: u64) -> Result<(Lattice, Grid), ExportError> {
    let inner = level.frame(tile_size).grown(-dg_geom::TOLERANCE);
    let first = (inner.min / tile_size).floor();
    let counts = ((inner.max / tile_size).ceil() - first).max(DVec2::splat(3.0));
    let (width, height) = (counts.x as u64, counts.y as u64);
    let grid = (width.saturating_mul(height) <= most && first.is_finite())
        .then(|| Grid::new(width as usize, height as usize).ok())
        .flatten()
        .ok_or(ExportError::TooManyTiles {
            tile_size,
            width,
            height,
            most_a_side: Grid::MAX_SIDE as u64,
            most,
        })?;
    let (width, height) = (grid.width(), grid.height());
    Ok((Lattice { origin: first * tile_size + 0.0, step: tile_size, width, height }, grid))
}
