//! Finds the floor of a room, and refuses to guess where its drawing leaves a doubt.

use std::collections::VecDeque;

use dg_gen::geom::glam::IVec2;

use super::marks::{Marks, SIDES};
use super::meanings::Meaning;

/// Walls that do not hold the room in.
pub(super) struct Leak {
    /// The narrowest square on the way out. `None` if nothing lies between the walls.
    pub(super) gap: Option<usize>,
}

impl Marks {
    /// Makes floor of all that cannot be reached from the edge. That is refused if more seems to be
    /// inside the room: a square with walls on all sides, or more between walls than is enclosed.
    pub(super) fn enclose(&mut self) -> Result<(), Leak> {
        let squares = 0..self.lattice.cells();
        let is_on_the_edge = |&it: &usize| self.neighbours(it).count() < 4 && !self.is_solid(it);
        let way_out = self.flood(squares.clone().filter(is_on_the_edge));
        self.is_floor =
            squares.clone().map(|it| !self.is_solid(it) && way_out[it].is_none()).collect();

        let spans = self.spans();
        let axes_walled = |square: usize| spans[square].iter().flatten().count();
        let leaked = squares.filter(|&it| way_out[it].is_some() && axes_walled(it) > 0);
        let enclosed = self.is_floor.iter().filter(|&&it| it).count();
        let surrounded = leaked.clone().find(|&it| axes_walled(it) == 2);
        if enclosed > 0 && surrounded.is_none() && leaked.clone().count() <= enclosed {
            return Ok(());
        }
        let next = |&square: &usize| way_out[square].filter(|&it| it != square);
        let path = std::iter::successors(surrounded.or(leaked.clone().next()), next);
        let path: Vec<usize> = path.filter(|&it| axes_walled(it) > 0).collect();
        let width = |&square: &usize| spans[square].into_iter().flatten().min();
        Err(Leak { gap: path.into_iter().rev().min_by_key(width) })
    }

    /// Like [`enclose`](Marks::enclose), with doors in the gaps of the edge. It changes nothing unless
    /// that gives one piece of floor.
    pub(super) fn enclose_with_doors_in_gaps(&mut self) -> bool {
        let mut closed = self.clone();
        closed.close(self.gaps_in_the_edge());
        if closed.enclose().is_err() {
            return false;
        }
        let mut opened = closed.clone();
        opened.clear_inner_doors();
        let mut floor = (0..self.lattice.cells()).filter(|&it| opened.is_walked(it));
        let reached = opened.flood(floor.next().into_iter());
        let is_one_piece = floor.all(|it| reached[it].is_some());
        if is_one_piece {
            *self = closed;
        }
        is_one_piece
    }

    /// If the floor reaches the edge only through gaps in the walls, puts doors in those.
    pub(super) fn close_floor_in_gaps(&mut self) {
        let mut gaps = self.gaps_in_the_edge();
        gaps.retain(|&(square, _)| self.is_walked(square));
        let is_on_the_edge = |&it: &usize| self.neighbours(it).count() < 4 && self.is_walked(it);
        if (0..self.lattice.cells()).filter(is_on_the_edge).count() == gaps.len() {
            self.close(gaps);
        }
    }

    /// The squares that have walls on all sides, but are neither wall nor floor.
    pub(super) fn bare_squares(&self) -> Vec<usize> {
        let spans = self.spans();
        let is_bare = |&it: &usize| !self.is_floor[it] && spans[it].iter().all(Option::is_some);
        (0..self.lattice.cells()).filter(is_bare).collect()
    }

    /// The squares of the edge that have wall before and after them along it, each with the way in.
    fn gaps_in_the_edge(&self) -> Vec<(usize, IVec2)> {
        let spans = self.spans();
        let gap = |square: usize| {
            let outward =
                SIDES.into_iter().find(|&side| self.line(square, side).next().is_none())?;
            spans[square][usize::from(outward.y == 0)].map(|_| (square, -outward))
        };
        (0..self.lattice.cells()).filter_map(gap).collect()
    }

    /// A gap with wall behind it is a mere dent.
    fn close(&mut self, gaps: Vec<(usize, IVec2)>) {
        for (square, inward) in gaps {
            let leads_in = self.line(square, inward).next().is_some_and(|it| !self.is_wall[it]);
            self.paint(&[square], if leads_in { Meaning::Door } else { Meaning::Wall });
        }
    }

    /// For each square that is not solid, across and down: how wide it is from wall to wall, unless
    /// it is open to the edge.
    fn spans(&self) -> Vec<[Option<usize>; 2]> {
        let mut spans = vec![[None; 2]; self.lattice.cells()];
        for wall in (0..spans.len()).filter(|&it| self.is_solid(it)) {
            for (axis, side) in [IVec2::X, IVec2::Y].into_iter().enumerate() {
                let Some(width) = self.line(wall, side).position(|it| self.is_solid(it)) else {
                    continue;
                };
                self.line(wall, side).take(width).for_each(|it| spans[it][axis] = Some(width));
            }
        }
        spans
    }

    /// For each square that can be reached, the next on the shortest way back. A start has itself.
    fn flood(&self, starts: impl Iterator<Item = usize>) -> Vec<Option<usize>> {
        let mut way_back = vec![None; self.lattice.cells()];
        let mut open: VecDeque<(usize, usize)> = starts.map(|start| (start, start)).collect();
        while let Some((square, from)) = open.pop_front() {
            if way_back[square].is_none() && !self.is_solid(square) {
                way_back[square] = Some(from);
                open.extend(self.neighbours(square).map(|next| (next, square)));
            }
        }
        way_back
    }
}
