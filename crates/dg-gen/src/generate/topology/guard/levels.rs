//! Keeps the main path a shortest one while loops are added.
//!
//! Give every room a level, so that the main path counts up by one a room and no two neighbours
//! differ by more than one. No way to the exit can then be shorter than the main path, and such
//! levels exist whenever none is. A new loop needs only the levels near it mended, where true
//! distances would change across the whole floor.

use dg_graph::VertexId;

use super::lists::Lists;
use crate::table::{Pair, Table};

/// No shift drags more rooms than this, which keeps the cost linear. A large floor so refuses a few
/// loops that would have been harmless.
const MOST_ROOMS_MOVED: usize = 64;
/// A loop between levels further apart is refused untried: shifts so limited hardly ever close the gap.
const MOST_LEVELS_APART: i32 = 16;

#[derive(Clone)]
pub(super) struct Levels {
    rooms: Table<VertexId, RoomLevel>,
    pub(super) neighbours: Lists,
    /// Scratch space: the rooms that a shift reaches, each with its hops from where it began.
    reached: Vec<(VertexId, i32)>,
}

#[derive(Clone, Copy)]
struct RoomLevel {
    level: i32,
    /// Whether it is on the main path, and so never moves.
    is_pinned: bool,
    /// Whether it is among those `reached`.
    is_reached: bool,
}

impl Levels {
    pub(super) fn new(levels: &[i32], main_path: &[VertexId], neighbours: Lists) -> Levels {
        let free = |&level: &i32| RoomLevel { level, is_pinned: false, is_reached: false };
        let mut rooms: Table<VertexId, RoomLevel> = levels.iter().map(free).collect();
        for &room in main_path {
            rooms[room].is_pinned = true;
        }
        Levels { rooms, neighbours, reached: Vec::new() }
    }

    /// Puts all these pairs one hop apart or, if that would shorten the main path or `is_wanted` then
    /// refuses, none.
    pub(super) fn try_join(&mut self, pairs: &[Pair], is_wanted: impl FnOnce() -> bool) -> bool {
        let mut joined = 0;
        while let Some(&(a, b)) = pairs.get(joined)
            && self.draw_together(a, b)
        {
            self.neighbours.join(a, b);
            joined += 1;
        }
        let is_kept = joined == pairs.len() && is_wanted();
        if !is_kept {
            for &(a, b) in pairs[..joined].iter().rev() {
                self.neighbours.undo_join(a, b);
            }
        }
        is_kept
    }

    fn draw_together(&mut self, a: VertexId, b: VertexId) -> bool {
        let (low, high) = if self.rooms[a].level <= self.rooms[b].level { (a, b) } else { (b, a) };
        if self.rooms[high].level - self.rooms[low].level > MOST_LEVELS_APART {
            return false;
        }
        for (room, direction) in [(high, -1), (low, 1)] {
            let excess = self.rooms[high].level - self.rooms[low].level - 1;
            if excess > 0 {
                self.shift(room, direction, excess);
            }
        }
        self.rooms[high].level - self.rooms[low].level <= 1
    }

    /// Moves a room by up to `amount` levels, as far as the pinned rooms let it, dragging others.
    fn shift(&mut self, room: VertexId, direction: i32, mut amount: i32) {
        let Levels { rooms, neighbours, reached } = self;
        let origin = rooms[room].level;
        // How far `room` can move before it drags a room that is `hops` away.
        let play = |level: i32, hops: i32| hops + (level - origin) * direction;
        reached.push((room, 0));
        rooms[room].is_reached = true;
        let mut done = 0;
        while let Some(&(at, hops)) = reached.get(done) {
            done += 1;
            if rooms[at].is_pinned || done > MOST_ROOMS_MOVED {
                amount = amount.min(play(rooms[at].level, hops));
            }
            // A room that stays drags no other.
            if play(rooms[at].level, hops) >= amount {
                continue;
            }
            for next in neighbours.of(at) {
                let neighbour = &mut rooms[next];
                if !neighbour.is_reached && play(neighbour.level, hops + 1) < amount {
                    neighbour.is_reached = true;
                    reached.push((next, hops + 1));
                }
            }
        }
        for (at, hops) in reached.drain(..) {
            let dragged = &mut rooms[at];
            dragged.is_reached = false;
            dragged.level += direction * (amount - play(dragged.level, hops)).max(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::{Graph, breadth_first};

    use super::*;
    use crate::table::Id;

    #[test]
    fn a_loop_is_refused_exactly_when_it_would_shorten_the_main_path() {
        const ROOMS: usize = 40;
        const HOPS: usize = 12;
        let hops = |edges: &[Pair]| {
            let graph = Graph::new(ROOMS, edges.iter().copied());
            breadth_first(&graph.unwrap(), [VertexId(0)], |_, _| true)
                .distance(VertexId(HOPS as u32))
        };
        for seed in 0..100 {
            let mut stream = Seed::from(seed).stream("test");
            let (mut level, mut edges, mut neighbours) = (vec![0], Vec::new(), Lists::new(ROOMS));
            for room in 1..ROOMS {
                let parent = if room <= HOPS { room - 1 } else { stream.below(room) };
                level.push(level[parent] + i32::from(room <= HOPS));
                let (parent, room) = (VertexId::at(parent), VertexId::at(room));
                edges.push((parent, room));
                neighbours.join(parent, room);
            }
            let main_path: Vec<_> = (0..=HOPS).map(VertexId::at).collect();
            let mut levels = Levels::new(&level, &main_path, neighbours);
            for _ in 0..40 {
                let count = 1 + stream.below(2);
                let mut room = || VertexId::at(stream.below(ROOMS));
                let new: Vec<_> = (0..count).map(|_| (room(), room())).collect();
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
