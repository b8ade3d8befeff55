//! The three ways to a spanning tree of the open cells, which must be connected.

use dg_core::Stream;
use dg_core::watch::{Cancelled, Watch};

use super::cells::{Cells, pick};
use crate::GenerateError;
use crate::meter::Meter;
use crate::spec::Algorithm;

pub(super) fn perfect(
    cells: &mut Cells,
    algorithm: Algorithm,
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<(), GenerateError> {
    let somewhere = stream.below(cells.bound());
    let Some(root) =
        (somewhere..cells.bound()).chain(0..somewhere).find(|&cell| cells.is_open(cell))
    else {
        return Ok(());
    };
    cells.enter(root);
    let (cols, rows) = cells.size();
    let meter = &mut Meter::new(watch, "cells", (cols * rows) as u64);
    match algorithm {
        Algorithm::Backtracker => backtracker(cells, root, stream, meter)?,
        Algorithm::Prim => prim(cells, root, stream, meter)?,
        Algorithm::Wilson => wilson(cells, stream, meter)?,
    }
    Ok(())
}

fn backtracker(
    cells: &mut Cells,
    mut cell: usize,
    stream: &mut Stream,
    meter: &mut Meter,
) -> Result<(), Cancelled> {
    // Kept up to date, since looking at four neighbours would hold up every step.
    let mut fresh_sides = cells.all_fresh_sides();
    // Only cells that had a choice are worth coming back to.
    let (mut forks, mut count) = (vec![0u32; 64], 0);
    let mut carved = 1;
    loop {
        for side in 0..4 {
            fresh_sides[cells.beside(cell, side)] &= !(1 << (side ^ 2));
        }
        let mut fresh = fresh_sides[cell];
        while fresh == 0 {
            if count == 0 {
                return Ok(());
            }
            count -= 1;
            cell = forks[count] as usize;
            fresh = fresh_sides[cell];
        }
        if count == forks.len() {
            forks.resize(2 * count, 0);
        }
        forks[count] = cell as u32;
        count += usize::from(fresh & (fresh - 1) != 0);
        cell = cells.open(cell, pick(fresh, stream.bits()));
        carved += 1;
        meter.reach(carved)?;
    }
}

fn prim(
    cells: &mut Cells,
    mut cell: usize,
    stream: &mut Stream,
    meter: &mut Meter,
) -> Result<(), Cancelled> {
    let (mut frontier, mut is_listed) = (Vec::new(), vec![false; cells.bound()]);
    let mut carved = 1;
    loop {
        for next in (0..4).map(|side| cells.beside(cell, side)) {
            if cells.is_fresh(next) && !std::mem::replace(&mut is_listed[next], true) {
                frontier.push(next as u32);
            }
        }
        if frontier.is_empty() {
            return Ok(());
        }
        cell = frontier.swap_remove(stream.below(frontier.len())) as usize;
        cells.open(cell, pick(cells.sides(cell, Cells::is_in_maze), stream.bits()));
        carved += 1;
        meter.reach(carved)?;
    }
}

fn wilson(cells: &mut Cells, stream: &mut Stream, meter: &mut Meter) -> Result<(), GenerateError> {
    let (cols, rows) = cells.size();
    // Far above what open ground needs. A walk along a thin maze takes the square of its length.
    let mut steps_left =
        1000 * (cols * rows) as u64 + 50 * (cols.max(rows) as u64).pow(2) + 10_000_000;
    // Remembering only the last way out of each cell erases the loops.
    let mut way_out = vec![0u8; cells.bound()];
    let mut carved = 1;
    for first in 0..cells.bound() {
        let mut cell = first;
        while cells.is_fresh(cell) {
            steps_left = steps_left.checked_sub(1).ok_or(GenerateError::WalksTooLong)?;
            let side = pick(cells.sides(cell, Cells::is_open), stream.bits());
            way_out[cell] = side as u8;
            cell = cells.beside(cell, side);
            meter.reach(carved)?;
        }
        let (end, mut cell) = (cell, first);
        while cell != end {
            cell = cells.open(cell, way_out[cell].into());
            carved += 1;
        }
    }
    Ok(())
}
