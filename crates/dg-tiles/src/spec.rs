//! What to generate. Every field has a default. Sizes are tiles and count the border; a room's size
//! is its floor, without walls.

mod check;
mod idle;

dg_core::choices! {
    /// Which rooms corridors join.
    pub enum RoomLinks {
        /// A minimum spanning tree of their centres.
        Nearest = "nearest",
        /// Each room to the one made before it.
        Chain = "chain",
    }

    /// Which leaves corridors join.
    pub enum LeafLinks {
        /// The two halves of every cut.
        Siblings = "siblings",
        /// Each room to the one made before it.
        Chain = "chain",
    }

    /// What becomes of floor that is cut off from the rest.
    pub enum Pockets {
        /// Short tunnels join it.
        Tunnel = "tunnel",
        /// It becomes wall.
        Fill = "fill",
        /// It stays, and so do tiles that touch by a corner alone.
        Keep = "keep",
    }

    /// How a perfect maze is carved.
    pub enum Algorithm {
        /// Depth first: long winding passages and few dead ends.
        Backtracker = "backtracker",
        /// Loop-erased random walks: every maze is equally likely.
        Wilson = "wilson",
        /// Grown outward at random: many short dead ends.
        Prim = "prim",
    }
}

dg_core::settings! {
    /// A random walk from the centre.
    pub struct WalkSpec {
        /// Tiles across.
        width: u32 = 80, in 3..=16_384;
        /// Tiles down.
        height: u32 = 50, in 3..=16_384;
        /// The steps to take. It replaces `coverage`.
        steps: Option<u32> = None, in 1..=1_000_000_000;
        /// The walk ends when this share of the map is floor.
        coverage: f64 = 0.35, in 0..=1;
    }

    /// Scattered rectangles, joined by L-shaped corridors.
    pub struct RoomsSpec {
        /// Tiles across.
        width: u32 = 80, in 3..=16_384;
        /// Tiles down.
        height: u32 = 50, in 3..=16_384;
        /// The exact number of rooms, besides the boss's.
        count: u32 = 12, in 1..=1_000_000;
        /// The least width and height of a room.
        min_size: u32 = 5, in 1..=16_382;
        /// The greatest width and height of a room.
        max_size: u32 = 12, in 1..=16_382;
        /// The fewest wall tiles between two rooms.
        margin: u32 = 2, in 0..=1000;
        /// Which rooms corridors join.
        connect: RoomLinks = RoomLinks::Nearest;
        /// Further corridors between near rooms. Each makes a loop, unless it runs along others.
        extra_corridors: u32 = 0, in 0..=1_000_000;
        /// Adds a square room of this size with the role `boss`. The exit lies in it, and the start
        /// in the room farthest from it.
        boss_size: Option<u32> = None, in 1..=16_382;
    }

    /// Binary space partitioning: the map is cut into leaves, with a room in each.
    pub struct BspSpec {
        /// Tiles across.
        width: u32 = 80, in 3..=16_384;
        /// Tiles down.
        height: u32 = 50, in 3..=16_384;
        /// The least width and height of a leaf, which holds its room and one line of wall.
        min_leaf: u32 = 10, in 2..=16_384;
        /// The least width and height of a room.
        min_size: u32 = 4, in 1..=16_382;
        /// Which leaves corridors join.
        connect: LeafLinks = LeafLinks::Siblings;
    }

    /// A cave: noise, smoothed by a cellular automaton.
    pub struct CaveSpec {
        /// Tiles across.
        width: u32 = 80, in 3..=16_384;
        /// Tiles down.
        height: u32 = 50, in 3..=16_384;
        /// The share of the noise that is wall.
        fill: f64 = 0.45, in 0..=1;
        /// How often it is smoothed.
        passes: u32 = 4, in 0..=100;
        /// A floor tile becomes wall with this many walls among its 8 neighbours.
        birth: u32 = 5, in 0..=9;
        /// A wall stays with this many. 5 is the plain majority rule, which wants a `fill` near 0.58.
        survive: u32 = 4, in 0..=9;
        /// What becomes of floor that is cut off from the rest.
        pockets: Pockets = Pockets::Tunnel;
    }

    /// A random walk, and rooms on the ground that it left alone, each joined to it.
    pub struct HybridSpec {
        /// Tiles across.
        width: u32 = 80, in 3..=16_384;
        /// Tiles down.
        height: u32 = 50, in 3..=16_384;
        /// The steps of the walk.
        steps: u32 = 600, in 1..=1_000_000_000;
        /// The exact number of rooms.
        count: u32 = 4, in 0..=100_000;
        /// The least width and height of a room.
        min_size: u32 = 5, in 1..=16_382;
        /// The greatest width and height of a room.
        max_size: u32 = 9, in 1..=16_382;
    }

    /// Cells with walls between them, drawn as `2 * cols + 1` by `2 * rows + 1` tiles.
    pub struct MazeSpec {
        /// Cells across.
        cols: u32 = 20, in 1..=8191;
        /// Cells down.
        rows: u32 = 15, in 1..=8191;
        /// How the perfect maze is carved.
        algorithm: Algorithm = Algorithm::Backtracker;
        /// The share of the dead ends at which a wall is then opened.
        braid: f64 = 0.0, in 0..=1;
        /// Further walls are opened until there are this many loops.
        min_loops: u32 = 0, in 0..=100_000_000;
        /// Digits, such as `"42"`, drawn in closed cells in the middle.
        label: Option<String> = None, in 1..=2000;
        /// A row of text for each row of cells, with `#` for a closed cell and `.` for an open one.
        mask: Option<Vec<String>> = None;
        /// The cell of the start, as `(x, y)`. Without it, the first open cell.
        entry: Option<(u32, u32)> = None;
        /// The cell of the exit, as `(x, y)`. Without it, the last open cell.
        exit: Option<(u32, u32)> = None;
    }
}

