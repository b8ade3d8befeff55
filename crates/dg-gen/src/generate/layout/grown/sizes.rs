//! Draws the sizes of made rooms.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::form::Widths;
use crate::Shape;
use crate::spec::GrowthSpec;

/// A cave leaves the corners of its box empty, and is seldom round, so each side comes nearer
/// `max_size` by a share of its own.
const CAVES_SWELL: (f64, f64) = (-0.15, 0.5);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stature {
    Small,
    Medium,
    /// Still smaller than those that were asked to be large.
    Roomy,
    /// Long and rather narrow.
    Hall,
    Large,
}

impl Stature {
    /// Small, medium or roomy, by those weights.
    pub(super) fn draw(weights: [f64; 3], stream: &mut Stream) -> Stature {
        let drawn = stream.weighted(weights.into_iter()).unwrap_or(0);
        [Stature::Small, Stature::Medium, Stature::Roomy][drawn]
    }

    /// Its width and its depth, each from and to a share of the way from `min_size` to `max_size`.
    fn shares(self) -> [(f64, f64); 2] {
        match self {
            Stature::Small => [(0.0, 0.28); 2],
            Stature::Medium => [(0.18, 0.52); 2],
            Stature::Roomy => [(0.3, 0.62); 2],
            Stature::Hall => [(0.35, 0.6), (0.75, 1.0)],
            Stature::Large => [(0.62, 0.95), (0.85, 1.0)],
        }
    }
}

pub(super) struct Sizes<'a> {
    pub(super) growth: &'a GrowthSpec,
    pub(super) widths: Widths,
    /// From 1 down to 0, where space is short and every room has the least size.
    pub(super) scale: f64,
}

impl<'a> Sizes<'a> {
    pub(super) fn new(growth: &'a GrowthSpec, scale: f64) -> Sizes<'a> {
        let widths = Widths { passage: growth.passage as i32, wall: growth.wall as i32 };
        Sizes { growth, widths, scale }
    }

    pub(super) fn least(&self, shape: Shape) -> i32 {
        self.growth.least_side(shape).unwrap_or(self.growth.max_size) as i32
    }

    /// If it `is_centred`, a door fits the very middle of each side wherever `max_size` allows.
    pub(super) fn draw(
        &self,
        shape: Shape,
        stature: Stature,
        is_centred: bool,
        stream: &mut Stream,
    ) -> IVec2 {
        let (least, most) = (self.least(shape), self.growth.max_size as i32);
        let is_round = matches!(shape, Shape::Disc | Shape::Octagon);
        // The smallest of the other shapes hardly differ from a rectangle.
        let has_space = shape != Shape::Rect && self.scale > 0.0;
        let least_drawn = if has_space { most.min(least + 2) } else { least };
        let range = f64::from(most - least) * self.scale;
        let size = stature.shares().map(|(from, to)| {
            let share = stream.between(from, to);
            let swell = if shape == Shape::Cave {
                stream.between(CAVES_SWELL.0, CAVES_SWELL.1)
            } else {
                0.0
            };
            let squares = range * (share + swell * (1.0 - share));
            let side = (least + (squares + 0.5) as i32).max(least_drawn);
            if !is_centred && !is_round {
                return side;
            }
            let rounds_down = stream.chance(0.5) && side > least_drawn;
            match self.widths.centred(side - i32::from(rounds_down)) {
                centred if centred <= most => centred,
                centred if centred - 2 >= least => centred - 2,
                _ => side,
            }
        });
        if is_round { IVec2::splat(size[1]) } else { IVec2::from_array(size) }
    }
}
