//! Finds where a template can have doors.

use dg_geom::glam::IVec2;

use super::squares::{Mistake, Square, Squares};
use crate::spec::side::Side;

/// A stretch of a template's outer wall in which a door may be, in the squares of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Socket {
    /// The way that a door in it faces.
    pub side: Side,
    /// Its upper or left square of wall. That is -1 where the floor reaches the edge of the rows.
    pub first: IVec2,
    /// Its squares, to the right or down.
    pub length: i32,
    /// Whether it is for the way in.
    pub is_entrance: bool,
}

/// The template's floor lies in a box from `low` to just before `high`.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub(super) low: IVec2,
    pub(super) high: IVec2,
    pub(super) passage: i32,
    pub(super) wall: i32,
}

/// A door in one socket leads straight out of the box, and keeps a wall from the room and from any
/// door on another side.
pub(super) fn find(squares: &Squares, measures: Measures) -> Result<Vec<Socket>, Mistake> {
    let is_marked = |at: &IVec2| matches!(squares.get(*at), Square::Socket | Square::Entrance);
    let has_marks = squares.places().any(|at| is_marked(&at));
    let (mut runs, mut doors) = (Vec::new(), Vec::new());
    for side in Side::CLOCKWISE {
        let walls = outer_walls(squares, side, measures);
        for run in runs_of(&walls, side, squares, has_marks) {
            let clear = doors_in(run, &walls, measures, has_marks);
            runs.extend((!clear.is_empty()).then_some(run));
            doors.push(clear);
        }
    }
    let serves =
        |at: IVec2| runs.iter().any(|run| at.clamp(run.first, run.square(run.length - 1)) == at);
    if let Some(at) = squares.places().filter(is_marked).find(|&at| !serves(at)) {
        let allowed = format!(
            "wall there, or a socket of {} in a row, beside the floor, from which a corridor can lead \
             straight out and keep {} from the room",
            measures.passage, measures.wall
        );
        return Err(Mistake::at(at, "a socket that leads nowhere", allowed));
    }
    let sockets = apart(doors, measures);
    if sockets.is_empty() {
        let allowed = format!(
            "a room with an outer wall of {} for a door, as growth.passage asks",
            measures.passage
        );
        return Err(Mistake { at: None, found: "no place for a door".into(), allowed });
    }
    Ok(sockets)
}

impl Socket {
    fn square(self, number: i32) -> IVec2 {
        self.first + self.side.outward().perp().abs() * number
    }

    /// Where its wall meets the floor, along the axis that it faces.
    pub(crate) fn level(self) -> i32 {
        self.first[self.side.axis()] + i32::from(!self.side.is_high())
    }

    /// The upper left and the lower right of its corridor, up to a wall beyond the box.
    fn corridor(self, Measures { low, high, wall, .. }: Measures) -> [IVec2; 2] {
        let (axis, mut near, mut far) = (self.side.axis(), self.first, self.square(self.length));
        (near[axis], far[axis]) = match self.side.is_high() {
            true => (self.level(), high[axis] + wall),
            false => (low[axis] - wall, self.level()),
        };
        [near, far]
    }
}

/// For each line through the box, the last square before the floor as one comes from that side.
fn outer_walls(squares: &Squares, side: Side, Measures { low, high, .. }: Measures) -> Vec<IVec2> {
    let wall = |along: i32| {
        let mut at = if side.is_high() { high - 1 } else { low };
        at[side.across()] = along;
        while !squares.is_floor(at) {
            at -= side.outward();
        }
        at + side.outward()
    };
    (low[side.across()]..high[side.across()]).map(wall).collect()
}

/// The straight stretches of those `walls` that have one mark, or all if the template has no marks.
fn runs_of(walls: &[IVec2], side: Side, squares: &Squares, has_marks: bool) -> Vec<Socket> {
    let is_alike = |a: &IVec2, b: &IVec2| {
        a[side.axis()] == b[side.axis()] && squares.get(*a) == squares.get(*b)
    };
    let runs =
        walls.chunk_by(is_alike).filter(|run| !has_marks || squares.get(run[0]) != Square::Solid);
    let socket = |run: &[IVec2]| Socket {
        side,
        first: run[0],
        length: run.len() as i32,
        is_entrance: squares.get(run[0]) == Square::Entrance,
    };
    runs.map(socket).collect()
}

/// Each door of a run that keeps a wall from what juts out beside it. Where no marks ask for them,
/// doors also keep off the ends of a wall that is long enough.
fn doors_in(run: Socket, walls: &[IVec2], measures: Measures, has_marks: bool) -> Vec<Socket> {
    let Measures { low, passage, wall, .. } = measures;
    let inset = if has_marks { 0 } else { wall.min((run.length - passage) / 2).max(0) };
    let is_clear = |door: &Socket| {
        let first = (door.first - low)[run.side.across()];
        let near = walls
            .iter()
            .take((first + passage + wall) as usize)
            .skip((first - wall).max(0) as usize);
        near.into_iter().all(|&other| (other - door.first).dot(run.side.outward()) <= 0)
    };
    let door = |number| Socket { first: run.square(number), length: passage, ..run };
    (inset..=run.length - passage - inset).map(door).filter(is_clear).collect()
}

/// Joins the doors of each run into sockets. Of two on different sides that would be too close, an
/// entrance stays, or else that of the shorter run.
fn apart(mut runs: Vec<Vec<Socket>>, measures: Measures) -> Vec<Socket> {
    runs.sort_by_key(|doors| (doors.first().is_some_and(|door| !door.is_entrance), doors.len()));
    let mut sockets: Vec<Socket> = Vec::new();
    for doors in runs {
        let earlier = sockets.len();
        for door in doors {
            let [low, high] = door.corridor(measures);
            let is_too_close = |other: &Socket| {
                let [other_low, other_high] = other.corridor(measures);
                other.side != door.side
                    && (low - other_high).max(other_low - high).max_element() < measures.wall
            };
            if sockets[..earlier].iter().any(is_too_close) {
                continue;
            }
            match sockets[earlier..].last_mut() {
                Some(last) if last.square(last.length - door.length + 1) == door.first => {
                    last.length += 1
                }
                _ => sockets.push(door),
            }
        }
    }
    sockets.sort_by_key(|socket| (socket.side, socket.first[socket.side.across()]));
    sockets
}

/// As many doors as can be had at once, each as its socket and its first square along that. Each
/// entrance has one, in its middle.
pub(super) fn slots(sockets: &[Socket], passage: i32, wall: i32) -> Vec<(usize, i32)> {
    let mut order: Vec<usize> = (0..sockets.len()).collect();
    order.sort_by_key(|&socket| !sockets[socket].is_entrance);
    let mut slots: Vec<(usize, i32)> = Vec::new();
    for number in order {
        let socket = sockets[number];
        let (first, play) = (socket.first[socket.side.across()], socket.length - passage);
        for offset in if socket.is_entrance { play / 2..=play / 2 } else { 0..=play } {
            let is_near = |&(other, at): &(usize, i32)| {
                let other = sockets[other];
                let other_first = other.first[other.side.across()] + at;
                other.side == socket.side && (other_first - first - offset).abs() < passage + wall
            };
            if !slots.iter().any(is_near) {
                slots.push((number, offset));
            }
        }
    }
    slots
}
