use crate::{DVec2, TOLERANCE};

/// A box with its sides on the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The upper left corner.
    pub min: DVec2,
    /// The lower right corner.
    pub max: DVec2,
}

impl Bounds {
    /// The box that holds nothing, and adds nothing to a [`union`](Self::union).
    pub const EMPTY: Bounds = Bounds { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    /// The box that reaches `half` to either side of `center`.
    #[inline]
    pub fn around(center: DVec2, half: DVec2) -> Bounds {
        Bounds { min: center - half, max: center + half }
    }

    /// The smallest box that holds the points.
    #[inline]
    pub fn of(points: impl IntoIterator<Item = DVec2>) -> Bounds {
        points.into_iter().fold(Bounds::EMPTY, |all, at| all.union(Bounds { min: at, max: at }))
    }

    /// The smallest box that holds both.
    #[inline]
    #[must_use]
    pub fn union(self, other: Bounds) -> Bounds {
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The box with every side moved out by `margin`.
    #[inline]
    #[must_use]
    pub fn grown(self, margin: f64) -> Bounds {
        Bounds { min: self.min - margin, max: self.max + margin }
    }

    /// Width and height.
    #[inline]
    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// Whether the boxes touch or overlap.
    #[inline]
    pub fn meets(self, other: Bounds) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Whether `inner` lies inside, within the tolerance.
    #[inline]
    pub fn holds(self, inner: Bounds) -> bool {
        let outer = self.grown(TOLERANCE);
        outer.min.cmple(inner.min).all() && inner.max.cmple(outer.max).all()
    }
}
