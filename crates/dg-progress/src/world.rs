//! How a game describes its world.

use dg_graph::{EdgeId, Graph, VertexId};

use crate::{ItemId, ToggleId, WorldError};

/// What an item is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ItemKind {
    /// Opens its doors for good. It is meant to be unavoidable.
    Key,
    /// A key that is pressed instead of carried. The rules are the same.
    Switch,
    /// Must be held to win.
    Objective,
    /// Opens any one small-key door for good, and is spent on it.
    SmallKey,
    /// Opens its doors for good. It is meant to be optional: a bolt drawn back, a lift called.
    Lever,
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) kind: ItemKind,
    pub(crate) at: VertexId,
    pub(crate) needs: Vec<ItemId>,
}

/// All that stands in the way on one edge.
#[derive(Clone, Debug, Default)]
pub(crate) struct Door {
    pub(crate) requires: Vec<ItemId>,
    pub(crate) settings: Vec<(ToggleId, bool)>,
    pub(crate) only_from: Option<VertexId>,
    pub(crate) is_small: bool,
    /// The end at which a lever of it lies, and so the only one from which it is first crossed.
    pub(crate) lever_end: Option<VertexId>,
    pub(crate) is_secret: bool,
    /// Whether it is a secret that this player never finds.
    pub(crate) is_wall: bool,
}

impl Door {
    pub(crate) fn is_gate(&self) -> bool {
        !self.requires.is_empty() || !self.settings.is_empty()
    }

    pub(crate) fn is_plain(&self) -> bool {
        !self.is_gate() && !self.is_small && self.only_from.is_none() && !self.is_wall
    }

    pub(crate) fn leads_from(&self, vertex: VertexId) -> bool {
        !self.is_wall && self.only_from.is_none_or(|from| from == vertex)
    }

    /// Whether a first walk can take it from that end. No other step arrives anywhere new.
    pub(crate) fn first_leads_from(&self, vertex: VertexId) -> bool {
        self.leads_from(vertex) && self.lever_end.is_none_or(|end| end == vertex)
    }
}

/// A graph with items on its vertices and doors on its edges.
///
/// The player gains an item by being at its vertex while holding all that it needs, and wins by
/// being at the goal while holding every objective. An edge may carry any number of conditions,
/// and is passable when all hold.
///
/// Describing a world never fails. The first mistake, such as an unknown id, is kept, and is the answer to every
/// question about the world.
#[derive(Clone, Debug)]
pub struct World<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) start: VertexId,
    pub(crate) goal: VertexId,
    pub(crate) items: Vec<Item>,
    pub(crate) doors: Vec<Door>,
    pub(crate) toggles: usize,
    pub(crate) levers: Vec<(VertexId, ToggleId)>,
    pub(crate) put_off: Vec<VertexId>,
    pub(crate) budget: u64,
    pub(crate) mistake: Option<WorldError>,
}

impl<'a> World<'a> {
    /// The steps that a question may take unless [`set_budget`](Self::set_budget) says otherwise.
    pub const DEFAULT_BUDGET: u64 = 200_000_000;

