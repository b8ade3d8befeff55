//! Squeezes a scale plan along one axis, and leaves it valid.
//!
//! Walls, and the segments that run across the axis, are points on [springs](super::springs). Rigid
//! ones keep a wall between any two things that lie side by side, and each door on its wall.

use dg_graph::{EdgeId, VertexId};
use smallvec::SmallVec;

use super::end::End;
use super::kind::Elastic;
use super::scale_plan::ScalePlan;
use super::springs::{Place, RIGID, Springs};
use crate::spec::Side;
use crate::table::Table;

/// The strengths of the springs, which are what a square costs: of corridor, and besides of a jog, of
/// a long segment, of a link that must be a doorway, and of one that is shorter than its wish.
const CORRIDOR: i32 = 4;
const JOG: i32 = 4;
const LONG_SEGMENT: i32 = 2;
const MISSED_DOORWAY: i32 = 200;
const SHORT_CORRIDOR: i32 = 12;
/// And of a room beyond its size, and of a lone door away from the middle of its wall.
const STRETCH: i32 = 3;
const OFF_THE_MIDDLE: i32 = 1;
/// A segment is long from this many corridors' pitches on.
const PITCHES_OF_A_LONG_SEGMENT: i32 = 2;

/// How long a straight link should be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    Least,
    Doorway,
    /// That many squares more than a wall, and if it `must`, at least one.
    Corridor {
        squares: i32,
        must: bool,
    },
}

/// A room, or a segment that runs across the axis.
struct Thing {
    low: Place,
    high: Place,
    /// The rows that it takes, with a wall after it.
    rows: std::ops::Range<i32>,
    segment: Option<(EdgeId, usize)>,
}

struct Squeeze<'a> {
    plan: &'a ScalePlan<'a>,
    axis: usize,
    springs: &'a mut Springs,
    /// The rooms, in their order, and then the segments.
    things: Vec<Thing>,
    /// For each corridor, the first of its things.
    firsts: Table<EdgeId, usize>,
}

/// Returns whether a jog has been straightened. Centring doors is dear, and only worth it at the end.
pub(super) fn squeeze(
    plan: &mut ScalePlan<'_>,
    axis: usize,
    lengths: &Table<EdgeId, Length>,
    centres_doors: bool,
    springs: &mut Springs,
) -> bool {
    springs.clear();
    let things = Vec::with_capacity(plan.frames.len() + plan.corridors.len());
    let mut squeeze =
        Squeeze { plan, axis, springs, things, firsts: Table::with_capacity(lengths.len()) };
    for room in plan.graph.vertices() {
        squeeze.add_room(room);
    }
    for edge in plan.graph.edges() {
        squeeze.add_segments(edge);
        squeeze.pull_together(edge, lengths[edge]);
    }
    for room in plan.graph.vertices() {
        squeeze.hold_doors(room, centres_doors);
    }
    squeeze.keep_apart();
    let things = squeeze.things;
    springs.settle();

    for (frame, thing) in plan.frames.iter_mut().zip(&things) {
        frame.low[axis] = springs.at(thing.low);
        frame.high[axis] = springs.at(thing.high);
    }
    for thing in &things {
        if let Some((edge, segment)) = thing.segment {
            plan.corridors[edge][segment] = springs.at(thing.low);
        }
    }
    let mut has_straightened = false;
    for edges in plan.corridors.iter_mut() {
        while let Some(jog) = edges.windows(3).position(|three| three[0] == three[2]) {
            edges.drain(jog..jog + 2);
            has_straightened = true;
        }
    }
    has_straightened
}

