//! The TMX format.

use std::fmt::{Display, Write as _};
use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::ElementWriter;

use super::{Atlas, Content, Form, Layer, Map, MapObject, Property, Tileset};
use crate::words::printable;

type Xml = Writer<Vec<u8>>;

pub(super) fn document(map: &Map) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    write_map(&mut xml, map).expect("writing to memory cannot fail");
    String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
}

fn element<'a>(
    xml: &'a mut Xml,
    name: &'static str,
    attributes: &[(&str, &dyn Display)],
) -> ElementWriter<'a, Vec<u8>> {
    attributes.iter().fold(xml.create_element(name), |element, (name, value)| {
        element.with_attribute((*name, legal(&value.to_string()).as_str()))
    })
}

/// XML can hold no control character but tabs and line ends, so the others are spelled out.
fn legal(text: &str) -> String {
    let is_kept = |c: char| matches!(c, '\t' | '\n' | '\r');
    let spelled =
        |c: char| if is_kept(c) { c.into() } else { printable(c.encode_utf8(&mut [0; 4])) };
    text.chars().map(spelled).collect()
}

fn write_map(xml: &mut Xml, map: &Map) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let attributes: [(_, &dyn Display); _] = [
        ("version", &map.version),
        ("orientation", &map.orientation),
        ("renderorder", &map.renderorder),
        ("width", &map.width),
        ("height", &map.height),
        ("tilewidth", &map.tilewidth),
        ("tileheight", &map.tileheight),
        ("infinite", &u8::from(map.infinite)),
        ("nextlayerid", &map.nextlayerid),
        ("nextobjectid", &map.nextobjectid),
    ];
    let content = |xml: &mut Xml| {
        write_properties(xml, &map.properties)?;
        match &map.tilesets[0] {
            Tileset::Embedded(atlas) => write_atlas(xml, atlas)?,
            Tileset::External { firstgid, source } => {
                element(xml, "tileset", &[("firstgid", firstgid), ("source", source)])
                    .write_empty()?;
            }
        }
        map.layers.iter().try_for_each(|layer| write_layer(xml, layer))
    };
    element(xml, "map", &attributes).write_inner_content(content).map(drop)
}

fn write_properties(xml: &mut Xml, properties: &[Property]) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    let content = |xml: &mut Xml| {
        properties.iter().try_for_each(|Property { name, r#type, value }| {
            let value = value.as_str().map_or_else(|| value.to_string(), String::from);
            let attributes: [(_, &dyn Display); _] =
                [("name", name), ("type", r#type), ("value", &value)];
            element(xml, "property", &attributes).write_empty().map(drop)
        })
    };
    xml.create_element("properties").write_inner_content(content).map(drop)
}

fn write_atlas(xml: &mut Xml, atlas: &Atlas) -> io::Result<()> {
    let attributes: [(_, &dyn Display); _] = [
        ("firstgid", &atlas.firstgid),
        ("name", &atlas.name),
        ("tilewidth", &atlas.tilewidth),
        ("tileheight", &atlas.tileheight),
        ("tilecount", &atlas.tilecount),
        ("columns", &atlas.columns),
    ];
    let content = |xml: &mut Xml| {
        let image: [(_, &dyn Display); _] = [
            ("source", &atlas.image),
            ("width", &atlas.imagewidth),
            ("height", &atlas.imageheight),
        ];
        element(xml, "image", &image).write_empty()?;
        atlas.tiles.iter().try_for_each(|tile| {
            let properties = |xml: &mut Xml| write_properties(xml, &tile.properties);
            element(xml, "tile", &[("id", &tile.id)]).write_inner_content(properties).map(drop)
        })
    };
    element(xml, "tileset", &attributes).write_inner_content(content).map(drop)
}

fn write_layer(xml: &mut Xml, Layer { id, name, content, .. }: &Layer) -> io::Result<()> {
    match content {
        Content::TileLayer { width, height, data } => {
            let attributes: [(_, &dyn Display); _] =
                [("id", id), ("name", name), ("width", width), ("height", height)];
            element(xml, "layer", &attributes).write_inner_content(|xml| {
                let rows = BytesText::from_escaped(csv(data, *width));
                element(xml, "data", &[("encoding", &"csv")]).write_text_content(rows).map(drop)
            })
        }
        Content::ObjectGroup { draworder, objects } => {
            let attributes: [(_, &dyn Display); _] =
                [("id", id), ("name", name), ("draworder", draworder)];
            element(xml, "objectgroup", &attributes).write_inner_content(|xml| {
                objects.iter().try_for_each(|object| write_object(xml, object))
            })
        }
    }
    .map(drop)
}

fn csv(data: &[u32], width: usize) -> String {
    let mut text = String::with_capacity(2 * data.len());
    for row in data.chunks(width) {
        text.push('\n');
        row.iter().for_each(|id| _ = write!(text, "{id},"));
    }
    text.pop();
    text + "\n"
}

fn write_object(xml: &mut Xml, object: &MapObject) -> io::Result<()> {
    let attributes: [(_, &dyn Display); _] = [
        ("id", &object.id),
        ("name", &object.name),
        ("type", &object.r#type),
        ("x", &object.at.x),
        ("y", &object.at.y),
        ("width", &object.width),
        ("height", &object.height),
    ];
    let content = |xml: &mut Xml| {
        write_properties(xml, &object.properties)?;
        let form = match &object.form {
            None => return Ok(()),
            Some(Form::Point(_)) => element(xml, "point", &[]),
            Some(Form::Ellipse(_)) => element(xml, "ellipse", &[]),
            Some(Form::Polygon(points)) => {
                let points: Vec<_> = points.iter().map(|at| format!("{},{}", at.x, at.y)).collect();
                element(xml, "polygon", &[("points", &points.join(" "))])
            }
        };
        form.write_empty().map(drop)
    };
    element(xml, "object", &attributes).write_inner_content(content).map(drop)
}
