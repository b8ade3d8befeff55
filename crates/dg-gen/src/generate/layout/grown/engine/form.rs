//! A room's shape and size in squares, and where its walls can have doors.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{DVec2, Outline};
use smallvec::SmallVec;

use super::side::Side;
use crate::Shape;
use crate::spec::{GrowthSpec, RoomSize};

/// The flat of a regular octagon, as a share of its box's side.
const OCTAGON_FLAT: f64 = std::f64::consts::SQRT_2 - 1.0;
/// The sides of each size of room, as shares of the way from `min_size` to `max_size`.
const SMALL: (f64, f64) = (0.0, 0.25);
const MEDIUM: (f64, f64) = (0.2, 0.55);
const LARGE: (f64, f64) = (0.85, 1.0);
/// A room that was given no size stays below those that were asked to be large.
const ROOMY: (f64, f64) = (0.5, 0.72);
/// How often a room of one or two doors is small, medium and roomy, and one of more doors.
const SIZES_OF_A_PASSAGE_ROOM: [f64; 3] = [4.0, 5.0, 0.5];
const SIZES_OF_A_CROSSING_ROOM: [f64; 3] = [0.5, 5.0, 2.0];
/// By how many squares a side may grow to meet a neighbour.
const MOST_STRETCH: i32 = 3;
/// A room of more doors than this has several on a side, and may grow as it must.
const PLAIN_DOORS: usize = 4;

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

    fn of_doors(self, doors: i32) -> i32 {
        doors.max(1) * self.pitch() - self.wall
    }
}

/// What is settled of a room before it is sketched.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// `None` for a junction.
    pub(super) shape: Option<Shape>,
    size: IVec2,
    longest: i32,
    pub(super) doors_a_side: usize,
}

impl Kind {
    pub(super) fn junction(widths: Widths) -> Kind {
        let side = widths.passage;
        Kind { shape: None, size: IVec2::splat(side), longest: side, doors_a_side: 1 }
    }

    /// A room of that many doors, with whatever the designer has left open.
    pub(super) fn draw(
        shape: Option<Shape>,
        size: Option<RoomSize>,
        doors: usize,
        growth: &GrowthSpec,
        stream: &mut Stream,
    ) -> Kind {
        let shape = shape.unwrap_or_else(|| draw_shape(doors, growth, stream));
        let weights = if doors > 2 { SIZES_OF_A_CROSSING_ROOM } else { SIZES_OF_A_PASSAGE_ROOM };
        let (from, to) = match size {
            Some(RoomSize::Small) => SMALL,
            Some(RoomSize::Medium) => MEDIUM,
            Some(RoomSize::Large) => LARGE,
            None => [SMALL, MEDIUM, ROOMY][stream.weighted(weights.into_iter()).unwrap_or(0)],
        };
        let least = growth.least_side(shape).unwrap_or(growth.max_size) as i32;
        let most = growth.max_size as i32;
        let range = f64::from(most - growth.min_size as i32);
        // The smallest of the other shapes hardly differ from a rectangle.
        let least_drawn = if shape == Shape::Rect { least } else { most.min(least + 2) };
        let mut side = || {
            let share = stream.between(from, to);
            (growth.min_size as i32 + (share * range).round() as i32).clamp(least_drawn, most)
        };
        let mut sides = IVec2::new(side(), side());
        if is_round(shape) {
            sides = IVec2::splat(sides.x - (sides.x - least) % 2);
        }

        let widths = Widths { passage: growth.passage as i32, wall: growth.wall as i32 };
        let holds_two = widths.of_doors(2) + 2 * widths.wall <= most;
        let doors_a_side = match doors {
            0..=PLAIN_DOORS if shape == Shape::Rect && holds_two && to > SMALL.1 => 2,
            0..=PLAIN_DOORS => 1,
            _ => doors / 4 + 1,
        };
        Kind { shape: Some(shape), size: sides, longest: most, doors_a_side }
    }
}

fn is_round(shape: Shape) -> bool {
    matches!(shape, Shape::Disc | Shape::Octagon)
}

fn draw_shape(doors: usize, growth: &GrowthSpec, stream: &mut Stream) -> Shape {
    let weight = |&shape: &Shape| {
        let fits =
            growth.least_side(shape).is_some() && (doors <= PLAIN_DOORS || shape != Shape::Disc);
        if fits { growth.shapes.of(shape) } else { 0.0 }
    };
    // Only a rectangle has wall for a door wherever a neighbour lies.
    if doors > PLAIN_DOORS && weight(&Shape::Rect) > 0.0 {
        return Shape::Rect;
    }
    stream.weighted(Shape::ALL.iter().map(weight)).map_or(Shape::Rect, |drawn| Shape::ALL[drawn])
}

/// The steps cut from one corner of a box, each as its reach from that corner. The widest is first,
/// and the tallest last.
type Bite = SmallVec<[IVec2; 2]>;

/// The corners of a box, clockwise from the upper left, as shares of its size.
const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

/// A room that knows how many doors each side has.
pub(super) struct Form {
    pub(super) shape: Option<Shape>,
    pub(super) least: IVec2,
    pub(super) most: IVec2,
    /// For each side, how far doors keep from its low end and from its high end.
    pub(super) insets: [[i32; 2]; 4],
    bites: [Bite; 4],
}

