//! Puts rooms into the blocks.

use dg_core::Stream;
use dg_graph::VertexId;

use super::blocks::{Block, Blocks};
use super::fit::{Share, fit};
use super::room::GridRoom;
use super::rooms::Rooms;
use super::shapes::{Quotas, ShapeRules};
use crate::Shape;
use crate::error::Shortfall;
use crate::spec::{RoomSizes, RoomSpec};
use crate::table::Table;

/// Where rooms may stand, and what shapes they may still have.
pub(super) struct RoomMaker<'a> {
    pub(super) rules: ShapeRules<'a>,
    pub(super) quotas: Quotas,
}

impl<'a> RoomMaker<'a> {
    pub(super) fn new(blocks: &'a Blocks, sizes: RoomSizes, spec: &'a RoomSpec) -> RoomMaker<'a> {
        RoomMaker { rules: ShapeRules { blocks, sizes, spec }, quotas: Quotas::new(&spec.max) }
    }

    /// A room in every block.
    pub(super) fn fill(
        &mut self,
        hub: Option<VertexId>,
        stream: &mut Stream,
    ) -> Result<Rooms, Shortfall> {
        let ShapeRules { blocks, sizes, spec } = &self.rules;
        let shapes = self.rules.draw_all(hub, &mut self.quotas, stream)?;
        let rooms = blocks.all.entries().map(|(room, &block)| {
            let is_hub = hub == Some(room);
            let share = if is_hub { Share::BROAD } else { Share::of_cells(block.cells()) };
            fit(shapes[room], blocks.area(block), share, spec.rotate && !is_hub, sizes, stream)
        });
        // Leaves may follow.
        let mut all = Table::with_capacity(blocks.cells().min(2 * blocks.all.len()));
        all.extend(rooms);
        Ok(Rooms::new(all, blocks.bounds, blocks.cells(), blocks.cell, sizes.walled_gauge()))
    }

    /// One more room for a block, of a shape that is within its quota. It is not yet counted.
    pub(super) fn draw(
        &self,
        block: Block,
        weight: impl Fn(Shape) -> f64,
        share: Share,
        stream: &mut Stream,
    ) -> Option<GridRoom> {
        let ShapeRules { blocks, sizes, spec } = &self.rules;
        let shape = self.quotas.draw(self.rules.fitting(weight, block), stream)?;
        Some(fit(shape, blocks.area(block), share, spec.rotate, sizes, stream))
    }
}