    /// A world without items, in which every edge is open both ways.
    pub fn new(graph: &'a Graph, start: VertexId, goal: VertexId) -> World<'a> {
        let mut world = World {
            graph,
            start,
            goal,
            items: Vec::new(),
            doors: vec![Door::default(); graph.edge_count()],
            toggles: 0,
            levers: Vec::new(),
            put_off: Vec::new(),
            budget: World::DEFAULT_BUDGET,
            mistake: None,
        };
        world.expect_vertex(start);
        world.expect_vertex(goal);
        world
    }

    /// Lays an item at a vertex.
    pub fn add_item(&mut self, kind: ItemKind, at: VertexId) -> ItemId {
        self.expect_vertex(at);
        self.items.push(Item { kind, at, needs: Vec::new() });
        ItemId(self.items.len() as u32 - 1)
    }

    /// Lets `item` be gained only while `needed` is held.
    pub fn add_need(&mut self, item: ItemId, needed: ItemId) -> &mut Self {
        if self.expect_item(item) && self.expect_item(needed) {
            self.items[item.index()].needs.push(needed);
        }
        self
    }

    /// Shuts an edge until `item` has been gained.
    pub fn lock(&mut self, edge: EdgeId, item: ItemId) -> &mut Self {
        self.expect_item(item);
        let lever = self.items.get(item.index()).filter(|item| item.kind == ItemKind::Lever);
        let is_an_end = |at: &_| self.graph.ends(edge).is_some_and(|(a, b)| [a, b].contains(at));
        let lever_end = lever.map(|lever| lever.at).filter(is_an_end);
        self.change_door(edge, |door| {
            door.requires.push(item);
            door.lever_end = door.lever_end.or(lever_end);
        })
    }

    /// Shuts an edge until a small key is spent on it, which crossing it does.
    pub fn lock_small(&mut self, edge: EdgeId) -> &mut Self {
        self.change_door(edge, |door| door.is_small = true)
    }

    /// Lets an edge be crossed only from that end.
    pub fn one_way(&mut self, edge: EdgeId, from: VertexId) -> &mut Self {
        let is_an_end = self.graph.ends(edge).is_none_or(|(a, b)| from == a || from == b);
        self.expect(is_an_end, WorldError::NotAnEnd { edge, vertex: from });
        let agrees = self.doors.get(edge.index()).is_none_or(|door| door.leads_from(from));
        self.expect(agrees, WorldError::OneWayTwice(edge));
        self.change_door(edge, |door| door.only_from = Some(from))
    }

    /// Makes an edge one that a player may never find.
    pub fn secret(&mut self, edge: EdgeId) -> &mut Self {
        self.change_door(edge, |door| door.is_secret = true)
    }

    /// Has the walkthrough finish what it can before it enters this vertex, such as a boss's room.
    /// It does so anyway for a vertex that every way to the goal passes. No verdict changes.
    pub fn put_off(&mut self, vertex: VertexId) -> &mut Self {
        self.expect_vertex(vertex);
        self.put_off.push(vertex);
        self
    }

    /// Adds a toggle that starts off, and that the player may flip any number of times at any of
    /// its `levers`.
    pub fn add_toggle(&mut self, levers: impl IntoIterator<Item = VertexId>) -> ToggleId {
        let toggle = ToggleId(self.toggles as u32);
        self.toggles += 1;
        for at in levers {
            self.expect_vertex(at);
            self.levers.push((at, toggle));
        }
        toggle
    }

    /// Shuts an edge whenever the toggle is off.
    pub fn open_while_on(&mut self, edge: EdgeId, toggle: ToggleId) -> &mut Self {
        self.open_while(edge, toggle, true)
    }

    /// Shuts an edge whenever the toggle is on.
    pub fn open_while_off(&mut self, edge: EdgeId, toggle: ToggleId) -> &mut Self {
        self.open_while(edge, toggle, false)
    }

    /// Bounds the work on each question, beyond what is linear in the size of the world. A step is
    /// a look at one door, or a byte of a stored state.
    pub fn set_budget(&mut self, steps: u64) -> &mut Self {
        self.budget = steps;
        self
    }

    /// The world of a player who finds no secret. `None` if it has none.
    pub(crate) fn without_secrets(&self) -> Option<World<'a>> {
        let mut world = self.doors.iter().any(|door| door.is_secret).then(|| self.clone())?;
        for door in &mut world.doors {
            door.is_wall = door.is_secret;
        }
        Some(world)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> + Clone {
        (0..).map(ItemId).zip(&self.items)
    }

    pub(crate) fn items_of(&self, kind: ItemKind) -> impl Iterator<Item = ItemId> {
        self.items().filter(move |(_, item)| item.kind == kind).map(|(id, _)| id)
    }

    pub(crate) fn door(&self, edge: EdgeId) -> &Door {
        &self.doors[edge.index()]
    }

    fn open_while(&mut self, edge: EdgeId, toggle: ToggleId, is_on: bool) -> &mut Self {
        self.expect(toggle.index() < self.toggles, WorldError::UnknownToggle(toggle));
        self.change_door(edge, |door| door.settings.push((toggle, is_on)))
    }

    fn change_door(&mut self, edge: EdgeId, change: impl FnOnce(&mut Door)) -> &mut Self {
        if self.expect(edge.index() < self.doors.len(), WorldError::UnknownEdge(edge)) {
            change(&mut self.doors[edge.index()]);
        }
        self
    }

    fn expect_vertex(&mut self, vertex: VertexId) {
        self.expect(vertex.index() < self.graph.vertex_count(), WorldError::UnknownVertex(vertex));
    }

    fn expect_item(&mut self, item: ItemId) -> bool {
        self.expect(item.index() < self.items.len(), WorldError::UnknownItem(item))
    }

    fn expect(&mut self, holds: bool, mistake: WorldError) -> bool {
        if !holds {
            self.mistake.get_or_insert(mistake);
        }
        holds
    }
}
