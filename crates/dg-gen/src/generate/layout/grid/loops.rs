//! Adds loops: direct corridors, T's and X's, and last the ways back.

use std::ops::{Range, RangeInclusive};

use dg_core::Stream;
use dg_graph::{EdgeId, Graph};

use super::junctions::{Offer, OfferId, push_hosted};
use super::lottery::{Lottery, Ticket};
use super::network::{Junction, Network, Refusal};
use super::rooms::Rooms;
use super::route_choices::{PairId, RouteChoices};
use crate::generate::topology::ways_back::{self, Standard, WayBack};
use crate::generate::topology::{Guard, LockCounts, Loop};
use crate::table::{Id, Pair, Table};

/// Ways back outrank the other loops. Where they lack room, those are built anew with ever fewer
/// quarters of their number.
const QUARTERS_OF_LOOPS: [usize; 5] = [4, 3, 2, 1, 0];

/// A floor with more open pairs than this gets its loops band by band, from top to bottom, so that
/// what a band needs stays in the processor's cache.
const PAIRS_IN_THE_CACHE: usize = 1024;
/// Bands are far smaller than that, since each also needs the rooms and corridors around it.
const FEWEST_PAIRS_A_BAND: usize = 128;
/// A band must give this many loops. With fewer, what earlier bands have left over would outweigh it.
const FEWEST_LOOPS_A_BAND: usize = 100;

pub(super) struct Loops {
    pub(super) reference: usize,
    pub(super) target: usize,
    /// In ascending order. They host no junction.
    pub(super) ways_back: Vec<(EdgeId, WayBack)>,
    /// The other direct corridors that were added here, if they host no junction.
    pub(super) spare: Vec<EdgeId>,
}

