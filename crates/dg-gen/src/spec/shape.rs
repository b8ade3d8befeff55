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
        /// A rectangle less its four corners. Only grown floors have it.
        Cross = "cross",
        /// An irregular blob of squares. Only grown floors have it.
        Cave = "cave",
        /// The rows of one of `templates`. Only grown floors have it.
        Template = "template",
    }
}

impl Shape {
    /// The shapes that the grid layout makes.
    pub(crate) const ON_GRID: &[Shape] =
        &[Shape::Rect, Shape::Disc, Shape::Octagon, Shape::Ell, Shape::Star];

    /// Whether all its corners are right angles, so that its walls can lie on the lattice.
    pub(crate) fn has_square_corners(self) -> bool {
        match self {
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Cave | Shape::Template => true,
            Shape::Disc | Shape::Octagon | Shape::Star => false,
        }
    }

    pub(crate) fn is_convex(self) -> bool {
        match self {
            Shape::Rect | Shape::Disc | Shape::Octagon => true,
            Shape::Ell | Shape::Star | Shape::Cross | Shape::Cave | Shape::Template => false,
        }
    }
}

/// A value for each shape.
#[derive(Clone, Copy)]
pub(crate) struct PerShape<T>([T; Shape::ALL.len()]);

impl<T: Copy> PerShape<T> {
    #[inline]
    pub(crate) fn new(value: impl Fn(Shape) -> T) -> PerShape<T> {
        PerShape(std::array::from_fn(|at| value(Shape::ALL[at])))
    }

    /// The values of the shapes [on the grid](Shape::ON_GRID), and the default for the rest.
    #[inline]
    pub(super) fn on_grid([rect, disc, octagon, ell, star]: [T; 5]) -> PerShape<T>
    where
        T: Default,
    {
        PerShape([rect, disc, octagon, ell, star, T::default(), T::default(), T::default()])
    }

    #[inline]
    pub(crate) fn of(self, shape: Shape) -> T {
        self.0[shape as usize]
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, shape: Shape) -> &mut T {
        &mut self.0[shape as usize]
    }
}

impl PerShape<f64> {
    /// A shape in proportion to its value, or `None` if none is above 0.
    #[inline]
    pub(crate) fn draw(self, stream: &mut Stream) -> Option<Shape> {
        stream.weighted(self.0.into_iter()).map(|position| Shape::ALL[position])
    }
}
