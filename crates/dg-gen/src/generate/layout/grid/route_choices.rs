//! The weighted routes of each pair of rooms.

use std::cmp::Reverse;
use std::ops::Range;

use dg_geom::Route;
use dg_graph::{EdgeId, Graph};

use super::room::{GridRoom, SLACK};
use super::rooms::Rooms;
use super::routing::{self, Effort};
use crate::spec::{CorridorSpec, RoomSpec, RouteCosts};
use crate::table::{Pair, Table, ids};

/// A draw keeps one bit for each route of a pair.
const MOST_ROUTES_A_PAIR: usize = u64::BITS as usize;
/// Where the pairs are so many that this binds, each keeps only its heaviest routes: about 1 GB.
const MOST_ROUTES: usize = 12_000_000;

ids! {
    /// A pair that has a route. They are numbered in the order of adding.
    pub(super) struct PairId;
}

impl From<EdgeId> for PairId {
    /// For an edge of [`RouteChoices::graph`].
    fn from(edge: EdgeId) -> PairId {
        PairId(edge.0)
    }
}

/// The settings that say which routes are allowed, and what they weigh.
#[derive(Clone, Copy)]
pub(super) struct RouteRules<'a> {
    pub(super) corridors: &'a CorridorSpec,
    pub(super) rooms: &'a RoomSpec,
}

pub(super) struct WeightedRoute {
    pub(super) route: Route,
    pub(super) weight: f64,
}

pub(super) struct RouteChoices<'a> {
    pub(super) rules: RouteRules<'a>,
    pairs: Table<PairId, RoutedPair>,
    routes: Vec<WeightedRoute>,
}

struct RoutedPair {
    ends: Pair,
    /// Its stretch of all routes.
    routes: Range<usize>,
    /// Kept here, since most pairs enter a lottery and never have their routes looked at.
    weights: Weights,
}

/// What some routes weigh.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub(super) heaviest: f64,
    pub(super) total: f64,
}

impl<'a> RouteChoices<'a> {
    pub(super) fn new(
        rules: RouteRules<'a>,
        pairs: &[Pair],
        rooms: &Rooms,
        effort: Effort,
    ) -> Self {
        let mut choices = RouteChoices { rules, pairs: Table::default(), routes: Vec::new() };
        choices.add(pairs, rooms, effort);
        choices
    }

    /// A pair that has no route is left out.
    pub(super) fn add(&mut self, pairs: &[Pair], rooms: &Rooms, effort: Effort) {
        self.add_within(MOST_ROUTES, pairs, rooms, effort);
    }

    /// The pairs share `routes` evenly, though each keeps one at least.
    fn add_within(&mut self, routes: usize, pairs: &[Pair], rooms: &Rooms, effort: Effort) {
        self.pairs.reserve(pairs.len());
        let most = (routes / pairs.len().max(1)).clamp(1, MOST_ROUTES_A_PAIR);
        self.routes.reserve(most.min(4) * pairs.len());
        for &(a, b) in pairs {
            let first = self.routes.len();
            self.rules.push_routes(&rooms[a], &rooms[b], rooms, effort, &mut self.routes);
            if self.routes.len() - first > most {
                let found = self.routes.split_off(first).into_iter();
                let fits = |it: &WeightedRoute| rooms.admit_route(&it.route, (a, b), |_| true);
                self.routes.extend(found.filter(fits).take(most));
            }
            if let Some(heaviest) = self.routes.get(first).map(|it| it.weight) {
                let total = self.routes[first..].iter().map(|it| it.weight).sum();
                let (routes, weights) = (first..self.routes.len(), Weights { heaviest, total });
                self.pairs.push(RoutedPair { ends: (a, b), routes, weights });
            }
        }
    }

    /// Forgets the other pairs, and numbers the kept ones anew.
    pub(super) fn retain(&mut self, keep: impl Fn(Pair) -> bool) {
        self.pairs.retain(|pair| keep(pair.ends));
    }

    /// Forgets all pairs but the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.pairs.truncate(count);
    }

    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = PairId> + use<> {
        self.pairs.ids()
    }

    /// The rooms, with an edge of the same number for each pair.
    pub(super) fn graph(&self, rooms: &Rooms) -> Graph {
        let pairs = self.pairs.iter().map(|pair| pair.ends);
        Graph::new(rooms.len(), pairs).expect("pairs are of rooms")
    }

    pub(super) fn ends(&self, pair: PairId) -> Pair {
        self.pairs[pair].ends
    }

    pub(super) fn weights(&self, pair: PairId) -> Weights {
        self.pairs[pair].weights
    }

    /// The routes of a pair, heaviest first.
    #[inline]
    pub(super) fn of(&self, pair: PairId) -> &[WeightedRoute] {
        &self.routes[self.pairs[pair].routes.clone()]
    }
}

