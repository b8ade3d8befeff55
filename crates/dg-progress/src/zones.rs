//! The first reduction: vertices that plain edges join are one zone, since the player can always
//! walk between them.

use dg_graph::{Components, EdgeId, Graph, Step, VertexId, components};

use crate::lists::Lists;
use crate::world::Door;
use crate::{ItemId, ItemKind, World, WorldError};

/// A vertex of the graph of zones.
pub(crate) type Zone = VertexId;
/// An edge of the graph of zones.
pub(crate) type Passage = EdgeId;

pub(crate) struct Zones<'a> {
    pub(crate) world: &'a World<'a>,
    pub(crate) graph: Graph,
    parts: Components,
    /// The world's edge behind each passage.
    edges: Vec<EdgeId>,
    /// The items in each zone.
    pub(crate) lying: Lists<ItemId>,
    /// The passages that require each item.
    pub(crate) opens: Lists<Passage>,
    /// The items that need each item.
    pub(crate) frees: Lists<ItemId>,
}

impl<'a> Zones<'a> {
    /// Takes linear time. Beyond this point all ids are known to be the world's own.
    pub(crate) fn new(world: &'a World<'a>) -> Result<Zones<'a>, WorldError> {
        Zones::joined_by(world, Door::is_plain)
    }

    /// Zones that secret edges part too, which shows the secrets that a winner needs.
    pub(crate) fn parted_by_secrets(world: &'a World<'a>) -> Result<Zones<'a>, WorldError> {
        Zones::joined_by(world, |door| door.is_plain() && !door.is_secret)
    }

    fn joined_by(
        world: &'a World<'a>,
        joins: impl Fn(&Door) -> bool,
    ) -> Result<Zones<'a>, WorldError> {
        world.mistake.map_or(Ok(()), Err)?;
        let parts = components(world.graph, |_, step| joins(world.door(step.edge)));
        let zone = |vertex: VertexId| VertexId(parts.labels()[vertex.index()]);
        let ends = |edge| world.graph.ends(edge).map(|(a, b)| (zone(a), zone(b)));
        // A door within a zone matters only if a small key can be wasted on it.
        let matters = |&edge: &EdgeId| {
            let door = world.door(edge);
            !door.is_wall && (door.is_small || ends(edge).is_some_and(|(a, b)| a != b))
        };
        let edges: Vec<EdgeId> = world.graph.edges().filter(matters).collect();
        let graph = Graph::new(parts.count(), edges.iter().filter_map(|&edge| ends(edge)))
            .expect("it is no larger than the world's graph");

        let lying = world.items().map(|(id, item)| (zone(item.at).index(), id));
        let opens = graph.edges().zip(&edges).flat_map(|(passage, &edge)| {
            world.door(edge).requires.iter().map(move |item| (item.index(), passage))
        });
        let frees = world
            .items()
            .flat_map(|(id, item)| item.needs.iter().map(move |needed| (needed.index(), id)));
        let items = world.items.len();
        let (lying, opens, frees) =
            (Lists::new(parts.count(), lying), Lists::new(items, opens), Lists::new(items, frees));
        Ok(Zones { world, graph, parts, edges, lying, opens, frees })
    }

    pub(crate) fn of(&self, vertex: VertexId) -> Zone {
        VertexId(self.parts.labels()[vertex.index()])
    }

    pub(crate) fn edge(&self, passage: Passage) -> EdgeId {
        self.edges[passage.index()]
    }

    pub(crate) fn passage(&self, edge: EdgeId) -> Option<Passage> {
        self.edges.binary_search(&edge).ok().map(|passage| EdgeId(passage as u32))
    }

    pub(crate) fn door(&self, passage: Passage) -> &'a Door {
        self.world.door(self.edge(passage))
    }

    /// Whether the step goes with the direction of its passage.
    pub(crate) fn leads(&self, from: Zone, step: Step) -> bool {
        self.door(step.edge).only_from.is_none_or(|end| self.of(end) == from)
    }

    /// Whether a first walk can take the step, keys aside.
    pub(crate) fn first_leads(&self, from: Zone, step: Step) -> bool {
        let lever_end = self.door(step.edge).lever_end;
        self.leads(from, step) && lever_end.is_none_or(|end| self.of(end) == from)
    }

    /// Whether a passage leads to nothing: back into its own zone, or into an empty dead end.
    pub(crate) fn leads_to_nothing(&self, passage: Passage) -> bool {
        let ends = [self.world.start, self.world.goal].map(|end| self.of(end));
        let is_empty = |zone: Zone| {
            self.graph.degree(zone) == 1
                && self.lying.of(zone.index()).is_empty()
                && !ends.contains(&zone)
        };
        self.graph.ends(passage).is_some_and(|(a, b)| a == b || is_empty(a) || is_empty(b))
    }

    /// Whether winning, a passage or another item asks for this very item.
    pub(crate) fn matters(&self, item: ItemId) -> bool {
        self.world.items[item.index()].kind == ItemKind::Objective
            || !self.opens.of(item.index()).is_empty()
            || !self.frees.of(item.index()).is_empty()
    }

    /// The steps of one pass over everything.
    pub(crate) fn size(&self) -> usize {
        let lists = self.lying.total() + self.opens.total() + self.frees.total();
        self.graph.vertex_count() + self.graph.edge_count() + lists
    }
}
