//! The shapes of rooms.
//!
//! A new shape is a variant here. No `match` on a shape in this crate has a catch-all arm, so the
//! compiler then names each place that must learn of it. `docs/architecture.md` has the rest.

use dg_core::Stream;

dg_core::choices! {
    /// The shape of a room.
    pub enum Shape {
        /// A rectangle.
        Rect = "rect",
        /// A circle.
        Disc = "disc",
        /// A regular octagon.
        Octagon = "octagon",
        /// A rectangle less one corner.
        Ell = "ell",
        /// A star of 4 or 8 points, each cut flat.
        Star = "star",
    }
}

impl Shape {
    /// Whether all its corners are right angles, so that its walls can lie on the lattice.
    pub(crate) fn has_square_corners(self) -> bool {
        match self {
            Shape::Rect | Shape::Ell => true,
            Shape::Disc | Shape::Octagon | Shape::Star => false,
        }
    }

    pub(crate) fn is_convex(self) -> bool {
        match self {
            Shape::Rect | Shape::Disc | Shape::Octagon => true,
            Shape::Ell | Shape::Star => false,
        }
    }
}

/// A value for each shape.
#[derive(Clone, Copy)]
pub(crate) struct PerShape<T> {
    pub(super) rect: T,
    pub(super) disc: T,
    pub(super) octagon: T,
    pub(super) ell: T,
    pub(super) star: T,
}

impl<T: Copy> PerShape<T> {
    #[inline]
    pub(crate) fn new(value: impl Fn(Shape) -> T) -> PerShape<T> {
        PerShape {
            rect: value(Shape::Rect),
            disc: value(Shape::Disc),
            octagon: value(Shape::Octagon),
            ell: value(Shape::Ell),
            star: value(Shape::Star),
        }
    }

    #[inline]
    pub(crate) fn of(mut self, shape: Shape) -> T {
        *self.of_mut(shape)
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, shape: Shape) -> &mut T {
        match shape {
            Shape::Rect => &mut self.rect,
            Shape::Disc => &mut self.disc,
            Shape::Octagon => &mut self.octagon,
            Shape::Ell => &mut self.ell,
            Shape::Star => &mut self.star,
        }
    }
}

impl PerShape<f64> {
    /// A shape in proportion to its value, or `None` if none is above 0.
    #[inline]
    pub(crate) fn draw(self, stream: &mut Stream) -> Option<Shape> {
        let weights: [f64; Shape::ALL.len()] = std::array::from_fn(|at| self.of(Shape::ALL[at]));
        stream.weighted(weights.into_iter()).map(|position| Shape::ALL[position])
    }
}
