use dg_graph::VertexId;

use crate::table::{Id, Pair, Table};

/// Which nodes hang together, as links are added one by one: a union-find.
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
        self.parents[a] = b;
        a != b
    }

    fn root(&mut self, mut node: VertexId) -> VertexId {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }
}
