use crate::{ItemId, LinkId, NodeId, Role, RoomId};

/// Why an edit was refused. The dungeon is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The id is that of another dungeon's room.
    #[error("node {0} is no room of this dungeon")]
    UnknownRoom(RoomId),
    /// The id is that of another dungeon's link.
    #[error("link {0} is not in this dungeon")]
    UnknownLink(LinkId),
    /// The id is that of another dungeon's item, or was taken before an item was removed.
    #[error("item {0} is not in this dungeon")]
    UnknownItem(ItemId),
    /// The roles `start` and `exit` were to be given or taken away.
    #[error("the role {0} belongs to each floor's {0}, and cannot be given or taken: use a tag")]
    FixedRole(Role),
    /// A room has no floor left for an item.
    #[error("node {0} has no free place for an item: choose another room")]
    NoFreePlace(RoomId),
    /// A lock was to be moved from a link that has none.
    #[error("link {0} has no lock to move")]
    NotLocked(LinkId),
    /// Stairs, a lift or a corridor between two junctions was to be made secret.
    #[error("link {0} has no door to hide: choose a corridor that ends at a room")]
    NoDoor(LinkId),
    /// A link was to lead from a node that is neither of its ends.
    #[error("link {link} does not end at node {node}")]
    NotAnEnd {
        /// The link.
        link: LinkId,
        /// The node from which it was to lead.
        node: NodeId,
    },
}
