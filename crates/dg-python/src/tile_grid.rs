//! One floor as tiles, in buffers that NumPy reads without a Python object for each tile.

use dg_kit::dg_export::{ExportError, Facing, Grid, Tile, TileFloor};
use dg_kit::dg_gen::Dungeon;
use dg_kit::dg_tiles::TileMap;
use dg_kit::{Error, ErrorKind};
use pyo3::prelude::*;

use crate::error::Result;

/// The scale of a map that is already a grid, as in the `tiles` format.
const GRID_TILE_SIZE: f64 = 16.0;
const NO_ROOM: [u8; 4] = (-1_i32).to_ne_bytes();

/// It becomes the dict `Tiles` of `python/dg/_parts.py`. Each buffer goes row by row.
#[derive(IntoPyObject)]
pub(crate) struct Tiles {
    width: usize,
    height: usize,
    origin: (f64, f64),
    tile_size: f64,
    start: (usize, usize),
    exit: (usize, usize),
    signs: Vec<u8>,
    room_ids: Vec<u8>,
    wall_masks: Vec<u8>,
}

impl Tiles {
    pub(crate) fn of_floor(
        dungeon: &Dungeon,
        floor: usize,
        tile_size: Option<f64>,
    ) -> Result<Tiles> {
        let floor = TileFloor::new(dungeon, floor, tile_size).map_err(refusal)?;
        let mut tiles = Tiles::bare(floor.grid(), floor.tile_size(), floor.start(), floor.exit());
        tiles.origin = floor.origin().into();
        for tile in floor.grid().floor() {
            if let Some(room) = floor.room_at(tile) {
                tiles.set_room(tile, room.index());
            }
        }
        Ok(tiles)
    }

    pub(crate) fn of_grid(map: &TileMap, tile_size: Option<f64>) -> Result<Tiles> {
        let tile_size = tile_size.unwrap_or(GRID_TILE_SIZE);
        if !(tile_size.is_finite() && tile_size > 0.0) {
            return Err(refusal(ExportError::TileSize(tile_size)).into());
        }
        let mut tiles = Tiles::bare(map.grid(), tile_size, map.start(), map.exit());
        for (id, room) in map.rooms().iter().enumerate() {
            for y in (room.y..tiles.height).take(room.height) {
                for x in (room.x..tiles.width).take(room.width) {
                    tiles.set_room(Tile::new(x, y), id);
                }
            }
        }
        Ok(tiles)
    }

    /// Starts from solid rock, and has each floor tile clear its bit in its neighbours' masks.
    fn bare(grid: &Grid, tile_size: f64, start: Tile, exit: Tile) -> Tiles {
        let (width, height) = (grid.width(), grid.height());
        let steps: Vec<_> = Facing::ALL.iter().map(|facing| facing.step()).collect();
        let mut signs = vec![b'#'; width * height];
        let mut wall_masks = vec![u8::MAX; width * height];
        for tile in grid.floor() {
            signs[tile.y * width + tile.x] = b'.';
            for (bit, &(right, down)) in steps.iter().enumerate() {
                let x = tile.x.wrapping_add_signed(-right);
                let y = tile.y.wrapping_add_signed(-down);
                if x < width && y < height {
                    wall_masks[y * width + x] &= !(1 << bit);
                }
            }
        }
        Tiles {
            width,
            height,
            origin: (0.0, 0.0),
            tile_size,
            start: (start.x, start.y),
            exit: (exit.x, exit.y),
            signs,
            room_ids: NO_ROOM.repeat(width * height),
            wall_masks,
        }
    }

    fn set_room(&mut self, tile: Tile, id: usize) {
        self.room_ids.as_chunks_mut().0[tile.y * self.width + tile.x] = (id as i32).to_ne_bytes();
    }
}

/// With the argument that is to blame.
fn refusal(refusal: ExportError) -> Error {
    let kind = match refusal {
        ExportError::TileSize(_) => ErrorKind::Input,
        ExportError::TooCoarse { .. } | ExportError::TooManyTiles { .. } => ErrorKind::Export,
        _ => return refusal.into(),
    };
    let mut error = Error::new(kind, refusal);
    error.field = Some("tile_size".into());
    error
}
