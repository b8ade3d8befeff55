//! What to generate: either `tiles` with their rules, or a `sample` to imitate.

dg_core::choices! {
    /// A side of a cell.
    pub enum Side {
        /// Toward lesser y.
        North = "north",
        /// Toward greater x.
        East = "east",
        /// Toward greater y.
        South = "south",
        /// Toward lesser x.
        West = "west",
    }

    /// Which cell is decided next.
    pub enum Order {
        /// One with the fewest choices.
        Entropy = "entropy",
        /// The first in reading order. Rules with long lines fail less often so.
        Scanline = "scanline",
    }
}

impl Side {
    /// The side across from it.
    #[must_use]
    pub fn opposite(self) -> Side {
        match self {
            Side::North => Side::South,
            Side::East => Side::West,
            Side::South => Side::North,
            Side::West => Side::East,
        }
    }
}

dg_core::settings! {
    /// A map of cells, each holding a tile that fits its neighbours.
    pub struct WfcSpec {
        /// Cells across.
        width: u32 = 80, in 1..=4096;
        /// Cells down.
        height: u32 = 50, in 1..=4096;
        /// Opposite edges fit each other, so the map tiles seamlessly.
        wrap: bool = false;
        /// The tiles. With their rotations there may be 4096.
        tiles: Vec<TileSpec> = Vec::new();
        /// Which tiles may lie side by side, besides those whose sockets fit.
        adjacent: Vec<Adjacency> = Vec::new();
        /// Instead of `tiles`: a picture whose every small window the map may repeat.
        sample: Option<Sample> = None;
        /// Cells that are fixed beforehand.
        pins: Vec<Pin> = Vec::new();
        /// A tile that fills the outermost ring.
        border: Option<String> = None;
        /// Which cell is decided next. A search that is stuck falls back to `scanline`.
        order: Order = Order::Entropy;
        /// All walkable cells form one region, without crossing the edges, and there is one.
        connected: bool = false;
        /// The budget of the search, in steps for each cell. Once it is spent, the next contradiction
        /// is a failure. A map counts as at least 32,768 cells.
        steps_a_cell: u32 = 1000, in 1..=1_000_000;
    }

    /// A tile.
    pub struct TileSpec {
        /// Its name. It must be given.
        name: String = String::new(), in 1..=200;
        /// How often it is drawn, beside the other tiles that a cell may still hold.
        weight: f64 = 1.0, in 0.000_001..=1_000_000;
        /// Its colour in pictures, as `"#rrggbb"`.
        color: Option<String> = None;
        /// Whether it counts for `connected`. Two walkable cells that share a side are joined,
        /// unless a socket there is a wall.
        walkable: bool = false;
        /// Four labels for its edges, north first, each read clockwise. Two edges fit when one
        /// label is the other reversed. A label with `#` and no `.` is a wall.
        sockets: Option<Vec<String>> = None, in 1..=200;
        /// With `sockets`, adds its distinct clockwise quarter turns as `name@90`, `name@180` and
        /// `name@270`, each of the same weight.
        rotate: bool = false;
    }

    /// `b` may lie on those sides of `a`, and so `a` on the opposite sides of `b`.
    pub struct Adjacency {
        /// A tile's name.
        a: String = String::new();
        /// A tile's name.
        b: String = String::new();
        /// The sides of `a`.
        sides: Vec<Side> = Side::ALL.to_vec();
    }

    /// The overlapping model: every `n` by `n` window of the map occurs in the sample.
    pub struct Sample {
        /// The sample as text. Each character is a tile.
        rows: Vec<String> = Vec::new();
        /// Instead of `rows`: a PNG file, relative to the spec. Reading the spec fills `pixels` from it.
        image: Option<String> = None;
        /// The image inline: for each row its colours, as `#rrggbb` with spaces between. Each
        /// colour is a tile of that name.
        pixels: Vec<String> = Vec::new();
        /// The size of a window.
        n: u32 = 3, in 2..=6;
        /// How many views of the sample count: as it is, its left-right mirror, and then each
        /// clockwise quarter turn followed by its mirror.
        symmetry: u32 = 8, in 1..=8;
        /// Windows also run over the sample's edges, as if it tiled.
        wrap: bool = true;
        /// The sample's bottom row is the map's bottom row, and appears nowhere else. The sample is
        /// then mirrored at most, and never turned.
        ground: bool = false;
        /// The tiles that count for `connected`.
        walkable: Vec<String> = Vec::new();
        /// Colours for pictures, each as `(tile, "#rrggbb")`.
        colors: Vec<(String, String)> = Vec::new();
    }

    /// A cell that is fixed beforehand.
    pub struct Pin {
        /// Its column, from 0.
        x: u32 = 0;
        /// Its row, from 0.
        y: u32 = 0;
        /// The name of its tile.
        tile: String = String::new();
    }
}

impl Sample {
    /// The most views that `symmetry` can count.
    pub(crate) fn most_views(&self) -> u32 {
        if self.ground { 2 } else { 8 }
    }
}

impl TileSpec {
    /// A tile of that name and weight 1.
    pub fn new(name: impl Into<String>) -> TileSpec {
        TileSpec { name: name.into(), ..TileSpec::default() }
    }
}

impl Adjacency {
    /// The two tiles may lie on any side of each other.
    pub fn new(a: impl Into<String>, b: impl Into<String>) -> Adjacency {
        Adjacency { a: a.into(), b: b.into(), ..Adjacency::default() }
    }
}

impl Pin {
    /// That tile at `x`, `y`.
    pub fn new(x: u32, y: u32, tile: impl Into<String>) -> Pin {
        Pin { x, y, tile: tile.into() }
    }
}
