//! Keeps the main path a shortest one while loops are added.
//!
//! Give every room a level, so that the main path counts up by one a room and no two neighbours
//! differ by more than one. No way to the exit can then be shorter than the main path, and such
//! levels exist whenever none is. A new loop needs only the levels near it mended, where true
//! distances would change across the whole floor.

use super::lists::Lists;

/// No shift drags more rooms than this, which keeps the cost linear. A large floor so refuses a few
/// loops that would have been harmless.
const MOST_ROOMS_MOVED: usize = 64;

#[derive(Clone)]
pub(super) struct Levels {
    level: Vec<i32>,
    pinned: Vec<bool>,
    pub(super) neighbours: Lists,
    /// Scratch space: the rooms that a shift reaches, each with its hops from where it began.
    reached: Vec<(usize, i32)>,
    seen: Vec<bool>,
}

impl Levels {
    pub(super) fn new(level: Vec<i32>, pinned: Vec<bool>, neighbours: Lists) -> Levels {
        Levels { seen: vec![false; level.len()], level, pinned, neighbours, reached: Vec::new() }
    }

    /// Puts all these pairs one hop apart or, if that would shorten the main path or `is_wanted` then
    /// refuses, none.
    pub(super) fn try_join(
        &mut self,
        pairs: &[(usize, usize)],
        is_wanted: impl FnOnce() -> bool,
    ) -> bool {
        let mut joined = 0;
        while let Some(&(a, b)) = pairs.get(joined)
            && self.draw_together(a, b)
        {
            self.neighbours.join(a, b);
            joined += 1;
        }
        let is_kept = joined == pairs.len() && is_wanted();
        if !is_kept {
            pairs[..joined].iter().rev().for_each(|&(a, b)| self.neighbours.undo_join(a, b));
        }
        is_kept
    }

    fn draw_together(&mut self, a: usize, b: usize) -> bool {
        let (low, high) = if self.level[a] <= self.level[b] { (a, b) } else { (b, a) };
        for (room, direction) in [(high, -1), (low, 1)] {
            let excess = self.level[high] - self.level[low] - 1;
            if excess > 0 {
                self.shift(room, direction, excess);
            }
        }
        self.level[high] - self.level[low] <= 1
    }

    /// Moves a room by up to `amount` levels, as far as the pinned rooms let it, dragging others.
    fn shift(&mut self, room: usize, direction: i32, mut amount: i32) {
        let origin = self.level[room];
        // How far `room` can move before it drags a room that is `hops` away.
        let play = |level: i32, hops: i32| hops + (level - origin) * direction;
        self.reached.push((room, 0));
        self.seen[room] = true;
        let mut done = 0;
        while let Some(&(at, hops)) = self.reached.get(done) {
            done += 1;
            if self.pinned[at] || done > MOST_ROOMS_MOVED {
                amount = amount.min(play(self.level[at], hops));
                continue;
            }
            for next in self.neighbours.of(at) {
                if !self.seen[next] && play(self.level[next], hops + 1) < amount {
                    self.seen[next] = true;
                    self.reached.push((next, hops + 1));
                }
            }
        }
        for (at, hops) in self.reached.drain(..) {
            self.seen[at] = false;
            self.level[at] += direction * (amount - play(self.level[at], hops)).max(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::{Graph, VertexId, breadth_first};

    use super::*;

    #[test]
    fn a_loop_is_refused_exactly_when_it_would_shorten_the_main_path() {
        const ROOMS: usize = 40;
        const HOPS: usize = 12;
        let hops = |edges: &[(usize, usize)]| {
            let graph = Graph::from_pairs(ROOMS, edges.iter().map(|&(a, b)| (a as u32, b as u32)));
            breadth_first(&graph.unwrap(), [VertexId(0)], |_, _| true)
                .distance(VertexId(HOPS as u32))
        };
        for seed in 0..100 {
            let mut stream = Seed::from(seed).stream("test");
            let (mut level, mut edges, mut neighbours) = (vec![0], Vec::new(), Lists::new(ROOMS));
            for room in 1..ROOMS {
                let parent = if room <= HOPS { room - 1 } else { stream.below(room) };
                level.push(level[parent] + i32::from(room <= HOPS));
                edges.push((parent, room));
                neighbours.join(parent, room);
            }
            let pinned = (0..ROOMS).map(|room| room <= HOPS).collect();
            let mut levels = Levels::new(level, pinned, neighbours);
            for _ in 0..40 {
                let count = 1 + stream.below(2);
                let new: Vec<_> =
                    (0..count).map(|_| (stream.below(ROOMS), stream.below(ROOMS))).collect();
                let with_new = [edges.clone(), new.clone()].concat();
                let harmless = hops(&with_new) == Some(HOPS as u32);
                assert_eq!(levels.try_join(&new, || true), harmless, "seed {seed}");
                if harmless {
                    edges = with_new;
                }
            }
        }
    }
}
