//! A map as tile editors and engines see it: layers of tiles, and objects with properties.

#[cfg(any(feature = "godot", feature = "tiled"))]
mod atlas;
#[cfg(feature = "godot")]
mod godot;
mod json;
#[cfg(feature = "ldtk")]
pub(crate) mod ldtk;
#[cfg(any(feature = "godot", feature = "ldtk", feature = "tiled"))]
mod paint;
mod palette;
#[cfg(any(feature = "godot", feature = "tiled"))]
pub mod sign;
mod terrain;
#[cfg(any(feature = "godot", feature = "tiled"))]
mod tile_set;
#[cfg(feature = "tiled")]
pub(crate) mod tiled;

use dg_core::Seed;
use dg_geom::DVec2;
use dg_tiles::{Grid, Tile};
pub(crate) use palette::{Art, Artist, Layer, Palette, TileKind};
use serde_json::Value;
pub(crate) use terrain::Terrain;
#[cfg(any(feature = "godot", feature = "tiled"))]
pub use tile_set::{TileId, TileSet};

use crate::ExportError;
use crate::masks::wall_mask;

/// These formats are text, with several bytes for each tile.
pub(crate) const MOST_TILES: usize = 4096 * 4096;

/// One floor or one grid, ready to be written for Tiled, LDtk or Godot, or as plain tiles.
#[derive(Clone, Debug)]
pub(crate) struct TileGrid {
    pub(crate) grid: Grid,
    /// Where tiles have walls in them: the floor, on a finer grid over the same area.
    pub(crate) floor_plan: Option<Grid>,
    /// The upper left corner, in the map's own pixels.
    pub(crate) origin: DVec2,
    palette: Palette,
    /// Row by row, each a position in the palette.
    pub(crate) cells: Vec<u16>,
    /// Row by row, the id of each tile's room, or -1. Empty if the map has no rooms.
    pub(crate) rooms: Vec<i32>,
    pub(crate) objects: Vec<Object>,
    pub(crate) properties: Properties,
    #[cfg(feature = "template-files")]
    pub(crate) stamps: Stamps,
}

/// What a Tiled export must know of a floor to stamp the art of its rooms.
#[cfg(feature = "template-files")]
#[derive(Clone, Debug, Default)]
pub(crate) struct Stamps {
    pub(crate) rooms: Vec<Stamp>,
    /// That of the Tiled rooms of this floor, or else of the other floors.
    pub(crate) square: Option<f64>,
    pub(crate) are_for_players: bool,
}

/// A room whose template was read from a file.
#[cfg(feature = "template-files")]
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    pub(crate) room: i32,
    pub(crate) file: String,
    /// In tiles, from the upper left corner.
    pub(crate) pose: dg_gen::Pose,
    /// The side of the template's squares, in the map's own pixels.
    pub(crate) square: f64,
}

/// A value is a flag, a number, text, or a list of those or of tiles, or a marker's own properties.
pub(crate) type Properties = Vec<(&'static str, Value)>;

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub(crate) class: Class,
    /// Unique in its class. The start and the exit have none.
    pub(crate) id: Option<usize>,
    pub(crate) shape: Shape,
    /// Only a hand-made room has one.
    pub(crate) pose: Option<Pose>,
    pub(crate) properties: Properties,
}

/// How a room's template lies. Each format gives `at` in its own coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    /// In tiles, from the upper left corner.
    pub(crate) at: DVec2,
    pub(crate) turns: u8,
    pub(crate) mirror: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Room,
    Door,
    Item,
    Shaft,
    Prop,
    Marker,
    Start,
    Exit,
}

/// Measured in tiles, from the upper left corner.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Tile(Tile),
    Point(DVec2),
    Rect { min: DVec2, max: DVec2 },
    Disc { center: DVec2, radius: f64 },
    Polygon(Vec<DVec2>),
}

impl Class {
    /// Those of which there may be many.
    const LISTED: [Class; 6] =
        [Class::Room, Class::Door, Class::Item, Class::Shaft, Class::Prop, Class::Marker];

    fn name(self) -> &'static str {
        match self {
            Class::Room => "room",
            Class::Door => "door",
            Class::Item => "item",
            Class::Shaft => "shaft",
            Class::Prop => "prop",
            Class::Marker => "marker",
            Class::Start => "start",
            Class::Exit => "exit",
        }
    }
}

