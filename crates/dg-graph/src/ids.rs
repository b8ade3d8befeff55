//! The numbers of vertices and edges.

/// The most vertices, and the most edges, in one graph.
pub(crate) const MAX_SIZE: usize = 1 << 24;

/// A vertex of a [`Graph`](crate::Graph), numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VertexId(pub u32);

impl VertexId {
    /// The vertex's place in a list that has an entry for each vertex.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An edge of a [`Graph`](crate::Graph), numbered from 0 in the order in which the edges were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EdgeId(pub u32);

impl EdgeId {
    /// The edge's place in a list that has an entry for each edge.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
