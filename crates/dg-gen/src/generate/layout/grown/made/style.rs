//! Draws the forms of rooms and the kinds of links, each in the manner of its zone.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::super::form::{Form, PLAIN_DOORS, Sizes, Stature};
use super::super::manner::{Manners, ZoneId};
use super::plot::{FormId, Plot, Tally};
use crate::Shape;

/// How much each doorway that a zone lacks raises the chance of the next.
const PULL_OF_A_DOORWAY: f64 = 0.35;
/// So many rows of small rooms are rectangles, whatever the other shapes weigh.
const PLAIN_CELLS: f64 = 0.8;
/// A hub is this wide, for its length.
const HUB_WIDTH: f64 = 0.75;
/// Below this scale, the rooms need the space of the corridors.
const CRAMPED: f64 = 0.15;

pub(super) struct Style<'a> {
    pub(super) manners: Manners,
    pub(super) sizes: Sizes<'a>,
    /// Corridors are this many times as long as usual.
    pub(super) spread: f64,
}

/// What a room is to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wish {
    pub(super) stature: Stature,
    pub(super) zone: ZoneId,
    /// Whether it lies on an axis, with its doors in the middle of its walls.
    pub(super) is_centred: bool,
    /// Whether it is one of a row, along a gallery or a hall.
    pub(super) is_a_cell: bool,
    /// The doors that it is sure to get.
    pub(super) doors: usize,
    /// The squares of each side wall that those need, if more than one door does.
    pub(super) side_wall: i32,
}

impl Wish {
    pub(super) fn new(stature: Stature, zone: ZoneId, is_centred: bool) -> Wish {
        Wish { stature, zone, is_centred, is_a_cell: false, doors: 1, side_wall: 0 }
    }

    pub(super) fn cell(zone: ZoneId) -> Wish {
        Wish { is_a_cell: true, ..Wish::new(Stature::Small, zone, true) }
    }
}

impl Style<'_> {
    pub(super) fn form(&self, plot: &mut Plot, wish: Wish, stream: &mut Stream) -> FormId {
        let (manner, widths) = (&self.manners[wish.zone], plot.widths);
        let needs_walls = wish.side_wall > widths.passage || wish.stature == Stature::Hall;
        let doors = if needs_walls { wish.doors.max(PLAIN_DOORS + 1) } else { wish.doors };
        let shape = manner.shape(doors, wish.is_centred, stream);
        let is_plain =
            wish.is_a_cell && manner.shapes.of(Shape::Rect) > 0.0 && stream.chance(PLAIN_CELLS);
        let shape = if is_plain { Shape::Rect } else { shape };
        let mut size = self.sizes.draw(shape, wish.stature, wish.is_centred, stream);
        let plain = IVec2::splat(widths.passage);
        let flats = plain.with_y(widths.centred(wish.side_wall.max(widths.passage)));
        if wish.doors > PLAIN_DOORS && shape != Shape::Disc {
            size.x = size
                .x
                .max(widths.centred((HUB_WIDTH * self.sizes.scale * f64::from(flats.y)) as i32));
        }
        let mut form = Form::new(shape, size, flats, widths, stream);
        if wish.doors <= PLAIN_DOORS && form.size.max_element() > self.sizes.growth.max_size as i32
        {
            form = Form::new(shape, size, plain, widths, stream);
        }
        plot.forms.push(form)
    }

    pub(super) fn least_form(&self, plot: &mut Plot, zone: ZoneId, stream: &mut Stream) -> FormId {
        let (manner, widths) = (&self.manners[zone], plot.widths);
        let allowed = Shape::ALL.iter().copied().filter(|&shape| manner.shapes.of(shape) > 0.0);
        let shape = allowed.min_by_key(|&shape| self.sizes.least(shape)).unwrap_or(Shape::Rect);
        let (size, flats) = (IVec2::splat(self.sizes.least(shape)), IVec2::splat(widths.passage));
        plot.forms.push(Form::new(shape, size, flats, widths, stream))
    }

    /// How many doorways the zone lacks, or less than 0 if it has too many.
    pub(super) fn lack_of_doorways(&self, plot: &Plot, zone: ZoneId) -> f64 {
        let Tally { connections, doorways } = plot.tallies[zone];
        // Most of the loops that are yet to come will be corridors.
        let aim = self.manners[zone].doorways;
        let aim = aim + (1.0 - aim) * aim * self.sizes.growth.loops.min(1.0);
        aim * f64::from(connections) - f64::from(doorways)
    }

    pub(super) fn wants_a_doorway(&self, plot: &Plot, zone: ZoneId, stream: &mut Stream) -> bool {
        let pull = PULL_OF_A_DOORWAY * self.lack_of_doorways(plot, zone);
        self.is_cramped() || stream.chance(self.manners[zone].doorways + pull)
    }

    /// With that `chance` where masons are at work, and never among caves.
    pub(super) fn builds_a_gallery(&self, zone: ZoneId, chance: f64, stream: &mut Stream) -> bool {
        stream.chance(chance) && self.manners[zone].shapes.draw(stream) != Some(Shape::Cave)
    }

    pub(super) fn is_cramped(&self) -> bool {
        self.sizes.scale < CRAMPED
    }

    /// From 1 square up to that many corridors' pitches, in half squares.
    pub(super) fn length(&self, pitches: f64, stream: &mut Stream) -> i32 {
        let most = pitches * f64::from(self.sizes.widths.pitch()) * self.sizes.scale * self.spread;
        2 * (1 + stream.between(0.0, most) as i32)
    }
}
