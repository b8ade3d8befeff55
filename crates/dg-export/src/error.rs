/// Why a map cannot be exported.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The tile size is not a positive number.
    #[error("the tile size is {0}, but must be a number above 0")]
    TileSize(f64),
    /// Tiles this large would join what the floor keeps apart, part what it joins, or be too few
    /// for the things in a room.
    #[error(
        "tiles of {tile_size} px are too coarse to keep the floor's topology and give each \
         thing a tile; {works} px works"
    )]
    #[non_exhaustive]
    TooCoarse {
        /// The size asked for.
        tile_size: f64,
        /// A size that was tried, and works.
        works: f64,
    },
    /// A floor's shape does not have the topology of its graph.
    #[error(
        "the rooms and corridors of floor {floor} touch where no link joins them, or fail to where \
         one does; if the map is valid, raise corridors.clearance"
    )]
    #[non_exhaustive]
    Misshapen {
        /// The floor's position in the dungeon.
        floor: usize,
    },
    /// The map has no floor, in a format that holds the floor's shape.
    #[error("this map is all wall, so it has no shape to write")]
    AllWall,
    /// The map is larger than the format can hold.
    #[error("this map is too large for {format}, which holds at most {most}")]
    #[non_exhaustive]
    TooLarge {
        /// The format's name.
        format: &'static str,
        /// The limit, in words.
        most: &'static str,
    },
    /// A dungeon's tiles would be too many.
    #[error(
        "tiles of {tile_size} px make a grid of {width}x{height}, but the limits are {most_a_side} \
         a side and {most} in all"
    )]
    #[non_exhaustive]
    TooManyTiles {
        /// The size of a tile.
        tile_size: f64,
        /// Tiles across.
        width: u64,
        /// Tiles down.
        height: u64,
        /// The most tiles across, and down.
        most_a_side: u64,
        /// The most tiles in all.
        most: u64,
    },
    /// A floor was asked for that the map lacks.
    #[error("there is no floor {floor}: the map has {floors}, counted from 0")]
    #[non_exhaustive]
    NoSuchFloor {
        /// The floor asked for.
        floor: usize,
        /// How many there are.
        floors: usize,
    },
    /// A floor was asked for, of a map that is one grid.
    #[error("this map is one grid, so it has no floors to write apart")]
    NoFloors,
    /// One floor was asked for, in a format that stores the whole map.
    #[error("{0} stores all floors in one file, so it cannot hold one alone")]
    WholeMapOnly(&'static str),
    /// A file for players was asked for, in a format that is made of secrets.
    #[error(
        "{0} holds all the secrets of a map, so it cannot have the theme player: write it apart, without that theme"
    )]
    HoldsSecrets(&'static str),
    /// Several floors were asked for, in a format that holds one.
    #[error("{format} holds one floor, and this map has {floors}: export each alone")]
    #[non_exhaustive]
    SeveralFloors {
        /// The format's name.
        format: &'static str,
        /// How many floors there are.
        floors: usize,
    },
    /// The format cannot hold this kind of map, whatever its seed.
    #[error("this map cannot be written as {format}, which needs {needs}")]
    Unsuited {
        /// The format's name.
        format: &'static str,
        /// What the map would have to be or have.
        needs: &'static str,
    },
    /// The tile set's file does not suit the format, for this reason.
    #[error("cannot use the tile set: {0}")]
    TileSet(String),
    /// The ids of its tiles do not suit the kind of map or the format, for this reason.
    #[error("cannot use the tile set: {0}")]
    TileIds(String),
    /// This map needs the tile of this name, which was given no id.
    #[error("cannot use the tile set: `{0}` has no id")]
    NoTileId(String),
    /// Its tiles would have too few pixels or too many, for this reason.
    #[error("cannot use the tile set: {0}")]
    TilePixels(String),
    /// The art of Tiled rooms does not suit the map, for this reason.
    #[error("cannot stamp the art of the rooms: {0}")]
    RoomArt(String),
    /// The title cannot be drawn, for this reason.
    #[error("cannot draw the title: {0}")]
    Title(String),
    /// This text is not a length with its unit.
    #[error(
        "the scale is {0:?}, but must be a number from 0.001 to 1000000 and a unit of up to 20 \
         characters, such as \"5 ft\" or \"1.5 m\""
    )]
    Scale(String),
    /// A square cannot have that size on paper, for this reason.
    #[error("cannot print to scale: {0}")]
    SquareMm(String),
    /// A square cannot have that many pixels, for this reason.
    #[error("cannot draw squares of that many pixels: {0}")]
    SquarePixels(String),
    /// A terminal drawing was asked for in 0 columns.
    #[error("a terminal drawing needs at least one column")]
    NoColumns,
    /// The PNG encoder failed.
    #[error("cannot encode the PNG: {0}")]
    Png(String),
}
