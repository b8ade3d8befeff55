//! Prepares a room for `topology.min_hub_degree`: a block with many neighbours, filled by a shape
//! with long walls, and routed before all others.

use dg_core::Stream;
use dg_graph::VertexId;

use super::blocks::Blocks;
use super::pairs;
use super::rooms::Rooms;
use super::route_choices::{RouteChoices, RouteRules};
use super::routing::Effort;

/// Any floor has rooms with this many corridors.
const COMMON_DEGREE: u32 = 3;
/// How far a hub's spokes reach, in cells, first with ordinary routes and then with any.
const SPOKE_SEARCHES: [(f64, Effort); 3] =
    [(0.8, Effort::Usual), (0.8, Effort::EveryDoor), (1.6, Effort::Desperate)];

/// The room whose block has most neighbours, if a hub of that degree needs preparing.
pub(super) fn choose(blocks: &Blocks, degree: u32, stream: &mut Stream) -> Option<VertexId> {
    if degree <= COMMON_DEGREE {
        return None;
    }
    let rank = |room: VertexId| {
        let block = blocks.all[room];
        (blocks.neighbours(block).len(), block.cells(), stream.bits(), room)
    };
    blocks.all.ids().map(rank).max().map(|(.., room)| room)
}

/// Ever wider choices of corridors from the hub.
pub(super) fn spokes<'a>(
    hub: VertexId,
    rooms: &'a Rooms,
    rules: RouteRules<'a>,
) -> impl Iterator<Item = RouteChoices<'a>> {
    SPOKE_SEARCHES.into_iter().map(move |(cells, effort)| {
        RouteChoices::new(rules, &pairs::within(rooms, [hub], cells * rooms.cell), rooms, effort)
    })
}
