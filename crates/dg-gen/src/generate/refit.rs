//! Draws new rooms where no route crosses from one part of the floor to another.
//!
//! Under a strict spec some pair of rooms somewhere has no route. Without this, the chance that an
//! attempt succeeds would fall with the size of the floor.

use dg_core::Stream;
use dg_graph::components;

use super::candidates::Candidates;
use super::fit::Share;
use super::ground::Ground;
use super::pairs::Pair;
use super::routing::Effort;
use super::site::Site;
use crate::DungeonSpec;

const MOST_ROUNDS: usize = 16;

pub(super) fn join_parts(
    site: &mut Site,
    candidates: &mut Candidates,
    pairs: &[Pair],
    ground: &mut Ground<'_>,
    spec: &DungeonSpec,
    stream: &mut Stream,
) {
    for _ in 0..MOST_ROUNDS {
        let parts = components(&candidates.graph(site), |_, _| true);
        let part = |room: u32| parts.labels()[room as usize] as usize;
        // One gap for each part is enough to try, and changes the fewest rooms.
        let mut is_tried = vec![false; parts.count()];
        let mut gaps: Vec<Pair> =
            pairs.iter().copied().filter(|&(a, b)| part(a) != part(b)).collect();
        if gaps.is_empty() {
            return;
        }
        stream.shuffle(&mut gaps);
        let mut is_new = vec![false; site.rooms.len()];
        for (a, b) in gaps {
            if is_tried[part(a)] && is_tried[part(b)] {
                continue;
            }
            (is_tried[part(a)], is_tried[part(b)]) = (true, true);
            let (room, other) = if stream.chance(0.5) {
                (a as usize, b as usize)
            } else {
                (b as usize, a as usize)
            };
            let (old, across) = (site.rooms[room].shape, site.rooms[other].shape);
            ground.quotas.give_back(old);
            let weight = |shape| spec.rooms.weights.of(shape) * spec.rooms.mix_of(shape, across);
            if let Some(new) =
                ground.draw(ground.scaffold.blocks[room], weight, Share::BROAD, stream)
            {
                (site.rooms[room], is_new[room]) = (new, true);
            }
            ground.quotas.take(site.rooms[room].shape);
        }
        site.reindex();
        let is_stale = |(a, b): Pair| is_new[a as usize] || is_new[b as usize];
        candidates.retain(|pair| !is_stale(pair));
        let stale: Vec<Pair> = pairs.iter().copied().filter(|&pair| is_stale(pair)).collect();
        candidates.add(&stale, site, spec, Effort::Usual);
    }
}
