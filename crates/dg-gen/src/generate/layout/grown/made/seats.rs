//! Draws the forms of a circuit's rooms.

use std::collections::BTreeMap;

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::super::sizes::Stature;
use super::cells::Cells;
use super::fit::Approach;
use super::itinerary::{Circuit, Itinerary};
use super::plot::{FormId, Plot};
use super::pose::Pose;
use super::style::Style;
use super::wish::{Entry, Wish};
use crate::Role;
use crate::generate::layout::Part;
use crate::spec::Side;
use crate::spec::templates::TemplateId;

/// How often a room beside the main path is small, medium and roomy.
const SIZES_BESIDE: [f64; 3] = [1.0, 4.0, 1.5];

/// A room that has its cell and its form.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) cell: Pose,
    pub(super) form: FormId,
    pub(super) wish: Wish,
}

pub(super) struct Seating<'a> {
    pub(super) style: &'a Style<'a>,
    pub(super) itinerary: &'a Itinerary,
    pub(super) circuit: &'a Circuit,
    /// For each position on the main path.
    pub(super) wishes: &'a [Wish],
    /// The pose from which the cells are seen, and the template of the fork there.
    pub(super) origin: (Pose, Option<TemplateId>),
    /// Whether rooms mirror those across the axis.
    pub(super) is_orderly: bool,
}

impl Circuit {
    /// Whether the shortest way to that room of that lane leads through the join.
    pub(super) fn is_entered_backward(&self, lane: usize, number: usize) -> bool {
        number + 1 > self.join - self.fork + self.lanes[lane] - number
    }
}

impl Seating<'_> {
    /// Those of each lane, and that of the join.
    pub(super) fn seats(
        &self,
        plot: &mut Plot,
        cells: &Cells,
        stream: &mut Stream,
    ) -> Option<(Vec<Vec<Seat>>, Seat)> {
        let mut seated: BTreeMap<(i32, i32), Seat> = BTreeMap::new();
        let all = self.seat_all(plot, cells, &mut seated, stream);
        // They were counted only so that no template is drawn more often than it may be used.
        for seat in seated.values() {
            plot.count_use(seat.form, -1);
        }
        all
    }

    fn seat_all(
        &self,
        plot: &mut Plot,
        cells: &Cells,
        seated: &mut BTreeMap<(i32, i32), Seat>,
        stream: &mut Stream,
    ) -> Option<(Vec<Vec<Seat>>, Seat)> {
        // A way round a corner leaves along the rim, or else along its lane.
        let toward = |cell: Pose, other: IVec2| {
            let way = cell.sees(Pose { at: other, ..cell }).at.signum();
            Side::facing(if way.x != 0 && (way.y == 0 || cells.rim.is_some()) {
                way.with_y(0)
            } else {
                way.with_x(0)
            })
        };
        let last = cells.lanes[0].last().map_or(IVec2::ZERO, |cell| cell.at);
        let wish = Wish {
            entry: Entry::BestBy(toward(cells.join, last)),
            ..self.wishes[self.circuit.join]
        };
        let join = self.seat(plot, (cells.join, wish), None, seated, stream)?;

        let mut lanes: Vec<Vec<Seat>> = Vec::with_capacity(cells.lanes.len());
        for (lane, poses) in cells.lanes.iter().enumerate() {
            let (mut seats, mut before) =
                (Vec::with_capacity(poses.len()), (IVec2::ZERO, self.origin.1));
            for (number, &cell) in poses.iter().enumerate() {
                let mut ways = [before.0, poses.get(number + 1).unwrap_or(&cells.join).at]
                    .map(|it| toward(cell, it));
                if self.circuit.is_entered_backward(lane, number) {
                    ways.reverse();
                }
                let (entry, sides) =
                    (Entry::BestBy(ways[0]), Side::CLOCKWISE.map(|side| side == ways[1]));
                let wish = Wish { entry, sides, ..self.wish(lane, number, stream) };
                let seat = self.seat(plot, (cell, wish), before.1, seated, stream)?;
                before = (cell.at, plot.forms[seat.form].template.map(|it| it.id));
                seats.push(seat);
            }
            lanes.push(seats);
        }
        Some((lanes, join))
    }

    /// A made room takes the form of the one across the axis, if that will do.
    fn seat(
        &self,
        plot: &mut Plot,
        (cell, wish): (Pose, Wish),
        template: Option<TemplateId>,
        seated: &mut BTreeMap<(i32, i32), Seat>,
        stream: &mut Stream,
    ) -> Option<Seat> {
        let is_plain =
            |wish: &Wish| matches!(wish.stature, Stature::Small | Stature::Medium | Stature::Roomy);
        let pool = |wish: &Wish| self.style.pool_for(wish).map(std::ptr::from_ref);
        let twin = seated.get(&(-cell.at.x, cell.at.y)).filter(|twin| {
            let is_alike =
                twin.wish.stature == wish.stature || (is_plain(&twin.wish) && is_plain(&wish));
            self.is_orderly
                && is_alike
                && plot.forms[twin.form].template.is_none()
                && (twin.wish.zone, twin.wish.doors, pool(&twin.wish))
                    == (wish.zone, wish.doors, pool(&wish))
        });
        let form = match twin {
            Some(twin) => twin.form,
            None => self.style.form(
                plot,
                wish,
                Approach { facing: self.origin.0.then(cell), template },
                stream,
            )?,
        };
        plot.count_use(form, 1);
        Some(*seated.entry(cell.at.into()).or_insert(Seat { cell, form, wish }))
    }

    /// For that room of that lane. Lanes pass from the fork's zone into the join's, which keeps
    /// each zone in one piece.
    fn wish(&self, lane: usize, number: usize, stream: &mut Stream) -> Wish {
        let Circuit { fork, join, lanes, .. } = self.circuit;
        if lane == 0 {
            return self.wishes[fork + 1 + number];
        }
        let beside = self.wishes[fork + (number + 1) * (join - fork) / (lanes[lane] + 1)];
        let zone = if beside.zone == self.wishes[*join].zone {
            beside.zone
        } else {
            self.wishes[*fork].zone
        };
        let leads_out = *join == self.itinerary.hops && number + 1 == lanes[lane];
        let wish = Wish { doors: 2, ..Wish::new(Stature::draw(SIZES_BESIDE, stream), zone, true) };
        if self.itinerary.has_boss && leads_out && lanes[0] > 0 {
            return Wish {
                stature: Stature::Large,
                part: Part { role: Some(Role::Boss), tag: None },
                ..wish
            };
        }
        wish
    }
}
