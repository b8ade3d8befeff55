//! M6: a maze's cells, loops and dead ends, read from its tiles.

use super::violation::{MOST_OF_A_KIND, Violation};
use crate::grid::{WORD, ones, with_sides};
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
    let cells = (0..plot.open.height()).flat_map(|y| unusual_cells(grid, &plot.open, y, spec));
    let faults = cells.filter_map(|cell| {
        check_cell(grid, tile_of(cell), plot.open.is_floor(cell.x, cell.y), spec)
    });
    found.extend(faults.take(MOST_OF_A_KIND));
}

/// The cells of a row that [`check_cell`] could fault, found 32 at a time.
fn unusual_cells<'a>(
    grid: &'a Grid,
    open: &'a Grid,
    y: usize,
    spec: &MazeSpec,
) -> impl Iterator<Item = Tile> + use<'a> {
    const CELLS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let no_dead_ends = if spec.braid == 1.0 { u64::MAX } else { 0 };
    let open_cells = open.row(y).iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
    let rows =
        with_sides(grid.row(2 * y + 1)).zip(grid.row(2 * y)).zip(with_sides(grid.row(2 * y + 2)));
    let words = rows.zip(open_cells.map(on_odd_bits)).map(move |(tiles, is_open)| {
        let (([west, here, east], &north), [_, south, post]) = tiles;
        let wrong = here ^ is_open;
        let loose = !is_open & (north | east | south | west);
        // An odd number of open sides, but not three.
        let dead_ends = (north ^ east ^ south ^ west) & !(north & east) & !(south & west);
        let crossings = north & east & south & west;
        CELLS & (post | wrong | loose | dead_ends & no_dead_ends | crossings)
    });
    let columns = words
        .enumerate()
        .flat_map(|(position, word)| ones(word).map(move |bit| (position * WORD + bit) / 2));
    columns.filter(|&x| x < open.width()).map(move |x| Tile::new(x, y))
}

/// Moves the bit of each cell to that of its tile.
fn on_odd_bits(cells: u32) -> u64 {
    let mut bits = u64::from(cells);
    bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
    bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    bits = (bits | bits << 1) & 0x5555_5555_5555_5555;
    bits << 1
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, generate};

    #[test]
    fn every_cell_with_a_fault_is_among_the_unusual() {
        let mut faults = 0;
        for seed in 0..120 {
            let mut stream = Seed::from(seed).stream("test");
            let cols = *stream.pick(&[5, 31, 32, 33, 64, 65, 97]).unwrap();
            let (braid, min_loops) = *stream.pick(&[(0.0, 0), (1.0, 0), (1.0, 2 * cols)]).unwrap();
            let label = (seed % 2 == 0 && cols > 5).then(|| "42".to_owned());
            let spec = MazeSpec { cols, rows: 9, braid, min_loops, label, ..Default::default() };
            let (open, mut grid) =
                (Plot::new(&spec).unwrap().open, generate(&spec, seed).unwrap().grid);
            for _ in 0..cols {
                let (x, y) = (stream.below(grid.width()), stream.below(grid.height()));
                grid.set(x, y, !grid.is_floor(x, y));
            }
            for y in 0..open.height() {
                let has_fault = |&cell: &Tile| {
                    check_cell(&grid, tile_of(cell), open.is_floor(cell.x, cell.y), &spec).is_some()
                };
                let all: Vec<_> =
                    (0..open.width()).map(|x| Tile::new(x, y)).filter(has_fault).collect();
                let found: Vec<_> =
                    unusual_cells(&grid, &open, y, &spec).filter(has_fault).collect();
                assert_eq!(found, all, "seed {seed}");
                faults += all.len();
            }
        }
        assert!(faults > 1000);
    }
}
