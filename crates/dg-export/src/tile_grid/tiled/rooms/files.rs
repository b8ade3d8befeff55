//! Opens a Tiled map and the files that it refers to.

use std::collections::BTreeMap;
use std::io;

use serde_json::Value;

use super::super::sets::{beside, relocate};
use super::super::tsx;
use super::super::xml::members;
use super::gids;
use super::room::{RoomSet, find_tile};

const MOST_TILE_SETS: usize = 256;

pub(super) struct Files<'a> {
    read: &'a mut dyn FnMut(&str) -> io::Result<String>,
    /// In the order of their gids.
    pub(super) sets: Vec<RoomSet>,
    /// The object of each object template that has been read.
    objects: BTreeMap<String, Value>,
}

impl<'a> Files<'a> {
    pub(super) fn new(read: &'a mut dyn FnMut(&str) -> io::Result<String>) -> Files<'a> {
        Files { read, sets: Vec::new(), objects: BTreeMap::new() }
    }

    /// In the shape of Tiled's JSON format, with paths that lead from where `file` does.
    pub(super) fn open(&mut self, file: &str, root: &str) -> Result<Value, String> {
        let text = (self.read)(file).map_err(|error| error.to_string())?;
        let text = text.trim_start_matches('\u{feff}');
        let mut content = match text.trim_start().starts_with('<') {
            true => tsx::read_root(text, root)?,
            false => serde_json::from_str(text).map_err(|error| error.to_string())?,
        };
        if !content.is_object() {
            return Err(format!("it is not a {root} of Tiled"));
        }
        relocate(&mut content, file);
        Ok(content)
    }

    pub(super) fn read_sets(&mut self, map: &Value, file: &str) -> Result<(), String> {
        for entry in members(&map["tilesets"]) {
            let first_gid = first_gid(entry)?;
            let file = entry["source"].as_str().map(|source| beside(file, source));
            self.add_set(first_gid, file, entry)?;
        }
        self.sets.sort_by_key(|set| set.first_gid);
        Ok(())
    }

    fn add_set(
        &mut self,
        first_gid: u32,
        file: Option<String>,
        entry: &Value,
    ) -> Result<(), String> {
        if self.sets.len() == MOST_TILE_SETS {
            return Err(format!("it has more than {MOST_TILE_SETS} tile sets"));
        }
        let content = match &file {
            Some(file) => {
                self.open(file, "tileset").map_err(|why| format!("its tile set {file}: {why}"))?
            }
            None => entry.clone(),
        };
        self.sets.push(RoomSet { first_gid, file, content });
        Ok(())
    }

    /// The object in an object template, with its tile numbered as in the map.
    pub(super) fn template(&mut self, file: &str) -> Result<&Value, String> {
        if !self.objects.contains_key(file) {
            let object = self.read_template(file);
            let object = object.map_err(|why| format!("its object template {file}: {why}"))?;
            self.objects.insert(file.into(), object);
        }
        Ok(&self.objects[file])
    }

    fn read_template(&mut self, file: &str) -> Result<Value, String> {
        let template = self.open(file, "template")?;
        let object = template.get("object").unwrap_or(&template["objects"][0]);
        let mut object = object.as_object().ok_or("it holds no object")?.clone();
        let entry = &template["tileset"];
        if let Some((gid, source)) =
            object.get("gid").and_then(Value::as_u64).zip(entry["source"].as_str())
        {
            let set_file = Some(beside(file, source));
            let set = self.sets.iter().find(|set| set.file == set_file);
            let first = match set {
                Some(set) => set.first_gid,
                None => self.add_last_set(set_file)?,
            };
            let id = gids::unflipped(gid as u32).saturating_sub(first_gid(entry)?);
            object.insert("gid".into(), gids::with_flips_of(gid as u32, first + id).into());
        }
        Ok(object.into())
    }

    /// For a tile set that only an object template names. Returns its first gid.
    fn add_last_set(&mut self, file: Option<String>) -> Result<u32, String> {
        const GAP: u32 = 1 << 19;
        let first = self.sets.last().map_or(1, |last| last.first_gid + GAP);
        if first > gids::MOST {
            return Err("its tile set has no numbers left".into());
        }
        self.add_set(first, file, &Value::Null).map(|()| first)
    }

    /// The set of a tile, and what that says of the tile.
    pub(super) fn tile(&self, gid: u32) -> Option<(&Value, &Value)> {
        let (set, id) = find_tile(&self.sets, gid)?;
        let set = &self.sets[set].content;
        let tiles = members(&set["tiles"]);
        let found = tiles.binary_search_by_key(&Some(id.into()), |tile| tile["id"].as_u64());
        Some((set, found.map_or(&Value::Null, |position| &tiles[position])))
    }
}

fn first_gid(entry: &Value) -> Result<u32, String> {
    let gid = entry["firstgid"].as_u64().filter(|gid| (1..=gids::MOST.into()).contains(gid));
    gid.map(|gid| gid as u32).ok_or_else(|| "a tile set has no `firstgid` of 1 or more".into())
}
