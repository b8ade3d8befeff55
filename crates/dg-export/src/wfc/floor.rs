//! What can be walked on, for the formats that need floor and walls.

use dg_tiles::Grid;
use dg_wfc::Rules;

use super::WfcCells;
use super::looks::{self, MIDDLE};

/// Of a look's dots, the middle one of each edge with the step across that edge.
const GATEWAYS: [(usize, (isize, isize)); 4] =
    [(1, (0, -1)), (5, (1, 0)), (7, (0, 1)), (3, (-1, 0))];
/// Each corner with the dots beside it.
const CORNERS: [[usize; 3]; 4] = [[0, 1, 3], [2, 1, 5], [6, 3, 7], [8, 5, 7]];

impl WfcCells<'_> {
    /// Whether the rules let a wall stand between two walkable cells, which a grid of cells cannot show.
    pub(super) fn has_thin_walls(&self) -> bool {
        self.map.tiles().iter().any(|tile| tile.is_walled())
            && Rules::new(self.map.spec()).is_ok_and(|rules| rules.has_thin_walls())
    }

    /// The floor, and its tiles along the side of a cell: 3 if sockets draw walls in walkable cells,
    /// or else 1. Either way it joins exactly the cells that `WfcMap::passages` does.
    pub(super) fn floor(&self) -> (Grid, usize) {
        let (cells, tiles) = (self.map.walkable(), self.map.tiles());
        let open = looks::open_dots(tiles);
        if tiles.iter().zip(&open).all(|(tile, open)| !tile.walkable || *open == [true; 9]) {
            return (cells, 1);
        }
        let mut floor = Grid::new(3 * cells.width(), 3 * cells.height())
            .expect("three times a map's longest side is within a grid's limits");
        let rows: Vec<_> = self.map.rows().collect();
        let passages = self.map.passages();
        for cell in cells.floor() {
            let mut dots = open[usize::from(rows[cell.y][cell.x])];
            dots[MIDDLE] = true;
            for (dot, (dx, dy)) in GATEWAYS {
                let (x, y) = (2 * cell.x, 2 * cell.y);
                dots[dot] |=
                    passages.is_floor(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            }
            for [corner, one, other] in CORNERS {
                dots[corner] &= dots[one] || dots[other];
            }
            for (dot, is_open) in dots.into_iter().enumerate() {
                floor.set(3 * cell.x + dot % 3, 3 * cell.y + dot / 3, is_open);
            }
        }
        (floor, 3)
    }
}
