//! Opens walls of a perfect maze. Each adds a loop, and none may leave 3x3 cells all open.

use dg_core::Stream;
use dg_core::watch::{Cancelled, Watch};

use super::cells::{Cells, EAST, SOUTH, Side};
use crate::meter::Meter;

/// Opens a wall at that share of the dead ends, where one can be, and returns the loops added.
pub(super) fn open_dead_ends(
    cells: &mut Cells,
    share: f64,
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<usize, Cancelled> {
    if share == 0.0 {
        return Ok(0);
    }
    let is_dead_end = |cells: &Cells, cell: usize| cells.passages(cell).count_ones() == 1;
    let mut dead_ends: Vec<u32> =
        cells.all().filter(|&cell| is_dead_end(cells, cell)).map(|cell| cell as u32).collect();
    stream.shuffle(&mut dead_ends);
    let (mut to_go, mut loops) = ((share * dead_ends.len() as f64).round() as usize, 0);
    let mut meter = Meter::new(watch, "dead ends", dead_ends.len() as u64);
    for (seen, cell) in (0..).zip(dead_ends.into_iter().map(|cell| cell as usize)) {
        meter.reach(seen)?;
        if to_go == 0 || !is_dead_end(cells, cell) {
            continue;
        }
        let mut sides = [0, 1, 2, 3];
        stream.shuffle(&mut sides);
        // One opening can end two dead ends.
        let others = cells.sides(cell, is_dead_end);
        sides.sort_by_key(|side| others >> side & 1 == 0);
        let side = sides.into_iter().find(|&side| try_open(cells, cell, side));
        loops += usize::from(side.is_some());
        let side = side.or_else(|| sides.into_iter().find(|&side| move_wall(cells, cell, side)));
        if let Some(side) = side {
            to_go = to_go.saturating_sub(1 + usize::from(others >> side & 1));
        }
    }
    Ok(loops)
}

/// Opens up to `count` walls at random, and returns how many.
pub(super) fn open_walls(
    cells: &mut Cells,
    count: usize,
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<usize, Cancelled> {
    if count == 0 {
        return Ok(0);
    }
    let mut walls: Vec<u32> =
        cells.all().flat_map(|cell| [2 * cell as u32, 2 * cell as u32 + 1]).collect();
    let mut opened = 0;
    let mut meter = Meter::new(watch, "loops", count as u64);
    while opened < count && !walls.is_empty() {
        let wall = walls.swap_remove(stream.below(walls.len())) as usize;
        opened += usize::from(try_open(cells, wall / 2, [EAST, SOUTH][wall % 2]));
        meter.reach(opened as u64)?;
    }
    Ok(opened)
}

fn try_open(cells: &mut Cells, cell: usize, side: Side) -> bool {
    if !can_open(cells, cell, side) {
        return false;
    }
    cells.open(cell, side);
    let makes_hall = hall_round(cells, cell).is_some();
    if makes_hall {
        cells.shut(cell, side);
    }
    !makes_hall
}

/// Opens a dead end that would complete a hall, and shuts a passage in the hall's middle instead.
/// That adds no loop, and leaves two passages or more to every cell of the hall.
fn move_wall(cells: &mut Cells, cell: usize, side: Side) -> bool {
    if !can_open(cells, cell, side) {
        return false;
    }
    cells.open(cell, side);
    if let Some(middle) = hall_round(cells, cell) {
        cells.shut(middle, side);
    }
    true
}

fn can_open(cells: &Cells, cell: usize, side: Side) -> bool {
    cells.passages(cell) >> side & 1 == 0 && cells.is_open(cells.beside(cell, side))
}

/// The middle of a hall that the cell is part of.
fn hall_round(cells: &Cells, cell: usize) -> Option<usize> {
    let stride = cells.beside(0, SOUTH);
    let mut around = (0..9).map(|k| (cell + k / 3 * stride + k % 3).wrapping_sub(stride + 1));
    around.find(|&middle| is_middle_of_hall(cells, middle))
}

/// Whether a cell is open on all sides, and so are its four neighbours but for their far sides.
fn is_middle_of_hall(cells: &Cells, cell: usize) -> bool {
    cells.passages(cell) == 0b1111
        && (0..4).all(|side| cells.passages(cells.beside(cell, side)) | 1 << side == 0b1111)
}
