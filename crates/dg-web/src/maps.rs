//! What `dg generate`, `validate`, `stats` and `solve` do.

use dg_kit::{Error, Map, Source, Syntax, plain};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::carried::Carried;
use crate::error::Result;
use crate::json::to_json;
use crate::specs::{source, spec_of};

pub(crate) fn map_of(json: String) -> Result<Map> {
    Ok(Map::read(Source::new("map", Syntax::Json, json)).map_err(Error::unplaced)?)
}

/// The stored map of a spec, or of a preset's name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn generate(spec: &str, seed: &str) -> Result {
    let spec = spec_of(spec)?;
    Ok(to_json(&spec.generate(seed).map_err(|error| Error::generating(&spec, error))?))
}

/// A stored map's text as JSON.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn read_map(text: &str, syntax: &str) -> Result {
    Ok(to_json(&Carried(&Map::read(source(text, syntax)?)?)))
}

/// The rules that a map breaks.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn validate(map: String) -> Result {
    Ok(to_json(&map_of(map)?.validate()))
}

/// A map's metrics. `names` is a list, `["all"]`, or `null` for all but those that are costly on a
/// grid.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn stats(map: String, names: &str) -> Result {
    let names: Option<Vec<String>> = serde_json::from_str(names)?;
    Ok(plain::stats(&map_of(map)?, names.as_deref())?.to_string())
}

/// A way from the start to the exit.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn solve(map: String) -> Result {
    Ok(to_json(&plain::way(&map_of(map)?)?))
}
