use dg_graph::Graph;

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

    /// The rooms one hop away, in order, whichever way the links lead.
    pub(crate) fn neighbours(&self, graph: &Graph, room: RoomId) -> Vec<RoomId> {
        let (mut rooms, mut passed) = (Vec::new(), vec![room.into()]);
        let mut done = 0;
        while let Some(&node) = passed.get(done) {
            for step in graph.steps(node) {
                if passed.contains(&step.to) {
                    continue;
                } else if self.nodes[step.to].is_room() {
                    rooms.push(RoomId::of(step.to));
                } else {
                    passed.push(step.to);
                }
            }
            done += 1;
        }
        rooms.sort();
        rooms.dedup();
        rooms
    }
}

pub(super) fn graph_of(nodes: &[Node], links: &[Link]) -> Graph {
    let edges = links.iter().map(|link| (link.from.into(), link.to.into()));
    Graph::new(nodes.len(), edges).expect("links end at nodes")
}
