//! Adds loops: direct corridors, T's and X's.

use std::ops::Range;

use dg_core::Stream;
use dg_graph::{Graph, VertexId};
use smallvec::SmallVec;

use super::candidates::{Candidate, Candidates};
use super::compass::Compass;
use super::guard::{Guard, Loop};
use super::junctions::push_hosted;
use super::lottery::{Lottery, Ticket};
use super::network::{Junction, Network};
use super::site::Site;
use crate::spec::CorridorSpec;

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
    start: VertexId,
    /// The pairs that have no corridor yet.
    pairs: Vec<usize>,
    junctions: Vec<(Junction, f64)>,
}

impl<'a> Actions<'a> {
    /// `graph` is that of the network so far.
    pub(super) fn new(
        network: &Network,
        graph: &Graph,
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
        let mut actions = Actions { site, spec, candidates, start, pairs, junctions };
        (0..network.corridors.len()).for_each(|host| actions.find_junctions(host, network, guard));
        actions
    }

    /// Adds up to `shortcuts` plain loops, and others until the floor has `density` of the loops
    /// that a greedy copy of it reaches.
    pub(super) fn add(
        mut self,
        network: &mut Network,
        mut guard: Guard,
        density: f64,
        shortcuts: usize,
        stream: &mut Stream,
    ) -> Loops {
        let target_of = |reference: usize| (density * reference as f64).round() as usize;
        // Shortcuts are best judged last, when no later loop can change the depths of their ends.
        if shortcuts > 0 {
            let (mut trial, mut guard) = (network.clone(), guard.clone());
            let least = self.loops_in(network) + shortcuts;
            let reference = self.reference(network, &guard).max(least);
            let target = target_of(reference);
            self.take(target.saturating_sub(least), &mut trial, &mut guard, Some(stream));
            let first = trial.corridors.len();
            let built =
                self.take_shortcuts(shortcuts, &mut trial, &mut guard, Compass::try_add, stream);
            if built.len() == shortcuts {
                *network = trial;
                return Loops { reference, target, shortcuts: first..first + shortcuts };
            }
        }
        // But they outrank the other loops, so where room is short they come first.
        let first = network.corridors.len();
        let built = self.take_shortcuts(shortcuts, network, &mut guard, |_, _, _| true, stream);
        self.pairs.retain(|pair| built.binary_search(pair).is_err());
        let reference = self.reference(network, &guard);
        let target = target_of(reference);
        self.take(target.saturating_sub(self.loops_in(network)), network, &mut guard, Some(stream));
        Loops { reference, target, shortcuts: first..first + built.len() }
    }

    /// For a network that has no junction yet.
    fn loops_in(&self, network: &Network) -> usize {
        network.corridors.len() + 1 - self.site.rooms.len()
    }

    /// The loops that a greedy copy reaches.
    fn reference(&mut self, network: &Network, guard: &Guard) -> usize {
        let more = self.take(usize::MAX, &mut network.clone(), &mut guard.clone(), None);
        self.loops_in(network) + more
    }

    /// Builds up to `wanted` shortcuts that `suits` accepts, and returns their pairs in order.
    fn take_shortcuts(
        &self,
        wanted: usize,
        network: &mut Network,
        guard: &mut Guard,
        suits: fn(&mut Compass, usize, usize) -> bool,
        stream: &mut Stream,
    ) -> Vec<usize> {
        if wanted == 0 {
            return Vec::new();
        }
        let mut compass = Compass::new(guard.hop_graph(), self.start);
        let (mut lottery, mut built) = (Lottery::new(self.candidates, Some(stream)), Vec::new());
        for &pair in &self.pairs {
            if let Some(handicap) = compass.handicap(self.candidates.ends(pair)) {
                lottery.enter_pair(self.candidates, pair, handicap);
            }
        }
        while built.len() < wanted
            && let Some(Ticket::Route(pair, candidate)) = lottery.draw(self.candidates)
        {
            let try_add = |a, b| guard.try_add(Loop::direct(a, b), || suits(&mut compass, a, b));
            let route = self.try_route(pair, candidate, network, &mut lottery, try_add);
            built.extend(route.map(|_| pair));
        }
        built.sort();
        built
    }

    /// Builds up to `wanted` loops, drawn by weight or heaviest first, and returns how many.
    fn take(
        &mut self,
        wanted: usize,
        network: &mut Network,
        guard: &mut Guard,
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
                    let try_add = |a, b| guard.try_add(Loop::direct(a, b), || true);
                    if let Some(host) =
                        self.try_route(pair, candidate, network, &mut lottery, try_add)
                    {
                        self.find_junctions(host, network, guard);
                        loops += 1;
                    }
                }
                Some(Ticket::Junction(number)) => {
                    let junction = &self.junctions[number].0;
                    loops += try_junction(junction, wanted - loops, network, guard, self.site)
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
        lottery: &mut Lottery<'_>,
        try_add: impl FnOnce(usize, usize) -> bool,
    ) -> Option<usize> {
        let (a, b) = self.candidates.ends(pair);
        if !network.admits(self.site, &candidate.route, (a, b)) {
            lottery.enter_again(self.candidates, pair);
            return None;
        }
        try_add(a, b).then(|| network.build(self.site, &candidate.route, (a, b)))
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
    if !(guard.may_allow(new)
        && network.admits_arms(site, junction, &arms)
        && guard.try_add(new, || true))
    {
        return None;
    }
    network.build_junction(site, *junction, &arms);
    Some(arms.len())
}
