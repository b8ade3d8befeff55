//! Which cells of a lattice lie inside a polygon.

use std::ops::Range;

use dg_geom::DVec2;

use crate::rings::{Ring, sides, spans};

/// The point by which a cell is judged. Walls often pass exactly through middles. This nudge, unequal
/// so that it also leaves the diagonals, puts all such cells on the same side whatever the rounding.
pub(super) const MIDDLE: DVec2 = DVec2::new(0.500_1, 0.500_03);

/// Square cells laid over a floor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    /// The upper left corner of the first cell.
    pub(super) origin: DVec2,
    pub(super) step: f64,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Lattice {
    /// The position, counted row by row, of the cell that is nearest to a point.
    pub(super) fn cell_at(&self, point: DVec2) -> usize {
        let at = (point - self.origin) / self.step;
        (at.y as usize).min(self.height - 1) * self.width + (at.x as usize).min(self.width - 1)
    }

    /// The runs of cells whose middles lie inside an odd number of the rings.
    pub(super) fn runs_inside(&self, rings: &[Ring]) -> impl Iterator<Item = Range<usize>> + use<> {
        let Lattice { origin, step, width, height } = *self;
        let local = |point: DVec2| (point - origin) / step - MIDDLE;
        let sides = rings.iter().flat_map(|ring| sides(ring));
        let spans = spans(sides.map(|(a, b)| (local(a), local(b))));
        spans.into_iter().filter(move |(y, _)| (0..height as i64).contains(y)).map(
            move |(y, span)| {
                let cell = |x: f64| y as usize * width + (x.ceil() as usize).min(width);
                cell(span.start)..cell(span.end)
            },
        )
    }
}