impl RouteRules<'_> {
    /// Appends the routes from `a` to `b` that are allowed, heaviest first.
    pub(super) fn push_routes(
        self,
        a: &GridRoom,
        b: &GridRoom,
        rooms: &Rooms,
        effort: Effort,
        found: &mut Vec<WeightedRoute>,
    ) {
        let corridors = self.corridors;
        let mix = self.rooms.mix_of(a.shape, b.shape);
        let apart = corridors.min_room_distance - SLACK;
        if mix == 0.0
            || (a.extent.gap(&b.extent) < apart && a.outline.gap_to_outline(&b.outline) < apart)
        {
            return;
        }
        let first = found.len();
        let max_bends = corridors.max_bends as usize;
        let mut offer = |route: Route| found.push(WeightedRoute { route, weight: 0.0 });
        // The usual routes seldom suit a room that stands diagonally.
        let is_diagonal =
            |room: &GridRoom| room.walls.iter().all(|wall| wall.middle.dir.is_diagonal());
        let is_awkward =
            effort == Effort::Usual && self.rooms.rotate && (is_diagonal(a) || is_diagonal(b));
        let effort = if is_awkward { Effort::EveryDoor } else { effort };
        routing::direct(a, b, &rooms.gauge, effort, corridors.weights.i > 0.0, &mut offer);
        if max_bends > 2 && corridors.weights.w > 0.0 {
            routing::round_a_room(a, b, rooms, max_bends, &mut offer);
        }
        // Weighed and sifted only now, since a small `offer` makes the search much quicker.
        let mut kept = first;
        for position in first..found.len() {
            let WeightedRoute { route, weight } = &mut found[position];
            let of_its_type = corridors.weights.of_bends(route.bends());
            if of_its_type > 0.0 && route.bends() <= max_bends {
                *weight = discounted(mix * of_its_type, cost(route, &corridors.costs));
                if kept < position {
                    found.swap(kept, position);
                }
                kept += 1;
            }
        }
        found.truncate(kept);
        // The bits of positive numbers sort as the numbers do.
        found[first..].sort_by_key(|it| Reverse(it.weight.to_bits()));
    }
}

fn cost(route: &Route, costs: &RouteCosts) -> f64 {
    costs.bend * route.bends() as f64
        + costs.length * route.length()
        + costs.diagonal * route.half_bends() as f64
        - if route.ends_as_it_begins() { costs.facing } else { 0.0 }
}

/// `weight * exp(-cost)`, kept where it can be summed and divided by.
pub(super) fn discounted(weight: f64, cost: f64) -> f64 {
    (weight * libm::exp(-cost)).clamp(1e-280, 1e280)
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;
    use crate::DungeonSpec;
    use crate::generate::layout::grid::{blocks, pairs, room_maker::RoomMaker};
    use crate::spec::RoomSizes;

    #[test]
    fn when_routes_run_short_each_pair_keeps_its_heaviest_that_fit() {
        let spec = DungeonSpec::default();
        let stream = &mut Seed::from(1).stream("test");
        let sizes = RoomSizes::new(&spec);
        let blocks = blocks::lay(&spec.grid, blocks::Count::AtLeast(2), &sizes, stream);
        let rooms = RoomMaker::new(&blocks, sizes, &spec.rooms).fill(None, stream).unwrap();
        let pairs = pairs::find(&rooms, &spec.network);
        // For each pair that has any, the routes that fit. Also the most routes of a pair.
        let kept_of = |routes| {
            let rules = RouteRules { corridors: &spec.corridors, rooms: &spec.rooms };
            let mut found = RouteChoices::new(rules, &[], &rooms, Effort::Usual);
            found.add_within(routes, &pairs, &rooms, Effort::EveryDoor);
            let fitting = found.pairs().map(|pair| {
                let routes = found.of(pair).iter().map(|it| it.route.clone());
                routes.filter(|it| rooms.admit_route(it, found.ends(pair), |_| true)).collect()
            });
            let fitting: Vec<Vec<_>> = fitting.filter(|it: &Vec<_>| !it.is_empty()).collect();
            (fitting, found.pairs().map(|pair| found.of(pair).len()).max().unwrap())
        };
        let (all, longest) = kept_of(usize::MAX);
        assert!(longest > 2);
        for (routes, each) in [(2 * pairs.len(), 2), (0, 1)] {
            let heaviest = all.iter().map(|it| it[..it.len().min(each)].to_vec()).collect();
            assert_eq!(kept_of(routes), (heaviest, each));
        }
    }
}
