//! One floor of any map as tiles.

use std::ffi::c_char;
use std::ptr;

use dg_kit::dg_export::{ExportError, Facing, Grid, Tile, TileDoor, TileFloor};
use dg_kit::dg_tiles::TileMap;
use dg_kit::dg_wfc::WfcMap;
use dg_kit::dg_wfc::spec::Side;
use dg_kit::{Error, ErrorKind, Map};

use crate::argument::{handle, length, wrong};
use crate::error::{DgErrorOut, answer};
use crate::map::DgMap;
use crate::owned::Store;
use crate::point::{DG_NONE, DgPoint, DgTile, whole};
use crate::room::DgProp;

/// The scale of a map that is already a grid, as in the `tiles` format.
/// cbindgen:ignore
const GRID_TILE_SIZE: f64 = 16.0;

/// A door of a dungeon, on tiles.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgTileDoor {
    /// The same in every export.
    pub id: i32,
    /// Its corridor, which says what opens it.
    pub link: i32,
    /// The id of the room that it touches, or `DG_NONE` part way along a corridor.
    pub room: i32,
    /// The tiles that shut it.
    pub tiles: *const DgTile,
    /// Their count.
    pub tile_count: usize,
    /// A step out of its room or, without one, toward the link's `to` end.
    pub facing: DgTile,
    /// The only step by which it may be crossed, or (0, 0) if it is not one-way.
    pub one_way: DgTile,
    /// Whether the link's lock stands here.
    pub locked: bool,
    /// Whether it looks like wall until it is found.
    pub secret: bool,
}

/// The tile of an item, or of one end of stairs, a lift or a tunnel.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgPlaced {
    /// The id of the item or the link.
    pub id: i32,
    /// Its tile.
    pub tile: DgTile,
}

/// The tile of an obstacle.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgTileProp {
    /// The obstacle.
    pub prop: DgProp,
    /// Its tile.
    pub tile: DgTile,
}

/// A room of a `rooms`, `bsp` or `hybrid` map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgTileRoom {
    /// Its upper left tile.
    pub corner: DgTile,
    /// In tiles.
    pub width: i32,
    /// In tiles.
    pub height: i32,
    /// `empty` or `boss`.
    pub role: *const c_char,
}

/// A kind of tile of a `wfc` map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgTileKind {
    /// Its name, with its rotation.
    pub name: *const c_char,
    /// Its open sides, summed as in `wall_masks`. One can walk between two that are open to each other.
    pub open_sides: u8,
}

/// One floor as tiles. The tile (x, y) is at `y * width + x` in each list that has one for each tile.
#[repr(C)]
pub struct DgGrid {
    /// In tiles.
    pub width: i32,
    /// In tiles.
    pub height: i32,
    /// The upper left corner of the first tile, in the map's pixels.
    pub origin: DgPoint,
    /// The side of a tile, in the map's pixels.
    pub tile_size: f64,
    /// For each tile, whether one can walk on it. Doors are floor.
    pub is_floor: *const bool,
    /// For each tile, the id of its room, or `DG_NONE`.
    pub room_ids: *const i32,
    /// For each tile, the sum of its neighbours that are wall: north 1, north-east 2, east 4, and so
    /// on clockwise. All beyond the grid is wall.
    pub wall_masks: *const u8,
    /// Whether it has a start. Only a `wfc` map with no floor has none.
    pub has_start: bool,
    /// Whether it has an exit, as all but `wfc` maps have.
    pub has_exit: bool,
    /// Where the player starts.
    pub start: DgTile,
    /// Where the floor ends.
    pub exit: DgTile,
    /// A dungeon's doors.
    pub doors: *const DgTileDoor,
    /// Their count.
    pub door_count: usize,
    /// A dungeon's items.
    pub items: *const DgPlaced,
    /// Their count.
    pub item_count: usize,
    /// The ends of a dungeon's stairs, lifts and tunnels.
    pub shafts: *const DgPlaced,
    /// Their count.
    pub shaft_count: usize,
    /// A dungeon's obstacles. Their tiles are floor.
    pub props: *const DgTileProp,
    /// Their count.
    pub prop_count: usize,
    /// The rooms of a map that is not a dungeon. The id of each is its position here.
    pub rooms: *const DgTileRoom,
    /// Their count.
    pub room_count: usize,
    /// For each tile of a `wfc` map, a position in `kinds`. NULL for other maps.
    pub cells: *const u16,
    /// The kinds of tile of a `wfc` map.
    pub kinds: *const DgTileKind,
    /// Their count.
    pub kind_count: usize,
}

