//! Closes a loop through new rooms.
//!
//! The shortest way between its ends is bulged until it has a cell for each room, and the rooms take
//! the cells that suit them best. That only chooses places: each link is then routed by itself.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_graph::EdgeId;

use super::super::end::End;
use super::board::Board;
use super::canvas::{Canvas, Cell, LANE, Line};
use super::route::{Costs, Trail, route};

/// The least and the most that a bend costs a link, by chance, and what it costs a doorway.
const BENDS: (u32, u32) = (3, 9);
const BEND_IN_A_DOORWAY: u32 = 60;
/// What it costs to widen a room, and what it costs a way that has rooms enough to go round a corner.
const WIDENING: u32 = 12;
const NEEDLESS_WIDENING: u32 = 30;
/// The shortest way must pass on the right of the face that it closes.
const GUIDE: Costs = Costs { bend: 2, widening: WIDENING, slack: 3 };
/// How many ways of bulging are compared.
const BULGINGS: usize = 3;
/// What the places of the rooms cost: for a bend with no room on it, each link to come that has no
/// free cell to go to, and each cell of corridor in a link that is to be a doorway.
const BARE_BEND: u32 = 2;
const SHUT_IN: u32 = 3;
const CELL_IN_A_DOORWAY: u32 = 10;

/// What a room of the ear needs.
struct Need {
    /// Its links to come, on the left and on the right.
    links: [usize; 2],
    is_entered_by_a_doorway: bool,
}

pub(super) fn add(
    board: &mut Board<'_>,
    ear: &[End],
    is_doorway: &dyn Fn(EdgeId) -> bool,
    trail: &mut Trail,
    stream: &mut Stream,
) {
    board.canvas.keep_margin(3 + ear.len().isqrt() as i32);
    if ear.len() > 1 {
        let places = places(board, ear, is_doorway, trail, stream);
        for (end, at) in ear[1..].iter().zip(places) {
            board.place(end.room(board.graph), at);
        }
    }
    for &end in ear {
        let by_chance = BENDS.0 + stream.below((BENDS.1 - BENDS.0 + 1) as usize) as u32;
        let bend = if is_doorway(end.edge()) { BEND_IN_A_DOORWAY } else { by_chance };
        let slack = if ear.len() == 1 { 1 } else { 0 };
        let [from, to] =
            route(board, [end, end.other()], Costs { bend, widening: WIDENING, slack }, trail);
        // The slots next to the closed face leave the most for the links to come.
        board.draw(end, [from.slots[0], to.slots[1]], Line::from_slice(&board.canvas.pencilled));
    }
}

/// A free cell for each new room.
fn places(
    board: &mut Board<'_>,
    ear: &[End],
    is_doorway: &dyn Fn(EdgeId) -> bool,
    trail: &mut Trail,
    stream: &mut Stream,
) -> Vec<IVec2> {
    let ends = [ear[0], ear[ear.len() - 1].other()];
    let widening = if ear.len() > 2 { NEEDLESS_WIDENING } else { WIDENING };
    route(board, ends, Costs { widening, ..GUIDE }, trail);
    let need = |links: &[End]| {
        let around = &board.faces.around[links[1].room(board.graph)];
        let position = |end| around.iter().position(|&it| it == end).unwrap_or(0);
        let right =
            (position(links[0].other()) + around.len() - position(links[1]) - 1) % around.len();
        Need {
            links: [around.len() - 2 - right, right],
            is_entered_by_a_doorway: is_doorway(links[0].edge()),
        }
    };
    let needs: Vec<Need> = ear.windows(2).map(need).collect();

    loop {
        let shortest = cells_along(&board.canvas.pencilled);
        let doorsteps =
            ends.map(|end| board.ports(end).iter().map(|it| it.at + it.side.outward()).collect());
        let canvas = &mut board.canvas;
        let tries = if shortest.len() < needs.len() + 2 { BULGINGS } else { 1 };
        let mut longest = shortest.clone();
        let mut best: Option<(u32, Vec<IVec2>)> = None;
        for _ in 0..tries {
            let mut way = shortest.clone();
            mark(canvas, &way, Cell::Taken);
            while way.len() < needs.len() + 2 && bulge(canvas, &mut way, &doorsteps, stream) {}
            let chosen = seat(canvas, &way, &needs);
            mark(canvas, &way, Cell::Free);
            best = best.into_iter().chain(chosen).min_by_key(|(cost, _)| *cost);
            longest = way;
        }
        if let Some((_, places)) = best {
            return places;
        }
        // It is hemmed in, so it is stretched instead.
        let step = stream.below(longest.len() - 1);
        let axis = usize::from(longest[step].x == longest[step + 1].x);
        let gap = longest[step][axis].midpoint(longest[step + 1][axis]);
        let lacking = needs.len() + 2 - longest.len();
        canvas.pencilled = longest;
        canvas.open(axis, gap, lacking.isqrt() as i32);
    }
}

