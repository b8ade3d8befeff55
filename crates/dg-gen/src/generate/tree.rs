//! Grows corridors from the skeleton, or from a start on the rim, until every room is reached.

use dg_core::Stream;
use dg_graph::{Graph, Step, VertexId};

use super::backbone::Backbone;
use super::candidates::Candidates;
use super::ends::{self, Ends};
use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::pairs;
use super::plan::Zone;
use super::routing::Effort;
use super::site::Site;
use crate::error::Shortfall;
use crate::{DungeonSpec, Requirement};

/// What to try, in turn, for rooms that the pairs do not reach: how far to look, in cells, and how.
const WIDENINGS: [(f64, Effort); 3] =
    [(1.0, Effort::EveryDoor), (1.0, Effort::Desperate), (2.5, Effort::Desperate)];
/// The handicap of a pair that is to be taken only when nothing else is left.
const LAST_RESORT: f64 = 1e12;
/// The handicap of a pair that is to be taken only when the others are poor.
const SHUNNED: f64 = 50.0;

/// What the tree grows from.
pub(super) enum Root {
    Skeleton(Backbone),
    /// The start, or any room on the rim.
    Room(Option<VertexId>),
}

/// Connects every room, widening `candidates` for as long as that takes.
pub(super) fn grow(
    network: &mut Network,
    root: Root,
    candidates: &mut Candidates,
    site: &Site,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<Backbone, Shortfall> {
    let (count, near_pairs) = (site.rooms.len(), candidates.len());
    let mut pair_graph = candidates.graph(site);
    let (Ends { start, finale }, skeleton) = match root {
        Root::Skeleton(skeleton) => {
            (Ends { start: skeleton.start(), finale: None }, Some(skeleton))
        }
        Root::Room(start) => (ends::foresee(&pair_graph, start, site, stream), None),
    };
    let mut reached = skeleton
        .as_ref()
        .map_or_else(|| vec![false; count], |s| s.core.iter().map(Option::is_some).collect());
    reached[start.index()] = true;

    let handicap = |from: VertexId, step: Step| match (&skeleton, finale) {
        // The exit's spare doors are left for loops.
        (Some(skeleton), _) if from == skeleton.exit() => None,
        _ if step.edge.index() >= near_pairs => Some(LAST_RESORT),
        // What grows from a sealed room is lost to loops.
        (Some(skeleton), _) if skeleton.zone(from) == Some(Zone::SEALED) => Some(SHUNNED),
        (_, Some((lair, exit))) if (from, step.to) == (lair, exit) => Some(0.0),
        (_, Some((_, exit))) if from == exit || step.to == exit => Some(LAST_RESORT),
        _ => Some(1.0),
    };
    let mut widenings = WIDENINGS.into_iter();
    loop {
        spread(network, &mut reached, &pair_graph, handicap, candidates, site, stream);
        let lost: Vec<usize> = (0..count).filter(|&room| !reached[room]).collect();
        if lost.is_empty() {
            break;
        }
        let (cells, effort) =
            widenings.next().ok_or(Requirement::Connection.missed(count, count - lost.len()))?;
        candidates.add(&pairs::within(site, lost, cells * site.cell), site, spec, effort);
        pair_graph = candidates.graph(site);
    }
    candidates.truncate(near_pairs);

    Ok(skeleton.unwrap_or_else(|| {
        let main_path = ends::main_path(&network.graph(site), start, spec.least_hops(), site);
        let mut core = vec![None; count];
        main_path.vertices.iter().for_each(|room| core[room.index()] = Some(Zone::FIRST));
        Backbone { main_path, ring: None, core, exit_doors: spec.exit_doors() }
    }))
}

/// Draws corridors to rooms not yet reached until none can be built. `handicap` divides the weight
/// of a pair, or rules it out.
fn spread(
    network: &mut Network,
    reached: &mut [bool],
    pair_graph: &Graph,
    handicap: impl Fn(VertexId, Step) -> Option<f64>,
    candidates: &Candidates,
    site: &Site,
    stream: &mut Stream,
) {
    let mut lottery = Lottery::new(candidates, Some(stream));
    let open_up = |room: VertexId, reached: &[bool], lottery: &mut Lottery<'_>| {
        for &step in pair_graph.steps(room).iter().filter(|step| !reached[step.to.index()]) {
            if let Some(handicap) = handicap(room, step) {
                lottery.enter_pair(candidates, step.edge.index(), handicap);
            }
        }
    };
    for room in pair_graph.vertices().filter(|room| reached[room.index()]) {
        open_up(room, reached, &mut lottery);
    }
    while let Some(Ticket::Route(pair, candidate)) = lottery.draw(candidates) {
        let (a, b) = candidates.ends(pair);
        let Some(room) = [a, b].into_iter().find(|&room| !reached[room]) else { continue };
        if network.admits(site, &candidate.route, (a, b)) {
            network.build(site, &candidate.route, (a, b));
            reached[room] = true;
            open_up(VertexId(room as u32), reached, &mut lottery);
        } else {
            lottery.enter_again(candidates, pair);
        }
    }
}