/// A floor of any map, counted from 0, as tiles of `tile_size` pixels. A size of 0 is the default.
/// A map that is already a grid keeps its tiles, and the size is only its scale.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_grid(
    map: Option<&DgMap>,
    floor: i32,
    tile_size: f64,
    error: DgErrorOut,
) -> *mut DgGrid {
    answer(error, |store| {
        let map = handle(map, "map")?;
        let floors = map.0.floor_count();
        let position = usize::try_from(floor).ok().filter(|&position| position < floors);
        let floor =
            position.ok_or_else(|| wrong("floor", floor, &format!("from 0 to {}", floors - 1)))?;
        let tile_size = Some(length(tile_size, "tile_size")?).filter(|&size| size > 0.0);
        let scale = tile_size.unwrap_or(GRID_TILE_SIZE);
        Ok(match &map.0 {
            Map::Tiles(map) => of_tiles(store, map, scale),
            Map::Wfc(map) => of_wfc(store, map, scale),
            _ => {
                let floor = TileFloor::new(map.dungeon()?, floor, tile_size).map_err(refusal)?;
                of_dungeon(store, &floor)
            }
        })
    })
}

fn refusal(refusal: ExportError) -> Error {
    use ExportError::*;
    let kind = match refusal {
        TileSize(_) => ErrorKind::Input,
        TooCoarse { .. } | TooManyTiles { .. } => ErrorKind::Export,
        _ => return refusal.into(),
    };
    let mut error = Error::new(kind, refusal);
    error.field = Some("tile_size".into());
    error
}

fn of_dungeon(store: &Store, floor: &TileFloor) -> DgGrid {
    let placed = |id, tile: Tile| DgPlaced { id: whole(id), tile: tile.into() };
    let props = floor.props().iter();
    let props = props
        .map(|(prop, tile)| DgTileProp { prop: DgProp::new(store, prop), tile: (*tile).into() });
    let room_at = |tile| floor.room_at(tile).map_or(DG_NONE, |room| whole(room.index()));
    DgGrid {
        origin: floor.origin().into(),
        has_start: true,
        has_exit: true,
        start: floor.start().into(),
        exit: floor.exit().into(),
        doors: store.list(floor.doors().iter().map(|it| door(store, it))),
        door_count: floor.doors().len(),
        items: store.list(floor.items().iter().map(|&(item, tile)| placed(item.index(), tile))),
        item_count: floor.items().len(),
        shafts: store.list(floor.shafts().iter().map(|&(link, tile)| placed(link.index(), tile))),
        shaft_count: floor.shafts().len(),
        props: store.list(props),
        prop_count: floor.props().len(),
        ..bare(store, floor.grid(), floor.tile_size(), room_at)
    }
}

fn door(store: &Store, door: &TileDoor) -> DgTileDoor {
    DgTileDoor {
        id: whole(door.id.index()),
        link: whole(door.link.index()),
        room: door.room.map_or(DG_NONE, |room| whole(room.index())),
        tiles: store.list(door.tiles.iter().map(|&tile| tile.into())),
        tile_count: door.tiles.len(),
        facing: step(door.facing),
        one_way: door.one_way.map(step).unwrap_or_default(),
        locked: door.locked,
        secret: door.secret,
    }
}

fn step(facing: Facing) -> DgTile {
    let (x, y) = facing.step();
    DgTile { x: x as i32, y: y as i32 }
}

fn of_tiles(store: &Store, map: &TileMap, tile_size: f64) -> DgGrid {
    let (width, height) = (map.grid().width(), map.grid().height());
    let mut room_ids = vec![DG_NONE; width * height];
    for (id, room) in map.rooms().iter().enumerate() {
        for row in room_ids.chunks_mut(width).skip(room.y).take(room.height) {
            for room_id in row.iter_mut().skip(room.x).take(room.width) {
                *room_id = whole(id);
            }
        }
    }
    let rooms = map.rooms().iter().map(|room| DgTileRoom {
        corner: Tile::new(room.x, room.y).into(),
        width: whole(room.width),
        height: whole(room.height),
        role: store.text(room.role.name()),
    });
    DgGrid {
        has_start: true,
        has_exit: true,
        start: map.start().into(),
        exit: map.exit().into(),
        rooms: store.list(rooms),
        room_count: map.rooms().len(),
        ..bare(store, map.grid(), tile_size, |tile| room_ids[tile.y * width + tile.x])
    }
}

