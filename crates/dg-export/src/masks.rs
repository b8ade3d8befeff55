//! A tile's eight neighbours.

use dg_tiles::{Grid, Tile};

/// Clockwise from north.
pub(crate) const STEPS: [(isize, isize); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Clockwise from north. Off the grid, they wrap round to places that are no floor.
pub(crate) fn neighbours(Tile { x, y }: Tile) -> [Tile; 8] {
    STEPS.map(|step| Tile::new(x.wrapping_add_signed(step.0), y.wrapping_add_signed(step.1)))
}

/// A bit for each neighbour that is wall, the lowest for north.
pub(crate) fn wall_mask(grid: &Grid, tile: Tile) -> u8 {
    let walls = neighbours(tile).map(|Tile { x, y }| u8::from(!grid.is_floor(x, y)));
    walls.iter().rfold(0, |mask, wall| mask << 1 | wall)
}