/// What the floor and its greedy trial both draw from.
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
        let mut pairs = Vec::with_capacity(routes.len());
        pairs.extend(routes.pairs().filter(is_open));
        let junctions = Table::with_capacity(2 * rooms.len());
        let mut choices = LoopChoices { rooms, routes, pairs, junctions };
        // Room by room, as the pairs are.
        for room in graph.vertices() {
            for step in graph.steps(room).iter().filter(|step| step.to > room) {
                choices.find_junctions(step.edge, network, guard);
            }
        }
        choices
    }

    /// Adds the `wanted` ways back, or as many as it can, and other loops until the floor has
    /// `density` of those that it reaches greedily.
    pub(super) fn add(
        mut self,
        network: &mut Network,
        mut guard: Guard,
        density: f64,
        wanted: LockCounts,
        stream: &mut Stream,
    ) -> Loops {
        let first = network.corridors.len();
        let least = self.loops_in(network) + wanted.ways_back();
        let reference = self.reference(network, &guard).max(least);
        let target = (density * reference as f64).round() as usize;
        let others = target.saturating_sub(least);
        let mut ways_back = Vec::new();
        if wanted.ways_back() == 0 {
            self.take(others, network, &mut guard, Some(stream));
        } else {
            (*network, ways_back) = self.with_ways_back(others, wanted, network, &guard, stream);
        }
        let first_way_back = network.corridors.len() - ways_back.len();
        let hosts_nothing = |&edge: &EdgeId| network.corridors[edge].junction.is_none();
        let spare = (first..first_way_back).map(EdgeId::at).filter(hosts_nothing).collect();
        let ways_back = network.corridors.ids_from(first_way_back).zip(ways_back).collect();
        Loops { reference, target, ways_back, spare }
    }

    /// A copy of the network with up to that many `others` loops, and after them the ways back.
    fn with_ways_back(
        &mut self,
        others: usize,
        wanted: LockCounts,
        network: &Network,
        guard: &Guard,
        stream: &mut Stream,
    ) -> (Network, Vec<WayBack>) {
        let mut tries = QUARTERS_OF_LOOPS.map(|it| (others * it / 4, Standard::Good)).to_vec();
        tries.dedup();
        tries.extend((wanted.shortcuts > 0).then_some((0, Standard::Any)));
        let (rooms, routes) = (self.rooms, self.routes);
        let (pairs, ends): (Vec<PairId>, Vec<Pair>) =
            routes.pairs().map(|pair| (pair, routes.ends(pair))).unzip();

        let mut best: Option<(Network, Vec<WayBack>)> = None;
        for (others, standard) in tries {
            let (mut network, mut guard) = (network.clone(), guard.clone());
            self.take(others, &mut network, &mut guard, Some(stream));
            let build = |position: usize| {
                let mut choices = routes.of(pairs[position]).iter().map(|it| &it.route);
                choices
                    .any(|route| network.try_build(rooms, route, ends[position], || true).is_ok())
            };
            let built = ways_back::choose(guard, &ends, wanted, standard, stream, build);
            if built.len() == wanted.ways_back() {
                return (network, built);
            }
            if best.as_ref().is_none_or(|(_, most)| built.len() > most.len()) {
                best = Some((network, built));
            }
        }
        best.expect("there is a try")
    }

    /// For a network that has no junction yet.
    fn loops_in(&self, network: &Network) -> usize {
        network.corridors.len() + 1 - self.rooms.len()
    }

    /// The loops that the floor reaches if it takes all that it can, heaviest first in each band.
    fn reference(&mut self, network: &mut Network, guard: &Guard) -> usize {
        let guard = &mut guard.clone();
        let more = network.try_out(|network| self.take(usize::MAX, network, guard, None));
        self.loops_in(network) + more
    }

    /// Builds up to `wanted` loops, drawn by weight or heaviest first, and returns how many. Each
    /// band is to give an equal share, and what it lacks passes to the next.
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
        let (pairs, offers) = (self.pairs.len(), self.junctions.len());
        let most_bands = if pairs > PAIRS_IN_THE_CACHE { pairs / FEWEST_PAIRS_A_BAND } else { 1 };
        let bands = (wanted / FEWEST_LOOPS_A_BAND).clamp(1, most_bands);
        let lottery = &mut Lottery::new(self.routes, stream);
        let mut loops = 0;
        for band in 0..bands {
            let share = |all: usize| {
                let start = |band: usize| (all as u128 * band as u128 / bands as u128) as usize;
                start(band)..start(band + 1)
            };
            for &pair in &self.pairs[share(pairs)] {
                lottery.enter_pair(pair, 1.0);
            }
            self.enter_offers(share(offers), lottery);
            let (enough, most) = (share(wanted).end.saturating_sub(loops), wanted - loops);
            loops += self.build(enough..=most, network, guard, lottery);
        }
        self.junctions.truncate(offers);
        loops
    }

    fn enter_offers(&self, positions: Range<usize>, lottery: &mut Lottery<'_, '_>) {
        for offer in positions.map(OfferId::at) {
            lottery.enter_junction(offer, self.junctions[offer].weight);
        }
    }

    /// Builds loops, of the lottery's and of the junctions that those could host, until their number
    /// is among those `wanted`. An X makes two at once. Returns how many.
    fn build(
        &mut self,
        wanted: RangeInclusive<usize>,
        network: &mut Network,
        guard: &mut Guard,
        lottery: &mut Lottery<'_, '_>,
    ) -> usize {
        let mut loops = 0;
        while loops < *wanted.start() {
            match lottery.draw(|_| true) {
                None => break,
                Some(Ticket::Route(pair, route)) => {
                    let ends = self.routes.ends(pair);
                    let is_allowed = || guard.try_add(Loop::direct(ends), || true);
                    match network.try_build(self.rooms, route, ends, is_allowed) {
                        Ok(host) => {
                            let entered = self.junctions.len();
                            self.find_junctions(host, network, guard);
                            self.enter_offers(entered..self.junctions.len(), lottery);
                            loops += 1;
                        }
                        // Only geometry is against it, so its pair plays on.
                        Err(Refusal::Blocked) => lottery.enter_again(pair),
                        Err(Refusal::Unwanted) => {}
                    }
                }
                Some(Ticket::Junction(offer)) => {
                    let junction = &self.junctions[offer].junction;
                    loops +=
                        try_junction(junction, wanted.end() - loops, network, guard, self.rooms);
                }
            }
        }
        loops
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
    let arm_rooms = [arms[0].room, arms[arms.len() - 1].room];
    let new = Loop {
        ends: network.corridors[junction.host].ends,
        host: Some(junction.host),
        earlier_arm: network.junction_on(junction.host).map(|built| built.first_arm.room),
        arms: &arm_rooms[..arms.len()],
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
