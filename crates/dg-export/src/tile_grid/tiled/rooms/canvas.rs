//! The layers and tile sets of a stamped map, merged from those of its rooms.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::super::sets::{beside, embedded, reference, relocate};
use super::super::xml::members;
use super::gids;
use super::object::Purpose;
use super::room::{LayerContent, RoomSet, TiledRoom, find_tile};

/// In all tile layers.
const MOST_CELLS: usize = 1 << 24;

pub(super) struct Canvas {
    cells: usize,
    /// In the order in which they were added, which `order` changes to that from the bottom up.
    pub(super) layers: Vec<Layer>,
    order: Vec<usize>,
    sets: Vec<Set>,
}

pub(super) struct Layer {
    fields: Value,
    /// How many of that name and type lie below it in its room.
    namesakes: usize,
    pub(super) is_floor: bool,
    pub(super) is_wall: bool,
    pub(super) gids: Vec<u32>,
    pub(super) objects: Vec<Value>,
}

struct Set {
    /// As a map embeds it, but with a `firstgid` of 1.
    content: Value,
    file: Option<String>,
    tiles: u64,
}

/// Where a room's layers and tile sets are in the canvas.
pub(super) struct Slots {
    /// `None` for one that is left out.
    pub(super) layers: Vec<Option<usize>>,
    pub(super) sets: Vec<usize>,
}

impl Layer {
    pub(super) fn is_visible(&self) -> bool {
        self.fields["visible"] == true
    }
}

/// Layers merge as their names match a meaning: in any letter case.
fn folded_name(layer: &Value) -> String {
    layer["name"].as_str().unwrap_or_default().trim().to_lowercase()
}

impl Canvas {
    pub(super) fn new(cells: usize) -> Canvas {
        Canvas { cells, layers: Vec::new(), order: Vec::new(), sets: Vec::new() }
    }

    /// `home` is the name, as the map sees it, of any file in the folder from which the room's paths lead.
    /// Of the hidden layers, players get only the walls and the floor.
    pub(super) fn make_room_for(
        &mut self,
        room: &TiledRoom,
        home: &str,
        is_for_players: bool,
    ) -> Result<Slots, String> {
        let mut slots = Slots { layers: Vec::new(), sets: Vec::new() };
        let (mut seen, mut above) = (BTreeMap::new(), 0);
        for layer in &room.layers {
            let is_terrain = layer.serves(Purpose::Wall) || layer.serves(Purpose::Floor);
            if is_for_players && !layer.is_visible() && !is_terrain {
                slots.layers.push(None);
                continue;
            }
            let has_tiles = matches!(layer.content, LayerContent::Tiles(_));
            let name = folded_name(&layer.fields);
            let namesakes =
                *seen.entry((name.clone(), has_tiles)).and_modify(|n| *n += 1).or_insert(0);
            let is_it = |other: &Layer| {
                other.fields["type"] == layer.fields["type"]
                    && other.namesakes == namesakes
                    && folded_name(&other.fields) == name
            };
            let level = match self.order.iter().position(|&slot| is_it(&self.layers[slot])) {
                Some(level) => level,
                None => {
                    let mut fields = layer.fields.clone();
                    relocate(&mut fields, home);
                    self.insert(above, fields, namesakes).map(|_| above)?
                }
            };
            let slot = self.order[level];
            self.layers[slot].is_floor |= has_tiles && layer.purpose == Purpose::Floor;
            self.layers[slot].is_wall |= has_tiles && layer.purpose == Purpose::Wall;
            slots.layers.push(Some(slot));
            above = above.max(level + 1);
        }
        for RoomSet { file, content, .. } in &room.sets {
            let file = file.as_ref().map(|file| beside(home, file));
            slots.sets.push(self.add_set(embedded(content.clone(), home), file));
        }
        for (set, id) in room.gids().filter_map(|gid| find_tile(&room.sets, gid)) {
            let tiles = &mut self.sets[slots.sets[set]].tiles;
            *tiles = (*tiles).max(u64::from(id) + 1);
        }
        Ok(slots)
    }

    /// One of dg's own, at the bottom or on top. It gives way to a room's layer of its name.
    pub(super) fn add_layer(&mut self, mut fields: Value, on_top: bool) -> Result<usize, String> {
        if self.layers.iter().any(|layer| layer.fields["name"] == fields["name"]) {
            fields["name"] = format!("dg {}", fields["name"].as_str().unwrap_or_default()).into();
        }
        self.insert(if on_top { self.order.len() } else { 0 }, fields, 0)
    }

    fn insert(&mut self, level: usize, fields: Value, namesakes: usize) -> Result<usize, String> {
        let cells = if fields["type"] == "tilelayer" { self.cells } else { 0 };
        if self.layers.iter().map(|layer| layer.gids.len()).sum::<usize>() + cells > MOST_CELLS {
            return Err(format!("the layers would have more than {MOST_CELLS} tiles in all"));
        }
        let (gids, objects) = (vec![0; cells], Vec::new());
        self.order.insert(level, self.layers.len());
        self.layers.push(Layer {
            fields,
            namesakes,
            is_floor: false,
            is_wall: false,
            gids,
            objects,
        });
        Ok(self.layers.len() - 1)
    }

    /// Returns its position, which is that of an equal one if there is any.
    pub(super) fn add_set(&mut self, content: Value, file: Option<String>) -> usize {
        let is_same = |set: &Set| set.content == content || (file.is_some() && set.file == file);
        self.sets.iter().position(is_same).unwrap_or_else(|| {
            let ids = members(&content["tiles"]).iter().filter_map(|tile| tile["id"].as_u64());
            let tiles =
                ids.map(|id| id.saturating_add(1)).chain(content["tilecount"].as_u64()).max();
            self.sets.push(Set { content, file, tiles: tiles.unwrap_or(0).max(1) });
            self.sets.len() - 1
        })
    }

    /// For each tile set. All must have been added.
    pub(super) fn first_gids(&self) -> Result<Vec<u32>, String> {
        let mut next = 1u64;
        let first = |set: &Set| {
            let first = next as u32;
            next = next.saturating_add(set.tiles);
            let too_many = || format!("the tile sets have more than {} tiles", gids::MOST);
            (next <= gids::MOST.into()).then_some(first).ok_or_else(too_many)
        };
        self.sets.iter().map(first).collect()
    }

    /// Replaces the layers and tile sets of `map`. With `refers`, it does not embed `.tsx` files.
    pub(super) fn fill(self, map: &mut Value, first_gids: &[u32], refers: bool) {
        let set = |(set, first): (Set, &u32)| {
            let is_tsx = |file: &String| refers && file.to_ascii_lowercase().ends_with(".tsx");
            let source = set.file.filter(is_tsx).map(|file| json!({"source": reference(&file)}));
            let mut set = source.unwrap_or(set.content);
            set["firstgid"] = (*first).into();
            set
        };
        map["tilesets"] = self.sets.into_iter().zip(first_gids).map(set).collect();
        let mut layers: Vec<_> = self.layers.into_iter().map(Some).collect();
        let layers = self.order.iter().filter_map(|&slot| layers[slot].take());
        let layer = |(Layer { mut fields, gids, objects, .. }, id): (Layer, u32)| {
            fields["id"] = id.into();
            if fields["type"] == "tilelayer" {
                (fields["width"], fields["height"]) = (map["width"].clone(), map["height"].clone());
                fields["data"] = gids.into();
            } else {
                fields["objects"] = objects.into();
            }
            fields
        };
        map["layers"] = layers.zip(1..).map(layer).collect();
        map["nextlayerid"] = (self.order.len() + 1).into();
    }
}
