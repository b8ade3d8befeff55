//! The `dg-tile-grid` document.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Class, Object, Pose, Shape, TileGrid};
use crate::masks::wall_mask;

const FORMAT: &str = "dg-tile-grid";
const VERSION: u32 = 1;

impl TileGrid {
    /// The `tiles` format: JSON with rows of `#` and `.`, each tile's room and wall mask, and the
    /// rooms, doors and items. Each row and each record has a line of its own.
    pub(crate) fn to_json(&self) -> String {
        let (width, height) = (self.grid.width(), self.grid.height());
        let mut head = vec![("format", json!(FORMAT)), ("version", json!(VERSION))];
        head.extend(self.properties.iter().cloned());
        head.extend([("width", json!(width)), ("height", json!(height))]);
        head.extend([("origin", json!(self.origin)), ("tile_size", json!(self.palette.tile_size))]);
        for object in self.objects.iter().filter(|object| object.id.is_none()) {
            if let Shape::Tile(tile) = object.shape {
                head.push((object.class.name(), json!(tile)));
            }
        }
        let mut fields: Vec<_> = head.iter().map(|(name, value)| field(name, value)).collect();

        fields.push(list("rows", self.grid.rows()));
        if !self.rooms.is_empty() {
            fields.push(list("room_ids", self.rooms.chunks(width)));
        }
        let masks: Vec<_> = self.tiles().map(|tile| wall_mask(&self.grid, tile)).collect();
        fields.push(list("wall_masks", masks.chunks(width)));
        for class in Class::LISTED {
            fields.push(list(&format!("{}s", class.name()), self.objects_of(class).map(record)));
        }
        format!("{{\n{}\n}}\n", fields.join(",\n"))
    }
}

fn record(object: &Object) -> Map<String, Value> {
    let mut properties = object.all_properties();
    match object.shape {
        Shape::Tile(tile) => properties.push(("tile", json!(tile))),
        Shape::Point(at) => {
            let tile = at.floor().to_array().map(|it| it as i64);
            properties.extend([("at", json!(at)), ("tile", json!(tile))]);
        }
        _ => {}
    }
    if let Some(Pose { at, turns, mirror }) = object.pose {
        properties.push(("pose", json!({"at": at, "mirror": mirror, "turns": turns})));
    }
    // Whether the map keeps an order depends on a feature of serde_json that any crate may turn on.
    properties.sort_by_key(|&(name, _)| name);
    properties.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

fn field(name: &str, value: impl std::fmt::Display) -> String {
    format!("  \"{name}\": {value}")
}

fn list(name: &str, members: impl Iterator<Item: Serialize>) -> String {
    let line = |member| serde_json::to_string(&member).expect("it is plain data");
    match members.map(line).collect::<Vec<_>>().join(",\n    ").as_str() {
        "" => field(name, "[]"),
        lines => field(name, format_args!("[\n    {lines}\n  ]")),
    }
}
