//! Builds most of a large floor's tree, in a few passes from top to bottom.
//!
//! A tree that spreads from one place jumps about in memory. But unless routes are blocked, the pairs
//! that it takes follow from their times alone: it is their minimum spanning tree. So they can be
//! picked first and built in order. Where two collide, the upper one then wins.

use dg_core::Stream;

use super::lottery::{Draws, Turn};
use super::network::Network;
use super::rooms::Rooms;
use super::route_choices::{PairId, RouteChoices};
use crate::generate::layout::joined::Joined;
use crate::table::Pair;

/// A pass usually leaves a tenth of its work to the next. What the last leaves, the tree takes as it
/// spreads.
const MOST_PASSES: usize = 12;

/// A pair whose rooms are still apart.
struct Waiting {
    pair: PairId,
    /// When its turn comes: never, once all its routes were blocked.
    time: f64,
    ends: Pair,
}

/// Builds corridors between rooms that are not yet `joined`. A pair's `handicap` divides its weight,
/// and a pair that has none is left out.
pub(super) fn plant(
    rooms: &Rooms,
    routes: &RouteChoices<'_>,
    handicap: impl Fn(PairId) -> Option<f64>,
    joined: &mut Joined,
    network: &mut Network,
    stream: &mut Stream,
) {
    let mut draws = Draws::new(routes, Some(stream));
    let mut waiting = Vec::with_capacity(routes.len());
    waiting.extend(routes.pairs().filter_map(|pair| {
        let time = handicap(pair)? * draws.first_time(pair);
        Some(Waiting { pair, time, ends: routes.ends(pair) })
    }));
    for _ in 0..MOST_PASSES {
        if waiting.is_empty() {
            break;
        }
        let is_taken = pick(&waiting, joined.clone());
        for (it, _) in waiting.iter_mut().zip(is_taken).filter(|&(_, is_taken)| is_taken) {
            if network.try_build(rooms, draws.route(it.pair), it.ends, || true).is_ok() {
                joined.join(it.ends);
            } else {
                it.time = draws.next_time(it.pair, it.time).unwrap_or(f64::INFINITY);
            }
        }
        waiting
            .retain(|it| it.time.is_finite() && joined.root(it.ends.0) != joined.root(it.ends.1));
    }
}

/// For each pair, whether it would be taken if no route were blocked.
fn pick(waiting: &[Waiting], mut joined: Joined) -> Vec<bool> {
    let turn = |(it, position): (&Waiting, u32)| Turn::new(it.time, position);
    let mut turns: Vec<Turn> = waiting.iter().zip(0..).map(turn).collect();
    turns.sort_unstable();
    let mut is_taken = vec![false; waiting.len()];
    for position in turns.into_iter().map(|turn| turn.number() as usize) {
        is_taken[position] = joined.join(waiting[position].ends);
    }
    is_taken
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::{Graph, VertexId, components};

    use super::*;
    use crate::table::Id;

    #[test]
    fn a_pair_is_picked_unless_earlier_ones_join_its_rooms() {
        const ROOMS: usize = 20;
        for seed in 0..50 {
            let mut stream = Seed::from(seed).stream("test");
            let pair = |position| Waiting {
                pair: PairId::at(position),
                time: stream.exponential(),
                ends: (VertexId::at(stream.below(ROOMS)), VertexId::at(stream.below(ROOMS))),
            };
            let waiting: Vec<Waiting> = (0..40).map(pair).collect();
            let is_needed = |Waiting { time, ends, .. }: &Waiting| {
                let earlier = waiting.iter().filter(|it| it.time < *time).map(|it| it.ends);
                let parts = components(&Graph::new(ROOMS, earlier).unwrap(), |_, _| true);
                parts.of(ends.0) != parts.of(ends.1)
            };
            let needed: Vec<bool> = waiting.iter().map(is_needed).collect();
            assert_eq!(pick(&waiting, Joined::new(ROOMS)), needed, "seed {seed}");
        }
    }
}
