//! A dungeon's nodes, corridors and tunnels sorted into floors, in one pass for all of them.

use dg_graph::{EdgeId, Graph, VertexId};

use super::ids::{LinkId, NodeId};
use super::records::{Link, Node};
use crate::table::{Id, Table};

#[derive(Clone, Debug)]
pub(crate) struct FloorSplit {
    /// Each node's number on its own floor.
    pub(crate) vertices: Table<NodeId, VertexId>,
    pub(crate) floors: Vec<(FloorMembers, Graph)>,
}

/// All lists are in ascending order.
#[derive(Clone, Debug, Default)]
pub(crate) struct FloorMembers {
    pub(crate) nodes: Table<VertexId, NodeId>,
    pub(crate) links: Table<EdgeId, LinkId>,
    /// What a search asks at every step, kept apart since nodes and links are large records.
    pub(crate) is_room: Table<VertexId, bool>,
    /// Where true, a search need not ask which way the link leads. That outlasts the adding of a key,
    /// and an edit that changes a direction forgets the whole split.
    pub(crate) is_open_both_ways: Table<EdgeId, bool>,
    /// The corridors that begin here and end on another floor.
    pub(crate) strays: Vec<LinkId>,
    pub(crate) rooms: usize,
}

impl FloorSplit {
    pub(super) fn new(floors: usize, nodes: &[Node], links: &[Link]) -> FloorSplit {
        let of_average_size = |_| FloorMembers {
            nodes: Table::with_capacity(nodes.len() / floors),
            links: Table::with_capacity(links.len() / floors),
            is_room: Table::with_capacity(nodes.len() / floors),
            is_open_both_ways: Table::with_capacity(links.len() / floors),
            ..FloorMembers::default()
        };
        let mut floors: Vec<FloorMembers> = (0..floors).map(of_average_size).collect();
        let mut vertices: Table<NodeId, VertexId> = Table::with_capacity(nodes.len());
        for node in nodes {
            let members = &mut floors[node.floor];
            let vertex = members.nodes.push(vertices.next_id());
            vertices.push(vertex);
            members.is_room.push(node.is_room());
            members.rooms += usize::from(node.is_room());
        }
        for (position, link) in links.iter().enumerate() {
            if link.kind.is_shaft() {
                continue;
            }
            let [from, to] = [link.from, link.to].map(|end| nodes[end.index()].floor);
            if from == to {
                floors[from].links.push(LinkId::at(position));
                floors[from].is_open_both_ways.push(link.is_open_both_ways());
            } else {
                floors[from].strays.push(LinkId::at(position));
            }
        }
        let with_graph = |members: FloorMembers| {
            let links = members.links.iter().map(|id| &links[id.index()]);
            let ends = links.map(|link| (vertices[link.from], vertices[link.to]));
            let graph = Graph::new(members.nodes.len(), ends).expect("links end at nodes");
            (members, graph)
        };
        let floors = floors.into_iter().map(with_graph).collect();
        FloorSplit { vertices, floors }
    }
}
