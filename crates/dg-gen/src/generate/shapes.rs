//! Draws a shape for each block.

use dg_core::Stream;

use super::scaffold::{Block, Scaffold};
use super::sizes::RoomSizes;
use crate::error::Shortfall;
use crate::spec::RoomSpec;
use crate::{Requirement, Shape};

const GIBBS_SWEEPS: usize = 4;
/// A round room wastes half of a two-cell block, so it is drawn there this much less often.
const ROUND_IN_LONG_BLOCK: f64 = 0.25;
/// A rect holds the most doors and an octagon the next most, so a hub is one of those if it may be.
const HUB_PREFERENCE: f64 = 1e6;

/// A weight for each of [`Shape::ALL`].
pub(super) type Weights = [f64; Shape::ALL.len()];

/// How many more rooms of each shape the floor may have.
pub(super) struct Quotas([usize; Shape::ALL.len()]);

impl Quotas {
    pub(super) fn new(spec: &RoomSpec) -> Quotas {
        let quota = |k: usize| spec.max.of(Shape::ALL[k]).map_or(usize::MAX, |most| most as usize);
        Quotas(std::array::from_fn(quota))
    }

    /// Uses up one room of the shape, if one is left.
    pub(super) fn take(&mut self, shape: Shape) -> bool {
        let left = &mut self.0[shape as usize];
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    }

    pub(super) fn give_back(&mut self, shape: Shape) {
        self.0[shape as usize] += 1;
    }

    /// Draws among the shapes that have not run out.
    pub(super) fn draw(&self, weights: Weights, stream: &mut Stream) -> Option<Shape> {
        let open =
            weights.iter().zip(self.0).map(|(&weight, left)| if left > 0 { weight } else { 0.0 });
        stream.weighted(open).map(|position| Shape::ALL[position])
    }
}

/// `weight` for the shapes that a block can hold, and 0 for the others.
pub(super) fn fitting(
    weight: impl Fn(Shape) -> f64,
    block: Block,
    scaffold: &Scaffold,
    spec: &RoomSpec,
    sizes: &RoomSizes,
) -> Weights {
    let area = scaffold.area(block);
    std::array::from_fn(|position| match Shape::ALL[position] {
        shape if !sizes.holds(area, shape) => 0.0,
        Shape::Star if block.cells() < spec.star_cells as usize => 0.0,
        shape @ (Shape::Disc | Shape::Octagon) if block.cells() == 2 => {
            weight(shape) * ROUND_IN_LONG_BLOCK
        }
        shape => weight(shape),
    })
}

pub(super) fn draw(
    scaffold: &Scaffold,
    hub: Option<usize>,
    spec: &RoomSpec,
    sizes: &RoomSizes,
    quotas: &mut Quotas,
    stream: &mut Stream,
) -> Result<Vec<Shape>, Shortfall> {
    let blocks = &scaffold.blocks;
    let base = |block: Block| {
        let mut weights = fitting(|shape| spec.weights.of(shape), block, scaffold, spec, sizes);
        if hub.is_some_and(|hub| blocks[hub] == block) {
            weights[Shape::Rect as usize] *= HUB_PREFERENCE * HUB_PREFERENCE;
            weights[Shape::Octagon as usize] *= HUB_PREFERENCE;
        }
        weights
    };
    let attraction = libm::exp(spec.homophily);
    let given_neighbours = |block: Block, shapes: &[Option<Shape>]| {
        let mut weights = base(block);
        for shape in scaffold.neighbours(block).into_iter().filter_map(|other| shapes[other]) {
            weights[shape as usize] *= attraction;
        }
        weights
    };

    let mut shapes: Vec<_> = blocks.iter().map(|&block| quotas.draw(base(block), stream)).collect();
    // Without homophily the draws are independent, and a sweep would change nothing in their law.
    for _ in 0..if spec.homophily == 0.0 { 0 } else { GIBBS_SWEEPS } {
        for (position, &block) in blocks.iter().enumerate() {
            shapes[position] = quotas.draw(given_neighbours(block, &shapes), stream);
        }
    }

    let mut order: Vec<usize> = (0..blocks.len()).collect();
    stream.shuffle(&mut order);
    order.retain(|&position| !shapes[position].is_some_and(|shape| quotas.take(shape)));
    for position in order {
        let redrawn = quotas.draw(given_neighbours(blocks[position], &shapes), stream);
        shapes[position] = redrawn.filter(|&shape| quotas.take(shape));
    }
    let shapes: Vec<Shape> = shapes.into_iter().flatten().collect();
    Requirement::Quotas.demand(blocks.len(), shapes.len())?;
    Ok(shapes)
}
