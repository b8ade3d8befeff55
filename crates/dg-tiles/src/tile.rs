use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A place on a grid. Files store it as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Tile {
    /// Tiles from the left.
    pub x: usize,
    /// Tiles from the top.
    pub y: usize,
}

impl Tile {
    /// The tile at `x`, `y`.
    pub const fn new(x: usize, y: usize) -> Tile {
        Tile { x, y }
    }

    /// The steps to another tile when nothing is in the way.
    pub(crate) fn steps_to(self, other: Tile) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl From<(usize, usize)> for Tile {
    fn from((x, y): (usize, usize)) -> Tile {
        Tile { x, y }
    }
}

impl From<Tile> for (usize, usize) {
    fn from(tile: Tile) -> (usize, usize) {
        (tile.x, tile.y)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its leftmost column.
    pub x: usize,
    /// Its top row.
    pub y: usize,
    /// Tiles across.
    pub width: usize,
    /// Tiles down.
    pub height: usize,
}

impl Rect {
    /// The tile in its middle.
    pub fn center(self) -> Tile {
        Tile::new(self.x.saturating_add(self.width / 2), self.y.saturating_add(self.height / 2))
    }

    /// Whether a tile lies in it.
    pub fn contains(self, tile: Tile) -> bool {
        self.columns().contains(&tile.x) && self.rows().contains(&tile.y)
    }

    /// The smallest that holds both tiles.
    pub(crate) fn spanning(a: Tile, b: Tile) -> Rect {
        let (width, height) = (a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1);
        Rect { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
    }

    /// With every side moved out by `margin`, as far as the top and left of the grid allow.
    pub(crate) fn grown(self, margin: usize) -> Rect {
        let (x, y) = (self.x.saturating_sub(margin), self.y.saturating_sub(margin));
        Rect { x, y, width: self.columns().end + margin - x, height: self.rows().end + margin - y }
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.x..self.x.saturating_add(self.width)
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.y..self.y.saturating_add(self.height)
    }
}
