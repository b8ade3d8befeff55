//! Draws the forms of rooms and the kinds of links, each in the manner of its zone.

use std::cmp::Ordering;

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::VertexId;

use super::super::form::{Form, PLAIN_DOORS};
use super::super::manner::{Manners, ZoneId};
use super::super::picker::{Picked, Picker, Request};
use super::super::sizes::{Sizes, Stature};
use super::fit::{self, Approach};
use super::plot::{FormId, Plot, Tally};
use super::pose::Pose;
use super::wish::Wish;
use crate::Shape;
use crate::spec::templates::{Labels, Pool};
use crate::table::Id;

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
    pub(super) picker: Picker<'a>,
    /// Those that the floor is to have.
    pub(super) rooms: usize,
    /// Whether to favour templates with sockets to spare.
    pub(super) wants_sockets: bool,
}

/// A room, and a door of it on the floor, facing out.
pub(super) type Door = (VertexId, Pose);

impl Style<'_> {
    /// A template or a made room. `None` if nothing that the room may be has sockets enough.
    pub(super) fn form(
        &self,
        plot: &mut Plot,
        wish: Wish,
        approach: Approach,
        stream: &mut Stream,
    ) -> Option<FormId> {
        let picker = self.picker;
        let mut picked = Picked::Made;
        if !picker.library.is_empty() {
            let rooms_left = self.rooms.saturating_sub(plot.rooms.len()).max(1);
            let leads_on = self.wants_sockets && 2 * rooms_left > plot.rooms.len();
            let wish =
                Wish { liked_doors: wish.liked_doors.max(1 + usize::from(leads_on)), ..wish };
            let request = Request {
                named: self.pool_for(&wish),
                made_weight: self.manners[wish.zone].weight(wish.doors),
                size: match wish.stature {
                    Stature::Large | Stature::Hall => Ordering::Greater,
                    _ if wish.is_least || self.is_cramped() => Ordering::Less,
                    _ => Ordering::Equal,
                },
                rooms_left,
            };
            let fit = |id, stream: &mut Stream| {
                fit::best_turn(picker, id, &wish, approach, stream)
                    .map(|(faults, turn)| (faults, (id, turn)))
            };
            picked = picker.pick(request, &plot.uses, stream, fit)?;
        }
        let form = match picked {
            Picked::Template((id, turn)) => picker.form(id, turn),
            Picked::Made if wish.is_least => self.least_form(wish.zone, stream),
            Picked::Made => self.made_form(wish, stream),
        };
        Some(plot.forms.push(form))
    }

    /// For a room that is built from that `door` of the `host`.
    pub(super) fn form_at(
        &self,
        plot: &mut Plot,
        wish: Wish,
        (host, door): Door,
        stream: &mut Stream,
    ) -> Option<FormId> {
        self.form(plot, wish, Approach { facing: door, template: plot.template_of(host) }, stream)
    }

    /// The templates for its role, tag or zone, if there are any.
    pub(super) fn pool_for(&self, wish: &Wish) -> Option<&Pool> {
        self.picker.library.pool_for(self.labels(wish))
    }

    pub(super) fn labels(&self, wish: &Wish) -> Labels<'_> {
        let zone = self.sizes.growth.zones.get(wish.zone.index());
        self.picker.labels(wish.part, zone.map(|zone| zone.name.as_str()))
    }

    /// Whether any form can be built in any pose.
    pub(super) fn turns_freely(&self) -> bool {
        self.picker.library.all_may == [true; 2]
    }

    fn made_form(&self, wish: Wish, stream: &mut Stream) -> Form {
        let (manner, widths) = (&self.manners[wish.zone], self.sizes.widths);
        let needs_walls = wish.side_wall > widths.passage || wish.stature == Stature::Hall;
        let doors = if needs_walls { wish.doors.max(PLAIN_DOORS + 1) } else { wish.doors };
        let shape = manner.shape_by_axis(doors, wish.is_centred, stream);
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
        form
    }

    fn least_form(&self, zone: ZoneId, stream: &mut Stream) -> Form {
        let (manner, widths) = (&self.manners[zone], self.sizes.widths);
        let allowed = Shape::ALL.iter().copied().filter(|&shape| manner.shapes.of(shape) > 0.0);
        let shape = allowed.min_by_key(|&shape| self.sizes.least(shape)).unwrap_or(Shape::Rect);
        let (size, flats) = (IVec2::splat(self.sizes.least(shape)), IVec2::splat(widths.passage));
        Form::new(shape, size, flats, widths, stream)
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

    /// With that `chance` where masons are at work, and never among caves. Most floors should have
    /// one and few many, so the first has two chances.
    pub(super) fn builds_a_gallery(
        &self,
        plot: &Plot,
        zone: ZoneId,
        chance: f64,
        stream: &mut Stream,
    ) -> bool {
        let chance = if plot.junctions.is_empty() { 2.0 * chance } else { chance };
        self.turns_freely()
            && stream.chance(chance)
            && self.manners[zone].shapes.draw(stream) != Some(Shape::Cave)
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
