use crate::ids::{EdgeId, MAX_SIZE, VertexId};

/// Why a graph could not be built or measured.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// More than [`Graph::MAX_SIZE`](crate::Graph::MAX_SIZE) vertices or edges.
    #[error("a graph holds at most {MAX_SIZE} vertices and {MAX_SIZE} edges")]
    TooLarge,
    /// An edge ends outside the graph.
    #[error("edge {} ends at vertex {}, in a graph of {vertex_count} vertices", edge.0, vertex.0)]
    #[non_exhaustive]
    UnknownVertex {
        /// The edge at fault.
        edge: EdgeId,
        /// The end that does not exist.
        vertex: VertexId,
        /// How many vertices there are.
        vertex_count: usize,
    },
    /// An edge's length is negative, infinite or not a number.
    #[error("edge {} has length {length}, but a length must be finite and at least 0", edge.0)]
    #[non_exhaustive]
    BadLength {
        /// The edge at fault.
        edge: EdgeId,
        /// The length given for it.
        length: f64,
    },
}
