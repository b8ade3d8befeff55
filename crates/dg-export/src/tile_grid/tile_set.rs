//! Which tile set a file refers to, and where each tile lies in it.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::{Artist, Palette, TileGrid};
use crate::ExportError;

const MOST_PIXELS: u32 = 512;

/// The tile set to which a Tiled map or a Godot scene refers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileSet {
    /// The file as the map will name it: relative to the map, or `res://...` for Godot.
    pub file: String,
    /// The side of a tile in pixels, from 1 to 512. The default is that of a tile set whose content
    /// is given, or else the map's tile size, rounded.
    pub pixels: Option<u32>,
    /// `None` for the generated one.
    ids: Option<Vec<(String, TileId)>>,
    /// What the file holds, in the shape of Tiled's JSON format.
    pub(super) content: Option<Value>,
}

/// A tile of a user's own tile set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileId {
    /// Tiled's id, counted from 0. It is written `7`.
    Number(u32),
    /// Godot's. It is written `source:x:y`, or `x:y` in source 0.
    Atlas {
        /// The id of the atlas.
        source: u16,
        /// The column in it.
        x: u16,
        /// The row in it.
        y: u16,
    },
}

impl TileSet {
    /// The PNG of [`Export::tile_set_png`](crate::Export::tile_set_png), which is to be saved under that name.
    pub fn generated(image: impl Into<String>) -> TileSet {
        TileSet { file: image.into(), pixels: None, ids: None, content: None }
    }

    /// A `.tsx` or `.tsj` file for Tiled, or a `.tres` or `.res` file for Godot, with the id of
    /// each named tile. Without any ids, it must be laid out like the generated one.
    pub fn own(file: impl Into<String>, ids: Vec<(String, TileId)>) -> TileSet {
        TileSet { file: file.into(), pixels: None, ids: Some(ids), content: None }
    }

    /// Whether it is [`generated`](TileSet::generated).
    pub fn is_generated(&self) -> bool {
        self.ids.is_none()
    }

    pub(crate) fn artist(&self) -> Artist {
        if self.is_generated() { Artist::Dg } else { Artist::User }
    }

    pub(super) fn has_extension(&self, extension: &str) -> bool {
        self.file.to_ascii_lowercase().ends_with(extension)
    }

    /// The side of the tiles that it cuts from one image. Taller ones reach over the row above.
    fn own_pixels(&self) -> Option<u32> {
        let content = self.content.as_ref().filter(|content| content.get("image").is_some())?;
        content["tilewidth"].as_u64()?.try_into().ok()
    }

    pub(super) fn check_extension(&self, program: &str, own: [&str; 2]) -> Result<(), ExportError> {
        if self.is_generated() || own.iter().any(|extension| self.has_extension(extension)) {
            return Ok(());
        }
        let [one, other] = own;
        Err(ExportError::TileSet(format!(
            "{program} needs a {one} or {other} file, and not {}",
            self.file
        )))
    }
}

/// The generated one, as `tiles.png`.
impl Default for TileSet {
    fn default() -> TileSet {
        TileSet::generated("tiles.png")
    }
}

impl TileId {
    /// Tiled keeps the upper four bits for flips, and Godot reads 16 bits as signed.
    fn is_in_range(&self) -> bool {
        match *self {
            TileId::Number(number) => number < (1 << 28) - 1,
            TileId::Atlas { source, x, y } => i16::try_from(source.max(x).max(y)).is_ok(),
        }
    }
}

fn not_an_id(id: impl fmt::Display) -> ExportError {
    ExportError::TileIds(format!(
        "`{id}` is not a tile's id, such as 7 for Tiled, or 3:1 or 0:3:1 for Godot"
    ))
}

impl FromStr for TileId {
    type Err = ExportError;

    fn from_str(text: &str) -> Result<TileId, ExportError> {
        let parts: Option<Vec<u16>> =
            text.split(':').map(|part| part.trim().parse().ok()).collect();
        let id = match (text.trim().parse(), parts.as_deref()) {
            (Ok(number), _) => Some(TileId::Number(number)),
            (_, Some(&[x, y])) => Some(TileId::Atlas { source: 0, x, y }),
            (_, Some(&[source, x, y])) => Some(TileId::Atlas { source, x, y }),
            _ => None,
        };
        id.filter(TileId::is_in_range).ok_or_else(|| not_an_id(text))
    }
}

impl fmt::Display for TileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TileId::Number(number) => write!(f, "{number}"),
            TileId::Atlas { source, x, y } => write!(f, "{source}:{x}:{y}"),
        }
    }
}

impl Palette {
    pub(super) fn pixels(&self, tile_set: &TileSet) -> Result<u32, ExportError> {
        let asked = tile_set.pixels.or_else(|| tile_set.own_pixels());
        match asked.unwrap_or((self.tile_size.round() as u32).max(1)) {
            pixels @ 1..=MOST_PIXELS => Ok(pixels),
            pixels => Err(ExportError::TilePixels(format!(
                "a tile of {pixels} pixels is asked for, but it must have 1 to {MOST_PIXELS}"
            ))),
        }
    }
}

impl TileGrid {
    /// For each kind, its place in the tile set. `generated` gives that from the kind's position,
    /// and `own` from an id, if that has the `form` which the program takes.
    pub(super) fn places<Place: Copy>(
        &self,
        tile_set: &TileSet,
        generated: impl Fn(usize) -> Place,
        own: impl Fn(TileId) -> Option<Place>,
        form: &str,
    ) -> Result<Vec<Place>, ExportError> {
        let mut places: Vec<Place> = (0..self.palette.kinds.len()).map(generated).collect();
        let Some(ids) = tile_set.ids.as_ref().filter(|ids| !ids.is_empty()) else {
            return Ok(places);
        };
        let mut given = vec![None; self.palette.kinds.len()];
        for (name, id) in ids {
            if !id.is_in_range() {
                return Err(not_an_id(id));
            }
            let kind = self.palette.kinds.iter().position(|kind| kind.name == *name);
            let kind = kind.ok_or_else(|| self.unknown_tile(name))?;
            let unsuited =
                || ExportError::TileIds(format!("the id of `{name}` is {id}, but {form}"));
            if given[kind].replace(own(*id).ok_or_else(unsuited)?).is_some() {
                return Err(ExportError::TileIds(format!("`{name}` is given two ids")));
            }
        }
        let mut occurs = vec![false; self.palette.kinds.len()];
        self.cells.iter().for_each(|&cell| occurs[usize::from(cell)] = true);
        for (position, kind) in self.palette.kinds.iter().enumerate() {
            given[position] = given[position].or_else(|| given[kind.like?]);
            let is_base = self.palette.kinds.iter().any(|other| other.like == Some(position));
            match given[position] {
                Some(place) => places[position] = place,
                None if occurs[position] || is_base => {
                    return Err(ExportError::NoTileId(kind.name.to_string()));
                }
                None => {}
            }
        }
        Ok(places)
    }

    fn unknown_tile(&self, name: &str) -> ExportError {
        const SHOWN: usize = 12;
        let names: Vec<_> = self.palette.kinds.iter().take(SHOWN).map(|kind| &*kind.name).collect();
        let more = if self.palette.kinds.len() > SHOWN { " and more" } else { "" };
        let names = names.join(", ");
        ExportError::TileIds(format!("the map has no tile `{name}`, but has {names}{more}"))
    }
}
