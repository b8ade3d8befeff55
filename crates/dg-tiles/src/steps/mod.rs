//! The steps that the generators are made of, for a game to chain in its own way.
//!
//! ```
//! use dg_tiles::{Grid, Rect, Seed, steps};
//!
//! let mut stream = Seed::from(7).stream("my cave");
//! let mut grid = Grid::new(60, 40)?;
//! steps::noise(&mut grid, 0.5, &mut stream);
//! for _ in 0..3 {
//!     steps::smooth(&mut grid, 5, 4);
//! }
//! grid.fill(Rect { x: 20, y: 15, width: 12, height: 8 }, true);
//! steps::close_border(&mut grid);
//! steps::join_pockets(&mut grid);
//! steps::open_corners(&mut grid);
//!
//! let (start, exit) = grid.far_ends().unwrap();
//! assert!(grid.path_length(start, exit) > Some(40));
//! assert_eq!(grid.regions().count(), 1);
//! # Ok::<(), dg_tiles::GridError>(())
//! ```

mod automaton;
mod partition;
mod pockets;
mod walk;

pub use automaton::{noise, smooth};
pub use partition::partition;
pub use pockets::{fill_pockets, join_pockets, open_corners};
pub use walk::walk;
pub(crate) use walk::{Until, walk_watched};

pub use crate::maze::carve_maze;
use crate::{Grid, Rect, Tile};

/// Makes the outermost ring wall.
pub fn close_border(grid: &mut Grid) {
    let (width, height) = (grid.width(), grid.height());
    for y in [0, height - 1] {
        grid.fill(Rect { x: 0, y, width, height: 1 }, false);
    }
    for y in 0..height {
        grid.set(0, y, false);
        grid.set(width - 1, y, false);
    }
}

/// Opens an L-shaped corridor that runs from `from` along its row, and then along the column of `to`.
pub fn corridor(grid: &mut Grid, from: Tile, to: Tile) {
    let [from, to] =
        [from, to].map(|end| Tile::new(end.x.min(grid.width()), end.y.min(grid.height())));
    let bend = Tile::new(to.x, from.y);
    grid.fill(Rect::spanning(from, bend), true);
    grid.fill(Rect::spanning(bend, to), true);
}

/// Joins two rooms: straight where they share a row or column, and else by an L between their centres.
pub(crate) fn join_rooms(grid: &mut Grid, a: Rect, b: Rect, stream: &mut dg_core::Stream) {
    let mut shared = |p: std::ops::Range<usize>, q: std::ops::Range<usize>| {
        let both = p.start.max(q.start)..p.end.min(q.end);
        (!both.is_empty()).then(|| both.start + stream.below(both.len()))
    };
    let (mut from, mut to) = (a.center(), b.center());
    if let Some(x) = shared(a.columns(), b.columns()) {
        (from.x, to.x) = (x, x);
    } else if let Some(y) = shared(a.rows(), b.rows()) {
        (from.y, to.y) = (y, y);
    } else if stream.chance(0.5) {
        (from, to) = (to, from);
    }
    corridor(grid, from, to);
}
