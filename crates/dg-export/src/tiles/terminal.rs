//! A grid in half blocks, a dot a tile, or in shades where that would not fit.

use std::collections::BTreeSet;

use dg_tiles::Rect;

use super::{Landmark, Tiles};
use crate::blocks::{self, MAIN_PATH, PLAIN, Shade, cell};

/// The most dots across, and down.
const MOST_DOTS: usize = 400;
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

impl Tiles<'_> {
    /// A grid that is too large is shrunk: each character's shade is then its share of floor.
    pub(crate) fn terminal(&self, columns: usize, color: bool) -> String {
        let Rect { width, height, .. } = self.grid.bounds();
        let step = width.div_ceil(columns.min(MOST_DOTS)).max(height.div_ceil(MOST_DOTS));
        let path = (color && step == 1).then(|| self.shortest_path()).flatten();
        let path: BTreeSet<(usize, usize)> = path.into_iter().flatten().map(Into::into).collect();
        let dot = |x, y| {
            let shade = if path.contains(&(x, y)) { MAIN_PATH } else { PLAIN };
            self.grid.is_floor(x, y).then_some(shade)
        };
        let landmarks = self.landmarks();
        let character = |x, y| {
            let block = Rect { x, y, width: step, height: 2 * step };
            let here = landmarks.iter().rfind(|(_, tile)| block.contains(*tile));
            if here.is_some() || step == 1 {
                return cell(dot(x, y), dot(x, y + 1), here.map(|here| letter(here.0)), color);
            }
            let share = (4 * self.grid.floor_tiles_in(block)).div_ceil(2 * step * step);
            (SHADES[share], (None, None))
        };
        let line = |y| blocks::line((0..width).step_by(step).map(|x| character(x, y)));
        let drawing: String = (0..height).step_by(2 * step).map(line).collect();

        let entry = |&(landmark, _): &(Landmark, _)| {
            (cell(None, None, Some(letter(landmark)), color), landmark.name())
        };
        let mut entries: Vec<_> = landmarks.iter().rev().map(entry).collect();
        let scale = format!("{step}x{} tiles", 2 * step);
        entries.extend(
            (!path.is_empty()).then_some((('▄', (Some(MAIN_PATH), None)), "shortest path")),
        );
        entries.extend((step > 1).then_some((('█', (None, None)), scale.as_str())));
        drawing + "\n" + &blocks::legend(&entries, columns, 1)
    }
}

fn letter(landmark: Landmark) -> (char, Shade) {
    let shade = match landmark {
        Landmark::Boss => blocks::BOSS,
        Landmark::Exit => blocks::EXIT,
        Landmark::Start => blocks::START,
    };
    (landmark.letter(), shade)
}
