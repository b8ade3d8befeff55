//! Mazes: a perfect one is carved, and then walls are opened.

mod braid;
mod carve;
mod cells;
mod label;
mod plot;

use dg_core::Stream;
use dg_core::watch::{Watch, unwatched};

use crate::spec::{Algorithm, MazeSpec};
use crate::{GenerateError, Grid, Tile, advice};
use cells::Cells;
pub(crate) use plot::Plot;

/// Replaces the grid's tiles by a perfect maze: one way between any two cells, which stand at odd
/// `x` and odd `y`. A side of even length ends in two lines of wall.
///
/// It fails only if Wilson's walks run out of steps, which on open ground is all but impossible.
pub fn carve_maze(
    grid: &mut Grid,
    algorithm: Algorithm,
    stream: &mut Stream,
) -> Result<(), GenerateError> {
    let mut cells = Cells::new((grid.width() - 1) / 2, (grid.height() - 1) / 2);
    carve::perfect(&mut cells, algorithm, stream, &mut Watch(&mut unwatched))?;
    cells.draw(grid);
    Ok(())
}

/// Draws the maze of a checked spec, and returns its start and exit.
pub(crate) fn make(
    grid: &mut Grid,
    spec: &MazeSpec,
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<(Tile, Tile), GenerateError> {
    let plot = Plot::new(spec)?;
    let mut cells = Cells::of(&plot.open);
    carve::perfect(&mut cells, spec.algorithm, stream, watch)?;
    let loops = braid::open_dead_ends(&mut cells, spec.braid, stream, watch)?;
    let wanted = spec.min_loops as usize;
    let loops = loops + braid::open_walls(&mut cells, wanted.saturating_sub(loops), stream, watch)?;
    if loops < wanted {
        return Err(GenerateError::TooFewLoops { wanted, loops, advice: advice::for_loops(spec) });
    }
    cells.draw(grid);
    Ok((tile_of(plot.entry), tile_of(plot.exit)))
}

/// The tile on which a cell stands.
pub(crate) fn tile_of(cell: Tile) -> Tile {
    Tile::new(2 * cell.x + 1, 2 * cell.y + 1)
}