impl Form {
    pub(super) fn new(kind: Kind, doors: [i32; 4], widths: Widths, stream: &mut Stream) -> Form {
        let Kind { shape, size, longest, .. } = kind;
        let most_doors = |a: Side| doors[a.index()].max(doors[a.opposite().index()]);
        let flats = IVec2::new(most_doors(Side::North), most_doors(Side::East))
            .map(|it| widths.of_doors(it));
        // Doors on two sides keep a wall between their corridors at the corner.
        let least = size.max(flats + 2 * widths.wall);
        let is_a_hub = doors.iter().sum::<i32>() as usize > PLAIN_DOORS;
        let most = if is_a_hub {
            least * MOST_STRETCH + longest
        } else {
            (least + MOST_STRETCH).min(IVec2::splat(longest))
        };
        let mut form =
            Form { shape, least, most, insets: [[widths.wall; 2]; 4], bites: Default::default() };
        match shape {
            None => form.fix(size.x, 0),
            Some(Shape::Disc) => form.fix(size.x, (size.x - widths.passage) / 2),
            Some(Shape::Octagon) => {
                let inset =
                    |side: i32| (f64::from(side) * (1.0 - OCTAGON_FLAT) / 2.0).ceil() as i32;
                let mut side = least.max_element();
                while side - 2 * inset(side).max(widths.wall) < flats.max_element() {
                    side += 1;
                }
                form.fix(side, inset(side).max(widths.wall));
            }
            Some(shape @ (Shape::Ell | Shape::Cross | Shape::Cave)) => {
                form.bite(shape, flats, widths, stream)
            }
            Some(Shape::Rect | Shape::Star) => {}
        }
        form
    }

    fn fix(&mut self, side: i32, inset: i32) {
        self.least = IVec2::splat(side);
        self.most = self.least;
        self.insets = [[inset; 2]; 4];
    }

    /// Cuts corners off, leaving each side a flat for its doors.
    fn bite(&mut self, shape: Shape, flats: IVec2, widths: Widths, stream: &mut Stream) {
        let spare = self.least - flats;
        let mut between = |low: IVec2, high: IVec2| {
            IVec2::from_array([0, 1].map(|axis| {
                low[axis] + stream.below((high[axis] - low[axis] + 1).max(1) as usize) as i32
            }))
        };
        let third = (self.least / 3).min(spare / 2).max(IVec2::ONE);
        match shape {
            Shape::Ell => {
                let most = (self.least / 2).min(spare - widths.wall);
                let notch = between(third.min(most), most);
                self.bites[stream.below(4)].push(notch);
            }
            Shape::Cross => {
                let notch = between((self.least / 5).clamp(IVec2::ONE, third), third);
                self.bites = std::array::from_fn(|_| Bite::from_slice(&[notch]));
            }
            _ => {
                self.bites = std::array::from_fn(|_| {
                    stairs(between(IVec2::ONE, (spare / 2).min((self.least - 1) / 2)))
                })
            }
        }
        for (corner, bite) in CORNERS.iter().zip(&self.bites) {
            for side in
                Side::ALL.into_iter().filter(|side| side.is_high() == (corner[side.axis()] == 1))
            {
                let axis = side.across();
                let reach = bite.iter().map(|step| step[axis]).max().unwrap_or(0);
                let inset = &mut self.insets[side.index()][corner[axis] as usize];
                *inset = reach.max(*inset);
            }
        }
    }

    /// Its middle and its walls, in squares, for a box that begins at `low`.
    pub(super) fn outline(&self, low: IVec2, size: IVec2) -> (DVec2, Outline) {
        let center = low.as_dvec2() + size.as_dvec2() / 2.0;
        let half = f64::from(size.x) / 2.0;
        match self.shape {
            Some(Shape::Disc) => (center, Outline::Disc { center, radius: half }),
            Some(Shape::Octagon) => {
                let first = [-OCTAGON_FLAT, OCTAGON_FLAT].map(|x| DVec2::new(x, -1.0) * half);
                let turns = std::iter::successors(Some(first), |wall| Some(wall.map(DVec2::perp)));
                (center, Outline::Polygon(turns.take(4).flatten().map(|it| center + it).collect()))
            }
            _ => {
                // An ell's box has its middle at the notch.
                let reach = |corner: usize| self.bites[corner].first().map_or(0, |step| step.x);
                let shift = reach(0).max(reach(3)) - reach(1).max(reach(2));
                let corners = self.corners(size).into_iter().map(|it| (low + it).as_dvec2());
                (center + DVec2::X * f64::from(shift) / 2.0, Outline::Polygon(corners.collect()))
            }
        }
    }

    fn corners(&self, size: IVec2) -> Vec<IVec2> {
        let mut corners =
            Vec::with_capacity(4 + 2 * self.bites.iter().map(Bite::len).sum::<usize>());
        for (number, (&corner, bite)) in CORNERS.iter().zip(&self.bites).enumerate() {
            let first = corners.len();
            let mut push = |x, y| corners.push(corner * size + IVec2::new(x, y) * (1 - 2 * corner));
            let mut y = 0;
            for step in bite {
                push(step.x, y);
                y = step.y;
                push(step.x, y);
            }
            push(0, y);
            // Those lead from the upper or lower side to the left or right one.
            if number % 2 == 0 {
                corners[first..].reverse();
            }
        }
        corners
    }
}

/// Steps that round a corner off, within that reach.
fn stairs(reach: IVec2) -> Bite {
    let count = reach.min_element();
    let step = |number: i32| {
        IVec2::new(reach.x * (count - number) / count, reach.y * (number + 1) / count)
    };
    (0..count).map(step).collect()
}
