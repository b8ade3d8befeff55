//! Finds the way for a link between two rooms that are placed, and opens the gaps that it needs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_geom::glam::IVec2;

use super::super::end::End;
use super::board::{Board, Port};
use super::canvas::{Area, Canvas, Cell, LANE, is_gap};
use crate::spec::Side;

/// What a way costs: for a step along a lane, one along a gap, each gap that must be opened,
/// and each cell that it takes from before a waiting room.
const STEP: u32 = 2;
const STEP_IN_A_GAP: u32 = 3;
const OPENING: u32 = 12;
const BLOCKING: u32 = 2;
/// The search heads for its goal as if each step to there cost this much. Above `STEP`, it looks at
/// far fewer cells and may miss the very best way.
const STEP_AHEAD: u32 = 3;

/// What a way costs besides.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    pub(super) bend: u32,
    /// For a door that needs a lane of its own beside another.
    pub(super) widening: u32,
    /// For each side by which an end leaves the face on the way's left wider than it need be.
    pub(super) slack: u32,
}

/// For each cell within a lane of what is drawn, the direction in which the search came to it. It is
/// kept empty between searches.
#[derive(Default)]
pub(super) struct Trail {
    area: Area,
    headings: Vec<Option<Side>>,
    reached: Vec<usize>,
    queue: BinaryHeap<Visit>,
}

impl Trail {
    fn cover(&mut self, used: Area) {
        self.area = Area { low: used.low - LANE, high: used.high + LANE };
        let cells = (self.area.high - self.area.low + 1).element_product() as usize;
        self.headings.resize(cells.max(self.headings.len()), None);
    }

    fn position(&self, at: IVec2) -> Option<usize> {
        let (at, last) =
            ((at - self.area.low).as_uvec2(), (self.area.high - self.area.low).as_uvec2());
        at.cmple(last).all().then(|| (at.y * (last.x + 1) + at.x) as usize)
    }

    /// The position of a cell that the search has yet to reach.
    fn new_position(&self, at: IVec2) -> Option<usize> {
        self.position(at).filter(|&position| self.headings[position].is_none())
    }
}

/// Pencils the ends and bends of a way that leaves by `from` and arrives at `to`, and returns its
/// ports. The two ends must lie in one face.
pub(super) fn route(
    board: &mut Board<'_>,
    [from, to]: [End; 2],
    costs: Costs,
    trail: &mut Trail,
) -> [Port; 2] {
    let mut is_widened = [false; 2];
    loop {
        let [starts, goals] =
            [(from, is_widened[0]), (to, is_widened[1])].map(|(end, is_widened)| {
                let mut ports = board.ports(end);
                ports.retain(|port| !(port.is_beyond && is_widened));
                ports
            });
        let ports = search(&mut board.canvas, &starts, &goals, costs, trail);
        let Some(beyond) = ports.iter().position(|port| port.is_beyond) else {
            board.canvas.open_pencilled_gaps();
            return ports;
        };
        board.widen([from, to][beyond].room(board.graph), ports[beyond]);
        is_widened[beyond] = true;
    }
}

/// A cell in the queue. The least estimate comes first, and of those the one that has come furthest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    estimate: Reverse<u32>,
    cost: u32,
    at: [i32; 2],
    heading: Side,
    /// The goal that it enters, if that is all that is left to do.
    goal: Option<u16>,
}

