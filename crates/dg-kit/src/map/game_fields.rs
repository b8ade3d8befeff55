//! A game's own fields, on a map of any kind.

use dg_core::GameFields;

use crate::Map;

#[allow(unreachable_patterns, reason = "without the feature `tiles` no map is typed")]
impl Map {
    /// The game's own fields on the map as a whole. Those on its parts are reached through its
    /// kind. A typed map cannot have any.
    pub fn game_fields(&self) -> Option<&GameFields> {
        match self {
            #[cfg(feature = "dungeon")]
            Map::Dungeon(map) => Some(map.game_fields()),
            #[cfg(feature = "tiles")]
            Map::Tiles(map) => Some(map.game_fields()),
            #[cfg(feature = "wfc")]
            Map::Wfc(map) => Some(map.game_fields()),
            _ => None,
        }
    }

    /// The same fields, to change.
    pub fn game_fields_mut(&mut self) -> Option<&mut GameFields> {
        match self {
            #[cfg(feature = "dungeon")]
            Map::Dungeon(map) => Some(map.game_fields_mut()),
            #[cfg(feature = "tiles")]
            Map::Tiles(map) => Some(map.game_fields_mut()),
            #[cfg(feature = "wfc")]
            Map::Wfc(map) => Some(map.game_fields_mut()),
            _ => None,
        }
    }

    /// Whether a game has a field on it, or on any of its parts.
    pub fn has_game_fields(&self) -> bool {
        match self {
            #[cfg(feature = "dungeon")]
            Map::Dungeon(map) => map.has_game_fields(),
            #[cfg(feature = "tiles")]
            Map::Tiles(map) => map.has_game_fields(),
            _ => self.game_fields().is_some_and(|fields| !fields.is_empty()),
        }
    }
}
