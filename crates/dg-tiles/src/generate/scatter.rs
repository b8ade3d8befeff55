//! Places rectangles at random, on ground that is still all wall.

use dg_core::Stream;
use dg_core::watch::{Cancelled, Watch};

use crate::meter::Meter;
use crate::{Grid, Rect};

/// Tries in a row that may miss before the ground counts as full.
const PATIENCE: usize = 1000;
/// After this many, only rooms of the least size are tried.
const PATIENCE_FOR_LARGE_ROOMS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Sizes {
    least: usize,
    most: usize,
}

impl Sizes {
    pub(super) fn new(least: u32, most: u32) -> Sizes {
        Sizes { least: least as usize, most: most as usize }
    }
}

/// Opens `count` rooms or as many as fit, each with `margin` wall tiles between it and any other
/// floor. The least size must fit inside the border.
pub(super) fn rooms(
    grid: &mut Grid,
    count: usize,
    sizes: Sizes,
    margin: usize,
    stream: &mut Stream,
    watch: &mut Watch,
) -> Result<Vec<Rect>, Cancelled> {
    let (mut rooms, mut misses) = (Vec::new(), 0);
    let mut meter = Meter::new(watch, "rooms", count as u64);
    while rooms.len() < count && misses < PATIENCE {
        meter.reach(rooms.len() as u64)?;
        let mut span = |side: usize| {
            let most = if misses < PATIENCE_FOR_LARGE_ROOMS {
                sizes.most.min(side - 2)
            } else {
                sizes.least
            };
            let size = sizes.least + stream.below(most - sizes.least + 1);
            (1 + stream.below(side - 1 - size), size)
        };
        let ((x, width), (y, height)) = (span(grid.width()), span(grid.height()));
        let room = Rect { x, y, width, height };
        misses += 1;
        if grid.is_all(room.grown(margin), false) {
            grid.fill(room, true);
            rooms.push(room);
            misses = 0;
        }
    }
    Ok(rooms)
}
