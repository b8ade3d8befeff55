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
    walk_watched(
        grid,
        from,
        Until::FloorTiles { wanted: floor_tiles, most_steps: steps },
        stream,
        &mut Watch(&mut unwatched),
    )
    .unwrap_or_else(|Cancelled| grid.floor_tiles())
}

/// When a walk ends.
#[derive(Clone, Copy)]
pub(crate) enum Until {
    Steps(u64),
    FloorTiles { wanted: usize, most_steps: u64 },
}

pub(crate) fn walk_watched(
    grid: &mut Grid,
    from: Tile,
    until: Until,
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
    let (steps, floor_tiles, mut meter) = match until {
        Until::Steps(steps) => (steps, usize::MAX, Meter::new(watch, "steps", steps)),
        Until::FloorTiles { wanted, most_steps } => {
            (most_steps, wanted, Meter::new(watch, "floor tiles", wanted as u64))
        }
    };
    let mut opened = grid.floor_tiles();
    let mut left = steps;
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
        meter.reach(match until {
            Until::Steps(_) => steps - left,
            Until::FloorTiles { .. } => opened as u64,
        })?;
    }
    Ok(opened)
}
