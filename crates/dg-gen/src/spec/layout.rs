use crate::Shape;

dg_core::settings! {
    /// The scaffold. A block is one cell or a few merged ones, and holds one room.
    pub struct GridSpec {
        /// Cells across.
        cols: u32 = 6, in 1..=1000;
        /// Cells down.
        rows: u32 = 5, in 1..=1000;
        /// The width of a cell.
        cell_width: f64 = 352.0, in 1..=10_000;
        /// The height of a cell.
        cell_height: f64 = 352.0, in 1..=10_000;
        /// The margin inside each block, so rooms are at least twice this far apart. Where the
        /// cell has room it is raised to half the shortest corridor, which is the greater of
        /// `corridors.min_room_distance` and twice `corridors.exit_length`.
        gap: f64 = 48.0, in 0..=5000;
        /// Blocks merged from 2x1, 1x2 or 2x2 cells: as many as fit, while as many blocks
        /// remain as the requirements need.
        big_blocks: u32 = 3, in 0..=1_000_000;
        /// The share of cells left empty, in clumps. The remaining blocks stay connected. It
        /// gives way where the requirements need the rooms.
        drop: f64 = 0.15, in 0..=1;
        /// How far the inner grid lines move. 1 is a quarter of a cell, or less where a block would
        /// no longer hold a room.
        jitter: f64 = 0.5, in 0..=1;
        /// The lattice on which axis-parallel corridors and the walls of rects and ells lie. 0
        /// turns it off; otherwise it is at least 0.25.
        snap: f64 = 16.0, in 0..=5000;
    }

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
        [self.rect, self.disc, self.octagon, self.ell, self.star][shape as usize]
    }
}

impl ShapeQuotas {
    pub(crate) fn of(&self, shape: Shape) -> Option<u32> {
        [self.rect, self.disc, self.octagon, self.ell, self.star][shape as usize]
    }
}

impl RoomSpec {
    /// The weight of a direct corridor between two shapes.
    pub(crate) fn mix_of(&self, a: Shape, b: Shape) -> f64 {
        let listed = self.mix.iter().find(|&&(p, q, _)| (p, q) == (a, b) || (p, q) == (b, a));
        listed.map_or(1.0, |&(_, _, weight)| weight)
    }
}
