//! What later stages must preserve.

use dg_graph::{Path, VertexId};

/// The fixed main path, and the limits within which loops may be added. Vertices are rooms, and
/// edges are the numbers of direct corridors.
pub(super) struct Backbone {
    pub(super) main_path: Path,
    /// The rooms of the skeleton, or of the main path where there is none.
    pub(super) core: Vec<bool>,
    pub(super) exit_doors: usize,
}

impl Backbone {
    pub(super) fn start(&self) -> VertexId {
        self.main_path.vertices[0]
    }

    pub(super) fn exit(&self) -> VertexId {
        self.main_path.vertices[self.hops()]
    }

    pub(super) fn is_core(&self, room: VertexId) -> bool {
        self.core.get(room.index()) == Some(&true)
    }

    pub(super) fn hops(&self) -> usize {
        self.main_path.edges.len()
    }
}
