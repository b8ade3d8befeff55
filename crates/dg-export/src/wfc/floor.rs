//! What can be walked on, for the formats that need floor and walls.

use dg_tiles::Grid;

use super::Mosaic;
use super::looks::{self, MIDDLE};
use crate::ExportError;
use crate::geometry::{self, Contents, Geometry};

/// Of a look's dots, the middle one of each edge with the step across that edge.
const GATEWAYS: [(usize, (isize, isize)); 4] =
    [(1, (0, -1)), (5, (1, 0)), (7, (0, 1)), (3, (-1, 0))];
/// Each corner with the dots beside it.
const CORNERS: [[usize; 3]; 4] = [[0, 1, 3], [2, 1, 5], [6, 3, 7], [8, 5, 7]];

impl Mosaic<'_> {
    pub(crate) fn geometry(&self) -> Result<Geometry, ExportError> {
        let (floor, detail) = self.floor(geometry::FORMAT)?;
        Geometry::of_grid(&floor, detail, Contents::default())
    }

    /// The floor, and its tiles along the side of a cell: 3 if sockets draw walls in walkable cells,
    /// or else 1. Either way it joins exactly the cells that `WfcMap::walkable` does.
    pub(super) fn floor(&self, format: &'static str) -> Result<(Grid, usize), ExportError> {
        let (cells, tiles) = (self.map.walkable(), self.map.tiles());
        if !self.has_floor() {
            let needs = "floor and walls: mark the tiles that are floor as `walkable` in its spec";
            return Err(ExportError::Unsuited { format, needs });
        }
        let open = looks::open_dots(tiles);
        if tiles.iter().zip(&open).all(|(tile, open)| !tile.walkable || *open == [true; 9]) {
            return Ok((cells, 1));
        }
        let mut floor = Grid::new(3 * cells.width(), 3 * cells.height())
            .expect("three times a map's longest side is within a grid's limits");
        let rows: Vec<_> = self.map.rows().collect();
        for cell in cells.floor() {
            let mut dots = open[usize::from(rows[cell.y][cell.x])];
            dots[MIDDLE] = true;
            for (dot, (dx, dy)) in GATEWAYS {
                let (x, y) = (cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
                dots[dot] |= cells.is_floor(x, y);
            }
            for [corner, one, other] in CORNERS {
                dots[corner] &= dots[one] || dots[other];
            }
            for (dot, is_open) in dots.into_iter().enumerate() {
                floor.set(3 * cell.x + dot % 3, 3 * cell.y + dot / 3, is_open);
            }
        }
        Ok((floor, 3))
    }
}
