use dg_geom::glam::IVec2;

use crate::spec::Side;

/// A box on the lattice. It ends just before `high`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Frame {
    pub(super) low: IVec2,
    pub(super) high: IVec2,
}

impl Frame {
    pub(super) fn between(a: IVec2, b: IVec2) -> Frame {
        Frame { low: a.min(b), high: a.max(b) }
    }

    pub(super) fn size(self) -> IVec2 {
        self.high - self.low
    }

    pub(super) fn wall(self, side: Side) -> i32 {
        if side.is_high() { self.high[side.axis()] } else { self.low[side.axis()] }
    }

    pub(super) fn set_wall(&mut self, side: Side, at: i32) {
        let corner = if side.is_high() { &mut self.high } else { &mut self.low };
        corner[side.axis()] = at;
    }

    pub(super) fn grown(self, by: IVec2) -> Frame {
        Frame { low: self.low - by, high: self.high + by }
    }

    pub(super) fn union(self, other: Frame) -> Frame {
        Frame { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Touching is not enough.
    #[inline]
    pub(super) fn overlaps(self, other: Frame) -> bool {
        self.low.x < other.high.x
            && other.low.x < self.high.x
            && self.low.y < other.high.y
            && other.low.y < self.high.y
    }

    pub(super) fn holds(self, inner: Frame) -> bool {
        self.low.cmple(inner.low).all() && inner.high.cmple(self.high).all()
    }

    /// Along each axis, the space between the two, or less than 0 where they overlap.
    pub(super) fn gaps(self, other: Frame) -> IVec2 {
        (self.low - other.high).max(other.low - self.high)
    }
}
