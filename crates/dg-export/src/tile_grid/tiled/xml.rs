//! The TMX format.

use std::fmt::{Display, Write as _};
use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::ElementWriter;
use serde_json::{Value, json};

use super::document::{Content, Form, Layer, Map, MapObject, Property, type_of};
use super::tags::{IMAGE, LAYERS, LINES, REPEATED, SHAPES, SINGLE, WRAPPED};
use crate::words::printable;

type Xml = Writer<Vec<u8>>;

pub(super) fn document(map: &Map) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    write_map(&mut xml, map).expect("writing to memory cannot fail");
    String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
}

/// A map in the shape of Tiled's JSON format, without groups.
pub(super) fn of_fields(map: &Value) -> String {
    let content = |xml: &mut Xml| {
        children(map).iter().try_for_each(|(tag, child)| write_part(xml, tag, child))?;
        members(&map["tilesets"]).iter().try_for_each(|set| write_part(xml, "tileset", set))?;
        members(&map["layers"]).iter().try_for_each(|layer| {
            let tag = LAYERS.iter().find(|(_, kind)| layer["type"] == *kind);
            write_part(xml, tag.map_or("layer", |(tag, _)| tag), layer)
        })
    };
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 1);
    (xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))))
        .and_then(|()| element_of(&mut xml, "map", map).write_inner_content(content).map(drop))
        .expect("writing to memory cannot fail");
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
        write_part(xml, "tileset", &map.tilesets[0])?;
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
            let value = text_of(value);
            let attributes: [(_, &dyn Display); _] =
                [("name", name), ("type", r#type), ("value", &value)];
            element(xml, "property", &attributes).write_empty().map(drop)
        })
    };
    xml.create_element("properties").write_inner_content(content).map(drop)
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub(super) fn members(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn element_of<'a>(xml: &'a mut Xml, tag: &'static str, part: &Value) -> ElementWriter<'a, Vec<u8>> {
    let fields = part.as_object().into_iter().flatten();
    let attributes: Vec<_> = fields
        .filter_map(|(name, value)| Some((name.as_str(), attribute(tag, name, value)?)))
        .collect();
    let attributes: Vec<(_, &dyn Display)> =
        attributes.iter().map(|(name, text)| (*name, text as _)).collect();
    element(xml, tag, &attributes)
}

/// A tile set, a layer or a part of one, from the shape that it has in JSON.
fn write_part(xml: &mut Xml, tag: &'static str, part: &Value) -> io::Result<()> {
    let element = element_of(xml, tag, part);
    if let Some(text) = part["text"].as_str() {
        return element.write_text_content(BytesText::new(&legal(text))).map(drop);
    }
    let children = children(part);
    if children.is_empty() {
        return element.write_empty().map(drop);
    }
    let content =
        |xml: &mut Xml| children.iter().try_for_each(|(tag, child)| write_part(xml, tag, child));
    element.write_inner_content(content).map(drop)
}

fn attribute(tag: &str, name: &str, value: &Value) -> Option<String> {
    let is_elsewhere = IMAGE.iter().any(|&(_, field)| field == name) || SHAPES.contains(&name);
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric());
    if is_elsewhere
        || !is_name
        || matches!((tag, name), ("map" | "layer" | "objectgroup", "type") | (_, "text"))
    {
        return None;
    }
    match value {
        Value::Array(colors) if name == "wangid" => {
            Some(colors.iter().map(text_of).collect::<Vec<_>>().join(","))
        }
        Value::Array(_) | Value::Object(_) | Value::Null => None,
        Value::Bool(flag) if name != "value" => Some(u8::from(*flag).to_string()),
        Value::String(color) if name == "trans" => Some(color.trim_start_matches('#').into()),
        _ => Some(text_of(value)),
    }
}

fn children(part: &Value) -> Vec<(&'static str, Value)> {
    let given = |tag| Some((tag, part.get(tag)?));
    let each = |tag, list: &Value| {
        members(list).iter().map(|member| (tag, member.clone())).collect::<Vec<_>>()
    };
    // A wrapper comes here as its list, under the name of the members.
    if let Some((tag, list)) = WRAPPED.iter().find_map(|&(tag, _)| given(tag)) {
        return each(tag, list);
    }
    let mut children = Vec::new();
    if part.get("image").is_some() {
        let image =
            IMAGE.iter().filter_map(|&(name, field)| Some((name, part.get(field)?.clone())));
        children.push(("image", image.collect()));
    }
    children.extend(SINGLE.into_iter().filter_map(given).map(|(tag, child)| match child {
        Value::Array(gids) if tag == "data" => {
            let gids: Vec<_> = gids.iter().map(|gid| gid.as_u64().unwrap_or(0) as u32).collect();
            let width = part["width"].as_u64().unwrap_or(0).max(1) as usize;
            (tag, json!({"encoding": "csv", "text": csv(&gids, width)}))
        }
        _ => (tag, child.clone()),
    }));
    children.extend(REPEATED.iter().flat_map(|&(tag, list)| each(tag, &part[list])));
    children.extend(
        WRAPPED.iter().filter_map(|&(tag, list)| Some((list, json!({tag: part.get(list)?})))),
    );
    children.extend(
        SHAPES.into_iter().filter(|shape| part[shape] == true).map(|shape| (shape, json!({}))),
    );
    for (tag, points) in LINES.into_iter().filter_map(given) {
        let points: Vec<_> =
            members(points).iter().map(|at| format!("{},{}", at["x"], at["y"])).collect();
        children.push((tag, json!({"points": points.join(" ")})));
    }
    match &part["value"] {
        Value::Object(class) => {
            children.push((
                "properties",
                json!({"property": class.iter().map(member).collect::<Value>()}),
            ));
        }
        list => children.extend(each("item", list)),
    }
    children
}

/// JSON does not name the types of a class's members.
fn member((name, value): (&String, &Value)) -> Value {
    json!({"name": name, "type": type_of(value), "value": value})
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
