//! Places and ids, as all results give them.

use dg_kit::dg_export::{DVec2, Tile};

use crate::owned::Store;

/// Stands for an id or a count that is absent.
pub const DG_NONE: i32 = -1;

/// The limits on maps keep all their ids, counts and sides far below 2^31.
pub(crate) fn whole(number: usize) -> i32 {
    i32::try_from(number).expect("no map is that large")
}

/// A point in a dungeon's pixels. y grows downward.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DgPoint {
    /// To the right.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

impl From<DVec2> for DgPoint {
    fn from(DVec2 { x, y }: DVec2) -> Self {
        DgPoint { x, y }
    }
}

/// A list of points.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgPoints {
    /// The points.
    pub points: *const DgPoint,
    /// Their count.
    pub count: usize,
}

impl DgPoints {
    pub(crate) fn new(store: &Store, points: &[DVec2]) -> DgPoints {
        DgPoints { points: store.list(points.iter().map(|&it| it.into())), count: points.len() }
    }
}

/// A tile, counted from the upper left, or a step from one to the next.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DgTile {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

impl From<Tile> for DgTile {
    fn from(tile: Tile) -> Self {
        DgTile { x: whole(tile.x), y: whole(tile.y) }
    }
}