impl Squeeze<'_> {
    fn add_room(&mut self, room: VertexId) {
        let (axis, frame) = (self.axis, self.plan.frames[room]);
        let Elastic { form, most, .. } = &self.plan.forms[room];
        let low = self.springs.add_point(frame.low[axis]);
        let mut high = low + form.size[axis];
        if most[axis] > form.size[axis] {
            high = self.springs.add_point(frame.high[axis]);
            self.springs.keep_order(low + form.size[axis], high, RIGID);
            self.springs.keep_order(high, low + most[axis], RIGID);
            self.springs.keep_order(high, low + form.size[axis], STRETCH);
        }
        let rows = frame.low[1 - axis]..frame.high[1 - axis] + self.plan.widths.wall;
        self.things.push(Thing { low, high, rows, segment: None });
    }

    fn add_segments(&mut self, edge: EdgeId) {
        let plan = self.plan;
        let (edges, widths, [first, second]) =
            (&plan.corridors[edge], plan.widths, End::both(edge));
        self.firsts.push(self.things.len());
        for segment in (0..edges.len()).filter(|&it| plan.axis(edge, it) != self.axis) {
            // Next to a room, the room's own rows stand for it.
            let at_a_wall = |end: End| {
                let row = plan.wall(end) + if plan.sides[end].is_high() { widths.wall } else { 0 };
                row..row
            };
            let at_a_bend = |other: usize| edges[other]..edges[other] + widths.pitch();
            let from = if segment == 0 { at_a_wall(first) } else { at_a_bend(segment - 1) };
            let to =
                if segment == edges.len() - 1 { at_a_wall(second) } else { at_a_bend(segment + 1) };
            let low = self.springs.add_point(edges[segment]);
            let rows = from.start.min(to.start)..from.end.max(to.end);
            self.things.push(Thing {
                low,
                high: low + widths.passage,
                rows,
                segment: Some((edge, segment)),
            });
        }
    }

    fn segment(&self, edge: EdgeId, segment: usize) -> &Thing {
        &self.things[self.firsts[edge] + segment / 2]
    }

    fn room_at(&self, end: End) -> &Thing {
        &self.things[end.room(self.plan.graph).index()]
    }

    /// Whether the segments before and after this one run the same way.
    fn is_jog(&self, edge: EdgeId, segment: usize) -> bool {
        (1..self.plan.corridors[edge].len() - 1).contains(&segment)
            && self.plan.ascends(edge, segment - 1) == self.plan.ascends(edge, segment + 1)
    }

    /// Shortens the segments that run along the axis.
    fn pull_together(&mut self, edge: EdgeId, length: Length) {
        let plan = self.plan;
        let (count, widths, [first, second]) =
            (plan.corridors[edge].len(), plan.widths, End::both(edge));
        for segment in (0..count).filter(|&it| plan.axis(edge, it) == self.axis) {
            let from =
                if segment == 0 { self.room_at(first) } else { self.segment(edge, segment - 1) };
            let to = if segment == count - 1 {
                self.room_at(second)
            } else {
                self.segment(edge, segment + 1)
            };
            let (before, after) = if plan.ascends(edge, segment) { (from, to) } else { (to, from) };
            let is_jog = self.is_jog(edge, segment);
            let (nearest, after) =
                (if is_jog { before.low } else { before.high + widths.wall }, after.low);
            let mut strength = if is_jog { CORRIDOR + JOG } else { CORRIDOR };
            let mut wished = nearest;
            match length {
                Length::Doorway => strength += MISSED_DOORWAY,
                Length::Corridor { squares, must } if count == 1 => {
                    wished = nearest + squares;
                    self.springs.keep_order(wished, after, SHORT_CORRIDOR);
                    if must {
                        self.springs.keep_order(nearest + 1, after, RIGID);
                    }
                }
                Length::Corridor { .. } | Length::Least => {}
            }
            self.springs.keep_order(after, wished, strength);
            self.springs.keep_order(
                after,
                wished + PITCHES_OF_A_LONG_SEGMENT * widths.pitch(),
                LONG_SEGMENT,
            );
        }
    }

    /// Keeps the doors of the two walls that run along the axis on them, and in order.
    fn hold_doors(&mut self, room: VertexId, centres: bool) {
        let (plan, axis) = (self.plan, self.axis);
        let (Elastic { form, is_centred, .. }, widths) = (&plan.forms[room], plan.widths);
        let Thing { low, high, .. } = self.things[room.index()];
        let mut doors = SmallVec::<[(Side, i32, Place, [i32; 2]); 4]>::new();
        for end in End::all_at(room, plan.graph).filter(|&end| plan.sides[end].across() == axis) {
            let segment = if end.is_first() { 0 } else { plan.corridors[end.edge()].len() - 1 };
            let door = self.segment(end.edge(), segment).low;
            doors.push((plan.sides[end], self.springs.at(door), door, plan.sockets[end].insets));
        }
        doors.sort_by_key(|&(side, at, ..)| (side, at));
        for wall in doors.chunk_by(|a, b| a.0 == b.0) {
            for socket in wall.chunk_by(|a, b| a.3 == b.3) {
                let ((.., first, [before, after]), (.., last, _)) =
                    (socket[0], socket[socket.len() - 1]);
                self.springs.keep_order(low + before, first, RIGID);
                self.springs.keep_order(last + widths.passage + after, high, RIGID);
            }
            for two in wall.windows(2) {
                self.springs.keep_order(two[0].2 + widths.pitch(), two[1].2, RIGID);
            }
            let (.., last, [before, after]) = wall[wall.len() - 1];
            let margin = (form.size[axis] - widths.passage - before - after) / 2;
            if centres && *is_centred && wall.len() == 1 && margin > 0 {
                self.springs.keep_order(low + before + margin, last, OFF_THE_MIDDLE);
                self.springs.keep_order(
                    last + widths.passage + after + margin,
                    high,
                    OFF_THE_MIDDLE,
                );
            }
        }
    }

    /// Keeps each thing a wall away from those that it sees before it, in any of its rows.
    fn keep_apart(&mut self) {
        let things = &self.things;
        let first_row = things.iter().map(|thing| thing.rows.start).min().unwrap_or(0);
        let rows = things.iter().map(|thing| thing.rows.end - first_row).max().unwrap_or(0);
        let mut order: Vec<(i32, usize)> =
            things.iter().map(|it| self.springs.at(it.low)).zip(0..).collect();
        order.sort_unstable();
        let mut latest: Vec<Option<usize>> = vec![None; rows as usize];
        for (_, number) in order {
            let thing = &things[number];
            let mut previous = None;
            for row in &mut latest
                [(thing.rows.start - first_row) as usize..(thing.rows.end - first_row) as usize]
            {
                let seen = row.replace(number);
                if let Some(before) = seen.filter(|_| seen != previous).map(|it| &things[it]) {
                    let is_jog =
                        before.segment.zip(thing.segment).is_some_and(|((edge, a), (other, b))| {
                            edge == other && a.abs_diff(b) == 2 && self.is_jog(edge, a.midpoint(b))
                        });
                    let nearest =
                        if is_jog { before.low } else { before.high + self.plan.widths.wall };
                    self.springs.keep_order(nearest, thing.low, RIGID);
                }
                previous = seen;
            }
        }
    }
}
