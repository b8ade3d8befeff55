//! The fast separation test.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::float::{greater, lesser};
use crate::{Bounds, DVec2, Dir, Outline, Piece};

/// How far a region reaches along x, y and the two diagonals.
///
/// That describes a convex region with its sides on the eight directions exactly, and encloses any
/// other. A gap on one of the four axes proves clearance without measuring a distance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    low: [f64; 4],
    high: [f64; 4],
}

/// A vector's length along east, south-east, south and south-west.
#[inline]
fn project(v: DVec2) -> [f64; 4] {
    [v.x, (v.x + v.y) * FRAC_1_SQRT_2, v.y, (v.y - v.x) * FRAC_1_SQRT_2]
}

impl Extent {
    #[inline]
    fn around(center: DVec2, half: [f64; 4]) -> Extent {
        let center = project(center);
        Extent {
            low: std::array::from_fn(|axis| center[axis] - half[axis]),
            high: std::array::from_fn(|axis| center[axis] + half[axis]),
        }
    }

    /// The greatest value of `dir.along(point)` in the region.
    #[inline]
    pub fn reach(&self, dir: Dir) -> f64 {
        match dir.index() {
            axis @ 0..4 => self.high[axis],
            axis => -self.low[axis & 3],
        }
    }

    /// The widest gap on any of the four axes. The regions are at least this far apart.
    #[inline]
    pub fn gap(&self, other: &Extent) -> f64 {
        let gaps: [f64; 4] = std::array::from_fn(|axis| {
            greater(other.low[axis] - self.high[axis], self.low[axis] - other.high[axis])
        });
        greater(greater(gaps[0], gaps[2]), greater(gaps[1], gaps[3]))
    }

    /// The enclosing box.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        Bounds {
            min: DVec2::new(self.low[0], self.low[2]),
            max: DVec2::new(self.high[0], self.high[2]),
        }
    }
}

impl From<&Piece> for Extent {
    #[inline]
    fn from(piece: &Piece) -> Extent {
        let (long, wide) = piece.half_sides();
        let (long, wide) = (project(long), project(wide));
        let half = std::array::from_fn(|axis| long[axis].abs() + wide[axis].abs());
        Extent::around(piece.center(), half)
    }
}

impl From<&Outline> for Extent {
    fn from(outline: &Outline) -> Extent {
        match outline {
            Outline::Disc { center, radius } => Extent::around(*center, [*radius; 4]),
            Outline::Polygon(corners) | Outline::Holed { corners, .. } => {
                let mut extent = Extent { low: [f64::INFINITY; 4], high: [f64::NEG_INFINITY; 4] };
                for at in corners.iter().copied().map(project) {
                    extent.low = std::array::from_fn(|axis| lesser(extent.low[axis], at[axis]));
                    extent.high = std::array::from_fn(|axis| greater(extent.high[axis], at[axis]));
                }
                extent
            }
        }
    }
}
