//! Presets, the schema, and specs as text.

use dg_kit::{Draft, Error, ErrorKind, Format, Preset, Source, Spec, Syntax, TemplateFiles, plain};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::json::to_json;

/// From the JSON of an object, or of a preset's name.
pub(crate) fn spec_of(json: &str) -> Result<Spec> {
    match serde_json::from_str::<String>(json) {
        Ok(name) => Ok(Preset::named(&name)?.spec()),
        Err(_) => {
            let read =
                Draft::read(Source::new("spec", Syntax::Json, json)).and_then(|mut draft| {
                    draft.read_graph_files(no_files)?;
                    draft.read_template_files(&mut NoRooms)?;
                    draft.finish()
                });
            Ok(read.map_err(Error::unplaced)?)
        }
    }
}

fn no_files(_: &str) -> std::io::Result<String> {
    Err(std::io::Error::other(
        r#"JavaScript opens none, so give `graph` as `readSpec(text, "dot").dungeon.graph`"#,
    ))
}

struct NoRooms;

impl TemplateFiles for NoRooms {
    fn text(&mut self, _: &str) -> std::io::Result<String> {
        Err(std::io::Error::other(
            "JavaScript opens none, so give the room as `rows`, as the spec in a map from the dg command has it",
        ))
    }

    fn list(&mut self, folder: &str) -> std::io::Result<Vec<String>> {
        self.text(folder).map(|_| Vec::new())
    }
}

pub(crate) fn source(text: &str, syntax: &str) -> Result<Source> {
    source_among(text, syntax, "ron, json")
}

fn source_among(text: &str, syntax: &str, known: &str) -> Result<Source> {
    let unknown = || {
        let mut error = Error::new(ErrorKind::Input, format_args!("unknown syntax `{syntax}`"));
        error.hints.push(format!("expected one of: {known}"));
        error
    };
    Ok(Source::new("text", Syntax::from_extension(syntax).ok_or_else(unknown)?, text))
}

/// The name, description and spec of each preset.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn presets() -> String {
    plain::presets().to_string()
}

/// The JSON Schema of specs.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn schema() -> String {
    Spec::schema().to_string()
}

/// A spec's text as JSON. `image` is the file that its `sample.image` names.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn read_spec(text: &str, syntax: &str, image: Option<Vec<u8>>) -> Result {
    let mut draft = if Format::Graphviz.extensions().contains(&syntax) {
        Draft::read_graphviz("text", text)?
    } else {
        Draft::read(source_among(text, syntax, "ron, json, dot")?)?
    };
    draft.read_graph_files(no_files)?;
    draft.read_template_files(&mut NoRooms)?;
    let missing = || std::io::Error::new(std::io::ErrorKind::NotFound, "its bytes were not given");
    draft.read_image(|_| image.ok_or_else(missing))?;
    Ok(plain::complete(&draft.finish()?).to_string())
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
