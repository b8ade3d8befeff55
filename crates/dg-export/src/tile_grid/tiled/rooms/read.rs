//! Reads a `.tmx` or `.tmj` file as a room.

use std::io;

use dg_geom::DVec2;
use dg_geom::glam::{IVec2, UVec2};
use serde_json::{Value, json};

use super::super::xml::members;
use super::cells::{self, Chunk};
use super::files::Files;
use super::object::{Purpose, TiledObject, inherit};
use super::room::{LayerContent, MOST_ROOM_SIDE, TiledLayer, TiledRoom, find_tile};

const MOST_LAYERS: usize = 128;
const MOST_OBJECTS: usize = 10_000;
const MOST_TILE_PIXELS: u64 = 4096;
/// What a stamped layer keeps as it is.
const KEPT: [&str; 8] =
    ["class", "color", "draworder", "mode", "parallaxx", "parallaxy", "properties", "tintcolor"];

/// A layer, with what the groups round it add.
#[derive(Clone)]
struct Nested<'a> {
    own: &'a Value,
    names: Vec<String>,
    offset: DVec2,
    opacity: f64,
    is_visible: bool,
}

impl TiledRoom {
    /// `read` gives the text of `file`, and of the tile sets and object templates that it refers to.
    /// The error is a clause about the file, such as "it has no tiles".
    pub fn read(
        file: &str,
        read: &mut dyn FnMut(&str) -> io::Result<String>,
    ) -> Result<TiledRoom, String> {
        let mut files = Files::new(read);
        let map = files.open(file, "map")?;
        let tile = tile_size(&map)?;
        files.read_sets(&map, file)?;
        let mut nested = Vec::new();
        let whole = Nested {
            own: &map,
            names: Vec::new(),
            offset: DVec2::ZERO,
            opacity: 1.0,
            is_visible: true,
        };
        flatten(&whole, &mut nested)?;
        let objects: usize = nested.iter().map(|layer| members(&layer.own["objects"]).len()).sum();
        if objects > MOST_OBJECTS {
            return Err(format!("it has {objects} objects, but may have {MOST_OBJECTS} at most"));
        }

        let mut cells = 0;
        let decode = |layer: &Nested| {
            cells::chunks(layer.own, &mut cells)
                .map_err(|why| format!("in the layer {:?}, {why}", layer.names[0]))
        };
        let chunks = nested.iter().map(decode).collect::<Result<Vec<_>, _>>()?;
        let (corner, size) = frame(&map, &chunks)?;
        let mut layers = Vec::new();
        for (layer, chunks) in nested.into_iter().zip(chunks) {
            let content = if layer.own["type"] == "tilelayer" {
                LayerContent::Tiles(tiles(&chunks, corner, size))
            } else {
                let shift = layer.offset - corner.as_dvec2() * tile.as_dvec2();
                let objects = members(&layer.own["objects"]).iter();
                let objects = objects.map(|fields| object(fields, shift, &mut files));
                LayerContent::Objects(objects.collect::<Result<_, _>>()?)
            };
            let fields = layer.fields();
            layers.push(TiledLayer { names: layer.names, content, fields, purpose: Purpose::Art });
        }
        let squares = vec![Purpose::Art; size.element_product() as usize];
        let is_painted_solid = vec![false; squares.len()];
        let room = TiledRoom { size, tile, layers, squares, is_painted_solid, sets: files.sets };
        let stray = room.gids().find(|&gid| gid != 0 && find_tile(&room.sets, gid).is_none());
        stray.map_or(Ok(room), |gid| Err(format!("it has the tile {gid}, which is in no tile set")))
    }
}

fn tile_size(map: &Value) -> Result<UVec2, String> {
    if let Some(other) = map["orientation"].as_str().filter(|&it| it != "orthogonal") {
        return Err(format!("it is {other:.20}, and only an orthogonal map can be a room"));
    }
    let side = |name: &str| map[name].as_u64().filter(|side| (1..=MOST_TILE_PIXELS).contains(side));
    match (side("tilewidth"), side("tileheight")) {
        (Some(width), Some(height)) => Ok(UVec2::new(width as u32, height as u32)),
        _ => Err(format!("it is not a map of Tiled, with tiles of 1 to {MOST_TILE_PIXELS} pixels")),
    }
}

