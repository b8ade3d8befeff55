//! What is settled of a room before it is sketched, and the form that it then gets.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::berths::Berth;
use crate::Shape;
use crate::generate::layout::grown::form::{Form, PLAIN_DOORS, Widths};
use crate::generate::layout::grown::manner::Manner;
use crate::generate::layout::grown::sizes::{Sizes, Stature};
use crate::spec::RoomSize;
use crate::spec::Side;

/// How often a room of one or two doors is small, medium and roomy, and one of more doors.
const SIZES_OF_A_PASSAGE_ROOM: [f64; 3] = [4.0, 5.0, 0.5];
const SIZES_OF_A_CROSSING_ROOM: [f64; 3] = [0.5, 5.0, 2.0];
/// By how many squares a side may grow to meet a neighbour.
const MOST_STRETCH: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    /// `None` for a junction.
    pub(super) shape: Option<Shape>,
    size: IVec2,
    longest: i32,
    pub(super) doors_a_side: usize,
    /// Whether its doors should lie in the middle of its walls.
    pub(super) is_centred: bool,
}

impl Kind {
    pub(super) fn junction(widths: Widths) -> Kind {
        let side = widths.passage;
        let size = IVec2::splat(side);
        Kind { shape: None, size, longest: side, doors_a_side: 1, is_centred: false }
    }

    /// A room of that many doors, with whatever the designer has left open.
    pub(super) fn draw(
        (shape, size): (Option<Shape>, Option<RoomSize>),
        doors: usize,
        manner: &Manner,
        sizes: &Sizes<'_>,
        stream: &mut Stream,
    ) -> Kind {
        let shape = shape.unwrap_or_else(|| manner.shape(doors, stream));
        let weights = if doors > 2 { SIZES_OF_A_CROSSING_ROOM } else { SIZES_OF_A_PASSAGE_ROOM };
        let stature = match size {
            Some(RoomSize::Small) => Stature::Small,
            Some(RoomSize::Medium) => Stature::Medium,
            Some(RoomSize::Large) => Stature::Large,
            None => Stature::draw(weights, stream),
        };
        let is_centred = manner.is_orderly(stream);
        let size = sizes.draw(shape, stature, is_centred, stream);

        let (widths, longest) = (sizes.widths, sizes.growth.max_size as i32);
        let holds_two = widths.of_doors(2) + 2 * widths.wall <= longest;
        let doors_a_side = match doors {
            0..=PLAIN_DOORS if shape == Shape::Rect && holds_two && stature != Stature::Small => 2,
            0..=PLAIN_DOORS => 1,
            _ => doors / 4 + 1,
        };
        Kind { shape: Some(shape), size, longest, doors_a_side, is_centred }
    }

    /// Large enough for the stairs of that many `tunnels`, if its `links` allow it to grow.
    pub(super) fn with_tunnels(self, tunnels: usize, links: usize, widths: Widths) -> Kind {
        if tunnels == 0 || links <= PLAIN_DOORS {
            return self;
        }
        // A notched or round room has floor in little more than half of its box.
        let side = widths.centred(((2 * links).isqrt() as i32 + 1) * widths.passage);
        Kind { size: self.size.max(IVec2::splat(side)), longest: self.longest.max(side), ..self }
    }

    /// Its form with that many doors on each side, and the most that its box may grow to.
    pub(super) fn form(self, doors: [i32; 4], widths: Widths, stream: &mut Stream) -> Elastic {
        let most_doors = |a: Side| doors[a.index()].max(doors[a.opposite().index()]);
        let flats = IVec2::new(most_doors(Side::North), most_doors(Side::East))
            .map(|it| widths.of_doors(it));
        let form = match self.shape {
            Some(shape) => Form::new(shape, self.size, flats, widths, stream),
            None => Form::junction(widths),
        };
        let most = match self.shape {
            None | Some(Shape::Disc | Shape::Octagon) => form.size,
            _ if doors.iter().sum::<i32>() as usize > PLAIN_DOORS => {
                form.size * MOST_STRETCH + self.longest
            }
            _ => (form.size + MOST_STRETCH).min(IVec2::splat(self.longest)),
        };
        Elastic {
            form,
            most,
            is_junction: self.shape.is_none(),
            is_centred: self.is_centred,
            berths: Vec::new(),
        }
    }
}

/// A form whose box may grow from its own size.
pub(super) struct Elastic {
    pub(super) form: Form,
    pub(super) most: IVec2,
    pub(super) is_junction: bool,
    pub(super) is_centred: bool,
    /// For a template, the door of each link, clockwise.
    pub(super) berths: Vec<Berth>,
}
