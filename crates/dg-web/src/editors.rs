//! What the lab's graph editor and painter need. Neither checks what it opens, so that a faulty
//! file can be mended there.

use std::collections::BTreeMap;
use std::io;

use dg_gen::DungeonSpec;
use dg_kit::{Draft, Error, PlacedGraph, Source, Syntax, TemplateFiles, plain};
use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::json::to_json;

/// The graph in a DOT file, and its rooms' places.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_open_graph(text: &str) -> Result {
    Ok(to_json(&PlacedGraph::read("text", text)?))
}

/// The reverse of [`lab_open_graph`].
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_print_graph(placed: &str) -> Result {
    Ok(serde_json::from_str::<PlacedGraph>(placed)?.to_dot()?)
}

/// The links of a floor's graph that must cross, and those along which the game is lost.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_graph_fault(floor: &str) -> Result {
    let fault = serde_json::from_str::<DungeonSpec>(floor)?.graph_fault();
    let (crossing, moves) = fault.map(|it| (it.crossing, it.moves)).unwrap_or_default();
    Ok(json!({"crossing": crossing, "moves": moves}).to_string())
}

/// `templates` with their files read. `files` has the texts by name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_open_rooms(templates: &str, files: &str) -> Result {
    let templates: Value = serde_json::from_str(templates)?;
    let spec = json!({"dungeon": {"layout": "grown", "templates": templates}}).to_string();
    let mut draft =
        Draft::read(Source::new("spec", Syntax::Json, spec)).map_err(Error::unplaced)?;
    draft
        .read_template_files(&mut Chosen(serde_json::from_str(files)?))
        .map_err(Error::unplaced)?;
    Ok(plain::unchecked(&draft)["dungeon"]["templates"].to_string())
}

/// A spec's text as a complete spec, with the graphs, rooms and image that it names among `files`.
/// Only each field on its own is checked.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn lab_read_spec(text: &str, syntax: &str, files: &str, image: Option<Vec<u8>>) -> Result {
    let mut files = Chosen(serde_json::from_str(files)?);
    let mut draft = Draft::read(crate::specs::source(text, syntax)?)?;
    draft.read_graph_files(|name| files.text(name))?;
    draft.read_template_files(&mut files)?;
    draft.read_image(|_| image.ok_or_else(not_chosen))?;
    Ok(plain::unchecked(&draft).to_string())
}

/// The files that were opened together, by their paths. A file dialog tells no folders, so a file
/// that is not at its path is sought by its name.
struct Chosen(BTreeMap<String, String>);

impl TemplateFiles for Chosen {
    fn text(&mut self, file: &str) -> io::Result<String> {
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        self.0.get(file).or_else(|| self.0.get(name)).cloned().ok_or_else(not_chosen)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        Some(self.0.list(folder)?).filter(|names| !names.is_empty()).ok_or_else(not_chosen)
    }
}

fn not_chosen() -> io::Error {
    io::Error::new(
        io::ErrorKind::NotFound,
        "the lab sees only files that are opened or dropped together",
    )
}
