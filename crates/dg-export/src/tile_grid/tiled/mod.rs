//! A map for Tiled, in the shape of its JSON format. `xml` writes the same as TMX.

mod document;
#[cfg(feature = "template-files")]
pub mod rooms;
mod sets;
mod tags;
mod tsx;
mod xml;

use dg_geom::DVec2;
use document::{Content, Form, Layer, Map, MapObject, Point, typed};
use serde_json::Value;

use super::{Object, Properties, Shape, TileGrid, TileId, TileSet, corner, in_pixels};
use crate::ExportError;

impl TileGrid {
    pub(crate) fn to_tmx(&self, tile_set: &TileSet) -> Result<String, ExportError> {
        let mut map = self.tiled(tile_set)?;
        // Whatever reads TMX reads TSX, and so a map can follow later changes to its tile set.
        if !tile_set.is_generated() && tile_set.has_extension(".tsx") {
            map.tilesets = [sets::referred_to(tile_set)];
        }
        Ok(xml::document(&map))
    }

    pub(crate) fn to_tmj(&self, tile_set: &TileSet) -> Result<String, ExportError> {
        Ok(serde_json::to_string(&self.tiled(tile_set)?).expect("it is plain data") + "\n")
    }

    fn tiled(&self, tile_set: &TileSet) -> Result<Map, ExportError> {
        tile_set.check_extension("Tiled", [".tsx", ".tsj"])?;
        let (width, height) = (self.grid.width(), self.grid.height());
        let pixels = self.palette.pixels(tile_set)?;
        let number = |id| if let TileId::Number(number) = id { Some(number) } else { None };
        let ids = self.places(tile_set, |kind| kind as u32, number, "Tiled takes one number")?;
        sets::check_ids(self, tile_set, &ids)?;

        let tile_layers = self.layers().into_iter().map(|layer| {
            let data =
                self.layer(layer).map(|kind| kind.map_or(0, |kind| ids[kind].saturating_add(1)));
            (layer.name(), Content::TileLayer { width, height, data: data.collect() })
        });
        let objects = self.objects.iter().zip(1..).map(|(object, id)| placed(object, id, pixels));
        let objects = Content::ObjectGroup { draworder: "index", objects: objects.collect() };
        let layer = |((name, content), id)| Layer {
            id,
            name,
            visible: true,
            opacity: 1,
            x: 0,
            y: 0,
            content,
        };
        let layers: Vec<_> =
            tile_layers.chain([("objects", objects)]).zip(1..).map(layer).collect();
        Ok(Map {
            r#type: "map",
            version: "1.8",
            orientation: "orthogonal",
            renderorder: "right-down",
            infinite: false,
            width,
            height,
            tilewidth: pixels,
            tileheight: pixels,
            nextlayerid: layers.len() + 1,
            nextobjectid: self.objects.len() + 1,
            properties: typed(self.all_properties()),
            tilesets: [sets::of(&self.palette, tile_set, pixels)],
            layers,
        })
    }
}

fn placed(object: &Object, id: usize, pixels: u32) -> MapObject {
    let point = |at: DVec2| {
        let DVec2 { x, y } = in_pixels(at, pixels);
        Point { x, y }
    };
    let (at, size, form) = match object.shape {
        Shape::Tile(tile) => (corner(tile) + 0.5, DVec2::ZERO, Some(Form::Point(true))),
        Shape::Point(at) => (at, DVec2::ZERO, Some(Form::Point(true))),
        Shape::Rect { min, max } => (min, max - min, None),
        Shape::Disc { center, radius } => {
            (center - radius, DVec2::splat(2.0 * radius), Some(Form::Ellipse(true)))
        }
        Shape::Polygon(ref corners) => {
            let points = corners.iter().map(|&at| point(at - corners[0]));
            (corners[0], DVec2::ZERO, Some(Form::Polygon(points.collect())))
        }
    };
    let (class, Point { x: width, y: height }) = (object.class.name(), point(size));
    let name = match (object.property("name"), object.id) {
        (Some(Value::String(name)), _) => name.clone(),
        (_, Some(id)) => format!("{class} {id}"),
        (_, None) => class.into(),
    };
    let properties = typed(properties_of(object, pixels));
    let at = point(at);
    MapObject {
        id,
        name,
        r#type: class,
        at,
        width,
        height,
        rotation: 0,
        visible: true,
        form,
        properties,
    }
}

/// pytmx refuses a property that is named like one of an object's own fields. And YATI, Godot's
/// importer, makes a solid body of any shape that does not say what it is.
fn properties_of(object: &Object, pixels: u32) -> Properties {
    let id = object.id.map(|id| ("dg_id", id.into()));
    let own = object.properties.iter().filter(|(name, _)| *name != "name").cloned();
    let own = own.map(|(name, value)| match name {
        "width" => ("dg_width", value),
        "template" => ("dg_template", value),
        "properties" => ("dg_properties", value),
        _ => (name, value),
    });
    let pose = object.pose_properties(|at| in_pixels(at, pixels));
    id.into_iter().chain(own).chain(pose).chain([("godot_node_type", "area".into())]).collect()
}
