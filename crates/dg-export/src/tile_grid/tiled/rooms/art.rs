//! The art of all Tiled rooms that a map may have.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::room::TiledRoom;

/// The layers, objects and tile sets of a map's Tiled rooms, which a Tiled export stamps on its floor.
/// `dg_kit::Map::room_art` reads it. Its clones share the rooms.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RoomArt {
    /// The way from the exported map's folder to the one from which the rooms' names lead, with `/`
    /// between its parts. It is empty if they are the same.
    pub folder: String,
    /// By `source.file`.
    pub(super) rooms: Arc<BTreeMap<String, TiledRoom>>,
}

impl RoomArt {
    #[doc(hidden)]
    pub fn new(rooms: BTreeMap<String, TiledRoom>) -> RoomArt {
        RoomArt { folder: String::new(), rooms: Arc::new(rooms) }
    }

    /// The side of the rooms' tiles in pixels, or `None` if there is no room.
    pub fn tile_pixels(&self) -> Option<u32> {
        self.rooms.values().next().map(|room| room.tile.x)
    }
}
