use crate::{Bounds, DVec2};

/// The walls of a placed room.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outline {
    /// A circle.
    Disc {
        /// Its middle.
        center: DVec2,
        /// Its radius.
        radius: f64,
    },
    /// The corners of a simple polygon, in either order, the first not repeated.
    Polygon(Vec<DVec2>),
    /// A polygon with solid blocks in it.
    Holed {
        /// Those of its outer walls.
        corners: Vec<DVec2>,
        /// The blocks: polygons that touch neither those walls nor each other.
        holes: Vec<Outline>,
    },
}

impl Outline {
    /// The corners of the outer walls. A disc has none.
    #[inline]
    pub fn corners(&self) -> &[DVec2] {
        match self {
            Outline::Disc { .. } => &[],
            Outline::Polygon(corners) | Outline::Holed { corners, .. } => corners,
        }
    }

    /// The solid blocks in it.
    #[inline]
    pub fn holes(&self) -> &[Outline] {
        match self {
            Outline::Holed { holes, .. } => holes,
            Outline::Disc { .. } | Outline::Polygon(_) => &[],
        }
    }

    /// The straight outer walls, each from one corner to the next, ending at the first corner first.
    #[inline]
    pub fn walls(&self) -> impl Iterator<Item = (DVec2, DVec2)> + Clone + '_ {
        let corners = self.corners();
        let mut previous = corners.last().copied().unwrap_or_default();
        corners.iter().map(move |&corner| (std::mem::replace(&mut previous, corner), corner))
    }

    /// The area of the floor.
    pub fn area(&self) -> f64 {
        match self {
            Outline::Disc { radius, .. } => std::f64::consts::PI * radius * radius,
            _ => self.signed_area().abs() - self.holes().iter().map(Outline::area).sum::<f64>(),
        }
    }

    /// Whether the corners run clockwise on the screen, which puts the outside on their left.
    pub fn is_clockwise(&self) -> bool {
        self.signed_area() >= 0.0
    }

    /// The enclosing box.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        match self {
            Outline::Disc { center, radius } => Bounds::around(*center, DVec2::splat(*radius)),
            _ => Bounds::of(self.corners().iter().copied()),
        }
    }

    /// Whether the point lies on the floor. On a wall the answer may go either way.
    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Outline::Disc { center, radius } => center.distance_squared(point) <= radius * radius,
            _ => {
                let is_within = self.walls().fold(false, |inside, (a, b)| {
                    let spans = (a.y > point.y) != (b.y > point.y);
                    inside ^ (spans && ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y))
                });
                is_within && !self.holes().iter().any(|hole| hole.contains(point))
            }
        }
    }

    /// Moves each corner, or the middle of a disc.
    pub fn map_points(&mut self, to: impl Fn(DVec2) -> DVec2) {
        match self {
            Outline::Disc { center, .. } => *center = to(*center),
            Outline::Polygon(corners) => corners.iter_mut().for_each(|point| *point = to(*point)),
            Outline::Holed { corners, holes } => {
                corners.iter_mut().for_each(|point| *point = to(*point));
                holes.iter_mut().for_each(|hole| hole.map_points(&to as &dyn Fn(DVec2) -> DVec2));
            }
        }
    }

    fn signed_area(&self) -> f64 {
        let origin = self.corners().first().copied().unwrap_or_default();
        // The two walls at the origin add nothing.
        let others = self.corners().get(1..).unwrap_or_default().windows(2);
        others.fold(0.0, |sum, ends| sum + (ends[0] - origin).perp_dot(ends[1] - origin)) / 2.0
    }
}
