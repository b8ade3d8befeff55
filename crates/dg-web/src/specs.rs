//! Presets, the schema, and specs as text.

use dg_kit::{Draft, Error, ErrorKind, Preset, Source, Spec, Syntax};
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::json::to_json;

/// From the JSON of an object, or of a preset's name.
pub(crate) fn spec_of(json: &str) -> Result<Spec> {
    match serde_json::from_str::<String>(json) {
        Ok(name) => Ok(Preset::named(&name)?.spec()),
        Err(_) => Ok(Spec::read(Source::new("spec", Syntax::Json, json)).map_err(Error::unplaced)?),
    }
}

pub(crate) fn source(text: &str, syntax: &str) -> Result<Source> {
    let unknown = || {
        let mut error = Error::new(ErrorKind::Input, format_args!("unknown syntax `{syntax}`"));
        error.hints.push("expected one of: ron, json".into());
        error
    };
    Ok(Source::new("text", Syntax::from_extension(syntax).ok_or_else(unknown)?, text))
}

/// The name, description and spec of each preset.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn presets() -> String {
    let describe = |it: &Preset| json!({"name": it.name(), "description": it.description(), "spec": it.spec()});
    Preset::ALL.iter().map(describe).collect::<Value>().to_string()
}

/// The JSON Schema of specs.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn schema() -> String {
    Spec::schema().to_string()
}

/// A spec's text as JSON. `image` is the file that its `sample.image` names.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn read_spec(text: &str, syntax: &str, image: Option<Vec<u8>>) -> Result {
    let mut draft = Draft::read(source(text, syntax)?)?;
    let missing = || std::io::Error::new(std::io::ErrorKind::NotFound, "its bytes were not given");
    draft.read_image(|_| image.ok_or_else(missing))?;
    Ok(to_json(&draft.finish()?))
}

/// A spec as RON, with a comment on each field.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn print_spec(spec: &str) -> Result {
    Ok(spec_of(spec)?.to_commented_ron())
}

/// What a spec may hold but is unlikely to mean.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn warnings(spec: &str) -> Result {
    Ok(to_json(&spec_of(spec)?.generator()?.warnings()))
}
