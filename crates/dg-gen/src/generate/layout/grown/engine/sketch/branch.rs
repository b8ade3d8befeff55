//! Puts a new room next to an old one, making space where there is none.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::super::end::End;
use super::board::{Board, Port};
use super::canvas::{Canvas, Cell, LANE, Line, is_gap};
use crate::spec::Side;

/// What a place costs: for each gap that must be opened, each waiting room before which it lies,
/// each of the new room's links that has no free cell to go to, and at most by chance.
const OPENING: f64 = 4.0;
const BLOCKING: f64 = 2.0;
const SHUT_IN: f64 = 3.0;
const CHANCE: f64 = 2.0;
/// For each room that will hang on it, up to `HEAVY`, if all round it is taken.
const CROWDING: f64 = 1.5;
const HEAVY: usize = 12;
/// For a heavier room from which no lane leads straight out of the sketch. It may be walled in.
const NO_WAY_OUT: f64 = 12.0;
/// For making the sketch's box larger.
const SPRAWL: f64 = 1.2;

/// Draws the link that leaves by `end`, and the room on which `weight` rooms hang at its other end.
pub(super) fn add(board: &mut Board<'_>, end: End, weight: usize, stream: &mut Stream) {
    let (old, new) = (end.room(board.graph), end.other().room(board.graph));
    let onward = board.to_come[new] - 1;
    board.canvas.keep_margin(4);
    let rated = board.ports(end).into_iter().map(|port| {
        (cost(&board.canvas, port, onward, weight) + stream.between(0.0, CHANCE), port)
    });
    let (_, port) =
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).expect("a room has a port for each link");

    let outward = port.side.outward();
    board.canvas.pencilled = vec![port.at - outward, port.at + outward];
    if port.is_beyond {
        board.widen(old, port);
    }
    board.canvas.open_pencilled_gaps();
    let canvas = &mut board.canvas;
    if !canvas.is_free(canvas.pencilled[1]) {
        let axis = port.side.axis();
        canvas.pencilled[1] -= outward;
        canvas.open(axis, canvas.pencilled[1][axis], 1);
    }
    let line = Line::from_slice(&canvas.pencilled);
    board.place(new, line[1]);
    let a_side = board.doors_a_side(new);
    let slot = port.side.opposite().index() * a_side + stream.below(a_side);
    board.draw(end, [port.slots[0] + stream.below(port.slots[1] - port.slots[0] + 1), slot], line);
}

fn cost(canvas: &Canvas, port: Port, onward: usize, weight: usize) -> f64 {
    let outward = port.side.outward();
    let at = port.at + outward;
    let openings = u32::from(is_gap(at[port.side.across()])) + u32::from(!canvas.is_free(at));
    let beside = Side::CLOCKWISE.into_iter().filter(|&it| it != port.side.opposite());
    let beside = beside.map(|side| canvas.get(at + side.outward() * LANE));
    let blocked = beside.clone().filter(|&cell| cell == Cell::Waiting).count();
    let free = beside.filter(|&cell| cell == Cell::Free).count();
    let sprawls = !canvas.used.holds(at);
    OPENING * f64::from(openings)
        + BLOCKING * blocked as f64
        + SHUT_IN * onward.min(3).saturating_sub(free) as f64
        + CROWDING * (weight - 1).min(HEAVY) as f64 * crowding(canvas, at, outward, weight)
        + if sprawls { SPRAWL } else { 0.0 }
        + if weight > HEAVY && !has_a_way_out(canvas, at) { NO_WAY_OUT } else { 0.0 }
}

fn has_a_way_out(canvas: &Canvas, from: IVec2) -> bool {
    Side::CLOCKWISE.into_iter().any(|side| {
        let ray = (1..).map(|lanes| from + side.outward() * LANE * lanes);
        ray.take_while(|&at| canvas.used.holds(at)).all(|at| canvas.is_free(at))
    })
}

/// The share of the cells ahead that are taken, in a square that could hold that many rooms.
fn crowding(canvas: &Canvas, at: IVec2, outward: IVec2, weight: usize) -> f64 {
    let reach = match weight {
        0..=2 => return 0.0,
        3..=HEAVY => 1,
        _ => 2,
    };
    let middle = at + outward * LANE * reach;
    let offsets = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
    let taken = offsets.filter(|&offset| !canvas.is_free(middle + offset * LANE)).count();
    taken as f64 / f64::from((2 * reach + 1).pow(2))
}
