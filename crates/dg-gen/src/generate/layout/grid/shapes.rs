//! Draws a shape for each block.

use dg_core::Stream;
use dg_graph::VertexId;

use super::blocks::{Block, Blocks};
use crate::error::Shortfall;
use crate::spec::{PerShape, RoomSizes, RoomSpec, ShapeQuotas};
use crate::table::Table;
use crate::{Requirement, Shape};

const GIBBS_SWEEPS: usize = 4;
/// A round room wastes half of a two-cell block, so it is drawn there this much less often.
const ROUND_IN_LONG_BLOCK: f64 = 0.25;
/// A rect holds the most doors and an octagon the next most, so a hub is one of those if it may be.
const HUB_PREFERENCE: f64 = 1e6;

/// How many more rooms of each shape the floor may have. With no quota it is more than any floor has:
/// as an `Option`, it was compiled to code that valgrind took for a fault.
pub(super) struct Quotas(PerShape<u64>);

impl Quotas {
    pub(super) fn new(most: &ShapeQuotas) -> Quotas {
        Quotas(PerShape::new(|shape| most.of(shape).unwrap_or(u32::MAX).into()))
    }

    /// Uses up one room of the shape, if one is left.
    pub(super) fn take(&mut self, shape: Shape) -> bool {
        let left = self.0.of_mut(shape);
        if *left == 0 {
            return false;
        }
        *left -= 1;
        true
    }

    pub(super) fn give_back(&mut self, shape: Shape) {
        *self.0.of_mut(shape) += 1;
    }

    /// Draws among the shapes that have not run out.
    pub(super) fn draw(&self, weights: PerShape<f64>, stream: &mut Stream) -> Option<Shape> {
        let open = |shape| if self.0.of(shape) == 0 { 0.0 } else { weights.of(shape) };
        PerShape::new(open).draw(stream)
    }
}

/// Which shapes each block can hold.
pub(super) struct ShapeRules<'a> {
    pub(super) blocks: &'a Blocks,
    pub(super) sizes: RoomSizes,
    pub(super) spec: &'a RoomSpec,
}

impl ShapeRules<'_> {
    /// `weight` for the shapes that a block can hold, and 0 for the others.
    pub(super) fn fitting(&self, weight: impl Fn(Shape) -> f64, block: Block) -> PerShape<f64> {
        let area = self.blocks.area(block);
        let mut weights = PerShape::new(|_| 0.0);
        for &shape in Shape::ON_GRID {
            *weights.of_mut(shape) = match shape {
                _ if !self.sizes.holds(area, shape) => 0.0,
                Shape::Star if block.cells() < self.spec.star_cells as usize => 0.0,
                Shape::Disc | Shape::Octagon if block.cells() == 2 => {
                    weight(shape) * ROUND_IN_LONG_BLOCK
                }
                _ => weight(shape),
            };
        }
        weights
    }

    pub(super) fn draw_all(
        &self,
        hub: Option<VertexId>,
        quotas: &mut Quotas,
        stream: &mut Stream,
    ) -> Result<Table<VertexId, Shape>, Shortfall> {
        let blocks = &self.blocks.all;
        let alone = |room: VertexId| {
            let mut weights = self.fitting(|shape| self.spec.weights.of(shape), blocks[room]);
            if hub == Some(room) {
                *weights.of_mut(Shape::Rect) *= HUB_PREFERENCE * HUB_PREFERENCE;
                *weights.of_mut(Shape::Octagon) *= HUB_PREFERENCE;
            }
            weights
        };
        let attraction = libm::exp(self.spec.homophily);
        let given_neighbours = |room: VertexId, shapes: &Table<VertexId, Option<Shape>>| {
            let mut weights = alone(room);
            for neighbour in self.blocks.neighbours(blocks[room]) {
                if let Some(shape) = shapes[neighbour] {
                    *weights.of_mut(shape) *= attraction;
                }
            }
            weights
        };

        let mut shapes: Table<VertexId, Option<Shape>> =
            blocks.ids().map(|room| quotas.draw(alone(room), stream)).collect();
        // Without homophily the draws are independent, and a sweep would change nothing in their law.
        if self.spec.homophily != 0.0 {
            for _ in 0..GIBBS_SWEEPS {
                for room in blocks.ids() {
                    shapes[room] = quotas.draw(given_neighbours(room, &shapes), stream);
                }
            }
        }

        let mut over_quota: Vec<VertexId> = blocks.ids().collect();
        stream.shuffle(&mut over_quota);
        over_quota.retain(|&room| !shapes[room].is_some_and(|shape| quotas.take(shape)));
        for room in over_quota {
            let redrawn = quotas.draw(given_neighbours(room, &shapes), stream);
            shapes[room] = redrawn.filter(|&shape| quotas.take(shape));
        }
        let shapes: Table<VertexId, Shape> = shapes.into_iter().flatten().collect();
        Requirement::Quotas.demand(blocks.len(), shapes.len())?;
        Ok(shapes)
    }
}
