//! What `dg export` does.

use std::collections::BTreeMap;

use dg_kit::{ExportOptions, Format, Theme, TileSet};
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
fn name_culprit(json: &str, error: serde_json::Error) -> Error {
    let given: serde_json::Map<String, Value> = serde_json::from_str(json).unwrap_or_default();
    let refused =
        given.iter().find(|&(name, value)| Options::deserialize(json!({name: value})).is_err());
    let mut error = Error::from(error);
    if let Some((name, _)) = refused {
        (error.message, error.field) =
            (format!("option {name}: {}", error.message), Some(name.clone()));
    }
    error
}

fn options_of(json: &str) -> Result<ExportOptions> {
    let given: Options = serde_json::from_str(json).map_err(|error| name_culprit(json, error))?;
    let mut options = ExportOptions::default();
    options.theme = given.theme;
    options.floor = given.floor.map(|floor| floor as usize);
    options.tile_size = given.tile_size;
    let mistake = |message: &str| Error::new(Kind::Input, message);
    match (given.tile_image, given.tile_set, given.tile_ids) {
        (None, None, None) => {}
        (Some(image), None, None) => options.tile_set = TileSet::generated(image),
        (None, Some(own), ids) => {
            let parsed = ids.into_iter().flatten().map(|(name, id)| match id.parse() {
                Ok(id) => Ok((name, id)),
                Err(error) => Err(mistake(&format!("tileIds.{name}: {error}"))),
            });
            options.tile_set = TileSet::own(own, parsed.collect::<Result<_>>()?);
        }
        (_, None, Some(_)) => return Err(mistake("tileIds needs a tileSet")),
        (Some(_), Some(_), _) => return Err(mistake("give tileImage or tileSet, not both")),
    }
    options.tile_set.pixels = given.tile_pixels;
    Ok(options)
}

/// The content of a file in the format of that name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn export_map(map: String, format: &str, options: &str) -> Result<Vec<u8>> {
    let known = Format::ALL.iter().copied();
    let unknown = || Error::unknown("format", format, known.clone().map(Format::name));
    let format = known.clone().find(|known| known.name() == format).ok_or_else(unknown)?;
    Ok(map_of(map)?.export(format, &options_of(options)?)?)
}

/// The PNG to which Tiled maps and Godot scenes refer.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn tile_image(map: String, options: &str) -> Result<Vec<u8>> {
    Ok(map_of(map)?.tile_set_png(&options_of(options)?)?)
}
