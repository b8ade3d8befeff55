//! Puts the pieces of a floor side by side, and gives their measures in pixels.

use dg_geom::glam::IVec2;
use dg_geom::{DVec2, Outline};
use dg_graph::{EdgeId, VertexId};

use super::end::End;
use super::scale_plan::{Frame, ScalePlan};
use crate::Shape;

/// The rock between two pieces, and round the whole floor, in walls.
const WALLS_BETWEEN_PIECES: i32 = 3;

pub(in super::super) struct PlacedNode {
    pub(in super::super) center: DVec2,
    /// `None` for a junction.
    pub(in super::super) room: Option<(Shape, Outline)>,
}

pub(in super::super) struct PlacedPath {
    /// From the link's first end to its second. A tunnel has a point in each room.
    pub(in super::super) path: Vec<DVec2>,
    pub(in super::super) doorway: bool,
}

/// How far to shift each piece so that they lie in rows, tallest first, and the size of it all with
/// its outer wall.
pub(super) fn pack(frames: &[Frame], wall: i32) -> (Vec<IVec2>, IVec2) {
    let gap = WALLS_BETWEEN_PIECES * wall;
    let size = |piece: usize| frames[piece].high - frames[piece].low + gap;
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
        shifts[piece] = next + wall - frames[piece].low;
        all = all.max(next + size(piece));
        next.x += size(piece).x;
    }
    (shifts, all - gap + 2 * wall)
}

/// A piece in its place.
pub(super) struct InPixels<'a> {
    pub(super) plan: &'a ScalePlan<'a>,
    pub(super) shift: IVec2,
    pub(super) square: f64,
}

impl InPixels<'_> {
    fn point(&self, squares: DVec2) -> DVec2 {
        (squares + self.shift.as_dvec2()) * self.square
    }

    pub(super) fn node(&self, room: VertexId) -> PlacedNode {
        let (form, frame) = (&self.plan.forms[room], self.plan.frames[room]);
        let (center, mut outline) = form.outline(frame.low, frame.high - frame.low);
        outline.map_points(|point| self.point(point));
        if let Outline::Disc { radius, .. } = &mut outline {
            *radius *= self.square;
        }
        PlacedNode { center: self.point(center), room: form.shape.map(|shape| (shape, outline)) }
    }

    pub(super) fn path(&self, edge: EdgeId) -> PlacedPath {
        let plan = self.plan;
        let half = f64::from(plan.widths.passage) / 2.0;
        let [first, last] = End::both(edge).map(|end| {
            let is_junction = plan.forms[end.room(plan.graph)].shape.is_none();
            let inward = -f64::from(plan.sides[end].outward().element_sum());
            f64::from(plan.wall(end)) + if is_junction { inward * half } else { 0.0 }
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
