//! Rooms and corridors at their true sizes, in squares.

use dg_graph::{EdgeId, Graph, VertexId};
use smallvec::SmallVec;

use super::end::End;
use super::kind::Elastic;
use crate::generate::layout::grown::form::{FormSocket, Widths};
use crate::generate::layout::grown::frame::Frame;
use crate::spec::Side;
use crate::table::Table;

/// A corridor, as the upper or left edge of each of its segments, which run along x and y in turn.
/// Each reaches from the one before to the one after, or to a wall.
pub(super) type Edges = SmallVec<[i32; 5]>;

pub(super) struct ScalePlan<'a> {
    pub(super) graph: &'a Graph,
    pub(super) widths: Widths,
    pub(super) forms: Table<VertexId, Elastic>,
    pub(super) frames: Table<VertexId, Frame>,
    pub(super) sides: Table<End, Side>,
    pub(super) sockets: Table<End, FormSocket>,
    pub(super) corridors: Table<EdgeId, Edges>,
}

impl ScalePlan<'_> {
    /// The axis along which that segment of a corridor runs.
    pub(super) fn axis(&self, edge: EdgeId, segment: usize) -> usize {
        (self.sides[End::both(edge)[0]].axis() + segment) % 2
    }

    /// The wall that an end is in.
    pub(super) fn wall(&self, end: End) -> i32 {
        self.frames[end.room(self.graph)].wall(self.sides[end])
    }

    /// Whether that segment runs toward greater coordinates.
    pub(super) fn ascends(&self, edge: EdgeId, segment: usize) -> bool {
        let (edges, [first, second]) = (&self.corridors[edge], End::both(edge));
        match segment {
            0 => self.sides[first].is_high(),
            _ if segment == edges.len() - 1 => !self.sides[second].is_high(),
            _ => edges[segment - 1] < edges[segment + 1],
        }
    }

    /// Whether a link is a bare door in a wall that two rooms share.
    pub(super) fn is_doorway(&self, edge: EdgeId) -> bool {
        let ends = End::both(edge);
        self.corridors[edge].len() == 1
            && (self.wall(ends[0]) - self.wall(ends[1])).abs() == self.widths.wall
            && ends.iter().all(|end| {
                !self.forms[end.room(self.graph)].is_junction && self.sockets[*end].recess == 0
            })
    }

    /// The box round all rooms and corridors.
    pub(super) fn frame(&self) -> Frame {
        let mut all = self.frames[VertexId(0)];
        for &frame in self.frames.iter() {
            all = all.union(frame);
        }
        for (edge, edges) in self.corridors.entries() {
            for (segment, &at) in edges.iter().enumerate() {
                let across = 1 - self.axis(edge, segment);
                all.low[across] = all.low[across].min(at);
                all.high[across] = all.high[across].max(at + self.widths.passage);
            }
        }
        all
    }
}
