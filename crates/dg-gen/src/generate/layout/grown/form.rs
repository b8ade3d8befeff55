//! A room's shape and size in squares, and where its walls can have doors.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{DVec2, Outline};

use super::cave::{self, Mouth};
use super::side::Side;
use crate::Shape;
use crate::spec::GrowthSpec;

/// The flat of a regular octagon, as a share of its box's side.
const OCTAGON_FLAT: f64 = std::f64::consts::SQRT_2 - 1.0;
/// A room of more doors than this has several on a side, and may grow as it must.
pub(super) const PLAIN_DOORS: usize = 4;
/// A cave leaves the corners of its box empty, and is seldom round, so each side comes nearer
/// `max_size` by a share of its own.
const CAVES_SWELL: (f64, f64) = (-0.15, 0.5);
/// The corners of a box, clockwise from the upper left, as shares of its size.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

/// The width of a corridor and the thickness of a wall, in squares.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub(super) passage: i32,
    pub(super) wall: i32,
}

impl Widths {
    /// From one corridor to the next beside it.
    pub(super) fn pitch(self) -> i32 {
        self.passage + self.wall
    }

    /// The length of wall that so many doors take.
    pub(super) fn of_doors(self, doors: i32) -> i32 {
        doors.max(1) * self.pitch() - self.wall
    }

    /// The least length from `squares` on that has a door's place in its very middle.
    pub(super) fn centred(self, squares: i32) -> i32 {
        squares + ((squares - self.passage) & 1)
    }
}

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

/// Draws the sizes of rooms.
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

#[derive(Clone)]
pub(super) struct Form {
    pub(super) shape: Shape,
    pub(super) size: IVec2,
    /// For each side, how far doors keep from its low end and from its high end.
    pub(super) insets: [[i32; 2]; 4],
    /// What is cut from each corner of the box.
    notches: [IVec2; 4],
}

impl Form {
    /// A room of at least that `size`, whose sides have `flats` of that length for doors.
    pub(super) fn new(
        shape: Shape,
        size: IVec2,
        flats: IVec2,
        widths: Widths,
        stream: &mut Stream,
    ) -> Form {
        // Doors on two sides keep a wall between their corridors at the corner.
        let least = size.max(flats + 2 * widths.wall);
        match shape {
            Shape::Disc => Form::square(shape, size.x, (size.x - widths.passage) / 2),
            Shape::Octagon => {
                let inset = |side: i32| {
                    ((f64::from(side) * (1.0 - OCTAGON_FLAT) / 2.0).ceil() as i32).max(widths.wall)
                };
                let mut side = widths.centred(least.max_element());
                while side - 2 * inset(side) < flats.max_element() {
                    side += 2;
                }
                Form::square(shape, side, inset(side))
            }
            Shape::Ell | Shape::Cross => Form::notched(shape, least, flats, widths, stream),
            Shape::Cave => {
                let inset = (least / 5).min((least - flats) / 2).max(IVec2::splat(widths.wall));
                let insets = Side::ALL.map(|side| [inset[side.across()]; 2]);
                Form { shape, size: least, insets, notches: [IVec2::ZERO; 4] }
            }
            Shape::Rect | Shape::Star => {
                Form { size: least, ..Form::square(shape, 0, widths.wall) }
            }
        }
    }

    /// The square in which corridors meet.
    pub(super) fn junction(widths: Widths) -> Form {
        Form::square(Shape::Rect, widths.passage, 0)
    }

    fn square(shape: Shape, side: i32, inset: i32) -> Form {
        Form { shape, size: IVec2::splat(side), insets: [[inset; 2]; 4], notches: [IVec2::ZERO; 4] }
    }

