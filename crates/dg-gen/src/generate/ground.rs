//! Puts rooms into the scaffold's blocks.

use dg_core::Stream;

use super::fit::{Share, fit};
use super::scaffold::{Block, Scaffold};
use super::shapes::{self, Quotas};
use super::site::{Chamber, Site};
use super::sizes::RoomSizes;
use crate::error::Shortfall;
use crate::{DungeonSpec, Shape};

/// Where rooms may stand, and what they may still be.
pub(super) struct Ground<'a> {
    pub(super) scaffold: Scaffold,
    pub(super) quotas: Quotas,
    sizes: RoomSizes,
    spec: &'a DungeonSpec,
}

impl<'a> Ground<'a> {
    pub(super) fn new(scaffold: Scaffold, sizes: RoomSizes, spec: &'a DungeonSpec) -> Ground<'a> {
        Ground { scaffold, quotas: Quotas::new(&spec.rooms), sizes, spec }
    }

    /// A room in every block, under the block's number.
    pub(super) fn fill(
        &mut self,
        hub: Option<usize>,
        stream: &mut Stream,
    ) -> Result<Site, Shortfall> {
        let (scaffold, spec) = (&self.scaffold, &self.spec.rooms);
        let shapes = shapes::draw(scaffold, hub, spec, &self.sizes, &mut self.quotas, stream)?;
        let rooms =
            scaffold.blocks.iter().zip(shapes).enumerate().map(|(room, (&block, shape))| {
                let is_hub = hub == Some(room);
                let share = if is_hub { Share::BROAD } else { Share::of_cells(block.cells()) };
                fit(shape, scaffold.area(block), share, spec.rotate && !is_hub, &self.sizes, stream)
            });
        Ok(Site::new(rooms.collect(), scaffold.bounds, self.spec))
    }

    /// One more room for a block, of a shape that is within its quota. It is not yet counted.
    pub(super) fn draw(
        &self,
        block: Block,
        weight: impl Fn(Shape) -> f64,
        share: Share,
        stream: &mut Stream,
    ) -> Option<Chamber> {
        let weights = shapes::fitting(weight, block, &self.scaffold, &self.spec.rooms, &self.sizes);
        let shape = self.quotas.draw(weights, stream)?;
        Some(fit(
            shape,
            self.scaffold.area(block),
            share,
            self.spec.rooms.rotate,
            &self.sizes,
            stream,
        ))
    }
}
