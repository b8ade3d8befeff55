//! Adds loops: direct corridors, T's and X's.

use dg_core::Stream;
use dg_graph::{Graph, VertexId};
use smallvec::SmallVec;

use super::candidates::Candidates;
use super::guard::{Guard, Loop};
use super::junctions::push_hosted;
use super::lottery::{Lottery, Ticket};
use super::network::{Junction, Network};
use super::site::Site;
use crate::DungeonSpec;
use crate::spec::CorridorSpec;

pub(super) struct LoopCounts {
    pub(super) reference: usize,
    pub(super) target: usize,
}

/// What the floor and its copy both draw from.
struct Actions<'a> {
    site: &'a Site,
    spec: &'a CorridorSpec,
    candidates: &'a Candidates,
    /// The pairs that have no corridor yet.
    pairs: Vec<usize>,
    junctions: Vec<(Junction, f64)>,
}

/// Adds `network.loop_density` of the loops that a greedy copy of the floor reaches. `graph` is
/// that of the network so far.
pub(super) fn add(
    network: &mut Network,
    graph: &Graph,
    guard: Guard,
    candidates: &Candidates,
    site: &Site,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> LoopCounts {
    let is_open = |&pair: &usize| {
        let (a, b) = candidates.ends(pair);
        graph.steps(VertexId(a as u32)).iter().all(|step| step.to.index() != b)
            && guard.may_allow(Loop::direct(a, b))
    };
    let pairs = (0..candidates.len()).filter(is_open).collect();
    let mut actions =
        Actions { site, spec: &spec.corridors, candidates, pairs, junctions: Vec::new() };
    (0..network.corridors.len()).for_each(|host| actions.find_junctions(host, network, &guard));

    let built_in = graph.edge_count() + 1 - graph.vertex_count();
    let reference = built_in + actions.take(usize::MAX, &mut network.clone(), guard.clone(), None);
    let target = (spec.network.loop_density * reference as f64).round() as usize;
    actions.take(target.saturating_sub(built_in), network, guard, Some(stream));
    LoopCounts { reference, target }
}

impl Actions<'_> {
    /// Builds up to `wanted` loops, drawn by weight or heaviest first, and returns how many.
    fn take(
        &mut self,
        wanted: usize,
        network: &mut Network,
        mut guard: Guard,
        stream: Option<&mut Stream>,
    ) -> usize {
        if wanted == 0 {
            return 0;
        }
        let (site, candidates, first_junctions) =
            (self.site, self.candidates, self.junctions.len());
        let mut lottery = Lottery::new(candidates, stream);
        self.pairs.iter().for_each(|&pair| lottery.enter_pair(candidates, pair, 1.0));
        let (mut loops, mut entered) = (0, 0);
        while loops < wanted {
            for (number, (_, weight)) in self.junctions.iter().enumerate().skip(entered) {
                lottery.enter_junction(number, *weight);
            }
            entered = self.junctions.len();
            match lottery.draw(candidates) {
                None => break,
                Some(Ticket::Route(pair, candidate)) => {
                    let (a, b) = candidates.ends(pair);
                    match network.room_for(site, &candidate.route, a, b) {
                        None => lottery.enter_again(candidates, pair),
                        Some(runs) if guard.try_add(Loop::direct(a, b)) => {
                            let host = network.build(&candidate.route, a, b, &runs);
                            self.find_junctions(host, network, &guard);
                            loops += 1;
                        }
                        Some(_) => {}
                    }
                }
                Some(Ticket::Junction(number)) => {
                    let junction = &self.junctions[number].0;
                    loops += try_junction(junction, wanted - loops, network, &mut guard, site)
                        .unwrap_or(0);
                }
            }
        }
        self.junctions.truncate(first_junctions);
        loops
    }

    fn find_junctions(&mut self, host: usize, network: &Network, guard: &Guard) {
        let (corridor, weights) = (&network.corridors[host], &self.spec.weights);
        if weights.t + weights.x > 0.0 && guard.may_allow(Loop::direct(corridor.from, corridor.to))
        {
            push_hosted(host, corridor, self.site, self.spec, &mut self.junctions);
        }
    }
}

/// Builds a junction if it can and that adds at most `most` loops. Returns how many it added.
fn try_junction(
    junction: &Junction,
    most: usize,
    network: &mut Network,
    guard: &mut Guard,
    site: &Site,
) -> Option<usize> {
    let arms = network.new_arms(junction);
    if arms.is_empty() || arms.len() > most {
        return None;
    }
    let host = &network.corridors[junction.host];
    let rooms: SmallVec<[usize; 2]> = arms.iter().map(|arm| arm.room).collect();
    let stem = network.junction_on(junction.host).map(|built| built.first_arm.room);
    let new = Loop { ends: (host.from, host.to), host: Some(junction.host), stem, arms: &rooms };
    if !guard.may_allow(new) {
        return None;
    }
    let runs = network.room_for_arms(site, junction, &arms).filter(|_| guard.try_add(new))?;
    network.build_junction(*junction, &runs);
    Some(arms.len())
}
