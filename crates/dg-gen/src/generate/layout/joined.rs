use dg_graph::VertexId;

use crate::table::{Id, Pair, Table};

/// Which nodes hang together, as links are added one by one: a union-find.
#[derive(Clone)]
pub(super) struct Joined {
    parents: Table<VertexId, VertexId>,
}

impl Joined {
    pub(super) fn new(nodes: usize) -> Joined {
        Joined { parents: (0..nodes).map(VertexId::at).collect() }
    }

    /// Adds a link, and tells whether its ends were apart.
    pub(super) fn join(&mut self, (a, b): Pair) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        // A large group so tends to keep its root, and the ways there stay short.
        self.parents[a.max(b)] = a.min(b);
        a != b
    }

    /// The node that stands for all that hang together with this one.
    pub(super) fn root(&mut self, mut node: VertexId) -> VertexId {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }
}
