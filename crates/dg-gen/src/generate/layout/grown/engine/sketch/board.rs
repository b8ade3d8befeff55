//! A sketch while it is drawn: the canvas, and where each room can still take which link.
//!
//! Each side of a room has a few *slots*, numbered clockwise. A link takes one that leaves slots
//! enough, in the right order, for those still to come. So no link is ever shut in.

use std::ops::RangeInclusive;

use dg_geom::glam::IVec2;
use dg_graph::{Graph, VertexId};
use smallvec::SmallVec;

use super::super::end::End;
use super::canvas::{Area, Canvas, Cell, Line, is_gap};
use super::faces::Faces;
use crate::spec::Side;
use crate::table::Table;

/// A place where a link can leave a room.
#[derive(Clone, Copy)]
pub(super) struct Port {
    /// The cell of the gap just outside.
    pub(super) at: IVec2,
    pub(super) side: Side,
    /// The first and the last slot that it could take.
    pub(super) slots: [usize; 2],
    /// The sides that could take the link before this one, clockwise, and after it.
    pub(super) sides_beside: [u32; 2],
    /// Whether the room must first be widened to reach it.
    pub(super) is_beyond: bool,
}

pub(super) type Ports = SmallVec<[Port; 8]>;

pub(super) struct Board<'a> {
    pub(super) graph: &'a Graph,
    pub(super) faces: &'a Faces,
    pub(super) canvas: Canvas,
    /// For each room, the end in each slot.
    slots: Table<VertexId, SmallVec<[Option<End>; 8]>>,
    slot_of: Table<End, Option<usize>>,
    /// For each room, its links that are still to come.
    pub(super) to_come: Table<VertexId, usize>,
}

