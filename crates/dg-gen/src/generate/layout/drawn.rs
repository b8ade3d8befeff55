//! What a drawn graph puts on a floor, under the floor's own numbers.

use crate::table::Table;
use crate::{Item, ItemId, LinkId, NodeId, Role, RoomId};

pub(crate) struct Drawn {
    pub(crate) nodes: Vec<NamedNode>,
    pub(crate) doors: Vec<DrawnDoor>,
    /// They have no places yet.
    pub(crate) items: Table<ItemId, Item>,
    /// Drawn or chosen. Their rooms were made large.
    pub(crate) bosses: Vec<RoomId>,
    /// Whether another attempt could give the boss one of the largest rooms.
    pub(crate) boss_can_have_a_hall: bool,
}

pub(crate) struct NamedNode {
    pub(crate) id: NodeId,
    pub(crate) name: String,
    pub(crate) role: Option<Role>,
    pub(crate) tags: Vec<String>,
}

/// A link that is locked, one-way or secret.
pub(crate) struct DrawnDoor {
    pub(crate) link: LinkId,
    pub(crate) requires: Vec<ItemId>,
    pub(crate) small_key: bool,
    pub(crate) one_way: bool,
    pub(crate) secret: bool,
}
