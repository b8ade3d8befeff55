use dg_core::Stream;
use dg_core::watch::{Cancelled, Watch, unwatched};

use crate::grid::WORD;
use crate::meter::Meter;
use crate::{Grid, Tile};

/// Walks at random from `from`, opening each tile that it stands on, until it has taken `steps`
/// steps or the grid has `floor_tiles` floor tiles. Returns how many it then has.
///
/// The walker keeps inside the border: a step into it is a step on the spot. A grid that is all
/// border stays as it is.
pub fn walk(
    grid: &mut Grid,
    from: Tile,
    steps: u64,
    floor_tiles: usize,
    stream: &mut Stream,
) -> usize {
    walk_watched(grid, from, (steps, floor_tiles), stream, &mut Watch(&mut unwatched))
        .unwrap_or_else(|Cancelled| grid.floor_tiles())
}

pub(crate) fn walk_watched(
    grid: &mut Grid,
    from: Tile,
    (steps, floor_tiles): (u64, usize),
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<usize, Cancelled> {
    const STEPS_A_DRAW: u64 = 32;
    const MOVES: [(isize, isize); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    if grid.width().min(grid.height()) < 3 {
        return Ok(grid.floor_tiles());
    }
    let (last_x, last_y, stride) = (grid.width() - 2, grid.height() - 2, grid.row(0).len());
    let (mut x, mut y) = (from.x.clamp(1, last_x), from.y.clamp(1, last_y));
    grid.set(x, y, true);
    let (mut opened, mut left) = (grid.floor_tiles(), steps);
    let counts_steps = floor_tiles == usize::MAX;
    let mut meter = match counts_steps {
        true => Meter::new(watch, "steps", steps),
        false => Meter::new(watch, "floor tiles", floor_tiles as u64),
    };
    let words = grid.words_mut();
    while left > 0 && opened < floor_tiles {
        // Few enough that they cannot overshoot, so that the inner loop need not look.
        let batch = STEPS_A_DRAW.min(left).min((floor_tiles - opened) as u64);
        let mut drawn = stream.bits();
        for _ in 0..batch {
            let (dx, dy) = MOVES[drawn as usize & 3];
            drawn >>= 2;
            x = x.wrapping_add_signed(dx).max(1).min(last_x);
            y = y.wrapping_add_signed(dy).max(1).min(last_y);
            let (word, bit) = (&mut words[y * stride + x / WORD], 1 << (x % WORD));
            opened += usize::from(*word & bit == 0);
            *word |= bit;
        }
        left -= batch;
        meter.reach(if counts_steps { steps - left } else { opened as u64 })?;
    }
    Ok(opened)
}
