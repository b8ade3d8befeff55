//! Exact distances. A *gap* is the distance between two regions, and negative when they overlap by
//! more than an edge, so that a clearance of 0 can still be checked.

use crate::float::{greater, lesser};
use crate::{DVec2, Outline, Piece, TOLERANCE};

impl Piece {
    /// The distance to a point, negative inside.
    #[inline]
    pub fn gap_to_point(&self, point: DVec2) -> f64 {
        let beyond = self.resolve(point - self.center()).abs() - self.half();
        beyond.max(DVec2::ZERO).length() + beyond.max_element().min(0.0)
    }

    /// The distance to another piece, negative if they overlap.
    pub fn gap_to_piece(&self, other: &Piece) -> f64 {
        self.gap_to_piece_below(other, f64::INFINITY)
    }

    /// The distance to another piece if that is below `limit`, and otherwise `limit` or more.
    #[doc(hidden)]
    pub fn gap_to_piece_below(&self, other: &Piece, limit: f64) -> f64 {
        let widest = greater(self.gap_on_own_axes(other), other.gap_on_own_axes(self));
        if widest <= 0.0 || widest >= limit {
            return widest;
        }
        // Between convex polygons that are apart, the least distance is at a corner of one.
        let nearest = |a: &Piece, b: &Piece| {
            b.corners().into_iter().map(|at| a.gap_to_point(at)).fold(f64::INFINITY, f64::min)
        };
        nearest(self, other).min(nearest(other, self))
    }

    #[inline]
    fn gap_on_own_axes(&self, other: &Piece) -> f64 {
        let (long, wide) = other.half_sides();
        let reach = self.resolve(long).abs() + self.resolve(wide).abs() + self.half();
        (self.resolve(other.center() - self.center()).abs() - reach).max_element()
    }
}

impl Outline {
    /// How far inside the walls a point lies, negative outside.
    pub fn depth(&self, point: DVec2) -> f64 {
        if let Outline::Disc { center, radius } = self {
            return radius - center.distance(point);
        }
        let to_wall = |(a, b): (DVec2, DVec2)| {
            let (wall, offset) = (b - a, point - a);
            let share = offset.dot(wall) / wall.length_squared().max(f64::MIN_POSITIVE);
            offset.distance_squared(wall * share.clamp(0.0, 1.0))
        };
        let nearest =
            |outline: &Outline| outline.walls().map(to_wall).fold(f64::INFINITY, f64::min);
        let distance = self.holes().iter().map(nearest).fold(nearest(self), f64::min).sqrt();
        if self.contains(point) { distance } else { -distance }
    }

    /// The distance to a piece, negative if they overlap.
    pub fn gap_to_piece(&self, piece: &Piece) -> f64 {
        self.gap_to_piece_below(piece, f64::INFINITY)
    }

    /// The distance to a piece if that is below `limit`, and otherwise `limit` or more.
    #[doc(hidden)]
    pub fn gap_to_piece_below(&self, piece: &Piece, limit: f64) -> f64 {
        if let Outline::Disc { center, radius } = self {
            return piece.gap_to_point(*center) - radius;
        }
        if self.contains(piece.center()) {
            return -self.depth(piece.center()) - piece.half().min_element();
        }
        self.walls().fold(limit, |least, (a, b)| {
            let ends = [piece.resolve(a - piece.center()), piece.resolve(b - piece.center())];
            let beyond = ends[0].min(ends[1]).max(-ends[0].max(ends[1])) - piece.half();
            if beyond.max_element() >= least {
                return least;
            }
            lesser(least, piece.gap_to_piece_below(&Piece::between(a, b, 0.0), least))
        })
    }

    /// The distance to another room, negative if they overlap.
    pub fn gap_to_outline(&self, other: &Outline) -> f64 {
        match (self, other) {
            (Outline::Disc { center, radius }, room) | (room, Outline::Disc { center, radius }) => {
                -room.depth(*center) - radius
            }
            _ => {
                let gap = self.gap_to_walls_of(other).min(other.gap_to_walls_of(self));
                // Walls that only touch may still enclose the same floor.
                if gap.abs() <= TOLERANCE { gap.min(-self.shared_depth(other)) } else { gap }
            }
        }
    }

    /// How deep in both rooms the points a pixel from the middles of this one's walls lie, at most.
    fn shared_depth(&self, other: &Outline) -> f64 {
        let inward = if self.is_clockwise() { 1.0 } else { -1.0 };
        let probes =
            self.walls().map(|(a, b)| a.midpoint(b) + (b - a).normalize_or_zero().perp() * inward);
        probes.map(|at| self.depth(at).min(other.depth(at))).fold(f64::NEG_INFINITY, f64::max)
    }

    fn gap_to_walls_of(&self, other: &Outline) -> f64 {
        let gaps = other.walls().map(|(a, b)| self.gap_to_piece(&Piece::between(a, b, 0.0)));
        gaps.fold(f64::INFINITY, f64::min)
    }
}
