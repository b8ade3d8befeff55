//! What `dg export` does.

use dg_kit::{ExportRequest, Format};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::maps::map_of;

/// The content of a file in the format of that name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn export_map(map: String, format: &str, options: &str) -> Result<Vec<u8>> {
    let format = Format::named(format)?;
    let map = map_of(map)?;
    Ok(ExportRequest::from_json(options)?.export(&map, format)?)
}

/// The PNG to which Tiled maps and Godot scenes refer.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn tile_image(map: String, options: &str) -> Result<Vec<u8>> {
    let map = map_of(map)?;
    Ok(ExportRequest::from_json(options)?.tile_set_png(&map)?)
}
