//! An object of a Tiled room: where it lies, and how it turns with the room.

use dg_gen::Pose;
use dg_geom::DVec2;
use serde_json::{Map, Value, json};

use super::super::tags::LINES;
use super::super::xml::members;
use super::gids;

/// What a layer, an object or a square of a room stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Nothing that shapes the room.
    Art,
    /// What can be walked on.
    Floor,
    /// What is solid.
    Wall,
    /// Where a door may be.
    Socket,
}

/// An object, with what it has from its template and its tile.
#[derive(Clone, Debug, PartialEq)]
pub struct TiledObject {
    /// What it stands for.
    pub purpose: Purpose,
    /// Those of the room that it stands for that on, by their positions row by row.
    pub squares: Vec<usize>,
    /// As Tiled's JSON format has them, with the class as `type`.
    fields: Value,
    /// Where its own place lies in its box, from (0, 0) at the upper left to (1, 1).
    anchor: DVec2,
}

fn pair(holder: &Value, x: &str, y: &str) -> DVec2 {
    DVec2::from([x, y].map(|name| holder[name].as_f64().unwrap_or(0.0)))
}

/// Gives `fields` what it lacks of `base`.
pub(super) fn inherit(fields: &mut Map<String, Value>, base: &Value) {
    let own = fields.remove("properties").unwrap_or_default();
    let named = |property: &Value| (property["name"].to_string(), property.clone());
    let all = members(&base["properties"]).iter().chain(members(&own)).map(named);
    let properties: std::collections::BTreeMap<_, _> = all.collect();
    for (name, value) in base.as_object().into_iter().flatten() {
        fields.entry(name).or_insert_with(|| value.clone());
    }
    fields.remove("properties");
    if !properties.is_empty() {
        fields.insert("properties".into(), properties.into_values().collect());
    }
}

/// Tiled 1.9 alone says `class`.
pub(super) fn class_of(holder: &Value) -> &str {
    let class = ["type", "class"].into_iter().filter_map(|name| holder[name].as_str());
    class.into_iter().find(|class| !class.is_empty()).unwrap_or_default()
}

impl TiledObject {
    /// `tile` is its tile set, and what that says of its tile.
    pub(super) fn new(
        mut fields: Map<String, Value>,
        tile: Option<(&Value, &Value)>,
    ) -> TiledObject {
        let (set, of_tile) = tile.unwrap_or((&Value::Null, &Value::Null));
        let own = Value::from(fields.clone());
        let class = [class_of(&own), class_of(of_tile)].into_iter().find(|it| !it.is_empty());
        fields.retain(|name, _| name != "class" && name != "template");
        fields.insert("type".into(), class.unwrap_or_default().into());
        let size = match of_tile.get("image") {
            Some(_) => pair(of_tile, "imagewidth", "imageheight"),
            None => pair(set, "tilewidth", "tileheight"),
        };
        let defaults = json!({
            "name": "", "visible": true, "rotation": 0, "width": size.x, "height": size.y,
            "properties": of_tile["properties"],
        });
        let has_no_size = pair(&own, "width", "height") == DVec2::ZERO;
        fields.retain(|name, _| !(has_no_size && matches!(name.as_str(), "width" | "height")));
        inherit(&mut fields, &defaults);
        let anchor = tile.map_or(DVec2::ZERO, |_| anchor(set["objectalignment"].as_str()));
        TiledObject { purpose: Purpose::Art, squares: Vec::new(), fields: fields.into(), anchor }
    }

    /// It may be empty.
    pub fn name(&self) -> &str {
        self.fields["name"].as_str().unwrap_or_default()
    }

    /// It may be empty.
    pub fn class(&self) -> &str {
        class_of(&self.fields)
    }

    /// Its custom properties.
    pub fn properties(&self) -> impl Iterator<Item = (&str, &Value)> {
        let properties = members(&self.fields["properties"]).iter();
        properties.filter_map(|it| Some((it["name"].as_str()?, &it["value"])))
    }

    /// The corners of its polygon, its line or its box, in the room's pixels.
    pub fn corners(&self) -> Vec<DVec2> {
        let size = pair(&self.fields, "width", "height");
        let own: Vec<DVec2> = match LINES.iter().find_map(|line| self.fields.get(line)) {
            Some(points) => members(points).iter().map(|point| pair(point, "x", "y")).collect(),
            None => ([DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].into_iter())
                .map(|corner| (corner - self.anchor) * size)
                .collect(),
        };
        own.into_iter().map(|point| self.in_the_room(point)).collect()
    }

