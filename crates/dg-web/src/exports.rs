//! What `dg export` does.

use std::collections::BTreeMap;

use dg_kit::{ExportError, ExportOptions, Format, Theme, TileSet};
use serde::Deserialize;
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::{Error, Kind, Result};
use crate::maps::map_of;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object of options")]
struct Options {
    theme: Option<Theme>,
    floor: Option<u32>,
    tile_size: Option<f64>,
    tile_pixels: Option<u32>,
    tile_image: Option<String>,
    tile_set: Option<String>,
    tile_ids: Option<BTreeMap<String, String>>,
}

/// serde's complaint, with the name of the first option that is refused on its own.
fn name_culprit(given: &Value, error: serde_json::Error) -> Error {
    let mut options = given.as_object().into_iter().flatten();
    match options.find(|&(name, value)| Options::deserialize(json!({name: value})).is_err()) {
        Some((name, _)) => Error::option(name, format_args!("option {name}: {error}")),
        None => error.into(),
    }
}

fn options_of(json: &str) -> Result<ExportOptions> {
    let given: &Value = &serde_json::from_str(json)?;
    let given = Options::deserialize(given).map_err(|error| name_culprit(given, error))?;
    let mut options = ExportOptions::default();
    options.theme = given.theme;
    options.floor = given.floor.map(|floor| floor as usize);
    options.tile_size = given.tile_size;
    match (given.tile_image, given.tile_set, given.tile_ids) {
        (None, None, None) => {}
        (Some(image), None, None) => options.tile_set = TileSet::generated(image),
        (None, Some(own), ids) => {
            let parsed = ids.into_iter().flatten().map(|(name, id)| match id.parse() {
                Ok(id) => Ok((name, id)),
                Err(error) => {
                    Err(Error::option("tileIds", format_args!("tileIds.{name}: {error}")))
                }
            });
            options.tile_set = TileSet::own(own, parsed.collect::<Result<_>>()?);
        }
        (_, None, Some(_)) => return Err(Error::option("tileIds", "tileIds needs a tileSet")),
        (Some(_), Some(_), _) => {
            return Err(Error::option("tileImage", "give tileImage or tileSet, not both"));
        }
    }
    options.tile_set.pixels = given.tile_pixels;
    Ok(options)
}

/// With the option that is to blame.
fn refusal(error: ExportError, options: &ExportOptions) -> Error {
    use ExportError::*;
    let (kind, field) = match error {
        NoSuchFloor { .. } | NoFloors => (Kind::Input, "floor"),
        TileSet(_) => (Kind::Input, "tileSet"),
        TileIds(_) | NoTileId(_) => (Kind::Input, "tileIds"),
        TilePixels(_) if options.tile_set.pixels.is_some() => (Kind::Input, "tilePixels"),
        TilePixels(_) | TileSize(_) => (Kind::Input, "tileSize"),
        TooCoarse { .. } | TooManyTiles { .. } => (Kind::Export, "tileSize"),
        WholeMapOnly(_) | SeveralFloors { .. } => (Kind::Export, "floor"),
        _ => return error.into(),
    };
    Error { kind, ..Error::option(field, error) }
}

/// The content of a file in the format of that name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn export_map(map: String, format: &str, options: &str) -> Result<Vec<u8>> {
    let known = Format::ALL.iter().copied();
    let unknown = || Error::unknown("format", format, known.clone().map(Format::name));
    let format = known.clone().find(|known| known.name() == format).ok_or_else(unknown)?;
    let (map, options) = (map_of(map)?, options_of(options)?);
    map.export(format, &options).map_err(|error| refusal(error, &options))
}

/// The PNG to which Tiled maps and Godot scenes refer.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn tile_image(map: String, options: &str) -> Result<Vec<u8>> {
    let (map, options) = (map_of(map)?, options_of(options)?);
    map.tile_set_png(&options).map_err(|error| refusal(error, &options))
}
