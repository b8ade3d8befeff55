//! Gives each link of a template one of its doors. The links keep their order round the room, so
//! corridors can lead from the doors to where the sketch has them, and never cross.

use smallvec::SmallVec;

use super::end::End;
use crate::generate::layout::grown::form::{Form, FormSocket};
use crate::spec::{Side, Stencil};

/// What it costs that a corridor goes round a corner of the room, times the square of their number,
/// and that a door lies in a recess. A door off the middle of its wall costs 1.
const CORNER: u32 = 16;
const RECESS: u32 = 2;

/// A link's door.
#[derive(Clone, Copy)]
pub(super) struct Berth {
    pub(super) end: End,
    pub(super) socket: FormSocket,
    /// Its first square, from the low end of its side.
    pub(super) at: i32,
    /// The corners, clockwise, round which the corridor must go to the side that it is sketched on.
    pub(super) corners: i32,
}

/// `ends` are clockwise. The one that is the `entry` takes an entrance, and no other does.
pub(super) fn assign(
    (form, stencil): (&Form, &Stencil),
    ends: &[(End, Side)],
    entry: Option<End>,
    passage: i32,
) -> Option<Vec<Berth>> {
    let slots = slots(form, stencil, passage);
    let first = ends.iter().position(|&(end, _)| Some(end) == entry).unwrap_or(0);
    // Sides are counted on past the west, so that they rise all the way round.
    let from = |first: usize,
                sides: &mut dyn ExactSizeIterator<Item = Side>|
     -> SmallVec<[(usize, i32); 8]> {
        let sides: SmallVec<[Side; 8]> = sides.collect();
        let counted = |it: usize| {
            (
                it % sides.len(),
                sides[it % sides.len()].index() as i32 + 4 * (it / sides.len()) as i32,
            )
        };
        (first..first + sides.len()).map(counted).collect()
    };
    let links = from(first, &mut ends.iter().map(|it| it.1));
    let Some(&(_, first_side)) = links.first() else { return Some(Vec::new()) };

    let mut best: Option<(u32, Vec<Berth>)> = None;
    for (start, &(socket, _)) in
        slots.iter().enumerate().filter(|(_, it)| it.0.is_entrance == entry.is_some())
    {
        let clockwise = (first_side - socket.side.index() as i32).rem_euclid(4);
        let doors = from(start, &mut slots.iter().map(|it| it.0.side));
        for corners in [clockwise, clockwise - 4].into_iter().filter(|it| it.abs() <= 2) {
            if best.as_ref().is_some_and(|(least, _)| CORNER * (corners * corners) as u32 >= *least)
            {
                continue;
            }
            let berth = |link: usize, door: usize| {
                let (socket, at) = slots[doors[door].0];
                let corners = corners + (links[link].1 - first_side) - (doors[door].1 - doors[0].1);
                Berth { end: ends[links[link].0].0, socket, at, corners }
            };
            let cost = |link: usize, door: usize| {
                let Berth { socket, at, corners, .. } = berth(link, door);
                let is_off =
                    (2 * at + passage - form.size[socket.side.across()]).abs() > 2 * passage;
                let cost = CORNER * (corners * corners) as u32
                    + RECESS * u32::from(socket.recess > 0)
                    + u32::from(is_off);
                (link == 0 || !socket.is_entrance).then_some(cost)
            };
            let found = cheapest(links.len(), doors.len(), cost);
            let found = found.map(|(cost, doors)| {
                (
                    cost,
                    doors.into_iter().enumerate().map(|(link, door)| berth(link, door)).collect(),
                )
            });
            best = best.into_iter().chain(found).min_by_key(|(cost, _)| *cost);
        }
    }
    best.map(|(_, berths)| berths)
}

/// The stencil's doors in the form, clockwise, each with its first square along its side.
fn slots(form: &Form, stencil: &Stencil, passage: i32) -> Vec<(FormSocket, i32)> {
    let axes = form.template.map(|template| template.axes).unwrap_or_default();
    let slot = |&(number, offset): &(usize, i32)| {
        let (own, socket) = (stencil.sockets[number], form.sockets[number]);
        let is_reversed = axes[own.side.across()].element_sum() < 0;
        (
            socket,
            socket.insets[0] + if is_reversed { own.length - passage - offset } else { offset },
        )
    };
    let mut slots: Vec<(FormSocket, i32)> = stencil.slots.iter().map(slot).collect();
    slots.sort_by_key(|&(socket, at)| {
        (socket.side, if socket.side.grows_clockwise() { at } else { -at })
    });
    slots
}

/// Ever later doors for the links, of which the first takes the first, at the least `cost`.
fn cheapest(
    links: usize,
    doors: usize,
    cost: impl Fn(usize, usize) -> Option<u32>,
) -> Option<(u32, Vec<usize>)> {
    // For each link and door: the least cost of the links up to it among the doors up to that, and
    // the door that it then takes.
    let mut least: SmallVec<[Option<(u32, usize)>; 32]> =
        SmallVec::from_elem(Some((cost(0, 0)?, 0)), doors);
    for link in 1..links {
        least.push(None);
        for door in 1..doors {
            let here = least[(link - 1) * doors + door - 1]
                .and_then(|(before, _)| Some((before + cost(link, door)?, door)));
            least.push(least[link * doors + door - 1].into_iter().chain(here).min());
        }
    }
    let (total, _) = least[links * doors - 1]?;
    let (mut taken, mut last) = (vec![0; links], doors);
    for link in (0..links).rev() {
        last = least[link * doors + last - 1]?.1;
        taken[link] = last;
    }
    Some((total, taken))
}
