use std::num::NonZeroU32;

use dg_graph::VertexId;

use crate::table::{Id, Table};

/// It counts from 1, so that an `Option` of it takes no more space.
#[derive(Clone, Copy)]
struct EntryId(NonZeroU32);

impl Id for EntryId {
    fn at(position: usize) -> EntryId {
        EntryId(NonZeroU32::MIN.saturating_add(position as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The neighbours of each vertex in a growing graph, in two flat arrays that are quick to copy.
#[derive(Clone)]
pub(super) struct Lists {
    heads: Table<VertexId, Option<EntryId>>,
    entries: Table<EntryId, Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    neighbour: VertexId,
    next: Option<EntryId>,
}

impl Lists {
    pub(super) fn new(vertices: usize) -> Lists {
        Lists { heads: Table::filled(vertices, None), entries: Table::with_capacity(6 * vertices) }
    }

    pub(super) fn join(&mut self, a: VertexId, b: VertexId) {
        self.push(a, b);
        self.push(b, a);
    }

    /// Puts a new vertex into the edge between `a` and `b`.
    pub(super) fn split(&mut self, a: VertexId, b: VertexId, middle: VertexId) {
        self.heads.grow_to_hold(middle, None);
        for (from, to) in [(a, b), (b, a)] {
            let mut next = self.heads[from];
            while let Some(id) = next {
                let entry = &mut self.entries[id];
                if entry.neighbour == to {
                    entry.neighbour = middle;
                }
                next = entry.next;
            }
            self.push(middle, from);
        }
    }

    #[inline]
    fn push(&mut self, from: VertexId, neighbour: VertexId) {
        let entry = Entry { neighbour, next: self.heads[from] };
        self.heads[from] = Some(self.entries.push(entry));
    }

    /// Takes back the latest join.
    pub(super) fn undo_join(&mut self, a: VertexId, b: VertexId) {
        for from in [b, a] {
            self.heads[from] = self.entries.pop().and_then(|entry| entry.next);
        }
    }

    pub(super) fn of(&self, vertex: VertexId) -> impl Iterator<Item = VertexId> + '_ {
        let mut next = self.heads[vertex];
        std::iter::from_fn(move || {
            let entry = self.entries[next?];
            next = entry.next;
            Some(entry.neighbour)
        })
    }
}