    fn notched(
        shape: Shape,
        size: IVec2,
        flats: IVec2,
        widths: Widths,
        stream: &mut Stream,
    ) -> Form {
        let spare = size - flats;
        let mut between = |low: IVec2, high: IVec2| {
            IVec2::from_array([0, 1].map(|axis| {
                low[axis] + stream.below((high[axis] - low[axis] + 1).max(1) as usize) as i32
            }))
        };
        let third = (size / 3).min(spare / 2).max(IVec2::ONE);
        let mut notches = [IVec2::ZERO; 4];
        if shape == Shape::Ell {
            let most = (size / 2).min(spare - widths.wall);
            let notch = between(third.min(most), most);
            notches[stream.below(4)] = notch;
        } else {
            notches = [between((size / 5).clamp(IVec2::ONE, third), third); 4];
        }
        let mut insets = [[widths.wall; 2]; 4];
        for (corner, notch) in CORNERS.iter().zip(notches) {
            let touches = |side: &Side| side.is_high() == (corner[side.axis()] == 1);
            for side in Side::ALL.into_iter().filter(touches) {
                let inset = &mut insets[side.index()][corner[side.across()] as usize];
                *inset = notch[side.across()].max(*inset);
            }
        }
        Form { shape, size, insets, notches }
    }

    /// In squares. That of a cave is a guess.
    pub(super) fn area(&self) -> f64 {
        let notches: i32 = self.notches.iter().map(|notch| notch.element_product()).sum();
        let share = match self.shape {
            Shape::Disc => std::f64::consts::FRAC_PI_4,
            Shape::Octagon => 2.0 * OCTAGON_FLAT,
            Shape::Cave => 0.7,
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Star => 1.0,
        };
        share * f64::from(self.size.element_product() - notches)
    }

    /// From the middle of its box to its own. An ell's box has its middle at the notch.
    pub(super) fn off_centre(&self) -> DVec2 {
        let [a, b, c, d] = self.notches.map(|notch| notch.x);
        DVec2::X * f64::from(a.max(d) - b.max(c)) / 2.0
    }

    /// Its walls, in squares from the middle of a box of that `size`. Only a cave asks for its `doors`.
    pub(super) fn outline(
        &self,
        size: IVec2,
        doors: impl FnOnce() -> Vec<Mouth>,
        widths: Widths,
        stream: &mut Stream,
    ) -> Outline {
        let half = size.as_dvec2() / 2.0;
        let corners = match self.shape {
            Shape::Disc => return Outline::Disc { center: DVec2::ZERO, radius: half.x },
            Shape::Octagon => {
                let first = [-OCTAGON_FLAT, OCTAGON_FLAT].map(|x| DVec2::new(x, -1.0) * half);
                let turns = std::iter::successors(Some(first), |wall| Some(wall.map(DVec2::perp)));
                return Outline::Polygon(turns.take(4).flatten().collect());
            }
            Shape::Cave => cave::corners(size, &doors(), widths.passage, stream),
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Star => self.corners(size),
        };
        Outline::Polygon(corners.into_iter().map(|corner| corner.as_dvec2() - half).collect())
    }

    fn corners(&self, size: IVec2) -> Vec<IVec2> {
        let mut corners = Vec::with_capacity(if self.shape == Shape::Rect { 4 } else { 12 });
        for (number, (&corner, notch)) in CORNERS.iter().zip(self.notches).enumerate() {
            let mut steps = [notch.with_y(0), notch, notch.with_x(0)];
            // Those lead from the upper or lower side to the left or right one.
            if number % 2 == 0 {
                steps.reverse();
            }
            let count = if notch == IVec2::ZERO { 1 } else { steps.len() };
            corners
                .extend(steps[..count].iter().map(|&step| corner * size + step * (1 - 2 * corner)));
        }
        corners
    }
}

/// Moves an outline in squares to its place in pixels, and keeps it clockwise if that `mirrors` it.
pub(super) fn place(
    outline: &mut Outline,
    square: f64,
    mirrors: bool,
    to: impl Fn(DVec2) -> DVec2,
) {
    outline.map_points(to);
    match outline {
        Outline::Disc { radius, .. } => *radius *= square,
        Outline::Polygon(corners) if mirrors => corners.reverse(),
        _ => {}
    }
}
