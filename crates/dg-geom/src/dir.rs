use std::f64::consts::FRAC_1_SQRT_2 as HALF;

use crate::{DVec2, TOLERANCE};

/// One of the eight compass directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dir(u8);

const UNITS: [DVec2; 8] = [
    DVec2::new(1.0, 0.0),
    DVec2::new(HALF, HALF),
    DVec2::new(0.0, 1.0),
    DVec2::new(-HALF, HALF),
    DVec2::new(-1.0, 0.0),
    DVec2::new(-HALF, -HALF),
    DVec2::new(0.0, -1.0),
    DVec2::new(HALF, -HALF),
];

impl Dir {
    /// Toward greater x.
    pub const EAST: Dir = Dir(0);
    /// Toward greater y.
    pub const SOUTH: Dir = Dir(2);
    /// Toward lesser x.
    pub const WEST: Dir = Dir(4);
    /// Toward lesser y.
    pub const NORTH: Dir = Dir(6);

    /// The direction nearest to that of `vector`.
    #[inline]
    pub fn nearest(vector: DVec2) -> Dir {
        const TAN_HALF_STEP: f64 = std::f64::consts::SQRT_2 - 1.0;
        let size = vector.abs();
        let in_quadrant = match () {
            () if size.y <= size.x * TAN_HALF_STEP => 0,
            () if size.x <= size.y * TAN_HALF_STEP => 2,
            () => 1,
        };
        let in_half = if vector.x < 0.0 { 4 - in_quadrant } else { in_quadrant };
        Dir::EAST.turned(if vector.y < 0.0 { -in_half } else { in_half })
    }

    /// The direction of `vector`, if it has one and strays from it by no more than the tolerance.
    #[inline]
    pub fn of(vector: DVec2) -> Option<Dir> {
        let dir = Dir::nearest(vector);
        (dir.across(vector).abs() <= TOLERANCE && dir.along(vector) > TOLERANCE).then_some(dir)
    }

    /// Steps of 45° from east, clockwise on the screen: 0 to 7.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 & 7)
    }

    /// The unit vector.
    #[inline]
    pub fn unit(self) -> DVec2 {
        UNITS[self.index()]
    }

    /// This direction after that many clockwise steps of 45°.
    #[inline]
    #[must_use]
    pub fn turned(self, steps: i32) -> Dir {
        Dir(self.0.wrapping_add(steps as u8) & 7)
    }

    /// The reverse direction.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Dir {
        self.turned(4)
    }

    /// The clockwise steps that lead to `other` the short way: -3 to 4.
    #[inline]
    pub fn steps_to(self, other: Dir) -> i32 {
        ((i32::from(other.0) - i32::from(self.0) + 3) & 7) - 3
    }

    /// Whether it lies between two axes.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 & 1 == 1
    }

    /// How far `point` lies in this direction.
    #[inline]
    pub fn along(self, point: DVec2) -> f64 {
        self.unit().dot(point)
    }

    /// How far `point` lies to the right of this direction.
    #[inline]
    pub fn across(self, point: DVec2) -> f64 {
        self.unit().perp_dot(point)
    }

    /// The point with those values of [`along`](Self::along) and [`across`](Self::across).
    #[inline]
    pub fn point(self, along: f64, across: f64) -> DVec2 {
        self.unit().rotate(DVec2::new(along, across))
    }
}

/// The directions in which doors may face and corridors may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// The axes.
    Four,
    /// The axes and the diagonals.
    Eight,
}

impl Alphabet {
    /// Whether `dir` is one of its directions.
    #[inline]
    pub fn contains(self, dir: Dir) -> bool {
        self == Alphabet::Eight || !dir.is_diagonal()
    }

    /// Its directions, clockwise from east.
    #[inline]
    pub fn dirs(self) -> impl Iterator<Item = Dir> + Clone {
        (0..8).map(Dir).filter(move |&dir| self.contains(dir))
    }
}
