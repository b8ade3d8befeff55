//! Adds loops: direct corridors, T's and X's.

use dg_core::Stream;
use dg_geom::Route;
use dg_graph::{EdgeId, Graph, VertexId};
use smallvec::SmallVec;

use super::junctions::{Offer, OfferId, push_hosted};
use super::lottery::{Lottery, Ticket};
use super::network::{Junction, Network};
use super::rooms::Rooms;
use super::route_choices::{PairId, RouteChoices};
use crate::generate::topology::{Guard, Loop};
use crate::table::{Pair, Table};

pub(super) struct Loops {
    pub(super) reference: usize,
    pub(super) target: usize,
    /// The corridors that may become one-way, in ascending order. They host no junction.
    pub(super) shortcuts: Vec<EdgeId>,
}

/// Which loops may be shortcuts.
#[derive(Clone, Copy, PartialEq)]
enum Standard {
    /// Those that lead back by both counts of hops.
    Strict,
    Any,
}

/// What the floor and its copy both draw from.
pub(super) struct LoopChoices<'a> {
    rooms: &'a Rooms,
    routes: &'a RouteChoices<'a>,
    /// The pairs that have no corridor yet.
    pairs: Vec<PairId>,
    junctions: Table<OfferId, Offer>,
}

impl<'a> LoopChoices<'a> {
    /// `graph` is that of the network so far.
    pub(super) fn new(
        network: &Network,
        graph: &Graph,
        guard: &Guard,
        routes: &'a RouteChoices<'a>,
        rooms: &'a Rooms,
    ) -> LoopChoices<'a> {
        let is_open = |&pair: &PairId| {
            let (a, b) = routes.ends(pair);
            graph.steps(a).iter().all(|step| step.to != b) && guard.may_allow(Loop::direct((a, b)))
        };
        let pairs = routes.pairs().filter(is_open).collect();
        let junctions = Table::with_capacity(rooms.len());
        let mut choices = LoopChoices { rooms, routes, pairs, junctions };
        for host in network.corridors.ids() {
            choices.find_junctions(host, network, guard);
        }
        choices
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
            let built =
                self.take_shortcuts(shortcuts, Standard::Strict, &mut trial, &mut guard, stream);
            if built.len() == shortcuts {
                *network = trial;
                let shortcuts = built.iter().map(|&(_, corridor)| corridor).collect();
                return Loops { reference, target, shortcuts };
            }
        }
        // But they outrank the other loops, so where room is short they come first.
        let built = self.take_shortcuts(shortcuts, Standard::Any, network, &mut guard, stream);
        let (mut used, shortcuts): (Vec<PairId>, Vec<EdgeId>) = built.into_iter().unzip();
        used.sort();
        self.pairs.retain(|pair| used.binary_search(pair).is_err());
        let reference = self.reference(network, &guard);
        let target = target_of(reference);
        self.take(target.saturating_sub(self.loops_in(network)), network, &mut guard, Some(stream));
        Loops { reference, target, shortcuts }
    }

    /// For a network that has no junction yet.
    fn loops_in(&self, network: &Network) -> usize {
        network.corridors.len() + 1 - self.rooms.len()
    }

    /// The loops that a greedy copy reaches.
    fn reference(&mut self, network: &Network, guard: &Guard) -> usize {
        let more = self.take(usize::MAX, &mut network.clone(), &mut guard.clone(), None);
        self.loops_in(network) + more
    }

    /// Builds up to `wanted` shortcuts, and returns the pair and the corridor of each.
    fn take_shortcuts(
        &self,
        wanted: usize,
        standard: Standard,
        network: &mut Network,
        guard: &mut Guard,
        stream: &mut Stream,
    ) -> Vec<(PairId, EdgeId)> {
        let mut built = Vec::new();
        if wanted == 0 {
            return built;
        }
        let mut shortcuts = guard.shortcuts();
        let mut lottery = Lottery::new(self.routes, Some(stream));
        for &pair in &self.pairs {
            if let Some(handicap) = shortcuts.handicap(self.routes.ends(pair)) {
                lottery.enter_pair(pair, handicap);
            }
        }
        while built.len() < wanted
            && let Some(Ticket::Route(pair, route)) = lottery.draw()
        {
            let try_add = |ends| {
                let suits = || standard == Standard::Any || shortcuts.try_add(ends);
                guard.try_add(Loop::direct(ends), suits)
            };
            if let Some(corridor) = self.try_route(pair, route, network, &mut lottery, try_add) {
                built.push((pair, corridor));
            }
        }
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
        let mut lottery = Lottery::new(self.routes, stream);
        for &pair in &self.pairs {
            lottery.enter_pair(pair, 1.0);
        }
        let first_junctions = self.junctions.len();
        let mut entered = 0;
        let mut loops = 0;
        while loops < wanted {
            for offer in self.junctions.ids_from(entered) {
                lottery.enter_junction(offer, self.junctions[offer].weight);
            }
            entered = self.junctions.len();
            match lottery.draw() {
                None => break,
                Some(Ticket::Route(pair, route)) => {
                    let try_add = |ends| guard.try_add(Loop::direct(ends), || true);
                    if let Some(host) = self.try_route(pair, route, network, &mut lottery, try_add)
                    {
                        self.find_junctions(host, network, guard);
                        loops += 1;
                    }
                }
                Some(Ticket::Junction(offer)) => {
                    let junction = &self.junctions[offer].junction;
                    loops += try_junction(junction, wanted - loops, network, guard, self.rooms);
                }
            }
        }
        self.junctions.truncate(first_junctions);
        loops
    }

    /// Builds a route if it can. If only geometry is against it, its pair plays on.
    fn try_route(
        &self,
        pair: PairId,
        route: &Route,
        network: &mut Network,
        lottery: &mut Lottery<'_, '_>,
        try_add: impl FnOnce(Pair) -> bool,
    ) -> Option<EdgeId> {
        let ends = self.routes.ends(pair);
        if !network.admits(self.rooms, route, ends) {
            lottery.enter_again(pair);
            return None;
        }
        try_add(ends).then(|| network.build(self.rooms, route, ends))
    }

    fn find_junctions(&mut self, host: EdgeId, network: &Network, guard: &Guard) {
        let corridor = &network.corridors[host];
        let spec = self.routes.rules.corridors;
        if spec.weights.t + spec.weights.x > 0.0 && guard.may_allow(Loop::direct(corridor.ends)) {
            push_hosted(host, corridor, self.rooms, spec, &mut self.junctions);
        }
    }
}

/// Builds a junction if it can and that adds at most `most` loops. Returns how many it added.
fn try_junction(
    junction: &Junction,
    most: usize,
    network: &mut Network,
    guard: &mut Guard,
    rooms: &Rooms,
) -> usize {
    let arms = network.new_arms(junction);
    if arms.is_empty() || arms.len() > most {
        return 0;
    }
    let arm_rooms: SmallVec<[VertexId; 2]> = arms.iter().map(|arm| arm.room).collect();
    let new = Loop {
        ends: network.corridors[junction.host].ends,
        host: Some(junction.host),
        earlier_arm: network.junction_on(junction.host).map(|built| built.first_arm.room),
        arms: &arm_rooms,
    };
    let is_allowed = guard.may_allow(new)
        && network.admits_arms(rooms, junction, &arms)
        && guard.try_add(new, || true);
    if !is_allowed {
        return 0;
    }
    network.build_junction(rooms, *junction, &arms);
    arms.len()
}
