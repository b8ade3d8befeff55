//! A game's own fields on a dungeon and its parts.

use dg_core::GameFields;

use super::{Dungeon, ItemId, LinkId, NodeId, RoomId};

/// A part of a dungeon that can hold a game's fields. Every id converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The floor at that position.
    Floor(usize),
    /// A room or a junction.
    Node(NodeId),
    /// A corridor, a tunnel, stairs or a lift.
    Link(LinkId),
    /// An item.
    Item(ItemId),
    /// The prop at that position among a room's.
    Prop(RoomId, usize),
}

impl From<NodeId> for Part {
    fn from(id: NodeId) -> Part {
        Part::Node(id)
    }
}

impl From<RoomId> for Part {
    fn from(id: RoomId) -> Part {
        Part::Node(id.into())
    }
}

impl From<LinkId> for Part {
    fn from(id: LinkId) -> Part {
        Part::Link(id)
    }
}

impl From<ItemId> for Part {
    fn from(id: ItemId) -> Part {
        Part::Item(id)
    }
}

impl Dungeon {
    /// The game's own fields on the dungeon as a whole. Each part has `game_fields` too.
    pub fn game_fields(&self) -> &GameFields {
        &self.game_fields
    }

    /// The game's own fields on the dungeon as a whole, to change.
    pub fn game_fields_mut(&mut self) -> &mut GameFields {
        &mut self.game_fields
    }

    /// The game's own fields on one part, to change. `None` if the dungeon has no such part.
    ///
    /// ```
    /// let mut dungeon = dg_gen::generate(&dg_gen::DungeonSpec::default(), 7)?;
    /// let exit = dungeon.floors()[0].exit;
    /// dungeon.part_fields_mut(exit).unwrap().set("x_monster", "orc")?;
    ///
    /// let monster = dungeon.room(exit).unwrap().game_fields().get("x_monster");
    /// assert_eq!(monster.and_then(|name| name.as_str()), Some("orc"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn part_fields_mut(&mut self, part: impl Into<Part>) -> Option<&mut GameFields> {
        Some(match part.into() {
            Part::Floor(position) => &mut self.floors.get_mut(position)?.game_fields,
            Part::Node(id) => &mut self.nodes.get_mut(id.index())?.game_fields,
            Part::Link(id) => &mut self.links.get_mut(id.index())?.game_fields,
            Part::Item(id) => &mut self.items.get_mut(id.index())?.game_fields,
            Part::Prop(room, position) => {
                let room = self.nodes.get_mut(room.index())?.room.as_mut()?;
                &mut room.props.get_mut(position)?.game_fields
            }
        })
    }

    /// Whether a game has a field on it, or on any of its parts.
    pub fn has_game_fields(&self) -> bool {
        let props = self.rooms().flat_map(|room| room.props());
        std::iter::once(&self.game_fields)
            .chain(self.floors.iter().map(|floor| &floor.game_fields))
            .chain(self.nodes.iter().map(|node| &node.game_fields))
            .chain(self.links.iter().map(|link| &link.game_fields))
            .chain(self.items.iter().map(|item| &item.game_fields))
            .chain(props.map(|prop| &prop.game_fields))
            .any(|fields| !fields.is_empty())
    }
}
