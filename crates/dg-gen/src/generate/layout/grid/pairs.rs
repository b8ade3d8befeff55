//! Which rooms are near enough to be joined. In each pair, the lower number comes first.

use dg_geom::{Bounds, DVec2};
use dg_graph::VertexId;

use super::delaunay::{self, Edge};
use super::rooms::Rooms;
use crate::spec::{NetworkSpec, Proximity};
use crate::table::{Pair, Table};

/// Squared pixels by which a centre must be inside a circle to count as strictly inside.
const STRICTLY: f64 = 1e-3;

pub(super) fn find(rooms: &Rooms, spec: &NetworkSpec) -> Vec<Pair> {
    let center = |room: VertexId| rooms[room].center;
    let in_radius = |&(a, b): &Pair| center(a).distance(center(b)) <= spec.radius;
    let mut pairs = match spec.proximity {
        Proximity::Rng | Proximity::Gabriel => triangulated(rooms, true),
        Proximity::Delaunay => triangulated(rooms, false),
        Proximity::Near => within(rooms, rooms.ids(), spec.radius),
    };
    match spec.proximity {
        Proximity::Rng => pairs.retain(|&(a, b)| lune_is_empty(rooms, center(a), center(b))),
        Proximity::Gabriel => {}
        Proximity::Delaunay | Proximity::Near => pairs.retain(in_radius),
    }
    pairs
}

/// Each of `these` with every room whose box comes within `reach` of its own.
pub(super) fn within(
    rooms: &Rooms,
    these: impl IntoIterator<Item = VertexId>,
    reach: f64,
) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for a in these {
        rooms.for_each_near(rooms[a].extent.bounds().grown(reach), |b| {
            if a != b {
                pairs.push((a.min(b), a.max(b)));
            }
        });
    }
    pairs.sort();
    pairs.dedup();
    pairs
}

/// The Delaunay edges, or just the Gabriel ones among them.
fn triangulated(rooms: &Rooms, gabriel_only: bool) -> Vec<Pair> {
    let centers: Table<VertexId, DVec2> = rooms.ids().map(|room| rooms[room].center).collect();
    // Negative if `c` is inside the circle on `a` and `b`.
    let outside = |a: VertexId, b: VertexId, c: VertexId| {
        (centers[a] - centers[c]).dot(centers[b] - centers[c])
    };
    let is_zero = |outside: f64| outside.abs() <= STRICTLY;
    let mut pairs = Vec::with_capacity(3 * rooms.len());
    let mut add = |a: VertexId, b: VertexId| pairs.push((a.min(b), a.max(b)));
    delaunay::for_each_edge(
        &centers,
        #[inline(always)]
        |Edge { ends: (a, b), apexes: [left, right] }| {
            let outside_ab =
                |apex: Option<VertexId>| apex.map_or(f64::INFINITY, |c| outside(a, b, c));
            let (on_the_left, on_the_right) = (outside_ab(left), outside_ab(right));
            if !gabriel_only || (on_the_left > -STRICTLY && on_the_right > -STRICTLY) {
                add(a, b);
            }
            // On a regular grid four centres share a circle, and neither diagonal is the better one.
            if is_zero(on_the_left)
                && is_zero(on_the_right)
                && let (Some(c), Some(d)) = (left, right)
                && is_zero(outside(c, d, a))
            {
                add(c, d);
            }
        },
    );
    if rooms.need_order() {
        pairs.sort_by_key(|&(first, _)| first);
    }
    pairs
}

fn lune_is_empty(rooms: &Rooms, a: DVec2, b: DVec2) -> bool {
    let limit = a.distance_squared(b) - STRICTLY;
    let mut empty = true;
    rooms.for_each_near(Bounds::of([a.midpoint(b)]).grown(a.distance(b)), |room| {
        let c = rooms[room].center;
        empty &= c.distance_squared(a).max(c.distance_squared(b)) >= limit;
    });
    empty
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_geom::{Gauge, Outline};

    use super::*;
    use crate::Shape;
    use crate::generate::layout::grid::room::GridRoom;
    use crate::table::Id;

    fn pairs_of(centers: &[DVec2], proximity: Proximity, radius: f64) -> Vec<Pair> {
        let gauge = Gauge::default();
        let disc = |&center| {
            GridRoom::new(Shape::Disc, Outline::Disc { center, radius: 1.0 }, center, &gauge)
        };
        let rooms =
            Rooms::new(centers.iter().map(disc).collect(), Bounds::EMPTY, usize::MAX, 100.0, gauge);
        let mut pairs = find(&rooms, &NetworkSpec { proximity, radius, ..NetworkSpec::default() });
        pairs.sort();
        pairs
    }

    fn by_definition(centers: &[DVec2], keeps: impl Fn(DVec2, DVec2, DVec2) -> bool) -> Vec<Pair> {
        let all = (0..centers.len()).flat_map(|a| (a + 1..centers.len()).map(move |b| (a, b)));
        let kept = all.filter(|&(a, b)| centers.iter().all(|&c| keeps(centers[a], centers[b], c)));
        kept.map(|(a, b)| (VertexId::at(a), VertexId::at(b))).collect()
    }

    #[test]
    fn relations_match_their_definitions_on_regular_and_scattered_centres() {
        let small = [(0, 6, 0.0), (0, 1, 0.0), (1, 6, 40.0), (2, 5, 45.0), (3, 2, 30.0)];
        let large = [(4, 17, 0.0), (5, 20, 40.0)];
        let cases = small.map(|case| (case, 30)).into_iter().chain(large.map(|case| (case, 300)));
        for ((seed, cols, scatter), count) in cases {
            let mut stream = Seed::from(seed).stream("test");
            let place = |k: u32| {
                let cell = DVec2::new((k % cols).into(), (k / cols).into()) * 100.0;
                cell.map(|at| at + stream.between(-scatter, scatter))
            };
            let centers: Vec<DVec2> = (0..count).map(place).collect();

            let gabriel = by_definition(&centers, |a, b, c| (a - c).dot(b - c) >= 0.0);
            let rng = by_definition(&centers, |a, b, c| {
                c.distance(a).max(c.distance(b)) >= a.distance(b)
            });
            let near = by_definition(&centers, |a, b, _| a.distance(b) <= 220.0);
            assert_eq!(pairs_of(&centers, Proximity::Gabriel, 0.0), gabriel);
            assert_eq!(pairs_of(&centers, Proximity::Rng, 0.0), rng);
            assert_eq!(pairs_of(&centers, Proximity::Near, 220.0), near);

            let delaunay = pairs_of(&centers, Proximity::Delaunay, 220.0);
            assert!(delaunay.iter().all(|pair| near.contains(pair)));
            assert!(gabriel.iter().all(|pair| delaunay.contains(pair) || !near.contains(pair)));
        }
    }
}
