//! Keeps short cycles out: a loop may join only vertices that are far enough apart.

use super::Loop;
use super::lists::Lists;

#[derive(Clone)]
pub(super) struct Girth {
    least: usize,
    rooms: usize,
    /// The rooms, and after them the junction of each corridor.
    neighbours: Lists,
    /// Scratch space: the vertices that a search reaches, each with its distance.
    reached: Vec<(usize, usize)>,
    seen: Vec<bool>,
}

impl Girth {
    pub(super) fn new(least: usize, rooms: usize, neighbours: Lists) -> Girth {
        Girth { least, rooms, neighbours, reached: Vec::new(), seen: vec![false; rooms] }
    }

    /// Whether a way of `edges` edges between each pair would close only long enough cycles.
    pub(super) fn allows(&mut self, pairs: &[(usize, usize)], edges: usize) -> bool {
        pairs.iter().all(|&(a, b)| !self.is_within(a, b, self.least.saturating_sub(edges + 1)))
    }

    pub(super) fn record(&mut self, new: Loop<'_>) {
        let (a, b) = new.ends;
        let Some(host) = new.host else { return self.neighbours.join(a, b) };
        let junction = self.rooms + host;
        self.seen.resize(self.seen.len().max(junction + 1), false);
        if new.stem.is_none() {
            self.neighbours.split(a, b, junction);
        }
        new.arms.iter().for_each(|&arm| self.neighbours.join(arm, junction));
    }

    fn is_within(&mut self, from: usize, to: usize, most: usize) -> bool {
        self.reached.push((from, 0));
        self.seen[from] = true;
        let mut done = 0;
        while let Some(&(at, distance)) =
            self.reached.get(done).filter(|entry| entry.1 < most && !self.seen[to])
        {
            done += 1;
            for next in self.neighbours.of(at) {
                if !std::mem::replace(&mut self.seen[next], true) {
                    self.reached.push((next, distance + 1));
                }
            }
        }
        let found = self.seen[to];
        self.reached.drain(..).for_each(|(vertex, _)| self.seen[vertex] = false);
        found
    }
}
