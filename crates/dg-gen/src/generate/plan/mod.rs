//! Chooses, in a graph of corridors that can all be built, those that meet the spec's requirements.
//! It knows nothing of geometry.
//!
//! The [spine](spine) comes first, and fixes the main path. Each other requirement is a function in
//! [`ADDITIONS`] that adds to the [`Draft`] and leaves what is there intact. A new one needs a file
//! here, its field, its entry in [`Requirement`], and its check in the validator.

mod branches;
mod dead_ends;
mod detours;
mod draft;
mod hub;
mod necks;
mod ring;
mod sketch;
mod spine;
#[cfg(test)]
mod tests;
mod zones;

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::{EdgeId, Graph, Path, VertexId, cuts};

use crate::error::{Shortfall, Stop};
use crate::spec::TopologySpec;
use draft::Draft;
pub(super) use zones::Zone;

/// A plan that does not work out is begun again from other rooms. A large floor has more slack and
/// dearer tries, so it gets fewer.
const MOST_TRIES: usize = 32;
const FEWEST_TRIES: usize = 4;
const VERTICES_FOR_ALL_TRIES: usize = 64_000;

type Addition = fn(&mut Draft<'_>, &mut Stream) -> Result<(), Shortfall>;

/// Those that have the least choice of rooms come first.
const ADDITIONS: [Addition; 5] = [hub::add, ring::add, detours::add, branches::add, dead_ends::add];

/// What is asked for, and what there is to choose from.
pub(super) struct Brief<'a> {
    pub(super) graph: &'a Graph,
    pub(super) wants: &'a TopologySpec,
    pub(super) min_hops: usize,
    pub(super) exit_doors: usize,
    /// For each room, how well it would suit a boss: 0 to 1.
    pub(super) grandeur: &'a [f64],
    /// The room that the early tries begin from, instead of any on the rim.
    pub(super) entrance: Option<VertexId>,
    /// Dead ends to build for vaults and tags, as far as there is room.
    pub(super) dead_ends: usize,
}

pub(super) struct Plan {
    pub(super) edges: Vec<EdgeId>,
    pub(super) main_path: Path,
    pub(super) ring: Option<Path>,
    /// The zone of each room that the edges touch.
    pub(super) zones: Vec<Option<Zone>>,
}

/// `go_on` is asked before each try.
pub(super) fn plan(
    brief: &Brief<'_>,
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<Plan, Stop> {
    let tries =
        (VERTICES_FOR_ALL_TRIES / brief.graph.vertex_count()).clamp(FEWEST_TRIES, MOST_TRIES);
    let articulations: Vec<VertexId> = cuts(brief.graph).articulations;
    let mut shortfalls = Vec::new();
    for number in 0..tries {
        go_on()?;
        let patience = 1.0 - number as f64 / tries as f64;
        let planned = spine::lay(brief, &articulations, patience, stream).and_then(|mut draft| {
            ADDITIONS.iter().try_for_each(|add| add(&mut draft, stream))?;
            draft.check_edges()?;
            Ok(draft.finish())
        });
        match planned {
            Ok(plan) => return Ok(plan),
            Err(shortfall) => shortfalls.push(shortfall),
        }
    }
    Err(Shortfall::commonest(&shortfalls).into())
}