fn search(
    canvas: &mut Canvas,
    starts: &[Port],
    goals: &[Port],
    costs: Costs,
    trail: &mut Trail,
) -> [Port; 2] {
    let of_port = |port: &Port, hand: usize| {
        let opening = if is_gap(port.at[port.side.across()]) { costs.widening } else { 0 };
        opening + costs.slack * port.sides_beside[hand]
    };
    let low = goals.iter().map(|port| port.at).fold(IVec2::MAX, IVec2::min);
    let high = goals.iter().map(|port| port.at).fold(IVec2::MIN, IVec2::max);
    let ahead = |at: IVec2| at.manhattan_distance(at.clamp(low, high));
    let visit = |cost: u32, at: IVec2, heading, goal| Visit {
        estimate: Reverse(cost + STEP_AHEAD * ahead(at)),
        cost,
        at: at.into(),
        heading,
        goal,
    };
    trail.cover(canvas.used);
    trail.queue.extend(starts.iter().map(|port| visit(of_port(port, 0), port.at, port.side, None)));

    let goal = loop {
        let Visit { cost, at, heading, goal, .. } =
            trail.queue.pop().expect("a face hangs together");
        if let Some(goal) = goal {
            break goals[usize::from(goal)];
        }
        let at = IVec2::from(at);
        let Some(position) = trail.new_position(at) else { continue };
        trail.headings[position] = Some(heading);
        trail.reached.push(position);
        let bend = |toward: Side| if toward == heading { 0 } else { costs.bend };
        if ahead(at) == 0 {
            for (number, port) in (0..).zip(goals).filter(|(_, port)| port.at == at) {
                let cost = cost + of_port(port, 1) + bend(port.side.opposite());
                trail.queue.push(visit(cost, at, heading, Some(number)));
            }
        }
        for toward in Side::CLOCKWISE {
            if let Some((next, step)) = step(canvas, at, heading, toward)
                && trail.new_position(next).is_some()
            {
                trail.queue.push(visit(cost + step + bend(toward), next, toward, None));
            }
        }
    };
    let start = retrace(canvas, starts, goal, trail);
    trail.queue.clear();
    for position in trail.reached.drain(..) {
        trail.headings[position] = None;
    }
    [start, goal]
}

/// Where a step leads, and what it costs. The search stops in a gap only beside something: those
/// cells lead all round a face, and elsewhere the lanes are free.
fn step(canvas: &Canvas, at: IVec2, heading: Side, toward: Side) -> Option<(IVec2, u32)> {
    let (forward, aside) = (toward.outward(), toward.outward().perp());
    let next = at + forward;
    if !canvas.is_free(next) {
        return None;
    }
    if is_gap(at[toward.across()]) {
        let is_beside =
            |cell: IVec2| !canvas.is_free(cell + aside) || !canvas.is_free(cell - aside);
        let is_tight = match is_gap(next[toward.axis()]) {
            true => is_beside(at) || is_beside(next + forward),
            false => is_beside(next),
        };
        return is_tight
            .then_some((next, STEP_IN_A_GAP + if toward == heading { 0 } else { OPENING }));
    }
    let (next, steps) = match is_gap(next[toward.axis()]) {
        true if canvas.is_free(next + forward) => (next + forward, 2),
        true => return Some((next, STEP)),
        false => (next, 1),
    };
    Some((next, steps * STEP + BLOCKING * blocked_rooms(canvas, next, toward)))
}

/// The waiting rooms on either hand of a cell.
fn blocked_rooms(canvas: &Canvas, at: IVec2, heading: Side) -> u32 {
    let aside = heading.outward().perp() * LANE;
    u32::from(canvas.get(at + aside) == Cell::Waiting)
        + u32::from(canvas.get(at - aside) == Cell::Waiting)
}

/// Pencils the way by which the search came to the goal, and returns the port at which it began.
fn retrace(canvas: &mut Canvas, starts: &[Port], goal: Port, trail: &Trail) -> Port {
    canvas.pencilled.clear();
    canvas.pencilled.push(goal.at - goal.side.outward());
    let (mut at, mut onward) = (goal.at, goal.side.opposite());
    loop {
        // A cell that was not reached was passed over.
        let heading = trail.position(at).and_then(|it| trail.headings[it]).unwrap_or(onward);
        if heading != onward {
            canvas.pencilled.push(at);
        }
        let before = at - heading.outward();
        if let Some(&start) = starts.iter().find(|port| port.at == at && port.side == heading) {
            canvas.pencilled.push(before);
            canvas.pencilled.reverse();
            return start;
        }
        (at, onward) = (before, heading);
    }
}
