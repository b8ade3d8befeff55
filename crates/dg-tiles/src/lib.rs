//! Maps made of floor and wall tiles. x runs right and y runs down, from 0.
//!
//! ```
//! use dg_tiles::Grid;
//!
//! let mut grid = Grid::from_rows(["#####", "#..##", "#####"])?;
//! grid.set(3, 1, true);
//!
//! assert_eq!(grid.floor_tiles(), 3);
//! assert_eq!(grid.rows().nth(1).unwrap(), "#...#");
//! # Ok::<(), dg_tiles::GridError>(())
//! ```

mod grid;

pub use grid::{Grid, GridError};
