use dg_graph::{Graph, Tree, VertexId};

use super::ids::{ItemId, LinkId, NodeId, RoomId};
use super::records::{Floor, Item, Link, Node, RoomData};
use crate::table::Table;

/// The lists of a dungeon, as plain data that stages can add to. They become a `Dungeon` once they
/// are finished.
#[derive(Clone)]
pub(crate) struct Parts {
    pub(crate) floors: Vec<Floor>,
    pub(crate) nodes: Table<NodeId, Node>,
    pub(crate) links: Table<LinkId, Link>,
    pub(crate) items: Table<ItemId, Item>,
}

impl Parts {
    /// The nodes and links as they are now.
    pub(crate) fn graph(&self) -> Graph {
        graph_of(&self.nodes, &self.links)
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.nodes.entries().filter(|(_, node)| node.is_room()).map(|(id, _)| RoomId::of(id))
    }

    pub(crate) fn room(&self, id: RoomId) -> &RoomData {
        self.nodes[id].room.as_ref().expect("a RoomId is that of a room")
    }

    pub(crate) fn room_mut(&mut self, id: RoomId) -> &mut RoomData {
        self.nodes[id].room.as_mut().expect("a RoomId is that of a room")
    }

    /// The fewest hops from any of the `sources`, whichever way the links lead.
    pub(crate) fn hops(&self, graph: &Graph, sources: impl IntoIterator<Item = VertexId>) -> Tree {
        dg_graph::hops(graph, sources, |node| self.nodes[node].is_room(), |_, _| true)
    }
}

pub(super) fn graph_of(nodes: &[Node], links: &[Link]) -> Graph {
    let edges = links.iter().map(|link| (link.from.into(), link.to.into()));
    Graph::new(nodes.len(), edges).expect("links end at nodes")
}
