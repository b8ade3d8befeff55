//! Keeps each shortcut leading toward the start by the count of rule P5, which takes every corridor
//! either way. One way back can turn another round by that count, since it brings its deep end near.

use dg_graph::{Graph, Tree, VertexId};
use smallvec::SmallVec;

use crate::table::{Pair, Table};

/// The hops from the start to each room, mended as ways back are added.
pub(super) struct EitherWay<'a> {
    two_way: &'a Graph,
    depths: Table<VertexId, u32>,
    ways_back: Table<VertexId, SmallVec<[Join; 1]>>,
    /// The nearer end of the latest way back, and the rooms that it brought nearer, each with the
    /// depth that it had.
    raised: Vec<(VertexId, u32)>,
}

#[derive(Clone, Copy)]
struct Join {
    to: VertexId,
    /// Whether it is a shortcut that leads there, so that the room there may be no deeper.
    must_climb: bool,
}

/// What to do on finding that a shortcut has come to lead away from the start.
#[derive(Clone, Copy, PartialEq)]
enum WhenTurned {
    GiveUp,
    GoOn,
}

impl<'a> EitherWay<'a> {
    pub(super) fn new(two_way: &'a Graph, from_start: &Tree) -> EitherWay<'a> {
        let depths =
            two_way.vertices().map(|room| from_start.distance(room).unwrap_or(0)).collect();
        let ways_back = Table::filled(two_way.vertex_count(), SmallVec::new());
        EitherWay { two_way, depths, ways_back, raised: Vec::new() }
    }

    pub(super) fn depth(&self, room: VertexId) -> u32 {
        self.depths[room]
    }

    pub(super) fn neighbours(&self, room: VertexId) -> impl Iterator<Item = VertexId> {
        let two_way = self.two_way.steps(room).iter().map(|step| step.to);
        two_way.chain(self.ways_back[room].iter().map(|join| join.to))
    }

    /// Adds a way back, unless it or an earlier shortcut would then lead away from the start, or
    /// `is_wanted`, which is asked last, refuses.
    pub(super) fn try_join(
        &mut self,
        (deep, near): Pair,
        is_shortcut: bool,
        is_wanted: impl FnOnce() -> bool,
    ) -> bool {
        if is_shortcut && self.depths[deep] < self.depths[near] {
            return false;
        }
        if self.add((deep, near), is_shortcut, WhenTurned::GiveUp) && is_wanted() {
            return true;
        }
        for &(room, depth) in &self.raised {
            self.depths[room] = depth;
        }
        self.ways_back[deep].pop();
        self.ways_back[near].pop();
        false
    }

    /// Adds a way back, whatever that does to the others.
    pub(super) fn join(&mut self, ends: Pair) {
        self.add(ends, false, WhenTurned::GoOn);
    }

    /// Returns whether it has mended all depths.
    fn add(&mut self, (deep, near): Pair, must_climb: bool, when_turned: WhenTurned) -> bool {
        let EitherWay { two_way, depths, ways_back, raised } = self;
        ways_back[deep].push(Join { to: near, must_climb });
        ways_back[near].push(Join { to: deep, must_climb: false });
        raised.clear();
        let first = if depths[near] < depths[deep] { near } else { deep };
        raised.push((first, depths[first]));
        let mut done = 0;
        while let Some(&(room, _)) = raised.get(done) {
            let depth = depths[room] + 1;
            for join in &ways_back[room] {
                // The search is breadth first, so a room that is deeper by now stays deeper.
                if when_turned == WhenTurned::GiveUp && join.must_climb && depths[join.to] >= depth
                {
                    return false;
                }
                if depths[join.to] > depth {
                    raised.push((join.to, std::mem::replace(&mut depths[join.to], depth)));
                }
            }
            for step in two_way.steps(room) {
                if depths[step.to] > depth {
                    raised.push((step.to, std::mem::replace(&mut depths[step.to], depth)));
                }
            }
            done += 1;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use dg_core::Seed;
    use dg_graph::breadth_first;

    use super::*;
    use crate::table::Id;

    #[test]
    fn a_shortcut_is_refused_exactly_when_one_would_lead_away() {
        const ROOMS: usize = 30;
        let search = |edges: &[Pair]| {
            let graph = Graph::new(ROOMS, edges.iter().copied()).unwrap();
            breadth_first(&graph, [VertexId(0)], |_, _| true)
        };
        for seed in 0..100 {
            let mut stream = Seed::from(seed).stream("test");
            let parent = |room: usize| {
                (VertexId::at(room.saturating_sub(1 + stream.below(3))), VertexId::at(room))
            };
            let tree: Vec<Pair> = (1..ROOMS).map(parent).collect();
            let graph = Graph::new(ROOMS, tree.iter().copied()).unwrap();
            let mut either_way = EitherWay::new(&graph, &search(&tree));
            let mut shortcuts = Vec::new();
            for _ in 0..12 {
                let new = (VertexId::at(stream.below(ROOMS)), VertexId::at(stream.below(ROOMS)));
                shortcuts.push(new);
                let all = search(&[tree.clone(), shortcuts.clone()].concat());
                let is_sound = shortcuts.iter().all(|&(a, b)| all.distance(b) <= all.distance(a));
                assert_eq!(either_way.try_join(new, true, || true), is_sound, "seed {seed}");
                if !is_sound {
                    shortcuts.pop();
                }
            }
        }
    }
}
