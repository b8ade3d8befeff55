//! Chooses where a floor ends, before any way leads there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_core::Stream;
use dg_graph::{Graph, VertexId, breadth_first};

use super::requirements::{Buildable, Requirements};
use crate::spec::HALLS;
use crate::table::Id;

/// The exit lies beside one of this many largest rooms.
const LARGE_ROOMS: usize = 8;
/// Each finale that is tested costs a search of the floor.
const MOST_TESTS: usize = 16;

/// What counts in a finale's favour, beside a size and a remoteness of 0 to 1 each: that a boss has
/// a hall, each hop by which the exit lies beyond the boss, and chance, at the least and the most.
const FOR_A_HALL: f64 = 3.0;
const FOR_AN_EXIT_BEYOND: f64 = 0.1;
const FOR_CHANCE: (f64, f64) = (0.2, 5.0);
/// A large room is wasted on the exit.
const AGAINST_A_LARGE_EXIT: f64 = 0.4;

/// The exit and its neighbours, one boss for each route. All other rooms hang together without them.
pub(crate) struct Finale {
    pub(crate) exit: VertexId,
    /// Largest first.
    pub(crate) bosses: Vec<VertexId>,
}

impl Finale {
    /// One in large rooms, far from the entrance. The less `patience`, the more is left to chance.
    pub(crate) fn choose(
        Buildable { graph, sizes }: Buildable<'_>,
        requirements: &Requirements<'_>,
        patience: f64,
        stream: &mut Stream,
    ) -> Option<Finale> {
        let routes = requirements.topology.min_routes as usize;
        let hub_degree = requirements.topology.min_hub_degree as usize;
        let widest = || graph.vertices().max_by_key(|&room| graph.degree(room));
        let spared = [requirements.entrance, (hub_degree > 3).then(widest).flatten()];

        // What is far from a random room tends to lie on the rim.
        let somewhere = VertexId::at(stream.below(graph.vertex_count()));
        let search =
            breadth_first(graph, [requirements.entrance.unwrap_or(somewhere)], |_, _| true);
        let hops = |room| search.distance(room).map_or(0.0, f64::from);
        let span = search.order().last().map_or(0.0, |&room| hops(room)).max(1.0);
        let is_free = |&room: &VertexId| !spared.contains(&Some(room));

        let large = largest(graph, |room| sizes[room], stream);
        let hall_size = sizes[large[HALLS.min(large.len()) - 1]];
        let mut exits: Vec<VertexId> = large.iter().flat_map(|&it| neighbours(graph, it)).collect();
        exits.retain(|exit| is_free(exit) && search.distance(*exit).is_some());
        exits.sort_unstable();
        exits.dedup();

        let chance = FOR_CHANCE.0.max(FOR_CHANCE.1 * (1.0 - patience));
        let mut rated = Vec::with_capacity(exits.len());
        let bosses_of = |exit: VertexId, bosses: &mut Vec<VertexId>| {
            bosses.clear();
            bosses.extend(neighbours(graph, exit).filter(is_free));
            bosses.sort_by_key(|&boss| Reverse(sizes[boss].to_bits()));
            bosses.truncate(routes);
        };
        let mut bosses = Vec::with_capacity(8);
        for exit in exits {
            bosses_of(exit, &mut bosses);
            if bosses.len() < routes {
                continue;
            }
            let boss = bosses[0];
            let score = bosses.iter().map(|&boss| sizes[boss]).sum::<f64>() / routes as f64
                + if sizes[boss] >= hall_size { FOR_A_HALL } else { 0.0 }
                + hops(boss) / span
                + FOR_AN_EXIT_BEYOND * (hops(exit) - hops(boss))
                - AGAINST_A_LARGE_EXIT * sizes[exit]
                + stream.between(0.0, chance);
            rated.push((score, exit));
        }
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut best_first = rated.into_iter().take(MOST_TESTS).map(|(_, exit)| {
            bosses_of(exit, &mut bosses);
            Finale { exit, bosses: bosses.clone() }
        });
        best_first.find(|finale| finale.shuts_nothing_off(graph, search.order().len()))
    }

    pub(crate) fn holds(&self, room: VertexId) -> bool {
        room == self.exit || self.bosses.contains(&room)
    }

    /// Whether a way out from the start may take that step: to the exit only from a boss, and from a
    /// boss nowhere else.
    pub(crate) fn allows(&self, from: VertexId, to: VertexId) -> bool {
        from != self.exit && self.bosses.contains(&from) == (to == self.exit)
    }

    /// Whether the rest of those `rooms`, which hang together, still do, and reach each boss.
    fn shuts_nothing_off(&self, graph: &Graph, rooms: usize) -> bool {
        let way_in = |&boss: &VertexId| neighbours(graph, boss).find(|&room| !self.holds(room));
        let Some(ways_in) = self.bosses.iter().map(way_in).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let rest = breadth_first(graph, [ways_in[0]], |_, step| !self.holds(step.to));
        rest.order().len() + self.bosses.len() + 1 == rooms
    }
}

fn neighbours(graph: &Graph, room: VertexId) -> impl Iterator<Item = VertexId> {
    graph.steps(room).iter().map(|step| step.to)
}

/// The largest rooms, in order, with ties settled by chance.
fn largest(graph: &Graph, size: impl Fn(VertexId) -> f64, stream: &mut Stream) -> Vec<VertexId> {
    // The bits of positive numbers sort as the numbers do.
    let mut rooms: BinaryHeap<_> =
        graph.vertices().map(|room| (size(room).to_bits(), stream.bits(), room)).collect();
    std::iter::from_fn(|| rooms.pop()).map(|(.., room)| room).take(LARGE_ROOMS).collect()
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::ascii::Drawing;

    use super::*;
    use crate::DungeonSpec;

    /// The bosses and then the exit, where the rooms of `large` are ever smaller, and the rest tiny.
    fn finales(text: &str, large: &str, routes: u32) -> Vec<String> {
        let drawing = Drawing::parse(text).unwrap();
        let graph = &drawing.graph;
        let rank = |room| large.find(&drawing.spell(&[room]));
        let size = |room| rank(room).map_or(0.1, |rank| 1.0 - 0.1 * rank as f64);
        let buildable = Buildable { graph, sizes: &graph.vertices().map(size).collect() };
        let mut spec = DungeonSpec::default();
        spec.topology.min_routes = routes;
        let choose = |seed: u64| {
            let stream = &mut Seed::from(seed).stream("test");
            let finale = Finale::choose(buildable, &Requirements::of(&spec), 1.0, stream)?;
            Some(drawing.spell(&[finale.bosses, vec![finale.exit]].concat()))
        };
        let mut found: Vec<String> = (0..40).filter_map(choose).collect();
        found.sort();
        found.dedup();
        found
    }

    #[test]
    fn a_hall_that_would_shut_rooms_off_is_passed_over() {
        assert_eq!(finales("a-b-c-d-e-f-g", "dcf", 1), ["fg"]);
        assert_eq!(finales("a-b", "a", 1), [""; 0]);
    }

    #[test]
    fn each_route_gets_a_boss() {
        let text = "
            a-b-c
            | | |
            d-e-f";
        assert_eq!(finales(text, "bfe", 2).first().map(|it| it.len()), Some(3));
        assert!(finales(text, "bfe", 2).iter().all(|it| !it.ends_with(['b', 'e'])));
    }
}
