//! A way through a grid, in words.

use std::fmt::Write as _;

use dg_tiles::Tile;

use crate::words::counted;

/// A path of neighbouring tiles as numbered steps for people, one for each straight stretch.
pub fn of_path(path: &[Tile]) -> String {
    let Some(start) = path.first() else { return String::new() };
    let mut text = format!("1. Start at {start}.\n");
    let (mut number, mut steps) = (1, 0);
    for (position, step) in path.windows(2).enumerate() {
        let way = heading(step[0], step[1]);
        steps += 1;
        if path.get(position + 2).is_none_or(|&next| heading(step[1], next) != way) {
            number += 1;
            let _ = writeln!(text, "{number}. Go {steps} {} to {}.", way.1, step[1]);
            steps = 0;
        }
    }
    text + &format!("Won after {}.\n", counted(path.len() - 1, "step"))
}

pub(super) fn heading(from: Tile, to: Tile) -> (char, &'static str) {
    match () {
        _ if to.y < from.y => ('N', "north"),
        _ if to.x > from.x => ('E', "east"),
        _ if to.y > from.y => ('S', "south"),
        _ => ('W', "west"),
    }
}
