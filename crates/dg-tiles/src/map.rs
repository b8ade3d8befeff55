use dg_core::{GameFields, Seed};

use crate::{Grid, Metrics, Rect, Tile, TileMapSpec};

dg_core::choices! {
    /// What a room is for.
    pub enum Role {
        /// Nothing in particular.
        Empty = "empty",
        /// The room of `boss_size`, which holds the exit.
        Boss = "boss",
    }
}

dg_core::parts! {
    /// A rectangle of floor.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Room {
        /// Its leftmost column.
        pub x: usize,
        /// Its top row.
        pub y: usize,
        /// Tiles across.
        pub width: usize,
        /// Tiles down.
        pub height: usize,
        /// What it is for.
        #[serde(default = "no_role")]
        pub role: Role,
    }
}

fn no_role() -> Role {
    Role::Empty
}

impl Room {
    pub(crate) fn new(Rect { x, y, width, height }: Rect, role: Role) -> Room {
        Room { x, y, width, height, role, game_fields: GameFields::default() }
    }

    /// Its floor.
    pub fn rect(&self) -> Rect {
        Rect { x: self.x, y: self.y, width: self.width, height: self.height }
    }
}

/// A finished map. It serialises as a `dg-tiles` document, and deserialising checks that its start,
/// exit and rooms lie on its grid; [`validate`](crate::validate()) checks the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    pub(crate) generator: String,
    pub(crate) seed: Seed,
    pub(crate) spec: TileMapSpec,
    pub(crate) attempts: u32,
    pub(crate) grid: Grid,
    pub(crate) start: Tile,
    pub(crate) exit: Tile,
    pub(crate) rooms: Vec<Room>,
    pub(crate) game_fields: GameFields,
}

impl TileMap {
    /// The `format` field of its file.
    pub const FORMAT: &str = "dg-tiles";
    /// The newest `version` of the file that this release reads, and the one that it writes.
    pub const VERSION: u32 = 1;

    /// The seed that it was made from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The spec that it was made to.
    pub fn spec(&self) -> &TileMapSpec {
        &self.spec
    }

    /// The tries that it took, counting the one that succeeded.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// Its tiles.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Its tiles, for a game that goes on to change them.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// Where the player arrives.
    pub fn start(&self) -> Tile {
        self.start
    }

    /// Where the player leaves.
    pub fn exit(&self) -> Tile {
        self.exit
    }

    /// Its rooms, in the order of their making. Walks, caves and mazes have none.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The game's own fields on it.
    pub fn game_fields(&self) -> &GameFields {
        &self.game_fields
    }

    /// The game's own fields on it, to change.
    pub fn game_fields_mut(&mut self) -> &mut GameFields {
        &mut self.game_fields
    }

    /// The game's own fields on the room at that position, to change.
    pub fn room_fields_mut(&mut self, room: usize) -> Option<&mut GameFields> {
        Some(&mut self.rooms.get_mut(room)?.game_fields)
    }

    /// Whether a game has a field on it, or on any of its rooms.
    pub fn has_game_fields(&self) -> bool {
        !self.game_fields.is_empty() || self.rooms.iter().any(|room| !room.game_fields.is_empty())
    }

    /// Its metrics.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics::new(&self.grid, Some(self.start), Some(self.exit))
    }
}
