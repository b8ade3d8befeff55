use std::fmt;

use dg_core::GameFields;
use dg_geom::{DVec2, Outline};

use super::{
    Dungeon, Item, ItemId, LinkId, LinkKind, Node, NodeId, Prop, Role, RoomData, RoomId, Shape,
};
use crate::DungeonSpec;

/// A room of a [`Dungeon`].
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub(super) dungeon: &'a Dungeon,
    id: RoomId,
    node: &'a Node,
    data: &'a RoomData,
}

/// Where a corridor meets a room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The middle of the doorway, on the wall.
    pub at: DVec2,
    /// The unit vector out of the room.
    pub outward: DVec2,
    /// The corridor behind it.
    pub link: LinkId,
}

impl<'a> Room<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, id: NodeId) -> Option<Room<'a>> {
        let node = dungeon.node(id)?;
        Some(Room { dungeon, id: RoomId(id.0), node, data: node.room.as_ref()? })
    }

    /// Its id.
    pub fn id(self) -> RoomId {
        self.id
    }

    /// The floor that it is on.
    pub fn floor(self) -> usize {
        self.node.floor
    }

    /// Its shape.
    pub fn shape(self) -> Shape {
        self.data.shape
    }

    /// Its walls.
    pub fn outline(self) -> &'a Outline {
        &self.data.outline
    }

    /// A point on its floor: the middle, or where an ell's arms meet.
    pub fn center(self) -> DVec2 {
        self.node.center
    }

    /// What it is for.
    pub fn role(self) -> Role {
        self.data.role
    }

    /// Whether it is one of the small chambers of `content.leaves`.
    pub fn is_leaf(self) -> bool {
        self.data.leaf
    }

    /// The labels that `content.tags` gave it.
    pub fn tags(self) -> &'a [String] {
        &self.data.tags
    }

    /// The obstacles in it.
    pub fn props(self) -> &'a [Prop] {
        &self.data.props
    }

    /// The game's own fields on it.
    pub fn game_fields(self) -> &'a GameFields {
        &self.node.game_fields
    }

    /// Its doors, in the order of their corridors.
    pub fn doors(self) -> impl Iterator<Item = Door> + Clone + 'a {
        self.dungeon.graph().steps(self.id.into()).iter().filter_map(move |step| {
            let link = &self.dungeon.links[step.edge.index()];
            let (at, next) = match (link.kind, link.from == self.id.into(), link.path.as_slice()) {
                (LinkKind::Corridor, true, &[at, next, ..]) => (at, next),
                (LinkKind::Corridor, false, &[.., next, at]) => (at, next),
                _ => return None,
            };
            Some(Door { at, outward: (next - at).normalize_or_zero(), link: step.edge.into() })
        })
    }

    /// The rooms one hop away, through junctions, stairs and lifts too, whatever the locks and
    /// one-way corridors between. They come in the order of their ids.
    pub fn neighbours(self) -> Vec<Room<'a>> {
        let mut seen = std::collections::BTreeSet::from([NodeId::from(self.id)]);
        let mut open = vec![self.id.into()];
        while let Some(vertex) = open.pop() {
            for step in self.dungeon.graph().steps(vertex) {
                if seen.insert(step.to.into()) && self.dungeon.room(step.to).is_none() {
                    open.push(step.to);
                }
            }
        }
        seen.remove(&self.id.into());
        seen.into_iter().filter_map(|id| self.dungeon.room(id)).collect()
    }

    /// The fewest hops from the first floor's start, with every lock open. `None` only in an
    /// invalid dungeon.
    pub fn depth(self) -> Option<u32> {
        self.dungeon.depths()[self.id.index()]
    }

    /// The items that lie in it.
    pub fn items(self) -> impl Iterator<Item = (ItemId, &'a Item)> + Clone {
        self.dungeon.items().filter(move |(_, item)| item.node == self.id)
    }

    /// Where its stairs and lifts stand.
    pub(crate) fn shafts(self) -> impl Iterator<Item = DVec2> + 'a {
        let steps = self.dungeon.graph().steps(self.id.into()).iter();
        let links = steps.map(move |step| &self.dungeon.links[step.edge.index()]);
        links.filter(|link| link.kind != LinkKind::Corridor).map(|link| link.path[0])
    }

    /// The gate region that it lies in: 0 for the start's, then in the order in which they open. A
    /// vault lies in its neighbour's. `None` only in an invalid dungeon.
    pub fn region(self) -> Option<u32> {
        self.dungeon.regions()?.of(self.id.into())
    }

    pub(crate) fn spec(self) -> &'a DungeonSpec {
        &self.dungeon.floor_specs()[self.floor()]
    }
}

impl fmt::Debug for Room<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Room").field(&self.id).field(self.node).finish()
    }
}
