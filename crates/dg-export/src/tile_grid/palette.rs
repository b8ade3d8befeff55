//! The kinds of tile of which a map is made. They are known without laying a tile.

use super::Terrain;
use crate::ExportError;
use crate::picture::mark::Color;

const PLAIN_TILE_SIZE: f64 = 16.0;

#[derive(Clone, Debug)]
pub(crate) struct Palette {
    pub(super) kinds: Vec<TileKind>,
    /// In the map's own pixels.
    pub(super) tile_size: f64,
}

impl Palette {
    pub(crate) fn new(
        kinds: Vec<TileKind>,
        tile_size: Option<f64>,
    ) -> Result<Palette, ExportError> {
        match tile_size.unwrap_or(PLAIN_TILE_SIZE) {
            tile_size if tile_size.is_finite() && tile_size > 0.0 => {
                Ok(Palette { kinds, tile_size })
            }
            tile_size => Err(ExportError::TileSize(tile_size)),
        }
    }
}

/// Who drew the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Artist {
    /// Each tile is all floor or all wall.
    Dg,
    /// A tile may have walls in it.
    User,
}

/// A tile of the tile set.
#[derive(Clone, Debug)]
pub(crate) struct TileKind {
    pub(crate) name: String,
    pub(crate) layer: Layer,
    /// Whether a body stops at it.
    pub(crate) solid: bool,
    /// The kind that lies beneath it, on the floor layer.
    pub(crate) over: Option<usize>,
    /// The earlier kind that stands in for it, in a tile set that lacks it.
    pub(crate) like: Option<usize>,
    pub(crate) art: Art,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Floor,
    Walls,
    Doors,
}

impl Layer {
    pub(super) fn name(self) -> &'static str {
        match self {
            Layer::Floor => "floor",
            Layer::Walls => "walls",
            Layer::Doors => "doors",
        }
    }
}

/// How the generated tile set paints a tile.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Art {
    Terrain(Terrain),
    /// Three rows of three.
    Dots([Color; 9]),
}

impl Terrain {
    const ALL: [Terrain; 6] = {
        use Terrain::*;
        [Floor, Wall, Rock, Corridor, Door, Lock]
    };

    pub(crate) fn palette(tile_size: Option<f64>) -> Result<Palette, ExportError> {
        Palette::new(Terrain::ALL.map(Terrain::kind).into(), tile_size)
    }

    fn kind(self) -> TileKind {
        let (name, layer, solid, like) = match self {
            Terrain::Floor => ("floor", Layer::Floor, false, None),
            Terrain::Wall => ("wall", Layer::Walls, true, None),
            Terrain::Rock => ("rock", Layer::Walls, true, Some(Terrain::Wall)),
            Terrain::Corridor => ("corridor", Layer::Floor, false, Some(Terrain::Floor)),
            Terrain::Door => ("door", Layer::Doors, false, Some(Terrain::Corridor)),
            // Only a wall is sure to stop a body.
            Terrain::Lock => ("lock", Layer::Doors, true, Some(Terrain::Wall)),
        };
        TileKind {
            name: name.into(),
            layer,
            solid,
            over: (layer == Layer::Doors).then_some(Terrain::Corridor as usize),
            like: like.map(|like| like as usize),
            art: Art::Terrain(self),
        }
    }
}
