//! Reads a tile set, a map or an object template from XML into the shape of Tiled's JSON format.

use std::error::Error;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use serde_json::{Map, Value, json};

use super::tags::{IMAGE, LAYERS, LINES, REPEATED, SHAPES, SINGLE, WRAPPED};

/// Of elements. Only properties of classes nest at will.
const DEEPEST: usize = 64;
/// Attributes that stay text even where they look like numbers.
const TEXTS: [&str; 8] =
    ["name", "type", "class", "propertytype", "source", "template", "trans", "value"];
const FLAGS: [&str; 12] = [
    "visible",
    "hflip",
    "vflip",
    "rotate",
    "preferuntransformed",
    "infinite",
    "wrap",
    "bold",
    "italic",
    "underline",
    "strikeout",
    "kerning",
];

type Fields = Map<String, Value>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub(super) fn read(text: &str) -> std::result::Result<Value, String> {
    read_root(text, "tileset")
}

/// The outermost element, or null if that is not `root`.
pub(super) fn read_root(text: &str, root: &str) -> std::result::Result<Value, String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut file = Fields::new();
    read_children(&mut reader, ("", &mut file), 0).map_err(|error| {
        let before = text.bytes().take(reader.buffer_position() as usize);
        format!("line {}: {error}", 1 + before.filter(|&byte| byte == b'\n').count())
    })?;
    Ok(file.remove(root).unwrap_or_default())
}

/// Up to the end of the parent.
fn read_children(
    reader: &mut Reader<&[u8]>,
    (within, parent): (&str, &mut Fields),
    depth: usize,
) -> Result<()> {
    if depth > DEEPEST {
        return Err(format!("elements nest more than {DEEPEST} deep").into());
    }
    loop {
        let start = match reader.read_event()? {
            Event::Start(start) => start,
            Event::Eof if depth > 0 => return Err("the file is cut short".into()),
            Event::End(_) | Event::Eof => return Ok(()),
            Event::Text(text) if matches!(within, "data" | "chunk") => {
                let text = text.xml10_content();
                parent.extend((!text.trim().is_empty()).then(|| ("data".into(), text.into())));
                continue;
            }
            _ => continue,
        };
        let (tag, mut fields) = (start.name(), attributes(&start)?);
        let is_property = matches!(tag.as_ref(), "property" | "item");
        let nests = fields.get("type").is_some_and(|kind| kind == "class" || kind == "list");
        if is_property && !nests || tag.as_ref() == "text" {
            // Text of several lines stands inside the element.
            let text = reader.read_text(tag)?.xml10_content();
            fields
                .entry(if is_property { "value" } else { "text" })
                .or_insert(quick_xml::escape::unescape(&text)?.into());
        } else {
            read_children(reader, (tag.as_ref(), &mut fields), depth + 1)?;
        }
        attach((within, parent), tag.as_ref(), if is_property { property(fields) } else { fields });
    }
}

fn attributes(start: &BytesStart) -> Result<Fields> {
    let mut fields = Fields::new();
    for attribute in start.attributes() {
        let attribute = attribute?;
        let text = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',').unwrap_or_default();
            json!({"x": number(x), "y": number(y)})
        };
        let name: &str = attribute.key.as_ref();
        let value = match name {
            "wangid" => text.split(',').map(number).collect(),
            "points" => text.split_whitespace().map(point).collect(),
            _ if TEXTS.contains(&name) => text.into(),
            _ if FLAGS.contains(&name) => (text != "0").into(),
            _ => number(&text),
        };
        fields.insert(name.into(), value);
    }
    Ok(fields)
}

/// Or else the text.
fn number(text: &str) -> Value {
    text.parse().map_or_else(|_| text.into(), Value::Number)
}

/// With a value of its type.
fn property(mut fields: Fields) -> Fields {
    let (members, items) = (fields.remove("properties"), fields.remove("items"));
    let kind = fields.entry("type").or_insert("string".into()).clone();
    let text = fields.get("value").and_then(Value::as_str).unwrap_or_default();
    let value = match kind.as_str().unwrap_or_default() {
        "bool" => (text == "true").into(),
        "int" | "float" | "object" => number(text),
        "list" => items.unwrap_or(json!([])),
        "class" => {
            let members = members.iter().filter_map(Value::as_array).flatten();
            let named =
                |member: &Value| Some((member["name"].as_str()?.into(), member["value"].clone()));
            Value::Object(members.filter_map(named).collect())
        }
        _ => text.into(),
    };
    fields.insert("value".into(), value);
    fields
}

/// An element that only the editor uses is passed over.
fn attach((within, parent): (&str, &mut Fields), tag: &str, mut fields: Fields) {
    if let Value::Object(defaults) = defaults(tag)
        && !fields.contains_key("template")
    {
        for (name, value) in defaults {
            fields.entry(name).or_insert(value);
        }
    }
    let mut lists = REPEATED.iter().chain(&WRAPPED).chain(&[("item", "items")]);
    let list = match (within, LAYERS.iter().find(|(layer, _)| *layer == tag)) {
        ("map" | "group", Some(&(_, kind))) => {
            fields.insert("type".into(), kind.into());
            Some("layers")
        }
        ("map", None) if tag == "tileset" => Some("tilesets"),
        _ => lists.find(|(member, _)| *member == tag).map(|&(_, list)| list),
    };
    if let Some(list) = list {
        if let Value::Array(list) = parent.entry(list).or_insert(json!([])) {
            list.push(fields.into());
        }
    } else if WRAPPED.iter().any(|&(_, list)| list == tag) {
        parent.extend(fields.remove_entry(tag));
    } else if matches!(tag, "tileset" | "map" | "template") || SINGLE.contains(&tag) {
        parent.insert(tag.into(), fields.into());
    } else if SHAPES.contains(&tag) {
        parent.insert(tag.into(), true.into());
    } else if LINES.contains(&tag) {
        parent.extend(fields.remove("points").map(|points| (tag.into(), points)));
    } else if tag == "image" {
        if let Some(Value::String(color)) = fields.get_mut("trans") {
            *color = format!("#{}", color.trim_start_matches('#'));
        }
        parent
            .extend(IMAGE.iter().filter_map(|&(from, to)| Some((to.into(), fields.remove(from)?))));
    }
}

/// What XML may leave out, and readers of JSON expect.
fn defaults(tag: &str) -> Value {
    match tag {
        "tileset" => json!({"margin": 0, "spacing": 0}),
        "objectgroup" => json!({
            "type": "objectgroup", "name": "", "visible": true, "opacity": 1, "x": 0, "y": 0, "objects": [],
        }),
        "object" => json!({
            "name": "", "type": "", "visible": true, "width": 0, "height": 0, "rotation": 0,
        }),
        _ => Value::Null,
    }
}
