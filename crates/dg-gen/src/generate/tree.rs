//! Grows corridors from the skeleton, or from a start on the rim, until every room is reached.

use dg_core::Stream;
use dg_geom::DVec2;
use dg_graph::{Graph, VertexId, breadth_first};

use super::backbone::Backbone;
use super::candidates::Candidates;
use super::lottery::{Lottery, Ticket};
use super::network::Network;
use super::pairs;
use super::routing::Effort;
use super::site::Site;
use crate::error::Shortfall;
use crate::{DungeonSpec, Requirement};

/// What to try, in turn, for rooms that the pairs do not reach: how far to look, in cells, and how.
const WIDENINGS: [(f64, Effort); 3] =
    [(1.0, Effort::EveryDoor), (1.0, Effort::Desperate), (2.5, Effort::Desperate)];
/// The handicap of a pair that is to be taken only when nothing else is left.
const LAST_RESORT: f64 = 1e12;

/// Connects every room, widening `candidates` for as long as that takes.
pub(super) fn grow(
    network: &mut Network,
    skeleton: Option<Backbone>,
    candidates: &mut Candidates,
    site: &Site,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> Result<Backbone, Shortfall> {
    let count = site.rooms.len();
    let start = skeleton.as_ref().map_or_else(|| rim_room(site, stream), Backbone::start);
    let mut reached = skeleton.as_ref().map_or_else(|| vec![false; count], |s| s.core.clone());
    reached[start.index()] = true;
    // The exit's spare doors are left for loops.
    let closed = skeleton.as_ref().map(|skeleton| skeleton.exit().index());

    let near_pairs = candidates.len();
    let mut widenings = WIDENINGS.into_iter();
    loop {
        spread(network, &mut reached, closed, candidates, near_pairs, site, stream);
        let lost: Vec<usize> = (0..count).filter(|&room| !reached[room]).collect();
        if lost.is_empty() {
            candidates.truncate(near_pairs);
            return Ok(skeleton.unwrap_or_else(|| choose_exit(network, start, site, spec)));
        }
        let (cells, effort) =
            widenings.next().ok_or(Requirement::Connection.missed(count, count - lost.len()))?;
        candidates.add(&pairs::within(site, lost, cells * site.cell), site, spec, effort);
    }
}

fn spread(
    network: &mut Network,
    reached: &mut [bool],
    closed: Option<usize>,
    candidates: &Candidates,
    near_pairs: usize,
    site: &Site,
    stream: &mut Stream,
) {
    let pair_graph =
        Graph::from_pairs(reached.len(), candidates.pairs()).expect("pairs are of rooms");
    let mut lottery = Lottery::new(candidates, Some(stream));
    let open_up = |room: usize, reached: &[bool], lottery: &mut Lottery<'_>| {
        for step in
            pair_graph.steps(VertexId(room as u32)).iter().filter(|s| !reached[s.to.index()])
        {
            let handicap = if step.edge.index() < near_pairs { 1.0 } else { LAST_RESORT };
            lottery.enter_pair(candidates, step.edge.index(), handicap);
        }
    };
    for room in (0..reached.len()).filter(|&room| reached[room] && Some(room) != closed) {
        open_up(room, reached, &mut lottery);
    }
    while let Some(Ticket::Route(pair, candidate)) = lottery.draw(candidates) {
        let (a, b) = candidates.ends(pair);
        let Some(room) = [a, b].into_iter().find(|&room| !reached[room]) else { continue };
        match network.room_for(site, &candidate.route, a, b) {
            Some(runs) => {
                network.build(&candidate.route, a, b, &runs);
                reached[room] = true;
                open_up(room, reached, &mut lottery);
            }
            None => lottery.enter_again(candidates, pair),
        }
    }
}

/// The room that lies farthest in a random direction.
fn rim_room(site: &Site, stream: &mut Stream) -> VertexId {
    let angle = stream.between(0.0, std::f64::consts::TAU);
    let outward = DVec2::new(libm::cos(angle), libm::sin(angle)) / site.bounds.size();
    let reach = |room: &usize| site.rooms[*room].center.dot(outward);
    let farthest = (0..site.rooms.len()).max_by(|a, b| reach(a).total_cmp(&reach(b)));
    VertexId(farthest.unwrap_or(0) as u32)
}

/// Takes for the exit a dead end that is far in hops and in space, behind a room fit for a boss.
fn choose_exit(network: &Network, start: VertexId, site: &Site, spec: &DungeonSpec) -> Backbone {
    let graph = network.graph(site);
    let search = breadth_first(&graph, [start], |_, _| true);
    let room = |vertex: VertexId| &site.rooms[vertex.index()];
    let hops = |vertex| f64::from(search.distance(vertex).unwrap_or(0));
    let deepest = search.order().last().map_or(1.0, |&vertex| hops(vertex));
    let score = |vertex: VertexId| {
        let distance =
            room(vertex).center.distance(room(start).center) / site.bounds.size().length();
        let lair = room(graph.steps(vertex)[0].to).outline.area().sqrt() / site.cell;
        hops(vertex) / deepest + distance + 0.8 * lair.min(1.0)
    };
    let dead_ends = graph.vertices().filter(|&vertex| vertex != start && graph.degree(vertex) == 1);
    let exit = dead_ends.map(|vertex| (score(vertex), vertex)).max_by(|a, b| a.0.total_cmp(&b.0));
    let main_path =
        exit.and_then(|(_, exit)| search.path_to(exit)).expect("a tree has two dead ends");

    let mut core = vec![false; site.rooms.len()];
    main_path.vertices.iter().for_each(|vertex| core[vertex.index()] = true);
    Backbone { main_path, core, exit_doors: spec.exit_doors() }
}
