//! Walks, and the player who records one.

use dg_graph::{EdgeId, VertexId};

use crate::lists::Lists;
use crate::zones::Zones;
use crate::{ItemId, ItemKind, ToggleId};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Crosses an edge, spending a small key if it takes one and is not yet open.
    Cross(EdgeId),
    /// Flips a toggle at one of its levers.
    Flip(ToggleId),
}

/// A move, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What the player does.
    pub action: Move,
    /// Where the player then is.
    pub at: VertexId,
    /// The items gained there, each after those that it needs.
    pub gained: Vec<ItemId>,
}

/// Moves from the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The items gained before the first move.
    pub gained_at_start: Vec<ItemId>,
    /// The moves, in order.
    pub steps: Vec<Step>,
}

/// Makes moves that are known to be legal. Over a whole walk, each item and lock is handled once.
pub(crate) struct Player<'a> {
    zones: &'a Zones<'a>,
    pub(crate) walk: Walk,
    pub(crate) at: VertexId,
    pub(crate) spare_keys: usize,
    pub(crate) objectives_left: usize,
    pub(crate) doors_opened: usize,
    /// For each vertex, the items that a visit would gain.
    pub(crate) ready: Vec<Vec<ItemId>>,
    /// The items that each edge lacks.
    pub(crate) edge_lacks: Vec<usize>,
    /// Whether each edge still takes a small key.
    pub(crate) is_shut: Vec<bool>,
    item_lacks: Vec<usize>,
    opens: Lists<EdgeId>,
}

impl<'a> Player<'a> {
    pub(crate) fn new(zones: &'a Zones<'a>) -> Player<'a> {
        let world = zones.world;
        let mut ready = vec![Vec::new(); world.graph.vertex_count()];
        for (id, item) in world.items().filter(|(_, item)| item.needs.is_empty()) {
            ready[item.at.index()].push(id);
        }
        let opens = world
            .graph
            .edges()
            .flat_map(|edge| world.door(edge).requires.iter().map(move |id| (id.index(), edge)));
        let mut player = Player {
            zones,
            walk: Walk::default(),
            at: world.start,
            spare_keys: 0,
            objectives_left: world.items_of(ItemKind::Objective).count(),
            doors_opened: 0,
            ready,
            edge_lacks: world.doors.iter().map(|door| door.requires.len()).collect(),
            is_shut: world.doors.iter().map(|door| door.is_small).collect(),
            item_lacks: world.items.iter().map(|item| item.needs.len()).collect(),
            opens: Lists::new(world.items.len(), opens),
        };
        player.walk.gained_at_start = player.pick_up();
        player
    }

    pub(crate) fn replay(zones: &Zones<'_>, moves: Vec<Move>) -> Walk {
        let mut player = Player::new(zones);
        moves.into_iter().for_each(|action| _ = player.make(action));
        player.walk
    }

    pub(crate) fn make(&mut self, action: Move) -> &Step {
        if let Move::Cross(edge) = action
            && let Some((a, b)) = self.zones.world.graph.ends(edge)
        {
            self.at = if self.at == a { b } else { a };
            if std::mem::take(&mut self.is_shut[edge.index()]) {
                self.spare_keys -= 1;
                self.doors_opened += 1;
            }
        }
        let gained = self.pick_up();
        self.walk.steps.push(Step { action, at: self.at, gained });
        &self.walk.steps[self.walk.steps.len() - 1]
    }

    fn pick_up(&mut self) -> Vec<ItemId> {
        let (items, here) = (&self.zones.world.items, self.at.index());
        let mut done = 0;
        while let Some(&id) = self.ready[here].get(done) {
            done += 1;
            self.spare_keys += usize::from(items[id.index()].kind == ItemKind::SmallKey);
            self.objectives_left -= usize::from(items[id.index()].kind == ItemKind::Objective);
            self.opens.of(id.index()).iter().for_each(|edge| self.edge_lacks[edge.index()] -= 1);
            for &other in self.zones.frees.of(id.index()) {
                self.item_lacks[other.index()] -= 1;
                if self.item_lacks[other.index()] == 0 {
                    self.ready[items[other.index()].at.index()].push(other);
                }
            }
        }
        std::mem::take(&mut self.ready[here])
    }
}
