//! Puts the pieces of a floor side by side, and gives their measures in pixels.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{Bounds, DVec2};
use dg_graph::{EdgeId, VertexId};

use super::end::End;
use super::scale_plan::ScalePlan;
use crate::generate::layout::PlacedRoom;
use crate::generate::layout::grown::extent::Extent;
use crate::generate::layout::grown::form::{TURNS, allows};
use crate::generate::layout::grown::frame::Frame;
use crate::generate::layout::grown::picker::Picker;
use crate::generate::layout::grown::placing::Placer;
use crate::spec::Side;

/// The rock between two pieces, in walls.
const WALLS_BETWEEN_PIECES: i32 = 3;

pub(in super::super) struct PlacedNode {
    pub(in super::super) center: DVec2,
    /// `None` for a junction.
    pub(in super::super) room: Option<PlacedRoom>,
}

pub(in super::super) struct PlacedPath {
    /// From the link's first end to its second. A tunnel has a point in each room.
    pub(in super::super) path: Vec<DVec2>,
    pub(in super::super) doorway: bool,
}

/// How far to shift each piece so that they lie in rows, tallest first, from the origin on.
pub(super) fn pack(frames: &[Frame], wall: i32) -> Vec<IVec2> {
    let gap = WALLS_BETWEEN_PIECES * wall;
    let size = |piece: usize| frames[piece].size() + gap;
    let mut order: Vec<usize> = (0..frames.len()).collect();
    order.sort_by_key(|&piece| -size(piece).y);
    let area: i64 = order.iter().map(|&piece| size(piece).as_i64vec2().element_product()).sum();
    let width = area.isqrt() as i32;

    let mut shifts = vec![IVec2::ZERO; frames.len()];
    let (mut next, mut all) = (IVec2::ZERO, IVec2::ZERO);
    for piece in order {
        if next.x > width {
            next = IVec2::new(0, all.y);
        }
        shifts[piece] = next - frames[piece].low;
        all = all.max(next + size(piece));
        next.x += size(piece).x;
    }
    shifts
}

/// Turns and moves a whole floor, from squares to pixels.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Where x and y point afterwards.
    axes: [DVec2; 2],
    shift: DVec2,
    square: f64,
}

impl Turn {
    /// One of the eight ways to turn and mirror a floor that `covers` that frame, with its `start`
    /// and `exit` in those, by which it has its `entrance` and fits its extent. Also its bounds.
    pub(super) fn find(
        covers: Frame,
        [start, exit]: [Frame; 2],
        entrance: Option<Side>,
        extent: &Extent,
        picker: Picker<'_>,
    ) -> Option<(Turn, Bounds)> {
        let square = picker.spec.growth.square;
        let mut ways = TURNS.into_iter().filter(|&axes| allows(picker.library.all_may, axes));
        ways.find_map(|[x, y]| {
            let turned = |Frame { low, high }| {
                Frame::between(x * low.x + y * low.y, x * high.x + y * high.y)
            };
            let [covers, start, exit] = [covers, start, exit].map(turned);
            if entrance.is_some_and(|side| start.wall(side) != covers.wall(side)) {
                return None;
            }
            let [covers, start, exit] = [covers, start, exit]
                .map(|it| Bounds { min: it.low.as_dvec2(), max: it.high.as_dvec2() });
            let shift = extent.shift(covers, start.center(), exit.center())?;
            let bounds = extent.bounds(Bounds { min: covers.min + shift, max: covers.max + shift });
            Some((Turn { axes: [x.as_dvec2(), y.as_dvec2()], shift, square }, bounds))
        })
    }
}

/// A piece in its place.
pub(super) struct InPixels<'a> {
    pub(super) plan: &'a ScalePlan<'a>,
    pub(super) shift: IVec2,
    pub(super) turn: Turn,
}

impl InPixels<'_> {
    fn point(&self, squares: DVec2) -> DVec2 {
        let (Turn { axes: [x, y], shift, square }, at) =
            (self.turn, squares + self.shift.as_dvec2());
        (x * at.x + y * at.y + shift) * square
    }

    pub(super) fn node(
        &self,
        room: VertexId,
        placer: Placer<'_>,
        stream: &mut Stream,
    ) -> PlacedNode {
        let (plan, frame) = (self.plan, self.plan.frames[room]);
        let middle = (frame.low + frame.high).as_dvec2() / 2.0;
        if plan.forms[room].is_junction {
            return PlacedNode { center: self.point(middle), room: None };
        }
        let mouth = |end: End| {
            let (side, edges) = (plan.sides[end], &plan.corridors[end.edge()]);
            let at = edges[if end.is_first() { 0 } else { edges.len() - 1 }];
            (side, at - frame.low[side.across()])
        };
        let doors = || End::all_at(room, plan.graph).map(mouth).collect();
        let to = |point| self.point(middle + point);
        let placed = placer.room((&plan.forms[room].form, frame.size()), doors, to, stream);
        PlacedNode { center: placed.center, room: Some(placed) }
    }

    pub(super) fn path(&self, edge: EdgeId) -> PlacedPath {
        let plan = self.plan;
        let half = f64::from(plan.widths.passage) / 2.0;
        let [first, last] = End::both(edge).map(|end| {
            let is_junction = plan.forms[end.room(plan.graph)].is_junction;
            let inward = -f64::from(plan.sides[end].outward().element_sum());
            let within = if is_junction { half } else { plan.sockets[end].recess.into() };
            f64::from(plan.wall(end)) + inward * within
        });
        // Each point has one coordinate in common with the one before.
        let middles = plan.corridors[edge].iter().map(|&at| f64::from(at) + half);
        let coordinates: Vec<f64> = [first].into_iter().chain(middles).chain([last]).collect();
        let point = |(segment, two): (usize, &[f64])| {
            let (a, b) = (two[0], two[1]);
            self.point(if plan.axis(edge, segment) == 0 {
                DVec2::new(a, b)
            } else {
                DVec2::new(b, a)
            })
        };
        PlacedPath {
            path: coordinates.windows(2).enumerate().map(point).collect(),
            doorway: plan.is_doorway(edge),
        }
    }
}