    fn rotation(&self) -> f64 {
        self.fields["rotation"].as_f64().unwrap_or(0.0)
    }

    fn in_the_room(&self, own: DVec2) -> DVec2 {
        let (sin, cos) = libm::sincos(self.rotation().to_radians());
        rounded(pair(&self.fields, "x", "y") + DVec2::new(cos, sin).rotate(own))
    }

    /// Whether it is there for the makers to read, or is not to be seen at all.
    pub(super) fn is_note_or_hidden(&self) -> bool {
        self.fields.get("text").is_some() || self.fields["visible"] == false
    }

    /// As Tiled's JSON format has them.
    pub(super) fn typed_properties(&self) -> &[Value] {
        members(&self.fields["properties"])
    }

    pub(super) fn gid(&self) -> u32 {
        self.fields["gid"].as_u64().unwrap_or(0) as u32
    }

    pub(super) fn id(&self) -> Option<u64> {
        self.fields["id"].as_u64()
    }

    pub(super) fn shift(&mut self, by: DVec2) {
        let DVec2 { x, y } = pair(&self.fields, "x", "y") + by;
        (self.fields["x"], self.fields["y"]) = (x.into(), y.into());
    }

    pub(super) fn summary(&self) -> String {
        let plain = |(name, value): (&str, &Value)| match value.as_f64() {
            Some(number) => format!("{name}={number}"),
            None => format!("{name}={}", value.as_str().unwrap_or_default()),
        };
        let corners = self.corners().into_iter().map(|at| format!("{},{}", at.x, at.y));
        let own = [self.name().into(), self.class().into(), self.gid().to_string()];
        own.into_iter().chain(corners).chain(self.properties().map(plain)).collect()
    }

    /// Its fields in a room of that `size`, which is in pixels as the pose is. `gid` is its tile's
    /// number on the floor.
    pub(super) fn posed(&self, pose: Pose, size: DVec2, gid: u32) -> Value {
        let mut fields = self.fields.clone();
        let has = |name: &str| self.fields.get(name).is_some();
        let line = LINES.into_iter().find(|line| has(line));
        let extent = pair(&self.fields, "width", "height");
        let place = |point| rounded(pose.place(point, size));
        let (mut at, mut rotation) = (self.in_the_room(DVec2::ZERO), self.rotation());
        if pose.mirror {
            rotation = -rotation;
            if line.is_none() {
                at = self.in_the_room(DVec2::X * extent * (1.0 - 2.0 * self.anchor));
            }
        }
        (at, rotation) = (place(at), (rotation + 90.0 * f64::from(pose.turns)).rem_euclid(360.0));
        // Many engines take no notice of a rotation, so a shape has none where it can do without.
        if let Some(line) = line {
            let point = |corner| rounded(place(corner) - at);
            let points = self.corners().into_iter().map(point);
            (fields[line], rotation) =
                (points.map(|it| json!({"x": it.x, "y": it.y})).collect(), 0.0);
        } else if gid != 0 {
            fields["gid"] = (if pose.mirror { gid ^ gids::ACROSS } else { gid }).into();
        } else if rotation % 90.0 == 0.0 && !has("text") {
            let corners = self.corners();
            let (one, other) = (place(corners[0]), place(corners[2]));
            let extent = rounded((one - other).abs());
            (fields["width"], fields["height"]) = (extent.x.into(), extent.y.into());
            (at, rotation) = (one.min(other), 0.0);
        }
        (fields["x"], fields["y"], fields["rotation"]) =
            (at.x.into(), at.y.into(), rotation.into());
        fields
    }
}

fn anchor(alignment: Option<&str>) -> DVec2 {
    let name = alignment.filter(|&name| name != "unspecified").unwrap_or("bottomleft");
    let along = |low: &str, high: &str| match (name.contains(low), name.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    DVec2::new(along("left", "right"), along("top", "bottom"))
}

/// To a thousandth of a pixel, so that a quarter turn is exact.
fn rounded(point: DVec2) -> DVec2 {
    (point * 1000.0).round() / 1000.0 + 0.0
}
