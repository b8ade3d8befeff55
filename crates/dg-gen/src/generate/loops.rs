//! Adds loops: direct corridors, T's and X's.

use std::ops::Range;

use dg_core::Stream;
use dg_graph::{Graph, Tree, VertexId, breadth_first};
use smallvec::SmallVec;

use super::candidates::{Candidate, Candidates};
use super::guard::{Guard, Loop};
use super::junctions::push_hosted;
use super::lottery::{Lottery, Ticket};
use super::network::{Junction, Network};
use super::site::Site;
use crate::spec::CorridorSpec;

/// A shortcut that saves more hops than this is no better.
const FAR_ENOUGH: u32 = 12;

pub(super) struct Loops {
    pub(super) reference: usize,
    pub(super) target: usize,
    /// The corridors that may become one-way. They host no junction.
    pub(super) shortcuts: Range<usize>,
}

/// What the floor and its copy both draw from.
pub(super) struct Actions<'a> {
    site: &'a Site,
    spec: &'a CorridorSpec,
    candidates: &'a Candidates,
    graph: &'a Graph,
    start: VertexId,
    /// The pairs that have no corridor yet.
    pairs: Vec<usize>,
    junctions: Vec<(Junction, f64)>,
}

impl<'a> Actions<'a> {
    /// `graph` is that of the network so far.
    pub(super) fn new(
        network: &Network,
        graph: &'a Graph,
        start: VertexId,
        guard: &Guard,
        candidates: &'a Candidates,
        site: &'a Site,
        spec: &'a CorridorSpec,
    ) -> Actions<'a> {
        let is_open = |&pair: &usize| {
            let (a, b) = candidates.ends(pair);
            graph.steps(VertexId(a as u32)).iter().all(|step| step.to.index() != b)
                && guard.may_allow(Loop::direct(a, b))
        };
        let pairs = (0..candidates.len()).filter(is_open).collect();
        let junctions = Vec::with_capacity(site.rooms.len());
        let mut actions = Actions { site, spec, candidates, graph, start, pairs, junctions };
        (0..network.corridors.len()).for_each(|host| actions.find_junctions(host, network, guard));
        actions
    }

    /// Adds up to `shortcuts` plain loops, and then others until the floor has `density` of the
    /// loops that a greedy copy of it reaches.
    pub(super) fn add(
        mut self,
        network: &mut Network,
        mut guard: Guard,
        density: f64,
        shortcuts: usize,
        stream: &mut Stream,
    ) -> Loops {
        let first = network.corridors.len();
        self.take_shortcuts(shortcuts, network, &mut guard, stream);
        let shortcuts = first..network.corridors.len();

        let built_in = network.corridors.len() + 1 - self.site.rooms.len();
        let reference = built_in + self.take(usize::MAX, &mut network.clone(), guard.clone(), None);
        let target = (density * reference as f64).round() as usize;
        self.take(target.saturating_sub(built_in), network, guard, Some(stream));
        Loops { reference, target, shortcuts }
    }

    fn take_shortcuts(
        &mut self,
        wanted: usize,
        network: &mut Network,
        guard: &mut Guard,
        stream: &mut Stream,
    ) {
        if wanted == 0 {
            return;
        }
        let tree = breadth_first(self.graph, [self.start], |_, _| true);
        let (mut lottery, mut built) = (Lottery::new(self.candidates, Some(stream)), Vec::new());
        for &pair in &self.pairs {
            let handicap = shortcut_handicap(&tree, self.candidates.ends(pair));
            lottery.enter_pair(self.candidates, pair, handicap);
        }
        while built.len() < wanted
            && let Some(Ticket::Route(pair, candidate)) = lottery.draw(self.candidates)
        {
            built.extend(
                self.try_route(pair, candidate, network, guard, &mut lottery).map(|_| pair),
            );
        }
        built.sort();
        self.pairs.retain(|pair| built.binary_search(pair).is_err());
    }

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
        let (mut lottery, first_junctions) = (self.lottery(stream), self.junctions.len());
        let (mut loops, mut entered) = (0, 0);
        while loops < wanted {
            for (number, (_, weight)) in self.junctions.iter().enumerate().skip(entered) {
                lottery.enter_junction(number, *weight);
            }
            entered = self.junctions.len();
            match lottery.draw(self.candidates) {
                None => break,
                Some(Ticket::Route(pair, candidate)) => {
                    if let Some(host) =
                        self.try_route(pair, candidate, network, &mut guard, &mut lottery)
                    {
                        self.find_junctions(host, network, &guard);
                        loops += 1;
                    }
                }
                Some(Ticket::Junction(number)) => {
                    let junction = &self.junctions[number].0;
                    loops += try_junction(junction, wanted - loops, network, &mut guard, self.site)
                        .unwrap_or(0);
                }
            }
        }
        self.junctions.truncate(first_junctions);
        loops
    }

    fn lottery<'s>(&self, stream: Option<&'s mut Stream>) -> Lottery<'s> {
        let mut lottery = Lottery::new(self.candidates, stream);
        self.pairs.iter().for_each(|&pair| lottery.enter_pair(self.candidates, pair, 1.0));
        lottery
    }

    /// Builds a route and returns its number. If only geometry is against it, its pair plays on.
    fn try_route(
        &self,
        pair: usize,
        candidate: &Candidate,
        network: &mut Network,
        guard: &mut Guard,
        lottery: &mut Lottery<'_>,
    ) -> Option<usize> {
        let (a, b) = self.candidates.ends(pair);
        if !network.admits(self.site, &candidate.route, (a, b)) {
            lottery.enter_again(self.candidates, pair);
            return None;
        }
        guard
            .try_add(Loop::direct(a, b))
            .then(|| network.build(self.site, &candidate.route, (a, b)))
    }

    fn find_junctions(&mut self, host: usize, network: &Network, guard: &Guard) {
        let (corridor, weights) = (&network.corridors[host], &self.spec.weights);
        if weights.t + weights.x > 0.0 && guard.may_allow(Loop::direct(corridor.from, corridor.to))
        {
            push_hosted(host, corridor, self.site, self.spec, &mut self.junctions);
        }
    }
}

/// 1 for a pair whose rooms are far apart in the tree and differ much in depth, and steeply more for
/// others, so that it outweighs the looks of their routes.
fn shortcut_handicap(tree: &Tree, (a, b): (usize, usize)) -> f64 {
    let depth = |room| tree.distance(room).unwrap_or(0);
    let mut ends = [a, b].map(|room| VertexId(room as u32));
    let climb = depth(ends[0]).abs_diff(depth(ends[1])).min(FAR_ENOUGH);
    let mut apart = 0;
    while ends[0] != ends[1] && apart < FAR_ENOUGH {
        ends.sort_by_key(|&room| depth(room));
        ends[1] = tree.step_back(ends[1]).map_or(ends[0], |back| back.to);
        apart += 1;
    }
    let lack = f64::from(FAR_ENOUGH * FAR_ENOUGH) / f64::from((apart * climb).max(1));
    lack * lack * lack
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
    if !(guard.may_allow(new) && network.admits_arms(site, junction, &arms) && guard.try_add(new)) {
        return None;
    }
    network.build_junction(site, *junction, &arms);
    Some(arms.len())
}