macro_rules! tile_specs {
    ($($(#[$doc:meta])* $variant:ident($spec:ident) = $name:literal,)*) => {
        /// The spec of any tile generator.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum TileMapSpec {$($(#[$doc])* #[serde(rename = $name)] $variant($spec),)*}

        $(impl From<$spec> for TileMapSpec {
            fn from(spec: $spec) -> TileMapSpec {
                TileMapSpec::$variant(spec)
            }
        }

        impl From<&$spec> for TileMapSpec {
            fn from(spec: &$spec) -> TileMapSpec {
                spec.clone().into()
            }
        })*

        impl TileMapSpec {
            /// The name of its kind in files.
            pub fn kind(&self) -> &'static str {
                match self {$(TileMapSpec::$variant(_) => $name,)*}
            }

            /// Checks each field against its own limits.
            pub(crate) fn check_limits(&self) -> Result<(), dg_core::FieldError> {
                use dg_core::setting::{Setting, UNLIMITED};
                match self {$(TileMapSpec::$variant(spec) => spec.check_limits(&UNLIMITED),)*}
            }
        }
    };
}

tile_specs! {
    /// A random walk.
    Walk(WalkSpec) = "walk",
    /// Scattered rooms.
    Rooms(RoomsSpec) = "rooms",
    /// A room in each part of a partition.
    Bsp(BspSpec) = "bsp",
    /// A cave.
    Cave(CaveSpec) = "cave",
    /// A walk with rooms.
    Hybrid(HybridSpec) = "hybrid",
    /// A maze.
    Maze(MazeSpec) = "maze",
}

impl From<&TileMapSpec> for TileMapSpec {
    fn from(spec: &TileMapSpec) -> TileMapSpec {
        spec.clone()
    }
}

impl TileMapSpec {
    /// The width and height of its maps, in tiles.
    pub fn size(&self) -> (usize, usize) {
        let tiles = |cells: u32| cells.saturating_mul(2).saturating_add(1);
        let (width, height) = match self {
            TileMapSpec::Walk(WalkSpec { width, height, .. })
            | TileMapSpec::Rooms(RoomsSpec { width, height, .. })
            | TileMapSpec::Bsp(BspSpec { width, height, .. })
            | TileMapSpec::Cave(CaveSpec { width, height, .. })
            | TileMapSpec::Hybrid(HybridSpec { width, height, .. }) => (*width, *height),
            TileMapSpec::Maze(spec) => (tiles(spec.cols), tiles(spec.rows)),
        };
        (width as usize, height as usize)
    }
}
