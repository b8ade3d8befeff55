use super::shape::{PerShape, Shape};

dg_core::settings! {
    /// The number and shapes of the rooms.
    pub struct RoomSpec {
        /// The exact number of rooms, leaves included. It replaces `grid.drop` and caps
        /// `grid.big_blocks`. At most a third of the rooms are then leaves.
        count: Option<u32> = None, in 2..=1_000_000;
        /// How often each shape is drawn. 0 forbids it. Leaves have weights of their own.
        weights: ShapeWeights = ShapeWeights::default();
        /// The most rooms of each shape, leaves included.
        max: ShapeQuotas = ShapeQuotas::default();
        /// The fewest cells in a block that may hold a star.
        star_cells: u32 = 4, in 1..=4;
        /// Above 0 neighbouring rooms tend to share a shape, below 0 to differ.
        homophily: f64 = 0.0, in -20..=20;
        /// Turns rooms to any direction of the alphabet, so that about half stand diagonally. With
        /// 4 directions that changes nothing.
        rotate: bool = false;
        /// Weights for a direct corridor between two shapes, each as `(shape, shape, weight)`.
        /// Unlisted pairs weigh 1, and 0 forbids.
        mix: Vec<(Shape, Shape, f64)> = Vec::new(), in 0..=1_000_000;
    }

    /// How often each shape is drawn, among those that fit the block.
    pub struct ShapeWeights {
        /// Rectangles.
        rect: f64 = 4.0, in 0..=1_000_000;
        /// Circles.
        disc: f64 = 1.0, in 0..=1_000_000;
        /// Regular octagons.
        octagon: f64 = 1.0, in 0..=1_000_000;
        /// Rectangles less one corner.
        ell: f64 = 1.0, in 0..=1_000_000;
        /// Stars of 4 or 8 flat points.
        star: f64 = 5.0, in 0..=1_000_000;
    }

    /// The most rooms of each shape.
    pub struct ShapeQuotas {
        /// Rectangles.
        rect: Option<u32> = None;
        /// Circles.
        disc: Option<u32> = None;
        /// Regular octagons.
        octagon: Option<u32> = None;
        /// Rectangles less one corner.
        ell: Option<u32> = None;
        /// Stars.
        star: Option<u32> = None;
    }
}

impl ShapeWeights {
    pub(crate) fn of(&self, shape: Shape) -> f64 {
        let Self { rect, disc, octagon, ell, star } = *self;
        PerShape::on_grid([rect, disc, octagon, ell, star]).of(shape)
    }
}

impl ShapeQuotas {
    pub(crate) fn of(&self, shape: Shape) -> Option<u32> {
        let Self { rect, disc, octagon, ell, star } = *self;
        PerShape::on_grid([rect, disc, octagon, ell, star]).of(shape)
    }
}

impl RoomSpec {
    /// The weight of a direct corridor between two shapes.
    pub(crate) fn mix_of(&self, a: Shape, b: Shape) -> f64 {
        let listed = self.mix.iter().find(|&&(p, q, _)| (p, q) == (a, b) || (p, q) == (b, a));
        listed.map_or(1.0, |&(_, _, weight)| weight)
    }
}