fn of_wfc(store: &Store, map: &WfcMap, tile_size: f64) -> DgGrid {
    let sides = [(Side::North, 1), (Side::East, 4), (Side::South, 16), (Side::West, 64)];
    let kinds = map.tiles().iter().map(|kind| DgTileKind {
        name: store.text(&kind.name),
        open_sides: sides.iter().filter(|(side, _)| kind.is_open(*side)).map(|(_, bit)| bit).sum(),
    });
    let mut grid = map.walkable();
    let middle = Tile::new(map.width() / 2, map.height() / 2);
    // Without a walkable kind of tile the map is a pattern, which has no walls.
    let start = if map.tiles().iter().any(|kind| kind.walkable) {
        wfc_start(map, &grid, middle)
    } else {
        grid.fill(grid.bounds(), true);
        Some(middle)
    };
    DgGrid {
        has_start: start.is_some(),
        start: start.map(DgTile::from).unwrap_or_default(),
        cells: store.slice(&map.rows().flatten().copied().collect::<Vec<_>>()),
        kinds: store.list(kinds),
        kind_count: map.tiles().len(),
        ..bare(store, &grid, tile_size, |_| DG_NONE)
    }
}

/// The cell of the largest region that is nearest the middle, as in the `tiles` format.
fn wfc_start(map: &WfcMap, cells: &Grid, middle: Tile) -> Option<Tile> {
    let regions = map.passages().regions();
    let largest = regions.largest();
    let is_in_largest = |cell: &Tile| regions.at(Tile::new(2 * cell.x, 2 * cell.y)) == largest;
    let distance =
        |cell: &Tile| cell.x.abs_diff(middle.x).pow(2) + cell.y.abs_diff(middle.y).pow(2);
    cells.floor().filter(is_in_largest).min_by_key(distance)
}

/// The tiles, with nothing on them.
fn bare(store: &Store, grid: &Grid, tile_size: f64, room_at: impl Fn(Tile) -> i32) -> DgGrid {
    let (width, height) = (grid.width(), grid.height());
    let (mut is_floor, mut room_ids) = (Vec::new(), Vec::new());
    for y in 0..height {
        is_floor.extend((0..width).map(|x| grid.is_floor(x, y)));
        room_ids.extend((0..width).map(|x| room_at(Tile::new(x, y))));
    }
    DgGrid {
        width: whole(width),
        height: whole(height),
        origin: DgPoint::default(),
        tile_size,
        is_floor: store.slice(&is_floor),
        room_ids: store.slice(&room_ids),
        wall_masks: store.slice(&wall_masks(grid)),
        has_start: false,
        has_exit: false,
        start: DgTile::default(),
        exit: DgTile::default(),
        doors: ptr::null(),
        door_count: 0,
        items: ptr::null(),
        item_count: 0,
        shafts: ptr::null(),
        shaft_count: 0,
        props: ptr::null(),
        prop_count: 0,
        rooms: ptr::null(),
        room_count: 0,
        cells: ptr::null(),
        kinds: ptr::null(),
        kind_count: 0,
    }
}

/// Starts from solid rock, and has each floor tile clear its bit in its neighbours.
fn wall_masks(grid: &Grid) -> Vec<u8> {
    let (width, height) = (grid.width(), grid.height());
    let steps: Vec<_> = Facing::ALL.iter().map(|facing| facing.step()).collect();
    let mut masks = vec![u8::MAX; width * height];
    for tile in grid.floor() {
        for (bit, &(right, down)) in steps.iter().enumerate() {
            let (x, y) = (tile.x.wrapping_add_signed(-right), tile.y.wrapping_add_signed(-down));
            if x < width && y < height {
                masks[y * width + x] &= !(1 << bit);
            }
        }
    }
    masks
}
