use crate::float::greater;
use crate::{Bounds, DVec2};

/// A rectangle at any angle: the floor of one corridor segment, or the strip before a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    center: DVec2,
    axis: DVec2,
    half: DVec2,
}

impl Piece {
    /// The rectangle of that width whose middle line runs from `from` to `to`.
    #[inline]
    pub fn between(from: DVec2, to: DVec2, width: f64) -> Piece {
        let (axis, length) = (to - from).normalize_and_length();
        Piece { center: from.midpoint(to), axis, half: DVec2::new(length, width) / 2.0 }
    }

    /// The rectangle of that width whose middle line runs from `from` along the unit vector `axis`.
    #[inline]
    #[doc(hidden)]
    pub fn along(from: DVec2, axis: DVec2, length: f64, width: f64) -> Piece {
        let half = DVec2::new(length, width) / 2.0;
        Piece { center: from + axis * half.x, axis, half }
    }

    /// The piece made longer at its start and at its end, or shorter by negative amounts.
    #[inline]
    #[must_use]
    pub fn lengthened(mut self, at_start: f64, at_end: f64) -> Piece {
        self.center += self.axis * ((at_end - at_start) / 2.0);
        self.half.x = greater(self.half.x + (at_start + at_end) / 2.0, 0.0);
        self
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> DVec2 {
        self.center
    }

    /// The unit vector from its start to its end.
    #[inline]
    pub fn axis(&self) -> DVec2 {
        self.axis
    }

    /// The corners, clockwise on the screen, from the left of its start.
    #[inline]
    pub fn corners(&self) -> [DVec2; 4] {
        let (long, wide) = self.half_sides();
        [-long - wide, long - wide, long + wide, wide - long].map(|offset| self.center + offset)
    }

    /// The enclosing box.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        let (long, wide) = self.half_sides();
        Bounds::around(self.center, long.abs() + wide.abs())
    }

    /// Half its length and half its width.
    #[inline]
    pub(crate) fn half(&self) -> DVec2 {
        self.half
    }

    #[inline]
    pub(crate) fn half_sides(&self) -> (DVec2, DVec2) {
        (self.axis * self.half.x, self.axis.perp() * self.half.y)
    }

    /// A vector's length along the piece and across it.
    #[inline]
    pub(crate) fn resolve(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.axis.dot(vector), self.axis.perp_dot(vector))
    }
}

/// The floor of a corridor along `path`: a piece for each segment, lengthened at each bend by
/// `(width / 2) tan(turn / 2)`. That mitres the bends and leaves the ends flat. A turn of more than
/// 90° is mitred like one of 90°.
#[inline]
pub fn sweep(path: &[DVec2], width: f64) -> impl Iterator<Item = Piece> + '_ {
    let mut pieces = path.windows(2).map(move |ends| Piece::between(ends[0], ends[1], width));
    let mut upcoming = pieces.next();
    let mut mitre = 0.0;
    std::iter::from_fn(move || {
        let piece = std::mem::replace(&mut upcoming, pieces.next())?;
        let before = mitre;
        mitre = upcoming.map_or(0.0, |next| {
            let turn = piece.resolve(next.axis);
            width / 2.0 * if turn.x > 0.0 { turn.y.abs() / (1.0 + turn.x) } else { 1.0 }
        });
        Some(piece.lengthened(before, mitre))
    })
}
