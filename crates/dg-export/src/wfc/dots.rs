//! A map as a bounded number of coloured dots.

use dg_wfc::WfcMap;

use super::looks::{Look, MIDDLE};
use crate::picture::mark::Color;

pub(super) struct Dots {
    pub(super) colors: Vec<Color>,
    pub(super) width: usize,
    /// Dots along the side of a cell: 3 where sockets show, or else 1.
    pub(super) detail: usize,
    /// Cells along the side of a dot, which shows the first of them.
    pub(super) step: usize,
}

impl Dots {
    /// In as much detail as fits that many dots across and down.
    pub(super) fn new(map: &WfcMap, looks: &[Look], [across, down]: [usize; 2]) -> Dots {
        let has_sockets = map.tiles().iter().any(|tile| tile.sockets.is_some());
        let fits_sockets = 3 * map.width() <= across && 3 * map.height() <= down;
        let (detail, first) = if has_sockets && fits_sockets { (3, 0) } else { (1, MIDDLE) };
        let step = map.width().div_ceil(across).max(map.height().div_ceil(down));
        let mut colors = Vec::new();
        for row in map.rows().step_by(step) {
            for line in 0..detail {
                let dots = |&tile: &u16| &looks[usize::from(tile)][first + 3 * line..][..detail];
                colors.extend(row.iter().step_by(step).flat_map(dots));
            }
        }
        Dots { colors, width: map.width().div_ceil(step) * detail, detail, step }
    }

    pub(super) fn height(&self) -> usize {
        self.colors.len() / self.width
    }
}
