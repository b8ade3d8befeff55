//! A map's tile set, in the shape of Tiled's JSON format.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::document::typed;
use super::tsx;
use crate::ExportError;
use crate::tile_grid::{Palette, TileGrid, TileSet};

impl TileSet {
    /// With the content of its `.tsx` or `.tsj` file, which is UTF-8. A map then embeds it, as Phaser
    /// requires, with its images' paths led from the map's folder. Only a `.tmx` map still refers to
    /// a `.tsx` file. Ids that the tile set lacks are refused.
    pub fn with_content(mut self, bytes: &[u8]) -> Result<TileSet, ExportError> {
        self.check_extension("Tiled", [".tsx", ".tsj"])?;
        let refusal = |why: String| ExportError::TileSet(format!("{}: {why}", self.file));
        if self.is_generated() {
            return Err(refusal("a generated one has no content to read".into()));
        }
        let text = str::from_utf8(bytes).map_err(|error| refusal(error.to_string()))?;
        let text = text.trim_start_matches('\u{feff}');
        let content = if self.has_extension(".tsx") {
            tsx::read(text)
        } else {
            serde_json::from_str(text).map_err(|error| error.to_string())
        };
        let content = content.map_err(refusal)?;
        if !is_tile_set(&content) {
            return Err(refusal(
                "it has no size of tile or no image; save it from Tiled as a tile set".into(),
            ));
        }
        self.content = Some(content);
        Ok(self)
    }
}

fn is_tile_set(content: &Value) -> bool {
    let has_image = |holder: &Value| holder["image"].is_string();
    let has_size = ["tilewidth", "tileheight"].iter().all(|side| content[side].as_u64() > Some(0));
    has_size && (has_image(content) || tiles(content).any(has_image))
}

fn tiles(content: &Value) -> impl Iterator<Item = &Value> {
    content["tiles"].as_array().into_iter().flatten()
}

/// Embedded, wherever its content is known.
pub(super) fn of(palette: &Palette, tile_set: &TileSet, pixels: u32) -> Value {
    let mut set = match &tile_set.content {
        Some(content) => embedded(content.clone(), &tile_set.file),
        None if tile_set.is_generated() => generated(palette, &tile_set.file, pixels),
        None => referred_to(tile_set),
    };
    // Or the order would depend on a feature of serde_json that any crate may turn on.
    set.sort_all_objects();
    set
}

pub(super) fn referred_to(tile_set: &TileSet) -> Value {
    json!({"firstgid": 1, "source": reference(&tile_set.file)})
}

/// Importers fail on a tile that is not there. `ids` has one for each kind.
pub(super) fn check_ids(
    tile_grid: &TileGrid,
    tile_set: &TileSet,
    ids: &[u32],
) -> Result<(), ExportError> {
    let Some(content) = &tile_set.content else { return Ok(()) };
    let holds = |id: u32| match content.get("image") {
        Some(_) => content["tilecount"].as_u64().is_none_or(|count| u64::from(id) < count),
        None => tiles(content).any(|tile| tile["id"] == id),
    };
    let mut used = BTreeSet::new();
    used.extend(tile_grid.layers().into_iter().flat_map(|layer| tile_grid.layer(layer)).flatten());
    used.into_iter().find(|&kind| !holds(ids[kind])).map_or(Ok(()), |kind| {
        let (file, id, name) = (&tile_set.file, ids[kind], &tile_grid.palette.kinds[kind].name);
        Err(ExportError::TileIds(format!(
            "{file} has no tile {id}: give `{name}` an id that it has"
        )))
    })
}

fn generated(palette: &Palette, image: &str, pixels: u32) -> Value {
    let (columns, rows) = palette.atlas_size();
    let whole_tile = json!({
        "id": 1, "name": "", "type": "collision", "visible": true,
        "x": 0, "y": 0, "width": pixels, "height": pixels, "rotation": 0,
    });
    let collision = json!({
        "type": "objectgroup", "name": "", "draworder": "index", "visible": true, "opacity": 1,
        "x": 0, "y": 0, "objects": [whole_tile],
    });
    let tiles = palette.kinds.iter().enumerate().map(|(id, kind)| {
        let properties = vec![("name", kind.name.clone().into()), ("solid", kind.solid.into())];
        let mut tile = json!({"id": id, "properties": typed(properties)});
        if kind.solid {
            tile["objectgroup"] = collision.clone();
        }
        tile
    });
    json!({
        "firstgid": 1, "name": "dg", "tilewidth": pixels, "tileheight": pixels,
        "tilecount": columns * rows, "columns": columns, "margin": 0, "spacing": 0,
        "image": reference(image), "imagewidth": columns * pixels, "imageheight": rows * pixels,
        "tiles": tiles.collect::<Value>(),
    })
}

pub(super) fn embedded(mut content: Value, file: &str) -> Value {
    if let Some(fields) = content.as_object_mut() {
        let of_a_file = ["type", "version", "tiledversion", "editorsettings", "source"];
        fields.retain(|name, _| !of_a_file.contains(&name.as_str()));
        fields.insert("firstgid".into(), 1.into());
    }
    relocate(&mut content, file);
    content
}

/// Its paths lead from the folder of `file`, and are made to lead from where `file` itself does.
pub(super) fn relocate(part: &mut Value, file: &str) {
    match part {
        Value::Array(members) => members.iter_mut().for_each(|member| relocate(member, file)),
        Value::Object(fields) => {
            let is_file = fields.get("type").is_some_and(|kind| kind == "file");
            for (name, field) in fields {
                match (name.as_str(), field) {
                    ("image" | "template", Value::String(path)) => *path = beside(file, path),
                    ("value", Value::String(path)) if is_file => *path = beside(file, path),
                    // The members of a class have the user's names.
                    ("value", Value::Object(_)) => {}
                    (_, field) => relocate(field, file),
                }
            }
        }
        _ => {}
    }
}

/// Like Tiled, it goes by names alone.
pub(super) fn beside(file: &str, path: &str) -> String {
    if path.is_empty() || path.starts_with('/') || is_rooted(path) {
        return path.into();
    }
    let mut parts: Vec<_> = file.split('/').collect();
    parts.pop();
    for part in path.split('/').filter(|&part| part != ".") {
        match parts.last() {
            Some(&last) if part == ".." && !matches!(last, "" | "." | "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    reference(&parts.join("/"))
}

/// Whether it begins with a drive or a URL's scheme.
fn is_rooted(path: &str) -> bool {
    path.split_once(':').is_some_and(|(_, rest)| rest.starts_with(['/', '\\']))
}

/// Tiled would take `a:b.png` for a URL.
pub(super) fn reference(file: &str) -> String {
    let is_ambiguous = file.contains(':') && !is_rooted(file) && !file.starts_with('/');
    if is_ambiguous { format!("./{file}") } else { file.into() }
}

#[test]
fn paths_lead_from_the_map() {
    for (file, path, expected) in [
        ("own.tsx", "a.png", "a.png"),
        ("../art/own.tsx", "./a.png", "../art/a.png"),
        ("../art/own.tsx", "../../up/a.png", "../../up/a.png"),
        ("art/own.tsx", "../a:b.png", "./a:b.png"),
        ("/art/own.tsx", "../a.png", "/a.png"),
        ("art/own.tsx", "/a.png", "/a.png"),
        ("art/own.tsx", "C:/a.png", "C:/a.png"),
    ] {
        assert_eq!(beside(file, path), expected);
    }
}
