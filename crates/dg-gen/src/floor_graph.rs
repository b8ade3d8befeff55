//! One floor's rooms, junctions and corridors as a graph of their own. A tunnel counts as a corridor.

use dg_graph::{EdgeId, Graph, Step, Tree, VertexId};

use crate::model::{FloorMembers, RoomData};
use crate::table::{Id, Table};
use crate::{Dungeon, DungeonSpec, Floor, Link, LinkId, Node, NodeId, RoomId};

/// A floor as a graph, with the maps between its vertices and edges and the dungeon's ids.
#[derive(Clone, Copy)]
pub(crate) struct FloorGraph<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) spec: &'a DungeonSpec,
    pub(crate) record: &'a Floor,
    pub(crate) graph: &'a Graph,
    pub(crate) index: usize,
    members: &'a FloorMembers,
    vertices: &'a Table<NodeId, VertexId>,
}

impl<'a> FloorGraph<'a> {
    /// `None` if there is no such floor. Only the first call on a dungeon does any work.
    pub(crate) fn new(dungeon: &'a Dungeon, index: usize) -> Option<FloorGraph<'a>> {
        let split = dungeon.floor_split();
        let (members, graph) = split.floors.get(index)?;
        let (spec, record) = (dungeon.floor_specs().get(index)?, dungeon.floors.get(index)?);
        Some(FloorGraph { dungeon, spec, record, graph, index, members, vertices: &split.vertices })
    }

    pub(crate) fn node_id(&self, vertex: VertexId) -> NodeId {
        self.members.nodes[vertex]
    }

    /// The id of a vertex that is known to be a room.
    pub(crate) fn room_id(&self, vertex: VertexId) -> RoomId {
        RoomId::of(self.node_id(vertex))
    }

    pub(crate) fn link_id(&self, edge: EdgeId) -> LinkId {
        self.members.links[edge]
    }

    pub(crate) fn node(&self, vertex: VertexId) -> &'a Node {
        &self.dungeon.nodes[self.node_id(vertex).index()]
    }

    /// `None` for a junction.
    pub(crate) fn room(&self, vertex: VertexId) -> Option<&'a RoomData> {
        self.node(vertex).room.as_ref()
    }

    pub(crate) fn is_room(&self, vertex: VertexId) -> bool {
        self.members.is_room[vertex]
    }

    pub(crate) fn link(&self, edge: EdgeId) -> &'a Link {
        &self.dungeon.links[self.link_id(edge).index()]
    }

    /// The vertices at a corridor's `from` and `to`.
    #[inline]
    pub(crate) fn ends(&self, edge: EdgeId) -> [VertexId; 2] {
        self.graph.ends(edge).expect("it is an edge of this floor").into()
    }

    /// `None` for a node of another floor.
    pub(crate) fn vertex(&self, id: impl Into<NodeId>) -> Option<VertexId> {
        let id = id.into();
        (self.dungeon.node(id)?.floor == self.index).then(|| self.vertices[id])
    }

    /// `None` for a link that is no corridor of this floor.
    pub(crate) fn edge(&self, id: LinkId) -> Option<EdgeId> {
        self.members.links.binary_search(&id).ok().map(EdgeId::at)
    }

    pub(crate) fn room_count(&self) -> usize {
        self.members.rooms
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = (VertexId, &'a RoomData)> {
        self.graph.vertices().filter_map(|vertex| Some((vertex, self.room(vertex)?)))
    }

    pub(crate) fn junctions(&self) -> impl Iterator<Item = VertexId> {
        self.graph.vertices().filter(|&vertex| !self.is_room(vertex))
    }

    /// The corridors that begin here and end on another floor. They are no edges of the graph.
    pub(crate) fn strays(&self) -> &'a [LinkId] {
        &self.members.strays
    }

    /// `None` unless both are on this floor.
    pub(crate) fn start_and_exit(&self) -> Option<(VertexId, VertexId)> {
        self.vertex(self.record.start).zip(self.vertex(self.record.exit))
    }

    /// Whether a first walk can take that step, keys aside.
    pub(crate) fn leads(&self, from: VertexId, step: Step) -> bool {
        self.members.is_open_both_ways[step.edge]
            || self.dungeon.leads_from(self.link_id(step.edge), self.node_id(from))
    }

    /// The fewest hops to each vertex on a first walk.
    pub(crate) fn first_walk(&self, source: VertexId) -> Tree {
        let leads = |from, step| self.leads(from, step);
        dg_graph::hops(self.graph, [source], |vertex| self.is_room(vertex), leads)
    }

    /// The fewest hops to each vertex, whichever way the corridors lead.
    pub(crate) fn hops_from(&self, source: VertexId) -> Tree {
        dg_graph::hops(self.graph, [source], |vertex| self.is_room(vertex), |_, _| true)
    }

    /// The vertices that the links visit, `origin` first. `None` if they are no walk on this floor.
    pub(crate) fn walk(&self, origin: VertexId, links: &[LinkId]) -> Option<Vec<VertexId>> {
        let mut visited = Vec::with_capacity(links.len() + 1);
        let mut here = origin;
        visited.push(here);
        for &link in links {
            here = match self.ends(self.edge(link)?) {
                [from, to] if from == here => to,
                [from, to] if to == here => from,
                _ => return None,
            };
            visited.push(here);
        }
        Some(visited)
    }

    /// The vertices of the stored main path. `None` if it is no walk from the start to the exit.
    pub(crate) fn main_path(&self) -> Option<Vec<VertexId>> {
        let (start, exit) = self.start_and_exit()?;
        self.walk(start, &self.record.main_path).filter(|path| path.last() == Some(&exit))
    }
}