fn flatten<'a>(group: &Nested<'a>, layers: &mut Vec<Nested<'a>>) -> Result<(), String> {
    for own in members(&group.own["layers"]) {
        let number = |name: &str, default| own[name].as_f64().unwrap_or(default);
        let name = own["name"].as_str().unwrap_or_default().to_owned();
        let layer = Nested {
            own,
            names: [name].into_iter().chain(group.names.iter().cloned()).collect(),
            offset: group.offset + DVec2::new(number("offsetx", 0.0), number("offsety", 0.0)),
            opacity: group.opacity * number("opacity", 1.0),
            is_visible: group.is_visible && own["visible"] != false,
        };
        match own["type"].as_str() {
            Some("group") => flatten(&layer, layers)?,
            Some("tilelayer" | "objectgroup") => layers.push(layer),
            _ => {}
        }
        if layers.len() > MOST_LAYERS {
            return Err(format!("it has more than {MOST_LAYERS} layers"));
        }
    }
    Ok(())
}

impl Nested<'_> {
    fn fields(&self) -> Value {
        let mut fields = json!({
            "name": self.names[0], "type": self.own["type"], "x": 0, "y": 0,
            "opacity": self.opacity, "visible": self.is_visible,
        });
        for (name, value) in KEPT.iter().filter_map(|&name| Some((name, self.own.get(name)?))) {
            fields[name] = value.clone();
        }
        // Objects are moved by the offset instead, so that it turns with the room.
        if self.own["type"] == "tilelayer" && self.offset != DVec2::ZERO {
            (fields["offsetx"], fields["offsety"]) = (self.offset.x.into(), self.offset.y.into());
        }
        fields
    }
}

/// The room's upper left tile, and its size.
fn frame(map: &Value, layers: &[Vec<Chunk>]) -> Result<(IVec2, IVec2), String> {
    let (corner, size) = if map["infinite"] == true {
        let places = || layers.iter().flatten().flat_map(Chunk::tiles).map(|(at, _)| at);
        let ends = places().reduce(IVec2::min).zip(places().reduce(IVec2::max));
        let (low, high) = ends.ok_or("it has no tiles")?;
        (low, (high - low + 1).to_array().map(i64::from))
    } else {
        (IVec2::ZERO, ["width", "height"].map(|side| map[side].as_i64().unwrap_or(0)))
    };
    let [width, height] = size;
    if size.iter().any(|side| !(1..=MOST_ROOM_SIDE.into()).contains(side)) {
        return Err(format!(
            "it is {width}x{height}, but a room has 1 to {MOST_ROOM_SIDE} tiles a side"
        ));
    }
    Ok((corner, IVec2::new(width as i32, height as i32)))
}

fn tiles(chunks: &[Chunk], corner: IVec2, size: IVec2) -> Vec<u32> {
    let mut gids = vec![0; size.element_product() as usize];
    for (at, gid) in chunks.iter().flat_map(Chunk::tiles).map(|(at, gid)| (at - corner, gid)) {
        if at.min_element() >= 0 && at.cmplt(size).all() {
            gids[(at.y * size.x + at.x) as usize] = gid;
        }
    }
    gids
}

fn object(own: &Value, shift: DVec2, files: &mut Files) -> Result<TiledObject, String> {
    let mut fields = own.as_object().ok_or("one of its objects has no fields")?.clone();
    if let Some(file) = own["template"].as_str() {
        inherit(&mut fields, files.template(file)?);
    }
    let gid = fields.get("gid").and_then(Value::as_u64);
    let mut object = TiledObject::new(fields, gid.and_then(|gid| files.tile(gid as u32)));
    object.shift(shift);
    Ok(object)
}
