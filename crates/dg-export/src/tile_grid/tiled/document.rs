//! The parts of a map, as Tiled's JSON format has them.

use serde::Serialize;
use serde_json::Value;

use crate::tile_grid::Properties;

#[derive(Serialize)]
pub(super) struct Map {
    pub(super) r#type: &'static str,
    pub(super) version: &'static str,
    pub(super) orientation: &'static str,
    pub(super) renderorder: &'static str,
    pub(super) infinite: bool,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) tilewidth: u32,
    pub(super) tileheight: u32,
    pub(super) nextlayerid: usize,
    pub(super) nextobjectid: usize,
    pub(super) properties: Vec<Property>,
    pub(super) tilesets: [Value; 1],
    pub(super) layers: Vec<Layer>,
}

#[derive(Serialize)]
pub(super) struct Property {
    pub(super) name: &'static str,
    pub(super) r#type: &'static str,
    pub(super) value: Value,
}

/// Tiled draws nothing of a layer that leaves out `visible` or `opacity`.
#[derive(Serialize)]
pub(super) struct Layer {
    pub(super) id: usize,
    pub(super) name: &'static str,
    pub(super) visible: bool,
    pub(super) opacity: u32,
    pub(super) x: u32,
    pub(super) y: u32,
    #[serde(flatten)]
    pub(super) content: Content,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Content {
    TileLayer { width: usize, height: usize, data: Vec<u32> },
    ObjectGroup { draworder: &'static str, objects: Vec<MapObject> },
}

/// Every version reads `type`, while 1.8 drops `class`.
#[derive(Serialize)]
pub(super) struct MapObject {
    pub(super) id: usize,
    pub(super) name: String,
    pub(super) r#type: &'static str,
    #[serde(flatten)]
    pub(super) at: Point,
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) rotation: u32,
    pub(super) visible: bool,
    #[serde(flatten)]
    pub(super) form: Option<Form>,
    pub(super) properties: Vec<Property>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Form {
    Point(bool),
    Ellipse(bool),
    /// From the object's own place.
    Polygon(Vec<Point>),
}

#[derive(Serialize)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

/// Tiled has no lists, and no groups without a declared class, so both travel as JSON in a string.
pub(super) fn typed(properties: Properties) -> Vec<Property> {
    let property = |(name, value): (_, Value)| {
        let value =
            if value.is_array() || value.is_object() { value.to_string().into() } else { value };
        Property { name, r#type: type_of(&value), value }
    };
    properties.into_iter().map(property).collect()
}

pub(super) fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::Array(_) => "list",
        Value::Object(_) => "class",
        Value::String(_) | Value::Null => "string",
    }
}
