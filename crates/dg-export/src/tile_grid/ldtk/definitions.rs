//! The layers and the kinds of entity that all levels share.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::fields::{self, Field};
use crate::tile_grid::{Class, Palette};

pub(super) const BACKGROUND: &str = "#2b2724";
/// From the top down.
pub(super) const LAYERS: [Layer; 2] = [
    Layer { identifier: "Entities", kind: "Entities", uid: 1 },
    Layer { identifier: "Terrain", kind: "IntGrid", uid: 2 },
];
const ENTITIES: [(Class, &str, &str); 8] = [
    (Class::Room, "Room", "#7f9bb3"),
    (Class::Door, "Door", "#c39a66"),
    (Class::Item, "Item", "#f2c14e"),
    (Class::Shaft, "Shaft", "#8a6fc9"),
    (Class::Prop, "Prop", "#6f6556"),
    (Class::Marker, "Marker", "#d9689a"),
    (Class::Start, "Start", "#2fa35a"),
    (Class::Exit, "Exit", "#2f7fd6"),
];

pub(super) struct Layer {
    pub(super) identifier: &'static str,
    pub(super) kind: &'static str,
    pub(super) uid: usize,
}

pub(super) struct Entity {
    class: Class,
    pub(super) identifier: &'static str,
    pub(super) color: &'static str,
    pub(super) uid: usize,
    pub(super) fields: Vec<Field>,
}

pub(super) struct Definitions {
    /// The side of a tile.
    pub(super) pixels: u32,
    pub(super) level_fields: Vec<Field>,
    entities: [Entity; 8],
    pub(super) next_uid: usize,
}

impl Definitions {
    pub(super) fn new(pixels: u32) -> Definitions {
        let mut last_uid = LAYERS.len();
        let mut uid = || {
            last_uid += 1;
            last_uid
        };
        let level_fields = fields::of(None, &mut uid);
        let entities = ENTITIES.map(|(class, identifier, color)| Entity {
            class,
            identifier,
            color,
            uid: uid(),
            fields: fields::of(Some(class), &mut uid),
        });
        Definitions { pixels, level_fields, entities, next_uid: uid() }
    }

    pub(super) fn entity(&self, class: Class) -> &Entity {
        self.entities.iter().find(|entity| entity.class == class).expect("each class has one")
    }

    pub(super) fn to_json(&self, palette: &Palette) -> Value {
        let [entities, terrain] = &LAYERS;
        json!({
            "layers": [entities.definition(self.pixels, Vec::new()), terrain.definition(self.pixels, values(palette))],
            "entities": Value::from_iter(self.entities.iter().map(|it| it.definition(self.pixels))),
            "levelFields": Value::from_iter(self.level_fields.iter().map(Field::definition)),
            "tilesets": [],
            "enums": [],
            "externalEnums": [],
        })
    }
}

/// Each kind of tile, counted from 1, since 0 is an empty cell.
fn values(palette: &Palette) -> Vec<Value> {
    let mut taken = BTreeSet::new();
    let values = palette.kinds.iter().zip(1..).map(|(kind, value): (_, u32)| {
        // LDtk's identifiers are those of a programming language.
        let mut identifier = kind.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if !identifier.starts_with(|c: char| c.is_ascii_alphabetic()) {
            identifier = format!("tile_{value}");
        }
        while !taken.insert(identifier.clone()) {
            identifier = format!("{identifier}_{value}");
        }
        let color = format!("#{:06x}", kind.art.color_at(1, 1, 3));
        json!({"value": value, "identifier": identifier, "color": color, "tile": null, "groupUid": 0})
    });
    values.collect()
}

impl Layer {
    fn definition(&self, pixels: u32, values: Vec<Value>) -> Value {
        json!({
            "__type": self.kind,
            "type": self.kind,
            "identifier": self.identifier,
            "uid": self.uid,
            "gridSize": pixels,
            "intGridValues": values,
            "intGridValuesGroups": [],
            "autoRuleGroups": [],
            "guideGridWid": 0,
            "guideGridHei": 0,
            "displayOpacity": 1,
            "inactiveOpacity": 1,
            "hideInList": false,
            "hideFieldsWhenInactive": true,
            "canSelectWhenInactive": true,
            "renderInWorldView": true,
            "useAsyncRender": false,
            "pxOffsetX": 0,
            "pxOffsetY": 0,
            "parallaxFactorX": 0,
            "parallaxFactorY": 0,
            "parallaxScaling": true,
            "tilePivotX": 0,
            "tilePivotY": 0,
            "requiredTags": [],
            "excludedTags": [],
            "uiFilterTags": [],
        })
    }
}

impl Entity {
    fn is_area(&self) -> bool {
        matches!(self.class, Class::Room | Class::Door)
    }

    /// An area is placed by its corner, and a point by its middle.
    pub(super) fn pivot(&self) -> f64 {
        if self.is_area() { 0.0 } else { 0.5 }
    }

    fn definition(&self, pixels: u32) -> Value {
        json!({
            "identifier": self.identifier,
            "uid": self.uid,
            "color": self.color,
            "width": pixels,
            "height": pixels,
            "pivotX": self.pivot(),
            "pivotY": self.pivot(),
            "resizableX": self.is_area(),
            "resizableY": self.is_area(),
            "keepAspectRatio": false,
            "renderMode": if self.is_area() { "Rectangle" } else { "Ellipse" },
            "hollow": self.class == Class::Room,
            "fillOpacity": if self.is_area() { 0.1 } else { 0.8 },
            "lineOpacity": 1,
            "tileOpacity": 1,
            "tileRenderMode": "FitInside",
            "nineSliceBorders": [],
            "showName": !self.is_area(),
            "allowOutOfBounds": self.class == Class::Marker,
            "exportToToc": false,
            "maxCount": 0,
            "limitScope": "PerLevel",
            "limitBehavior": "MoveLastOne",
            "tags": [],
            "fieldDefs": Value::from_iter(self.fields.iter().map(Field::definition)),
        })
    }
}
