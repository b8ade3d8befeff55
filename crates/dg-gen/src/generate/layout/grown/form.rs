//! A room's shape and size in squares, and where its walls can have doors.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{DVec2, Outline};

use smallvec::SmallVec;

use super::cave::{self, Mouth};
use crate::Shape;
use crate::spec::Side;
use crate::spec::templates::TemplateId;
use crate::spec::{Stencil, Template};

/// The flat of a regular octagon, as a share of its box's side.
const OCTAGON_FLAT: f64 = std::f64::consts::SQRT_2 - 1.0;
/// A room of more doors than this has several on a side, and may grow as it must.
pub(super) const PLAIN_DOORS: usize = 4;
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

/// Where x and y point in each of the eight ways to turn and mirror something. The first is neither.
pub(super) const TURNS: [[IVec2; 2]; 8] = [
    [IVec2::X, IVec2::Y],
    [IVec2::NEG_X, IVec2::Y],
    [IVec2::Y, IVec2::NEG_X],
    [IVec2::NEG_Y, IVec2::NEG_X],
    [IVec2::NEG_X, IVec2::NEG_Y],
    [IVec2::X, IVec2::NEG_Y],
    [IVec2::NEG_Y, IVec2::X],
    [IVec2::Y, IVec2::X],
];

pub(super) fn turned([x, y]: [IVec2; 2], vector: IVec2) -> IVec2 {
    x * vector.x + y * vector.y
}

/// Whether something that `may` be turned, and mirrored, may lie along those axes.
pub(super) fn allows([may_turn, may_mirror]: [bool; 2], [x, y]: [IVec2; 2]) -> bool {
    (may_turn || y == IVec2::Y) && (may_mirror || x.perp() == y)
}

#[derive(Clone)]
pub(super) struct Form {
    pub(super) shape: Shape,
    pub(super) size: IVec2,
    /// A made room has one on each side, clockwise. A template's are in the order of its stencil's.
    pub(super) sockets: SmallVec<[FormSocket; 4]>,
    /// What is cut from each corner of the box.
    notches: [IVec2; 4],
    pub(super) template: Option<FormTemplate>,
}

/// The stretch of a side in which doors may be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FormSocket {
    pub(super) side: Side,
    /// How far doors keep from the side's low end, and from its high end.
    pub(super) insets: [i32; 2],
    /// How far its wall lies inside the box.
    pub(super) recess: i32,
    pub(super) is_entrance: bool,
}

#[derive(Clone, Copy)]
pub(super) struct FormTemplate {
    pub(super) id: TemplateId,
    /// Where the x and the y of its rows point in the form.
    pub(super) axes: [IVec2; 2],
    /// Whether it may be turned, and whether mirrored.
    pub(super) may: [bool; 2],
    pub(super) most_uses: u32,
    off_centre: DVec2,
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
                let insets = Side::CLOCKWISE.map(|side| [inset[side.across()]; 2]);
                Form::with_insets(shape, least, insets)
            }
            Shape::Rect | Shape::Star | Shape::Template => {
                Form::with_insets(shape, least, [[widths.wall; 2]; 4])
            }
        }
    }

    /// The square in which corridors meet.
    pub(super) fn junction(widths: Widths) -> Form {
        Form::square(Shape::Rect, widths.passage, 0)
    }

    fn square(shape: Shape, side: i32, inset: i32) -> Form {
        Form::with_insets(shape, IVec2::splat(side), [[inset; 2]; 4])
    }

    fn with_insets(shape: Shape, size: IVec2, insets: [[i32; 2]; 4]) -> Form {
        let socket = |side: Side| FormSocket {
            side,
            insets: insets[side.index()],
            recess: 0,
            is_entrance: false,
        };
        let sockets = SmallVec::from_buf(Side::CLOCKWISE.map(socket));
        Form { shape, size, sockets, notches: [IVec2::ZERO; 4], template: None }
    }

    /// A template with its rows along those `axes`.
    pub(super) fn of_template(
        id: TemplateId,
        (template, stencil): (&Template, &Stencil),
        axes: [IVec2; 2],
    ) -> Form {
        let (size, twice_the_middle) =
            (turned(axes, stencil.high - stencil.low).abs(), stencil.low + stencil.high);
        let socket = |socket: &crate::spec::Socket| {
            let (own, side) = (socket.side, Side::facing(turned(axes, socket.side.outward())));
            let first = 2 * socket.first[own.across()] - twice_the_middle[own.across()];
            let [a, b] =
                [first, first + 2 * socket.length].map(|it| it * axes[own.across()][side.across()]);
            let edge = if own.is_high() { stencil.high } else { stencil.low };
            FormSocket {
                side,
                insets: [a.min(b), -a.max(b)].map(|end| (size[side.across()] + end) / 2),
                recess: (edge[own.axis()] - socket.level()).abs(),
                is_entrance: socket.is_entrance,
            }
        };
        let center = stencil.center - twice_the_middle.as_dvec2() / 2.0;
        let template = FormTemplate {
            id,
            axes,
            may: [template.turn, template.mirror],
            most_uses: template.max.unwrap_or(u32::MAX),
            off_centre: axes[0].as_dvec2() * center.x + axes[1].as_dvec2() * center.y,
        };
        let sockets = stencil.sockets.iter().map(socket).collect();
        Form {
            shape: Shape::Template,
            size,
            sockets,
            notches: [IVec2::ZERO; 4],
            template: Some(template),
        }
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
            for side in Side::CLOCKWISE.into_iter().filter(touches) {
                let inset = &mut insets[side.index()][corner[side.across()] as usize];
                *inset = notch[side.across()].max(*inset);
            }
        }
        Form { notches, ..Form::with_insets(shape, size, insets) }
    }

    /// In squares. That of a cave or a template is a guess.
    pub(super) fn area(&self) -> f64 {
        let notches: i32 = self.notches.iter().map(|notch| notch.element_product()).sum();
        let share = match self.shape {
            Shape::Disc => std::f64::consts::FRAC_PI_4,
            Shape::Octagon => 2.0 * OCTAGON_FLAT,
            Shape::Cave => 0.7,
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Star | Shape::Template => 1.0,
        };
        share * f64::from(self.size.element_product() - notches)
    }

    /// From the middle of its box to its own. An ell's box has its middle at the notch.
    pub(super) fn off_centre(&self) -> DVec2 {
        let [a, b, c, d] = self.notches.map(|notch| notch.x);
        self.template.map_or(DVec2::X * f64::from(a.max(d) - b.max(c)) / 2.0, |it| it.off_centre)
    }

    /// The walls of a made room, in squares from the middle of a box of that `size`. Only a cave asks for its `doors`.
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
            Shape::Rect | Shape::Ell | Shape::Cross | Shape::Star | Shape::Template => {
                self.corners(size)
            }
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
