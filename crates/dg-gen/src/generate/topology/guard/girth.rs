//! Keeps short cycles out: a loop may join only vertices that are far enough apart.

use dg_graph::VertexId;

use super::lists::Lists;
use super::new_loop::Loop;
use crate::table::{Id, Pair, Table};

#[derive(Clone)]
pub(super) struct Girth {
    least: usize,
    rooms: usize,
    /// The rooms, and after them the junction of each corridor.
    neighbours: Lists,
    /// Scratch space: the vertices that a search reaches, each with its distance.
    reached: Vec<(VertexId, usize)>,
    seen: Table<VertexId, bool>,
}

impl Girth {
    pub(super) fn new(least: usize, rooms: usize, neighbours: Lists) -> Girth {
        Girth { least, rooms, neighbours, reached: Vec::new(), seen: Table::filled(rooms, false) }
    }

    /// Whether a way of `edges` edges between each pair would close only long enough cycles.
    pub(super) fn allows(&mut self, pairs: &[Pair], edges: usize) -> bool {
        pairs.iter().all(|&(a, b)| !self.is_within(a, b, self.least.saturating_sub(edges + 1)))
    }

    pub(super) fn record(&mut self, new: Loop<'_>) {
        let (a, b) = new.ends;
        let Some(host) = new.host else { return self.neighbours.join(a, b) };
        let junction = VertexId::at(self.rooms + host.index());
        self.seen.grow_to_hold(junction, false);
        if new.earlier_arm.is_none() {
            self.neighbours.split(a, b, junction);
        }
        for &arm in new.arms {
            self.neighbours.join(arm, junction);
        }
    }

    fn is_within(&mut self, from: VertexId, to: VertexId, most: usize) -> bool {
        self.reached.push((from, 0));
        self.seen[from] = true;
        let mut done = 0;
        while let Some(&(at, distance)) = self.reached.get(done)
            && distance < most
            && !self.seen[to]
        {
            done += 1;
            for next in self.neighbours.of(at) {
                if !self.seen[next] {
                    self.seen[next] = true;
                    self.reached.push((next, distance + 1));
                }
            }
        }
        let found = self.seen[to];
        for (vertex, _) in self.reached.drain(..) {
            self.seen[vertex] = false;
        }
        found
    }
}
