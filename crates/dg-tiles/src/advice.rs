//! What else to change in a spec that was not met: only fields that it has, and that can move.

use crate::Grid;
use crate::spec::{CaveSpec, HybridSpec, MazeSpec, RoomsSpec};

/// The most cells across a maze, and down.
const MOST_CELLS: u32 = (Grid::MAX_SIDE as u32 - 1) / 2;

/// Besides a lower `count`.
pub(crate) fn for_rooms(spec: &RoomsSpec) -> Vec<&'static str> {
    let smallest_would_fit =
        would_fit(spec.count, spec.min_size + spec.margin, [spec.width, spec.height]);
    those_that_can([
        ("lower min_size", spec.min_size > 1),
        ("lower max_size", spec.max_size > spec.min_size && smallest_would_fit),
        ("lower margin", spec.margin > 0),
        ("lower boss_size", spec.boss_size > Some(1)),
        larger(spec.width, spec.height),
    ])
}

/// Besides a lower `count`.
pub(crate) fn for_hybrid(spec: &HybridSpec) -> Vec<&'static str> {
    let smallest_would_fit = would_fit(spec.count, spec.min_size + 1, [spec.width, spec.height]);
    those_that_can([
        ("lower min_size", spec.min_size > 1),
        ("lower max_size", spec.max_size > spec.min_size && smallest_would_fit),
        ("lower steps", spec.steps > 1),
        larger(spec.width, spec.height),
    ])
}

/// Besides a lower `min_loops`.
pub(crate) fn for_loops(spec: &MazeSpec) -> Vec<&'static str> {
    let mask = spec.mask.as_ref();
    let larger = match (spec.cols < MOST_CELLS, spec.rows < MOST_CELLS) {
        (true, true) => "raise cols and rows",
        (true, false) => "raise cols",
        (false, _) => "raise rows",
    };
    those_that_can([
        (larger, mask.is_none() && spec.cols.min(spec.rows) < MOST_CELLS),
        ("open more cells in mask", mask.is_some_and(|mask| mask.concat().contains('#'))),
        ("leave out label", spec.label.is_some()),
    ])
}

/// For a cave without floor.
pub(crate) fn for_cave(spec: &CaveSpec) -> Vec<&'static str> {
    let (usual, is_smoothed) = (CaveSpec::default(), spec.passes > 0);
    let strayed = those_that_can([
        ("lower fill", spec.fill > usual.fill),
        ("raise birth", is_smoothed && spec.birth < usual.birth),
        ("raise survive", is_smoothed && spec.survive < usual.survive),
    ]);
    if !strayed.is_empty() {
        return strayed;
    }
    // The usual rule leaves floor, unless the border eats it.
    those_that_can([("lower passes", is_smoothed), larger(spec.width, spec.height)])
}

/// Squares that are scattered at random jam when they cover a little over half of the ground.
fn would_fit(count: u32, side: u32, [width, height]: [u32; 2]) -> bool {
    2 * u64::from(count) * u64::from(side).pow(2) <= u64::from(width) * u64::from(height)
}

fn larger(width: u32, height: u32) -> (&'static str, bool) {
    match [width, height].map(|side| (side as usize) < Grid::MAX_SIDE) {
        [true, true] => ("raise width and height", true),
        [true, false] => ("raise width", true),
        [false, can] => ("raise height", can),
    }
}

fn those_that_can<const N: usize>(changes: [(&'static str, bool); N]) -> Vec<&'static str> {
    changes.into_iter().filter(|&(_, can)| can).map(|(change, _)| change).collect()
}
