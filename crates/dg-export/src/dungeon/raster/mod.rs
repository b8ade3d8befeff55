//! A floor as tiles, with exactly the topology of its graph.
//!
//! A tile belongs to the room or corridor that covers its middle. The specks that this leaves are
//! mended, and the result is then proved against the graph, never assumed.

mod data;
mod doors;
mod floor;
mod owners;
mod places;
mod proof;
#[cfg(test)]
mod tests;

pub(super) use data::{Places, Raster};
use dg_geom::DVec2;
use dg_tiles::Grid;
pub(super) use doors::doors;
pub use doors::{Facing, TileDoor};
pub use floor::TileFloor;
use owners::Owners;

use super::ShownFloor;
use super::scan::Lattice;
use crate::ExportError;

/// Each takes four bytes to say whose it is.
const MOST_TILES: u64 = 1 << 27;

/// Why a size of tile does not do.
#[derive(PartialEq)]
enum Flaw {
    Topology,
    /// A room has more things than tiles.
    Crowding,
}

impl Raster {
    /// A grid of more than `most` tiles is refused before it is made.
    pub(super) fn new(
        floor: &ShownFloor,
        tile_size: f64,
        most: u64,
    ) -> Result<Raster, ExportError> {
        if !(tile_size.is_finite() && tile_size > 0.0) {
            return Err(ExportError::TileSize(tile_size));
        }
        if let Ok(raster) = Raster::attempt(floor, tile_size, most)? {
            return Ok(raster);
        }
        let finer = Raster::halving(floor, (tile_size / 2.0).min(floor.corridor_width), most)?;
        Err(ExportError::TooCoarse { tile_size, works: finer.tile_size() })
    }

    /// The raster at that size, or at the first of its halvings that keeps the topology and
    /// has a tile for each thing.
    pub(super) fn at_most(floor: &ShownFloor, tile_size: f64) -> Result<Raster, ExportError> {
        Raster::halving(floor, tile_size, MOST_TILES)
    }

    fn halving(floor: &ShownFloor, mut tile_size: f64, most: u64) -> Result<Raster, ExportError> {
        let clearance = super::shown_floor::measures(floor.dungeon, floor.index).least_wall;
        // Well below the narrowest floor and the thinnest wall, finer tiles cannot help.
        let width = floor.corridor_width;
        let finest = if clearance > 0.0 { clearance.min(width) } else { width / 4.0 } / 4.0;
        loop {
            match Raster::attempt(floor, tile_size, most)? {
                Ok(raster) => return Ok(raster),
                Err(flaw) if tile_size > finest || flaw == Flaw::Crowding => tile_size /= 2.0,
                Err(_) => return Err(ExportError::Misshapen { floor: floor.index }),
            }
        }
    }

    fn attempt(
        floor: &ShownFloor,
        tile_size: f64,
        most: u64,
    ) -> Result<Result<Raster, Flaw>, ExportError> {
        let (lattice, mut grid) = lay_out(floor, tile_size, most)?;
        let owners = Owners::sample(floor, lattice);
        owners.floor().for_each(|cell| grid.set(cell % lattice.width, cell / lattice.width, true));
        let Some(doors) = proof::doors_if_faithful(floor, &owners) else {
            return Ok(Err(Flaw::Topology));
        };
        let bare = Raster { grid, doors, places: Places::default(), owners };
        Ok(Places::of(floor, &bare).map(|places| Raster { places, ..bare }).ok_or(Flaw::Crowding))
    }
}

/// Tiles on multiples of their size, so that snapped walls fit exactly, with a border of at least one.
fn lay_out(floor: &ShownFloor, tile_size: f64, most: u64) -> Result<(Lattice, Grid), ExportError> {
    let inner = floor.frame(tile_size).grown(-dg_geom::TOLERANCE);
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
