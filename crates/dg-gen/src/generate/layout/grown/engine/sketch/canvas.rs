//! A grid of lanes with a gap between each two, any of which can be opened into a new lane.
//!
//! Lanes have odd coordinates and gaps even ones. Rooms and links lie on lanes alone, so the free
//! cells of a face always hang together, and a way through gaps needs only those to be opened.

use dg_geom::glam::IVec2;
use dg_graph::{EdgeId, VertexId};
use smallvec::SmallVec;

use crate::table::Table;

/// From one lane to the next.
pub(in super::super) const LANE: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Free,
    Taken,
    /// Of a room that has links to come, so that the cells before it are best left free.
    Waiting,
}

/// The cells of a room, from `low` to `high` inclusive. It covers several lanes only if one of its
/// sides has several doors.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct Area {
    pub(in super::super) low: IVec2,
    pub(in super::super) high: IVec2,
}

impl Area {
    pub(super) fn holds(self, at: IVec2) -> bool {
        at.cmpge(self.low).all() && at.cmple(self.high).all()
    }
}

/// The ends and bends of a link. An end lies somewhere in its room, in line with its door.
pub(in super::super) type Line = SmallVec<[IVec2; 4]>;

pub(super) struct Canvas {
    size: IVec2,
    rows: Vec<Vec<Cell>>,
    /// Round all that is painted.
    pub(super) used: Area,
    pub(super) areas: Table<VertexId, Area>,
    pub(super) lines: Table<EdgeId, Line>,
    /// Points that are not painted, and move with the rest. Those in a gap move onto its new lane.
    pub(super) pencilled: Vec<IVec2>,
}

pub(super) fn is_gap(coordinate: i32) -> bool {
    coordinate & 1 == 0
}

impl Canvas {
    pub(super) fn new(rooms: usize, links: usize) -> Canvas {
        let half = LANE * (rooms.isqrt() as i32 + 3) + 1;
        let size = IVec2::splat(2 * half + 1);
        Canvas {
            size,
            rows: vec![vec![Cell::Free; size.x as usize]; size.y as usize],
            used: Area { low: IVec2::splat(half), high: IVec2::splat(half) },
            areas: Table::filled(rooms, Area::default()),
            lines: Table::filled(links, Line::new()),
            pencilled: Vec::new(),
        }
    }

    /// All beyond the edge is taken.
    pub(super) fn get(&self, at: IVec2) -> Cell {
        let cell = self.rows.get(at.y as usize).and_then(|row| row.get(at.x as usize));
        cell.copied().unwrap_or(Cell::Taken)
    }

    pub(super) fn is_free(&self, at: IVec2) -> bool {
        self.get(at) == Cell::Free
    }

    /// One cell, which does not count as used.
    pub(super) fn set(&mut self, at: IVec2, cell: Cell) {
        self.rows[at.y as usize][at.x as usize] = cell;
    }

    pub(super) fn paint(&mut self, Area { low, high }: Area, cell: Cell) {
        for row in &mut self.rows[low.y as usize..=high.y as usize] {
            row[low.x as usize..=high.x as usize].fill(cell);
        }
        self.used = Area { low: self.used.low.min(low), high: self.used.high.max(high) };
    }

    /// Opens each gap in which a pencilled point lies.
    pub(super) fn open_pencilled_gaps(&mut self) {
        for position in 0..self.pencilled.len() {
            for axis in 0..2 {
                let coordinate = self.pencilled[position][axis];
                if is_gap(coordinate) {
                    self.open(axis, coordinate, 1);
                }
            }
        }
    }

    /// Leaves at least that many free lanes on every side.
    pub(super) fn keep_margin(&mut self, lanes: i32) {
        for axis in 0..2 {
            let more = lanes + self.size[axis] / (4 * LANE);
            if self.used.low[axis] < LANE * lanes {
                self.open(axis, 0, more);
            }
            if self.size[axis] - 1 - self.used.high[axis] < LANE * lanes {
                self.open(axis, self.size[axis] - 1, more);
            }
        }
    }

    /// Puts new lanes into a gap. Whatever crosses it is stretched.
    pub(super) fn open(&mut self, axis: usize, gap: i32, lanes: i32) {
        let added = LANE * lanes;
        let (at, copies) = (gap as usize, added as usize);
        self.size[axis] += added;
        if axis == 0 {
            for row in &mut self.rows {
                let (cell, length) = (row[at], row.len());
                row.resize(length + copies, cell);
                row.copy_within(at..length, at + copies);
                row[at..at + copies].fill(cell);
            }
        } else {
            self.rows.splice(at..at, vec![self.rows[at].clone(); copies]);
        }

        let areas = self.areas.iter_mut().chain([&mut self.used]);
        let corners = areas.flat_map(|area| [&mut area.low, &mut area.high]);
        let shift = |point: &mut IVec2| match point[axis].cmp(&gap) {
            std::cmp::Ordering::Less => {}
            std::cmp::Ordering::Equal => point[axis] += 1,
            std::cmp::Ordering::Greater => point[axis] += added,
        };
        corners.chain(self.lines.iter_mut().flatten()).chain(&mut self.pencilled).for_each(shift);
    }
}
