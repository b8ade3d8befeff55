//! The measurements of a floor that several rules need.

use dg_geom::{Bounds, DVec2, Dir, Piece, sweep};
use dg_graph::{EdgeId, VertexId};

use crate::floor_graph::FloorGraph;
use crate::spec::Layout;
use crate::{LinkId, LinkKind, Measures};

/// Directions count as equal within this many radians, about 0.04°.
pub(super) const ANGLE_TOLERANCE: f64 = 7e-4;

pub(super) struct Survey<'a> {
    pub(super) floor: FloorGraph<'a>,
    pub(super) measures: Measures,
    pub(super) is_grown: bool,
    /// The box of each vertex. A junction's is empty.
    pub(super) boxes: Vec<Bounds>,
    /// The segments of all corridors, in order. A tunnel has none.
    pub(super) segments: Vec<Segment>,
    /// The box of each of those.
    pub(super) segment_boxes: Vec<Bounds>,
    /// Where each edge's segments begin, and lastly their number.
    first_segments: Vec<usize>,
    pub(super) main_path: Option<Vec<VertexId>>,
}

pub(super) struct Segment {
    pub(super) link: LinkId,
    pub(super) position: usize,
    pub(super) from: DVec2,
    pub(super) to: DVec2,
    /// The vertices at which it begins and ends. `None` at a bend.
    pub(super) ends: [Option<VertexId>; 2],
    pub(super) heading: Option<Dir>,
    pub(super) piece: Piece,
}

/// A corridor's end at a door or a junction.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    pub(super) link: LinkId,
    pub(super) at: DVec2,
    /// The unit vector into the corridor.
    pub(super) outward: DVec2,
}

impl<'a> Survey<'a> {
    pub(super) fn new(floor: FloorGraph<'a>) -> Survey<'a> {
        let graph = floor.graph;
        let measures = floor.spec.measures();
        let box_of =
            |vertex| floor.room(vertex).map_or(Bounds::EMPTY, |room| room.outline.bounds());
        let count = graph.edges().map(|edge| floor.link(edge).path.len() - 1).sum();
        let mut segments = Vec::with_capacity(count);
        let mut segment_boxes = Vec::with_capacity(count);
        let mut first_segments = Vec::with_capacity(graph.edge_count() + 1);
        for edge in graph.edges() {
            first_segments.push(segments.len());
            if floor.link(edge).kind == LinkKind::Tunnel {
                continue;
            }
            let (link, path, [first, last]) =
                (floor.link_id(edge), &floor.link(edge).path, floor.ends(edge));
            for (position, piece) in sweep(path, measures.corridor_width).enumerate() {
                let (from, to) = (path[position], path[position + 1]);
                let ends = [
                    (position == 0).then_some(first),
                    (position + 2 == path.len()).then_some(last),
                ];
                let heading = heading(to - from);
                segments.push(Segment { link, position, from, to, ends, heading, piece });
                segment_boxes.push(piece.bounds());
            }
        }
        first_segments.push(segments.len());
        let boxes = graph.vertices().map(box_of).collect();
        let (is_grown, main_path) = (floor.spec.layout == Layout::Grown, floor.main_path());
        Survey {
            floor,
            measures,
            is_grown,
            boxes,
            segments,
            segment_boxes,
            first_segments,
            main_path,
        }
    }

    /// The field that sets a least distance: the grid's own, or the one wall of a grown floor.
    pub(super) fn field_for_gap(&self, on_grid: &'static str) -> &'static str {
        if self.is_grown { "growth.wall in pixels" } else { on_grid }
    }

    pub(super) fn segments_of(&self, edge: EdgeId) -> &[Segment] {
        &self.segments[self.first_segments[edge.index()]..self.first_segments[edge.index() + 1]]
    }

    /// The corridors at a vertex, less those that come back to it, which V1 reports.
    pub(super) fn mouths(&self, vertex: VertexId) -> impl Iterator<Item = Mouth> + Clone {
        let steps = self.floor.graph.steps(vertex).iter().filter(move |step| step.to != vertex);
        steps.filter_map(move |step| {
            let segments = self.segments_of(step.edge);
            let (first, last) = segments.first().zip(segments.last())?;
            Some(if first.ends[0] == Some(vertex) {
                Mouth { link: first.link, at: first.from, outward: first.piece.axis() }
            } else {
                Mouth { link: last.link, at: last.to, outward: -last.piece.axis() }
            })
        })
    }
}

/// The one of the eight directions in which a vector points, if any.
#[inline]
pub(super) fn heading(vector: DVec2) -> Option<Dir> {
    let dir = Dir::nearest(vector);
    (dir.across(vector).abs() < dir.along(vector) * ANGLE_TOLERANCE).then_some(dir)
}

/// The clockwise turn from one vector to another, if it is a whole number of 45° steps: -3 to 4.
#[inline]
pub(super) fn turn(before: DVec2, after: DVec2) -> Option<i32> {
    heading(DVec2::new(before.dot(after), before.perp_dot(after)))
        .map(|dir| Dir::EAST.steps_to(dir))
}

/// The angle between two vectors, for messages.
pub(super) fn degrees_between(a: DVec2, b: DVec2) -> f64 {
    libm::atan2(a.perp_dot(b).abs(), a.dot(b)).to_degrees()
}
