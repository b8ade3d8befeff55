use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

use super::{Error, ErrorKind};
use crate::input::json_reason;
use crate::{ExportError, ExportOptions, Format, Map, Paper, PictureOptions, Theme, TileSet};

/// [`ExportOptions`] as plain data, with errors that name the option at fault. In JSON and in those
/// errors the names are in camel case, such as `tileSize`.
///
/// ```
/// use dg_kit::{ExportRequest, Format, Preset};
///
/// let map = Preset::named("dungeon")?.spec().generate(1)?;
/// let request = ExportRequest::from_json(r#"{"tileSize": -1}"#)?;
/// let error = request.export(&map, Format::named("tmx")?).unwrap_err();
/// assert_eq!(error.field.as_deref(), Some("tileSize"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object of options")]
#[non_exhaustive]
pub struct ExportRequest {
    /// As [`ExportOptions::theme`].
    pub theme: Option<Theme>,
    /// As [`ExportOptions::floor`].
    pub floor: Option<u32>,
    /// As [`PictureOptions::title`].
    pub title: Option<String>,
    /// As [`PictureOptions::scale`], such as `5 ft`.
    pub scale: Option<String>,
    /// As [`PictureOptions::paper`].
    pub paper: Option<Paper>,
    /// As [`PictureOptions::square_mm`].
    pub square_mm: Option<f64>,
    /// As [`PictureOptions::square_pixels`].
    pub square_pixels: Option<u32>,
    /// As [`ExportOptions::tile_size`].
    pub tile_size: Option<f64>,
    /// As [`TileSet::pixels`].
    pub tile_pixels: Option<u32>,
    /// The name under which the [generated tile set](ExportRequest::tile_set_png) will be saved.
    pub tile_image: Option<String>,
    /// In place of that, the name of [the user's own](TileSet::own).
    pub tile_set: Option<String>,
    /// The text of that `.tsx` or `.tsj` file, for a map to [embed](TileSet::with_content).
    pub tile_set_content: Option<String>,
    /// Where each named tile lies in it, written as a [`TileId`](crate::TileId).
    pub tile_ids: Option<BTreeMap<String, String>>,
}

impl ExportRequest {
    /// Reads an object of options.
    pub fn from_json(json: &str) -> Result<ExportRequest, Error> {
        let given: serde_json::Value = serde_json::from_str(json)?;
        serde_path_to_error::deserialize(given).map_err(|error| {
            let reason = json_reason(error.inner());
            match error.path().iter().next() {
                Some(Segment::Map { key }) => wrong(key, format_args!("option {key}: {reason}")),
                _ => Error::new(ErrorKind::Input, reason),
            }
        })
    }

    /// [`Map::export`] with these options.
    pub fn export(&self, map: &Map, format: Format) -> Result<Vec<u8>, Error> {
        map.export(format, &self.options()?).map_err(|error| self.refusal(error))
    }

    /// [`Map::tile_set_png`] with these options.
    pub fn tile_set_png(&self, map: &Map) -> Result<Vec<u8>, Error> {
        map.tile_set_png(&self.options()?).map_err(|error| self.refusal(error))
    }

    fn options(&self) -> Result<ExportOptions, Error> {
        let mut tile_set = match &self.tile_set {
            Some(file) => self.own_tile_set(file)?,
            None => self.generated_tile_set()?,
        };
        tile_set.pixels = self.tile_pixels;
        let floor = self.floor.map(|floor| floor as usize);
        Ok(ExportOptions {
            theme: self.theme,
            floor,
            picture: self.picture().map_err(|error| self.refusal(error))?,
            tile_size: self.tile_size,
            tile_set,
            #[cfg(feature = "template-files")]
            room_art: None,
        })
    }

    fn picture(&self) -> Result<PictureOptions, ExportError> {
        let mut options = PictureOptions::default();
        options.title = self.title.clone();
        options.scale = self.scale.as_deref().map(str::parse).transpose()?;
        options.paper = self.paper.unwrap_or_default();
        options.square_mm = self.square_mm;
        options.square_pixels = self.square_pixels;
        options.check().map(|()| options)
    }

    fn generated_tile_set(&self) -> Result<TileSet, Error> {
        if self.tile_ids.is_some() {
            return Err(wrong("tileIds", "tileIds needs a tileSet"));
        }
        if self.tile_set_content.is_some() {
            return Err(wrong("tileSetContent", "tileSetContent needs its file's name as tileSet"));
        }
        Ok(self.tile_image.as_ref().map(TileSet::generated).unwrap_or_default())
    }

    fn own_tile_set(&self, file: &str) -> Result<TileSet, Error> {
        if self.tile_image.is_some() {
            return Err(wrong("tileImage", "give tileImage or tileSet, not both"));
        }
        let mut ids = Vec::new();
        for (name, id) in self.tile_ids.iter().flatten() {
            let refusal = |error| wrong("tileIds", format_args!("tileIds.{name}: {error}"));
            ids.push((name.clone(), id.parse().map_err(refusal)?));
        }
        let tile_set = TileSet::own(file, ids);
        let Some(content) = &self.tile_set_content else { return Ok(tile_set) };
        tile_set.with_content(content.as_bytes()).map_err(|error| wrong("tileSetContent", error))
    }

    /// With the option that is to blame.
    fn refusal(&self, error: ExportError) -> Error {
        use ExportError::*;
        let (kind, option) = match error {
            NoSuchFloor { .. } | NoFloors => (ErrorKind::Input, "floor"),
            Title(_) => (ErrorKind::Input, "title"),
            Scale(_) => (ErrorKind::Input, "scale"),
            SquareMm(_) => (ErrorKind::Input, "squareMm"),
            SquarePixels(_) => (ErrorKind::Input, "squarePixels"),
            TileSet(_) => (ErrorKind::Input, "tileSet"),
            TileIds(_) | NoTileId(_) => (ErrorKind::Input, "tileIds"),
            TilePixels(_) if self.tile_pixels.is_some() => (ErrorKind::Input, "tilePixels"),
            TilePixels(_) | TileSize(_) => (ErrorKind::Input, "tileSize"),
            TooCoarse { .. } | TooManyTiles { .. } => (ErrorKind::Export, "tileSize"),
            WholeMapOnly(_) | SeveralFloors { .. } => (ErrorKind::Export, "floor"),
            _ => return error.into(),
        };
        Error { kind, ..wrong(option, error) }
    }
}

/// An option that is wrong in itself.
fn wrong(option: &str, message: impl Display) -> Error {
    Error { field: Some(option.into()), ..Error::new(ErrorKind::Input, message) }
}
