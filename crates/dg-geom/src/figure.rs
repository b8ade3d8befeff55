use std::f64::consts::{PI, SQRT_2};

use crate::{DVec2, Dir, Outline};

/// A room's shape and size, before it is given a place. Its origin is the middle of its box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figure {
    /// A rectangle.
    Rect {
        /// Width and height.
        size: DVec2,
    },
    /// A circle.
    Disc {
        /// Its radius.
        radius: f64,
    },
    /// A regular octagon.
    Octagon {
        /// From the middle to a wall.
        reach: f64,
    },
    /// A rectangle less a notch at its upper right corner.
    Ell {
        /// Width and height of the whole.
        size: DVec2,
        /// Width and height of the notch.
        notch: DVec2,
    },
    /// A star whose points are cut flat, so that each can hold a door.
    Star {
        /// Eight points instead of four.
        eight_points: bool,
        /// From the middle to the flat of a point.
        reach: f64,
        /// The length of that flat.
        tip: f64,
        /// From the middle to the corner between two points.
        valley: f64,
    },
}

/// Cosine and sine of 22.5°.
const SIXTEENTH_TURN: DVec2 = DVec2::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);

impl Figure {
    /// The length of a regular octagon's wall for each pixel of its `reach`.
    #[doc(hidden)]
    pub const OCTAGON_WALL: f64 = 2.0 * (SQRT_2 - 1.0);

    /// The area of the floor.
    pub fn area(&self) -> f64 {
        match *self {
            Figure::Rect { size } => size.element_product(),
            Figure::Disc { radius } => PI * radius * radius,
            Figure::Octagon { reach } => 4.0 * Figure::OCTAGON_WALL * reach * reach,
            Figure::Ell { size, notch } => size.element_product() - notch.element_product(),
            Figure::Star { eight_points, reach, tip, valley } => {
                let (step, toward_valley) = star_sector(eight_points);
                let flank = DVec2::new(reach, tip / 2.0).perp_dot(toward_valley * valley);
                f64::from(8 / step) * (reach * tip / 2.0 + flank)
            }
        }
    }

    /// A point well inside the floor, from the origin: for an ell, where its arms meet.
    pub fn heart(&self) -> DVec2 {
        match *self {
            Figure::Ell { notch, .. } => DVec2::new(-notch.x, notch.y) / 2.0,
            _ => DVec2::ZERO,
        }
    }

    /// The size of a box about the origin that holds the figure when its east is turned to `facing`.
    pub fn span(&self, facing: Dir) -> DVec2 {
        let unit = facing.unit().abs();
        let turned = |size: DVec2| DVec2::new(size.dot(unit), size.x * unit.y + size.y * unit.x);
        match *self {
            Figure::Rect { size } | Figure::Ell { size, .. } => turned(size),
            Figure::Disc { radius: reach } | Figure::Octagon { reach } => DVec2::splat(2.0 * reach),
            Figure::Star { reach, tip, valley, .. } => {
                let diagonal_tip = (reach + tip / 2.0) / SQRT_2;
                DVec2::splat(2.0 * reach.max(diagonal_tip).max(valley))
            }
        }
    }

    /// The figure, shrunk if it must be for its [`span`](Self::span) to fit within `room`.
    #[must_use]
    pub fn fitted(self, room: DVec2, facing: Dir) -> Figure {
        let by = (room / self.span(facing)).min_element().min(1.0);
        match self {
            Figure::Rect { size } => Figure::Rect { size: size * by },
            Figure::Disc { radius } => Figure::Disc { radius: radius * by },
            Figure::Octagon { reach } => Figure::Octagon { reach: reach * by },
            Figure::Ell { size, notch } => Figure::Ell { size: size * by, notch: notch * by },
            Figure::Star { eight_points, reach, tip, valley } => {
                Figure::Star { eight_points, reach: reach * by, tip: tip * by, valley: valley * by }
            }
        }
    }

    /// The outline with its origin at `at` and its east turned to `facing`. Corners run clockwise.
    pub fn place(&self, at: DVec2, facing: Dir) -> Outline {
        let put = |dir: Dir, x: f64, y: f64| at + dir.point(x, y);
        Outline::Polygon(match *self {
            Figure::Disc { radius } => return Outline::Disc { center: at, radius },
            Figure::Rect { size } => {
                let DVec2 { x, y } = size / 2.0;
                [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| put(facing, x, y)).into()
            }
            Figure::Ell { size, notch } => {
                let DVec2 { x, y } = size / 2.0;
                let (inner_x, inner_y) = (x - notch.x, notch.y - y);
                [(-x, -y), (inner_x, -y), (inner_x, inner_y), (x, inner_y), (x, y), (-x, y)]
                    .map(|(x, y)| put(facing, x, y))
                    .into()
            }
            Figure::Octagon { reach } => {
                let half_wall = reach * Figure::OCTAGON_WALL / 2.0;
                (0..8).map(|step| put(facing.turned(step), reach, half_wall)).collect()
            }
            Figure::Star { eight_points, reach, tip, valley } => {
                let (step, toward_valley) = star_sector(eight_points);
                let sector =
                    [(reach, -tip / 2.0), (reach, tip / 2.0), (toward_valley * valley).into()];
                let points = (0..8 / step).map(|point| facing.turned(point * step));
                points.flat_map(|dir| sector.map(|(x, y)| put(dir, x, y))).collect()
            }
        })
    }
}

/// The steps of 45° from one point to the next, and the direction of the valley after east.
fn star_sector(eight_points: bool) -> (i32, DVec2) {
    if eight_points { (1, SIXTEENTH_TURN) } else { (2, Dir::EAST.turned(1).unit()) }
}
