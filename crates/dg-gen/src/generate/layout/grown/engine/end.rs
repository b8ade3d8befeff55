use dg_graph::{EdgeId, Graph, VertexId};

use crate::table::{Id, ids};

ids! {
    /// One end of a link, or the walk along the link that begins there.
    pub(super) struct End;
}

impl End {
    /// The link's first end, and its second.
    pub(super) fn both(edge: EdgeId) -> [End; 2] {
        [End::at(2 * edge.index()), End::at(2 * edge.index() + 1)]
    }

    pub(super) fn of(edge: EdgeId, room: VertexId, graph: &Graph) -> End {
        let [first, second] = End::both(edge);
        if first.room(graph) == room { first } else { second }
    }

    pub(super) fn all_at(room: VertexId, graph: &Graph) -> impl Iterator<Item = End> {
        graph.steps(room).iter().map(move |step| End::of(step.edge, room, graph))
    }

    pub(super) fn edge(self) -> EdgeId {
        EdgeId(self.0 / 2)
    }

    pub(super) fn other(self) -> End {
        End(self.0 ^ 1)
    }

    pub(super) fn is_first(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub(super) fn room(self, graph: &Graph) -> VertexId {
        let (first, second) = graph.ends(self.edge()).expect("an end is of a link");
        if self.is_first() { first } else { second }
    }
}