impl Object {
    pub(crate) fn end(class: Class, tile: Tile) -> Object {
        Object { class, id: None, shape: Shape::Tile(tile), pose: None, properties: Vec::new() }
    }

    fn property(&self, wanted: &str) -> Option<&Value> {
        self.properties.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    /// Its pose, for a format of flat properties in which a point of the grid lies at `place`.
    fn pose_properties(&self, place: impl Fn(DVec2) -> DVec2) -> Properties {
        let Some(Pose { at, turns, mirror }) = self.pose else { return Vec::new() };
        let DVec2 { x, y } = place(at);
        vec![
            ("pose_x", x.into()),
            ("pose_y", y.into()),
            ("pose_turns", turns.into()),
            ("pose_mirror", mirror.into()),
        ]
    }

    /// Its id, and then the rest.
    fn all_properties(&self) -> Properties {
        let id = self.id.map(|id| ("id", id.into()));
        id.into_iter().chain(self.properties.iter().cloned()).collect()
    }
}

/// Less those that are null.
pub(crate) fn known(properties: impl IntoIterator<Item = (&'static str, Value)>) -> Properties {
    properties.into_iter().filter(|(_, value)| !value.is_null()).collect()
}

pub(crate) fn corner(tile: Tile) -> DVec2 {
    DVec2::new(tile.x as f64, tile.y as f64)
}

/// To a hundredth of a pixel, which keeps the files short.
fn in_pixels(point: DVec2, pixels: u32) -> DVec2 {
    (point * f64::from(pixels) * 100.0).round() / 100.0 + 0.0
}

impl TileGrid {
    /// It has no tiles or objects yet.
    pub(crate) fn new(grid: &Grid, palette: Palette) -> Result<TileGrid, ExportError> {
        if grid.width() * grid.height() > MOST_TILES {
            return Err(ExportError::TooLarge {
                format: "a grid of tiles",
                most: "16,777,216 tiles",
            });
        }
        Ok(TileGrid {
            grid: grid.clone(),
            floor_plan: None,
            origin: DVec2::ZERO,
            palette,
            cells: Vec::new(),
            rooms: Vec::new(),
            objects: Vec::new(),
            properties: Vec::new(),
            #[cfg(feature = "template-files")]
            stamps: Stamps::default(),
        })
    }

    pub(crate) fn name_seed(&mut self, seed: Option<&Seed>) {
        self.properties.extend(seed.map(|seed| ("seed", seed.to_string().into())));
    }

    /// Row by row.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let (width, height) = (self.grid.width(), self.grid.height());
        (0..height).flat_map(move |y| (0..width).map(move |x| Tile::new(x, y)))
    }

    pub(crate) fn cell(&self, tile: Tile) -> usize {
        tile.y * self.grid.width() + tile.x
    }

    /// Lays the grid's walls, and what `on_floor` says on its floor.
    pub(crate) fn lay_terrain(&mut self, on_floor: impl Fn(Tile) -> Terrain) {
        let terrain = |tile: Tile| {
            if self.grid.is_floor(tile.x, tile.y) {
                on_floor(tile)
            } else if wall_mask(&self.grid, tile) == u8::MAX {
                Terrain::Rock
            } else {
                Terrain::Wall
            }
        };
        self.cells = self.tiles().map(|tile| terrain(tile) as u16).collect();
    }

    /// Those that some cell uses, from the bottom up.
    fn layers(&self) -> Vec<Layer> {
        let is_used = |&layer: &Layer| self.layer(layer).any(|kind| kind.is_some());
        [Layer::Floor, Layer::Walls, Layer::Doors].into_iter().filter(is_used).collect()
    }

    /// Row by row, the kind that a layer shows.
    fn layer(&self, layer: Layer) -> impl Iterator<Item = Option<usize>> + Clone {
        self.cells.iter().map(move |&cell| {
            let stack = [Some(usize::from(cell)), self.palette.kinds[usize::from(cell)].over];
            stack.into_iter().flatten().find(|&kind| self.palette.kinds[kind].layer == layer)
        })
    }

    fn objects_of(&self, class: Class) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| object.class == class)
    }

    /// With what leads back to the map's own pixels.
    fn all_properties(&self) -> Properties {
        let frame = [
            ("origin_x", self.origin.x),
            ("origin_y", self.origin.y),
            ("tile_size", self.palette.tile_size),
        ];
        let frame = frame.map(|(name, value)| (name, value.into()));
        self.properties.iter().cloned().chain(frame).collect()
    }
}
