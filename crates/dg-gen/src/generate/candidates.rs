//! The weighted routes of each pair of rooms.

use std::ops::Range;

use dg_geom::Route;
use dg_graph::Graph;

use super::pairs::Pair;
use super::routing::{self, Effort};
use super::site::{Chamber, SLACK, Site};
use crate::DungeonSpec;
use crate::spec::RouteCosts;

/// A draw keeps one bit for each route of a pair.
const MOST_ROUTES_A_PAIR: usize = u64::BITS as usize;
/// Where the pairs are so many that this binds, each keeps only its heaviest routes: about 1 GB.
const MOST_ROUTES: usize = 12_000_000;

pub(super) struct Candidate {
    pub(super) route: Route,
    pub(super) weight: f64,
}

/// Pairs are numbered in the order of adding. One that has no route is left out.
#[derive(Default)]
pub(super) struct Candidates {
    pairs: Vec<(Pair, Range<u32>)>,
    routes: Vec<Candidate>,
}

impl Candidates {
    pub(super) fn add(&mut self, pairs: &[Pair], site: &Site, spec: &DungeonSpec, effort: Effort) {
        self.add_within(MOST_ROUTES, pairs, site, spec, effort);
    }

    /// The pairs share `routes` evenly, though each keeps one at least.
    fn add_within(
        &mut self,
        routes: usize,
        pairs: &[Pair],
        site: &Site,
        spec: &DungeonSpec,
        effort: Effort,
    ) {
        self.pairs.reserve(pairs.len());
        let most = (routes / pairs.len().max(1)).clamp(1, MOST_ROUTES_A_PAIR);
        self.routes.reserve(most.min(3) * pairs.len());
        for &(a, b) in pairs {
            let (first, from, to) = (self.routes.len(), a as usize, b as usize);
            push_routes(&site.rooms[from], &site.rooms[to], site, spec, effort, &mut self.routes);
            if self.routes.len() - first > most {
                let found = self.routes.split_off(first).into_iter();
                let fits =
                    |found: &Candidate| site.admits_route(&found.route, (from, to), |_| true);
                self.routes.extend(found.filter(fits).take(most));
            }
            if self.routes.len() > first {
                self.pairs.push(((a, b), first as u32..self.routes.len() as u32));
            }
        }
    }

    /// Forgets the other pairs, and numbers the kept ones anew.
    pub(super) fn retain(&mut self, keep: impl Fn(Pair) -> bool) {
        self.pairs.retain(|(pair, _)| keep(*pair));
    }

    /// Forgets all pairs but the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.pairs.truncate(count);
    }

    pub(super) fn len(&self) -> usize {
        self.pairs.len()
    }

    /// The rooms, with an edge of the same number for each pair.
    pub(super) fn graph(&self, site: &Site) -> Graph {
        let pairs = self.pairs.iter().map(|(pair, _)| *pair);
        Graph::from_pairs(site.rooms.len(), pairs).expect("pairs are of rooms")
    }

    pub(super) fn ends(&self, pair: usize) -> (usize, usize) {
        let (a, b) = self.pairs[pair].0;
        (a as usize, b as usize)
    }

    /// The routes of a pair, heaviest first.
    pub(super) fn routes(&self, pair: usize) -> &[Candidate] {
        let range = &self.pairs[pair].1;
        &self.routes[range.start as usize..range.end as usize]
    }
}

/// Appends the routes from `a` to `b` that the spec allows, heaviest first.
pub(super) fn push_routes(
    a: &Chamber,
    b: &Chamber,
    site: &Site,
    spec: &DungeonSpec,
    effort: Effort,
    found: &mut Vec<Candidate>,
) {
    let corridors = &spec.corridors;
    let mix = spec.rooms.mix_of(a.shape, b.shape);
    let apart = corridors.min_room_distance - SLACK;
    if mix == 0.0
        || (a.extent.gap(&b.extent) < apart && a.outline.gap_to_outline(&b.outline) < apart)
    {
        return;
    }
    let (first, max_bends) = (found.len(), corridors.max_bends as usize);
    let mut offer = |route: Route| {
        let weight = corridors.weights.of_bends(route.bends());
        if weight > 0.0 && route.bends() <= max_bends {
            let weight = discounted(mix * weight, cost(&route, &corridors.costs));
            found.push(Candidate { route, weight });
        }
    };
    // The usual routes seldom suit a room that stands diagonally.
    let is_diagonal = |room: &Chamber| room.walls.iter().all(|wall| wall.middle.dir.is_diagonal());
    let is_awkward =
        effort == Effort::Usual && spec.rooms.rotate && (is_diagonal(a) || is_diagonal(b));
    let effort = if is_awkward { Effort::EveryDoor } else { effort };
    routing::direct(a, b, &site.gauge, effort, corridors.weights.i > 0.0, &mut offer);
    if max_bends > 2 && corridors.weights.w > 0.0 {
        routing::detours(a, b, site, max_bends, &mut offer);
    }
    found[first..].sort_by(|p, q| q.weight.total_cmp(&p.weight));
}

fn cost(route: &Route, costs: &RouteCosts) -> f64 {
    let mut dirs = route.dirs();
    let first = dirs.next().expect("a route has a segment");
    let (last, half_bends) = dirs.fold((first, 0.0), |(before, count), dir| {
        (dir, count + f64::from(before.is_diagonal() != dir.is_diagonal()))
    });
    costs.bend * route.bends() as f64 + costs.length * route.length() + costs.diagonal * half_bends
        - if first == last { costs.facing } else { 0.0 }
}

/// `weight * exp(-cost)`, kept where it can be summed and divided by.
pub(super) fn discounted(weight: f64, cost: f64) -> f64 {
    (weight * libm::exp(-cost)).clamp(1e-280, 1e280)
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;

    use super::*;
    use crate::generate::{ground::Ground, pairs, scaffold, sizes::RoomSizes};

    #[test]
    fn when_routes_run_short_each_pair_keeps_its_heaviest_that_fit() {
        let (spec, mut stream) = (DungeonSpec::default(), Seed::from(1).stream("test"));
        let sizes = RoomSizes::new(&spec);
        let scaffold = scaffold::lay(&spec.grid, scaffold::Count::AtLeast(2), &sizes, &mut stream);
        let site = Ground::new(scaffold, sizes, &spec).fill(None, &mut stream).unwrap();
        let pairs = pairs::find(&site, &spec.network);
        // For each pair that has any, the routes that fit. Also the most routes of a pair.
        let kept_of = |routes| {
            let mut found = Candidates::default();
            found.add_within(routes, &pairs, &site, &spec, Effort::EveryDoor);
            let fitting = (0..found.len()).map(|pair| {
                let routes = found.routes(pair).iter().map(|it| it.route.clone());
                routes.filter(|it| site.admits_route(it, found.ends(pair), |_| true)).collect()
            });
            let fitting: Vec<Vec<_>> = fitting.filter(|it: &Vec<_>| !it.is_empty()).collect();
            (fitting, (0..found.len()).map(|pair| found.routes(pair).len()).max().unwrap())
        };
        let (all, longest) = kept_of(usize::MAX);
        assert!(longest > 2);
        for (routes, each) in [(2 * pairs.len(), 2), (0, 1)] {
            let heaviest = all.iter().map(|it| it[..it.len().min(each)].to_vec()).collect();
            assert_eq!(kept_of(routes), (heaviest, each));
        }
    }
}
