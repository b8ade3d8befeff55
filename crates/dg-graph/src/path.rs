use crate::{EdgeId, Step, VertexId};

/// A walk through a graph: `edges[i]` joins `vertices[i]` to `vertices[i + 1]`.
///
/// A cycle has its first vertex again as its last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// The vertices, from first to last.
    pub vertices: Vec<VertexId>,
    /// The edges between them.
    pub edges: Vec<EdgeId>,
}

impl Path {
    pub(crate) fn with_capacity(edges: usize) -> Self {
        Self { vertices: Vec::with_capacity(edges + 1), edges: Vec::with_capacity(edges) }
    }

    pub(crate) fn restart(&mut self, start: VertexId) {
        self.vertices.clear();
        self.edges.clear();
        self.vertices.push(start);
    }

    pub(crate) fn extend(&mut self, steps: impl Iterator<Item = Step>) {
        for step in steps {
            self.vertices.push(step.to);
            self.edges.push(step.edge);
        }
    }

    pub(crate) fn reverse(&mut self) {
        self.vertices.reverse();
        self.edges.reverse();
    }
}
