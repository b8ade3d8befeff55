//! Keeps each room that has an entrance deeper than the room that leads to it, while loops are added.

use dg_graph::{Graph, VertexId, breadth_first};
use smallvec::SmallVec;

use super::plot::Plot;
use crate::table::{Pair, Table};

#[derive(Clone)]
pub(super) struct Entrances {
    /// Each room's hops from the start, and the rooms one hop away. Both are empty on a floor
    /// without entrances.
    depths: Table<VertexId, u32>,
    neighbours: Table<VertexId, SmallVec<[VertexId; 4]>>,
    /// For a room that has an entrance, the room that it faces.
    faced: Table<VertexId, Option<VertexId>>,
}

impl Entrances {
    pub(super) fn new(plot: &Plot, by_hops: &Graph) -> Entrances {
        let has_one = |room| plot.form_of(room).sockets.iter().any(|socket| socket.is_entrance);
        let rooms =
            plot.rooms.ids().take(if plot.rooms.ids().any(has_one) { usize::MAX } else { 0 });
        let search = rooms.clone().next().map(|start| breadth_first(by_hops, [start], |_, _| true));
        Entrances {
            depths: rooms.clone().filter_map(|room| search.as_ref()?.distance(room)).collect(),
            neighbours: rooms
                .clone()
                .map(|room| by_hops.steps(room).iter().map(|it| it.to).collect())
                .collect(),
            faced: rooms.map(|room| plot.rooms[room].before.filter(|_| has_one(room))).collect(),
        }
    }

    /// Records a loop, unless it would lead to some entrance from behind, or `build` then refuses.
    pub(super) fn try_join(&mut self, (a, b): Pair, build: impl FnOnce() -> bool) -> bool {
        if self.depths.is_empty() {
            return build();
        }
        let (near, far) = if self.depths[a] <= self.depths[b] { (a, b) } else { (b, a) };
        // The rooms that come nearer the start, each with its former depth.
        let mut changed: Vec<(VertexId, u32)> = Vec::new();
        let lower = |depths: &mut Table<VertexId, u32>, changed: &mut Vec<_>, room, depth: u32| {
            if depth < depths[room] {
                changed.push((room, std::mem::replace(&mut depths[room], depth)));
            }
        };
        let depth = self.depths[near] + 1;
        lower(&mut self.depths, &mut changed, far, depth);
        let mut done = 0;
        while let Some(&(room, _)) = changed.get(done) {
            done += 1;
            let depth = self.depths[room] + 1;
            for &next in &self.neighbours[room] {
                lower(&mut self.depths, &mut changed, next, depth);
            }
        }
        let holds = |&(room, _): &(VertexId, u32)| {
            self.faced[room].is_none_or(|it| self.depths[it] < self.depths[room])
        };
        if changed.iter().all(holds) && build() {
            self.neighbours[a].push(b);
            self.neighbours[b].push(a);
            return true;
        }
        for (room, depth) in changed.into_iter().rev() {
            self.depths[room] = depth;
        }
        false
    }
}
