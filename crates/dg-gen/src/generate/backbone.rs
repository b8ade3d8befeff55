//! What later stages must preserve.

use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::plan::Zone;

/// The fixed main path, and the limits within which loops may be added. Vertices are rooms, and
/// edges are the numbers of direct corridors.
pub(super) struct Backbone {
    pub(super) main_path: Path,
    pub(super) ring: Option<Path>,
    /// The zones of the skeleton's rooms, or of the main path where there is no skeleton.
    pub(super) core: Vec<Option<Zone>>,
    pub(super) exit_doors: usize,
}

impl Backbone {
    pub(super) fn start(&self) -> VertexId {
        self.main_path.vertices[0]
    }

    pub(super) fn exit(&self) -> VertexId {
        self.main_path.vertices[self.hops()]
    }

    pub(super) fn zone(&self, room: VertexId) -> Option<Zone> {
        *self.core.get(room.index())?
    }

    pub(super) fn hops(&self) -> usize {
        self.main_path.edges.len()
    }

    /// The zone of every room of the finished tree, whose rooms and corridors are `graph`.
    pub(super) fn zones(&self, graph: &Graph, is_leaf: impl Fn(usize) -> bool) -> Vec<Zone> {
        let search = breadth_first(graph, [self.start()], |_, _| true);
        let mut zones = vec![Zone::FIRST; graph.vertex_count()];
        for &room in search.order() {
            let inherited =
                search.step_back(room).map_or(Zone::FIRST, |back| zones[back.to.index()]);
            zones[room.index()] = if is_leaf(room.index()) {
                Zone::SEALED
            } else {
                self.zone(room).unwrap_or(inherited)
            };
        }
        zones
    }
}
