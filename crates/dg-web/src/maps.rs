//! What `dg generate`, `validate`, `stats` and `solve` do.

use dg_kit::{Error, Map, Metric, Solution, Source, Syntax};
use serde::Serialize;
use serde_json::{Value, json};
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
    let map = map_of(map)?;
    let mut metrics = map.metrics();
    match serde_json::from_str::<Option<Vec<String>>>(names)? {
        Some(names) if names == ["all"] => {}
        Some(names) => {
            let named = names.iter().map(|name| Ok(Metric::named(name, &metrics)?));
            metrics = named.collect::<Result<_>>()?;
        }
        None => metrics.retain(|metric| !(metric.costly && map.is_grid())),
    }
    let mut floors = measured(&map, &metrics);
    Ok(if map.is_grid() { floors[0].take() } else { json!({ "floors": floors }) }.to_string())
}

/// For each floor, the values by name.
pub(crate) fn measured(map: &Map, metrics: &[Metric]) -> Vec<Value> {
    let named = |values| metrics.iter().map(|metric| metric.name).zip(values).collect();
    map.measure(metrics).into_iter().map(named).collect()
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Way {
    Links { links: Vec<usize>, nodes: Vec<usize>, items: Vec<usize>, text: String },
    Tiles { tiles: Vec<(usize, usize)>, text: String },
}

pub(crate) fn way(map: &Map) -> Result<Way> {
    let Solution { links, nodes, items, tiles, text, .. } = map.solve()?;
    Ok(if map.is_grid() {
        Way::Tiles { tiles, text }
    } else {
        Way::Links { links, nodes, items, text }
    })
}

/// A way from the start to the exit.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn solve(map: String) -> Result {
    Ok(to_json(&way(&map_of(map)?)?))
}