/// Every cell on lanes along a line, with both ends.
fn cells_along(line: &[IVec2]) -> Vec<IVec2> {
    let mut cells = vec![line[0]];
    for ends in line.windows(2) {
        let (step, length) =
            ((ends[1] - ends[0]).signum() * LANE, ends[0].manhattan_distance(ends[1]));
        cells.extend((1..=length as i32 / LANE).map(|number| ends[0] + step * number));
    }
    cells
}

fn mark(canvas: &mut Canvas, way: &[IVec2], cell: Cell) {
    for &at in &way[1..way.len() - 1] {
        canvas.set(at, cell);
    }
}

/// Pushes one step of the way aside, which makes it two cells longer. It must still begin and end on
/// one of the `doorsteps`.
fn bulge(
    canvas: &mut Canvas,
    way: &mut Vec<IVec2>,
    doorsteps: &[Vec<IVec2>; 2],
    stream: &mut Stream,
) -> bool {
    let steps = way.len() - 1;
    let first = stream.below(steps);
    // Outward if it can, since the face may have something to hold.
    for hand in [1, -1] {
        for step in (first..steps).chain(0..first) {
            let aside = (way[step + 1] - way[step]).perp() * hand;
            let cells = [way[step] + aside, way[step + 1] + aside];
            if cells.iter().all(|&cell| canvas.is_free(cell))
                && (step > 0 || doorsteps[0].contains(&cells[0]))
                && (step < steps - 1 || doorsteps[1].contains(&cells[1]))
            {
                way.splice(step + 1..step + 1, cells);
                for cell in cells {
                    canvas.set(cell, Cell::Taken);
                }
                return true;
            }
        }
    }
    false
}

/// The cells of the way that suit the rooms best, in order, and what they cost. `None` if it has too
/// few.
fn seat(canvas: &Canvas, way: &[IVec2], needs: &[Need]) -> Option<(u32, Vec<IVec2>)> {
    let spare = (way.len() - 2).checked_sub(needs.len())?;
    // For each cell: whether the way bends there, and the free cells on its left and on its right.
    let look = |cells: &[IVec2]| {
        let (arriving, leaving) = (cells[1] - cells[0], cells[2] - cells[1]);
        let turn = arriving.perp_dot(leaving).signum();
        let free = [-1, 1].map(|hand| {
            let beside = [arriving.perp() * hand, leaving.perp() * hand];
            let choices = &beside[..(1 - turn * hand) as usize];
            choices.iter().filter(|&&step| canvas.is_free(cells[1] + step)).count()
        });
        (turn != 0, free)
    };
    let cells: Vec<(bool, [usize; 2])> = way.windows(3).map(look).collect();

    // The least cost for that many rooms and that many cells of corridor, and whether a room was last.
    let index = |rooms: usize, corridor: usize| rooms * (spare + 1) + corridor;
    let mut least = vec![(0, false); index(needs.len(), spare) + 1];
    for (rooms, corridor) in
        (0..=needs.len()).flat_map(|it| (0..=spare).map(move |other| (it, other))).skip(1)
    {
        let (bends, free) = cells[rooms + corridor - 1];
        let as_room = rooms.checked_sub(1).map(|before| {
            let shut_in =
                |hand: usize| needs[before].links[hand].min(2).saturating_sub(free[hand]) as u32;
            (least[index(before, corridor)].0 + SHUT_IN * (shut_in(0) + shut_in(1)), true)
        });
        let as_corridor = corridor.checked_sub(1).map(|before| {
            let is_doorway = needs.get(rooms).is_some_and(|next| next.is_entered_by_a_doorway);
            let cost = BARE_BEND * u32::from(bends) + CELL_IN_A_DOORWAY * u32::from(is_doorway);
            (least[index(rooms, before)].0 + cost, false)
        });
        // Of two that cost the same, the one that keeps the rooms evenly spread.
        let is_behind = rooms * spare < corridor * needs.len();
        let choices = as_room.into_iter().chain(as_corridor);
        least[index(rooms, corridor)] =
            choices.min_by_key(|&(cost, is_room)| (cost, is_room == is_behind))?;
    }

    let (mut rooms, mut corridor) = (needs.len(), spare);
    let mut places = Vec::with_capacity(rooms);
    while rooms > 0 {
        if least[index(rooms, corridor)].1 {
            places.push(way[rooms + corridor]);
            rooms -= 1;
        } else {
            corridor -= 1;
        }
    }
    places.reverse();
    Some((least[index(needs.len(), spare)].0, places))
}
