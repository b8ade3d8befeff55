//! The walls that sockets put between walkable cells.

use dg_tiles::{Grid, Tile};

use crate::spec::Side;
use crate::{TileKind, WfcMap};

impl TileKind {
    /// Whether its socket on that side is a wall: a label with `#` and no `.`.
    pub fn has_wall(&self, side: Side) -> bool {
        let label = self.sockets.as_ref().map(|labels| &labels[side as usize]);
        label.is_some_and(|label| label.contains('#') && !label.contains('.'))
    }

    /// Whether one can walk in and out by that side: the tile is walkable, and has no wall there.
    pub fn is_open(&self, side: Side) -> bool {
        self.walkable && !self.has_wall(side)
    }

    /// Whether it is walkable, with a wall on some side.
    pub fn is_walled(&self) -> bool {
        self.walkable && Side::ALL.iter().any(|&side| self.has_wall(side))
    }
}

impl WfcMap {
    /// Where one can walk, for the searches of `dg-tiles`. The cell `x`, `y` is the tile `2x`, `2y`,
    /// and the tile between two cells is floor if both are [open](TileKind::is_open) to each other.
    pub fn passages(&self) -> Grid {
        let mut grid = Grid::new(2 * self.width() - 1, 2 * self.height() - 1)
            .expect("twice a map's longest side is within a grid's limits");
        let is_open = |side: Side| self.tiles.iter().map(|tile| tile.is_open(side)).collect();
        let [north, east, south, west]: [Vec<bool>; 4] =
            [Side::North, Side::East, Side::South, Side::West].map(is_open);
        let tile = |x: usize, y: usize| usize::from(self.cells[y * self.width + x]);
        for Tile { x, y } in self.walkable().floor() {
            grid.set(2 * x, 2 * y, true);
            if x > 0 && west[tile(x, y)] && east[tile(x - 1, y)] {
                grid.set(2 * x - 1, 2 * y, true);
            }
            if y > 0 && north[tile(x, y)] && south[tile(x, y - 1)] {
                grid.set(2 * x, 2 * y - 1, true);
            }
        }
        grid
    }

    /// The smallest grid that has the map's regions, and how many of its tiles apart the cells lie.
    pub(crate) fn ways(&self) -> (Grid, usize) {
        if self.tiles.iter().any(TileKind::is_walled) {
            (self.passages(), 2)
        } else {
            (self.walkable(), 1)
        }
    }
}
