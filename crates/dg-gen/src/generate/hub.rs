//! Prepares a room for `topology.min_hub_degree`: a block with many neighbours, filled by a shape
//! with long walls, and routed before all others.

use dg_core::Stream;

use super::candidates::Candidates;
use super::pairs;
use super::routing::Effort;
use super::scaffold::Scaffold;
use super::site::Site;
use crate::DungeonSpec;

/// Any floor has rooms with this many corridors.
const COMMON_DEGREE: u32 = 3;
/// How far a hub's spokes reach, in cells, first with ordinary routes and then with any.
const SPOKE_SEARCHES: [(f64, Effort); 3] =
    [(0.8, Effort::Usual), (0.8, Effort::EveryDoor), (1.6, Effort::Desperate)];

/// The block with most neighbours, if a hub is wanted.
pub(super) fn choose(
    scaffold: &Scaffold,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Option<usize> {
    let rank = |position: usize| {
        let block = scaffold.blocks[position];
        (scaffold.neighbours(block).len(), block.cells(), stream.bits(), position)
    };
    let blocks =
        0..if spec.topology.min_hub_degree > COMMON_DEGREE { scaffold.blocks.len() } else { 0 };
    blocks.map(rank).max().map(|(.., position)| position)
}

/// Ever wider choices of corridors from the hub.
pub(super) fn spokes<'a>(
    hub: usize,
    site: &'a Site,
    spec: &'a DungeonSpec,
) -> impl Iterator<Item = Candidates> + 'a {
    SPOKE_SEARCHES.into_iter().map(move |(cells, effort)| {
        let mut candidates = Candidates::default();
        candidates.add(&pairs::within(site, [hub], cells * site.cell), site, spec, effort);
        candidates
    })
}
