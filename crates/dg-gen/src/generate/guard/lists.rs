/// The neighbours of each vertex in a growing graph, in two flat arrays that are quick to copy.
#[derive(Clone)]
pub(super) struct Lists {
    heads: Vec<u32>,
    /// A neighbour, and the entry that follows it.
    entries: Vec<(u32, u32)>,
}

const END: u32 = u32::MAX;

impl Lists {
    pub(super) fn new(vertices: usize) -> Lists {
        Lists { heads: vec![END; vertices], entries: Vec::with_capacity(4 * vertices) }
    }

    pub(super) fn join(&mut self, a: usize, b: usize) {
        self.push(a, b);
        self.push(b, a);
    }

    /// Puts a new vertex into the edge between `a` and `b`.
    pub(super) fn split(&mut self, a: usize, b: usize, middle: usize) {
        self.heads.resize(self.heads.len().max(middle + 1), END);
        for (from, to) in [(a, b), (b, a)] {
            let mut next = self.heads[from];
            while let Some(entry) = self.entries.get_mut(next as usize) {
                if entry.0 as usize == to {
                    entry.0 = middle as u32;
                }
                next = entry.1;
            }
            self.push(middle, from);
        }
    }

    fn push(&mut self, from: usize, to: usize) {
        let next = std::mem::replace(&mut self.heads[from], self.entries.len() as u32);
        self.entries.push((to as u32, next));
    }

    /// Takes back the latest join.
    pub(super) fn undo_join(&mut self, a: usize, b: usize) {
        for from in [b, a] {
            self.heads[from] = self.entries.pop().map_or(END, |(_, next)| next);
        }
    }

    pub(super) fn of(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let mut next = self.heads[vertex];
        std::iter::from_fn(move || {
            let &(neighbour, following) = self.entries.get(next as usize)?;
            next = following;
            Some(neighbour as usize)
        })
    }
}
