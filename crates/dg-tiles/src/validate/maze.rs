//! M6: a maze's cells, loops and dead ends, read from its tiles.

use super::violation::{MOST_OF_A_KIND, Violation};
use crate::maze::{Plot, tile_of};
use crate::spec::MazeSpec;
use crate::{Grid, Tile, TileMap};

pub(super) fn check(map: &TileMap, spec: &MazeSpec, regions: usize, found: &mut Vec<Violation>) {
    let (grid, Ok(plot)) = (map.grid(), Plot::new(spec)) else {
        return found.push(Violation::BadPlot {});
    };
    for (at, wanted) in [(map.start(), tile_of(plot.entry)), (map.exit(), tile_of(plot.exit))] {
        if at != wanted {
            found.push(Violation::WrongEnd { at, wanted });
        }
    }
    let (loops, least) = (grid.loops_given(regions), spec.min_loops as usize);
    if loops < least {
        found.push(Violation::TooFewLoops { loops, least });
    } else if loops > 0 && least == 0 && spec.braid == 0.0 {
        found.push(Violation::UnaskedLoops { loops });
    }
    let cells =
        (0..plot.open.height()).flat_map(|y| (0..plot.open.width()).map(move |x| Tile::new(x, y)));
    let faults = cells.filter_map(|cell| {
        check_cell(grid, tile_of(cell), plot.open.is_floor(cell.x, cell.y), spec)
    });
    found.extend(faults.take(MOST_OF_A_KIND));
}

fn check_cell(grid: &Grid, at: Tile, is_open: bool, spec: &MazeSpec) -> Option<Violation> {
    const SIDES: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let near = |dx: isize, dy: isize| {
        Tile::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
    };
    let is_floor = |tile: Tile| grid.is_floor(tile.x, tile.y);
    let sides_at =
        |steps: isize| SIDES.into_iter().map(move |(dx, dy)| near(dx * steps, dy * steps));
    let floors_at = |steps| sides_at(steps).filter(|&tile| is_floor(tile)).count();
    // Posts stand where both offsets are odd.
    let is_hall =
        || (-2..=2).all(|dy| (-2..=2).all(|dx| dx & dy & 1 == 1 || is_floor(near(dx, dy))));

    match floors_at(1) {
        _ if is_floor(near(1, 1)) => Some(Violation::OpenPost { at: near(1, 1) }),
        _ if is_floor(at) != is_open => Some(Violation::WrongCell { at }),
        1.. if !is_open => {
            sides_at(1).find(|&tile| is_floor(tile)).map(|at| Violation::LoosePassage { at })
        }
        1 if spec.braid == 1.0 && floors_at(2) > 1 => Some(Violation::DeadEnd { at }),
        4 if is_hall() => Some(Violation::Hall { at }),
        _ => None,
    }
}