impl<'a> Board<'a> {
    pub(super) fn new(graph: &'a Graph, faces: &'a Faces, doors_a_side: &[usize]) -> Board<'a> {
        Board {
            graph,
            faces,
            canvas: Canvas::new(graph.vertex_count(), graph.edge_count()),
            slots: doors_a_side.iter().map(|doors| SmallVec::from_elem(None, 4 * doors)).collect(),
            slot_of: Table::filled(2 * graph.edge_count(), None),
            to_come: graph.vertices().map(|room| graph.degree(room)).collect(),
        }
    }

    pub(super) fn doors_a_side(&self, room: VertexId) -> usize {
        self.slots[room].len() / 4
    }

    /// For an end that is drawn.
    pub(super) fn side(&self, end: End) -> Side {
        Side::CLOCKWISE[self.slot_of[end].unwrap_or(0) / self.doors_a_side(end.room(self.graph))]
    }

    pub(super) fn place(&mut self, room: VertexId, at: IVec2) {
        self.canvas.areas[room] = Area { low: at, high: at };
        self.paint_room(room);
    }

    fn paint_room(&mut self, room: VertexId) {
        let cell = if self.to_come[room] > 0 { Cell::Waiting } else { Cell::Taken };
        self.canvas.paint(self.canvas.areas[room], cell);
    }

    /// Widens a room over the gap in which a port beyond it lies.
    pub(super) fn widen(&mut self, room: VertexId, port: Port) {
        let axis = port.side.across();
        let gap = port.at[axis];
        self.canvas.open(axis, gap, 1);
        let area = &mut self.canvas.areas[room];
        area.low[axis] = area.low[axis].min(gap + 1);
        area.high[axis] = area.high[axis].max(gap + 1);
        self.paint_room(room);
    }

    /// Draws the link that leaves by `end`, whose two ends take those slots.
    pub(super) fn draw(&mut self, end: End, slots: [usize; 2], mut line: Line) {
        for ends in line.windows(2) {
            self.canvas
                .paint(Area { low: ends[0].min(ends[1]), high: ends[0].max(ends[1]) }, Cell::Taken);
        }
        for (end, slot) in [end, end.other()].into_iter().zip(slots) {
            let room = end.room(self.graph);
            self.slots[room][slot] = Some(end);
            self.slot_of[end] = Some(slot);
            self.to_come[room] -= 1;
            self.paint_room(room);
        }
        if !end.is_first() {
            line.reverse();
        }
        self.canvas.lines[end.edge()] = line;
    }

    /// Where a link can leave its room. There is always a place.
    pub(super) fn ports(&self, end: End) -> Ports {
        let room = end.room(self.graph);
        let (slots, a_side) = (&self.slots[room], self.doors_a_side(room));
        // A bridge comes before all loops at the room or after them, so it disturbs no order.
        let (first, count) = match self.faces.left_of[end] {
            Some(_) => self.slots_in_order(end),
            None => (0, slots.len()),
        };
        let mut runs = SmallVec::<[[usize; 2]; 4]>::new();
        for slot in
            (first..first + count).map(|slot| slot % slots.len()).filter(|&it| slots[it].is_none())
        {
            match runs.last_mut() {
                Some([_, last]) if *last + 1 == slot && !slot.is_multiple_of(a_side) => {
                    *last = slot
                }
                _ => runs.push([slot; 2]),
            }
        }
        let area = self.canvas.areas[room];
        let mut ports = Ports::new();
        for (number, &run) in runs.iter().enumerate() {
            let side = Side::CLOCKWISE[run[0] / a_side];
            let (axis, sides_beside) =
                (side.across(), [number, runs.len() - 1 - number].map(|it| it as u32));
            let mut at = if side.is_high() { area.high } else { area.low } + side.outward();
            let (from, to) = self.stretch(room, side, run).into_inner();
            let has_lane =
                (from.max(area.low[axis])..=to.min(area.high[axis])).any(|it| !is_gap(it));
            for coordinate in (from..=to).filter(|&it| !has_lane || !is_gap(it)) {
                at[axis] = coordinate;
                let is_beyond = !(area.low[axis]..=area.high[axis]).contains(&coordinate);
                ports.push(Port { at, side, slots: run, sides_beside, is_beyond });
            }
        }
        ports
    }

    /// The first of the slots that keep the order round the room, and their number.
    fn slots_in_order(&self, end: End) -> (usize, usize) {
        let room = end.room(self.graph);
        let (around, slots) = (&self.faces.around[room], self.slots[room].len());
        let position = around.iter().position(|&it| it == end).unwrap_or(0);
        let following = around[position + 1..].iter().chain(&around[..position]);
        let drawn = |(skipped, &end): (usize, &End)| Some((skipped, self.slot_of[end]?));
        let before = following.clone().rev().enumerate().find_map(drawn);
        let after = following.enumerate().find_map(drawn);
        let (Some((skipped_before, previous)), Some((skipped_after, next))) = (before, after)
        else {
            return (0, slots);
        };
        let between = (next + slots - previous - 1) % slots;
        (previous + 1 + skipped_before, between - skipped_before - skipped_after)
    }

    /// The coordinates along a side between the doors on either hand of a run of free slots.
    fn stretch(
        &self,
        room: VertexId,
        side: Side,
        [first, last]: [usize; 2],
    ) -> RangeInclusive<i32> {
        let (slots, a_side) = (&self.slots[room], self.doors_a_side(room));
        let door = |&end: &End| {
            let line = &self.canvas.lines[end.edge()];
            line[if end.is_first() { 0 } else { line.len() - 1 }][side.across()]
        };
        let before = slots[side.index() * a_side..first].iter().flatten().next_back().map(door);
        let after = slots[last + 1..(side.index() + 1) * a_side].iter().flatten().next().map(door);
        let (lower, higher) =
            if side.grows_clockwise() { (before, after) } else { (after, before) };
        let Area { low, high } = self.canvas.areas[room];
        lower.map_or(low[side.across()] - 1, |it| it + 1)
            ..=higher.map_or(high[side.across()] + 1, |it| it - 1)
    }
}
