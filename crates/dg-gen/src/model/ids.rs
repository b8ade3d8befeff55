//! Typed positions in a dungeon's lists, which are also how its file refers to things.

use dg_graph::{EdgeId, VertexId};
use dg_progress::ItemId as WorldItemId;

use crate::table::impl_id;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub(crate) u32);

        impl $name {
            /// Its number: the position in its list, if it has one.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A room or a junction.
    NodeId;
    /// A node that is a room. It has the same number as its [`NodeId`].
    RoomId;
    /// A corridor, a tunnel, stairs or a lift.
    LinkId;
    /// A key, a switch, a lever or an objective.
    ItemId;
    /// One end of a corridor: twice the link's number at its `from`, and one more at its `to`.
    /// A doorway has only the first.
    DoorId;
}

impl_id!(NodeId, LinkId, ItemId);

impl DoorId {
    /// For the exports, which also number the doors that stand in no room's wall.
    #[doc(hidden)]
    pub fn numbered(number: usize) -> DoorId {
        DoorId(number as u32)
    }
}

impl RoomId {
    /// The id of a node that is known to be a room.
    pub(crate) fn of(node: impl Into<NodeId>) -> RoomId {
        RoomId(node.into().0)
    }
}

macro_rules! conversions {
    ($($from:ident => $to:ident,)*) => {$(
        impl From<$from> for $to {
            fn from(id: $from) -> $to {
                $to(id.0)
            }
        }
    )*};
}

conversions! {
    RoomId => NodeId,
    RoomId => VertexId,
    NodeId => VertexId,
    VertexId => NodeId,
    LinkId => EdgeId,
    EdgeId => LinkId,
    ItemId => WorldItemId,
    WorldItemId => ItemId,
}
