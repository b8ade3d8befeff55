use dg_graph::{EdgeId, VertexId};

use crate::{ItemId, ToggleId};

/// Why a question about a [`World`](crate::World) has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// The world was given a vertex of another graph.
    #[error("vertex {} is not in the graph", .0.0)]
    UnknownVertex(VertexId),
    /// The world was given an edge of another graph.
    #[error("edge {} is not in the graph", .0.0)]
    UnknownEdge(EdgeId),
    /// The world was given an item of another world.
    #[error("item {} is not in the world", .0.0)]
    UnknownItem(ItemId),
    /// The world was given a toggle of another world.
    #[error("toggle {} is not in the world", .0.0)]
    UnknownToggle(ToggleId),
    /// An edge was made one-way from a vertex that is neither of its ends.
    #[error("edge {} does not end at vertex {}", edge.0, vertex.0)]
    NotAnEnd {
        /// The edge.
        edge: EdgeId,
        /// The vertex from which it was to lead.
        vertex: VertexId,
    },
    /// An edge was made one-way from both of its ends, so that it leads nowhere.
    #[error("edge {} is one-way from both of its ends", .0.0)]
    OneWayTwice(EdgeId),
    /// The search gave up. The world may be sound or not.
    #[error("the search used up its budget of {budget} steps without an answer")]
    BudgetExhausted {
        /// The steps that were allowed.
        budget: u64,
    },
}
