//! A drawn graph as an editor holds it, to and from DOT.

use std::collections::BTreeMap;

use dg_gen::ItemKind;
use dg_gen::spec::{DrawnItem, DrawnLink, DrawnRoom, GraphSpec};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::attributes::NEEDS_OF;
use super::mistake::Mistake;
use super::statements::{self, Node};
use super::values::escaped;
use super::{graph, tokens};
use crate::InputError;

type Attributes = Vec<(String, String)>;

/// A graph that need not be sound yet, and where its rooms stand on the editor's sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlacedGraph {
    /// The rooms, links and items.
    pub graph: GraphSpec,
    /// By the rooms' names, with y growing downward. A room may lack one.
    pub places: BTreeMap<String, [f64; 2]>,
}

impl PlacedGraph {
    /// Reads DOT, with the places from `pos`. Errors call the text `name`.
    pub fn read(name: &str, text: &str) -> Result<PlacedGraph, InputError> {
        let text = tokens::without_mark(text);
        let read = statements::parse(text).and_then(|drawing| {
            let places: Vec<_> = drawing.nodes.iter().map(place_of).collect();
            let (graph, _) = graph::of(drawing)?;
            let named = graph.rooms.iter().zip(places);
            let places = named.filter_map(|(room, at)| Some((room.name.clone(), at?))).collect();
            Ok(PlacedGraph { graph, places })
        });
        read.map_err(|Mistake { error, span }| error.at_text(name, text, span))
    }

    /// DOT that reads back as this graph, with its items in the order of their rooms. A graph that
    /// DOT cannot hold, such as one with an item in no room, is refused.
    pub fn to_dot(&self) -> Result<String, InputError> {
        let ids: BTreeMap<&str, String> = (self.graph.rooms.iter().enumerate())
            .map(|(position, room)| (&*room.name, id_of(&room.name, position)))
            .collect();
        let mut items = BTreeMap::<&str, Vec<&DrawnItem>>::new();
        for item in &self.graph.items {
            items.entry(&item.room).or_default().push(item);
        }
        // Undirected, since `a -> b` with `b -> a` would read as one link.
        let mut dot = String::from("graph {\n");
        for room in &self.graph.rooms {
            let id = &ids[&*room.name];
            let mut attributes = changed_fields(room, &DrawnRoom::new(id));
            attributes.extend(item_attributes(items.get(&*room.name).map_or(&[], Vec::as_slice)));
            if let Some([x, y]) = self.places.get(&room.name) {
                attributes.push(("pos".into(), format!("{x},{}", 0.0 - y)));
            }
            dot += &statement(&format!("\"{id}\""), &attributes);
        }
        for link in &self.graph.links {
            let mut attributes = changed_fields(link, &DrawnLink::new(&link.from, &link.to));
            attributes.extend(link.one_way.then(|| ("dir".into(), "forward".into())));
            let [from, to] = [&link.from, &link.to].map(|end| ids.get(&**end).map_or("", |id| id));
            dot += &statement(&format!("\"{from}\" -- \"{to}\""), &attributes);
        }
        dot += "}\n";
        self.check_is_whole(&dot).map(|()| dot)
    }

    fn check_is_whole(&self, dot: &str) -> Result<(), InputError> {
        let essence = |graph: &GraphSpec| {
            let mut items: Vec<_> = graph.items.iter().map(|it| json!(it).to_string()).collect();
            items.sort();
            (graph.rooms.clone(), graph.links.clone(), items)
        };
        match PlacedGraph::read("graph", dot) {
            Ok(read) if essence(&read.graph) == essence(&self.graph) => Ok(()),
            _ => Err(InputError::new("as DOT this graph would not read back the same")
                .help("give it a start and an exit and mend its names, or save the spec instead")),
        }
    }
}

fn place_of(node: &Node) -> Option<[f64; 2]> {
    let mut numbers = node.attributes.get("pos")?.value.trim_end_matches('!').split(',');
    let mut next = || numbers.next()?.trim().parse().ok().filter(|it: &f64| it.is_finite());
    Some([next()?, 0.0 - next()?])
}

/// An id is read without escapes, so only a name that needs none can be its own.
fn id_of(name: &str, position: usize) -> String {
    if escaped(name) == name { name.into() } else { format!("&{position}") }
}

/// The fields in which a room or a link differs from a `bare` one.
fn changed_fields<T: Serialize>(thing: &T, bare: &T) -> Attributes {
    let (thing, bare) = (json!(thing), json!(bare));
    let fields = thing.as_object().into_iter().flatten();
    let changed = fields.filter(|(name, value)| bare[name] != **value);
    changed.map(|(name, value)| (name.clone(), text_of(value))).collect()
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => escaped(text),
        Value::Array(entries) => entries.iter().map(text_of).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

fn item_attributes(items: &[&DrawnItem]) -> Attributes {
    let of_kind = |&kind: &ItemKind| {
        let names: Vec<_> = items.iter().filter(|it| it.kind == kind).map(|it| &it.name).collect();
        (!names.is_empty()).then(|| (kind.name().to_owned(), text_of(&json!(names))))
    };
    let needs = items.iter().filter(|item| !item.needs.is_empty()).map(|item| {
        (format!("\"{NEEDS_OF}{}\"", escaped(&item.name)), text_of(&json!(item.needs)))
    });
    ItemKind::ALL.iter().filter_map(of_kind).chain(needs).collect()
}

fn statement(subject: &str, attributes: &Attributes) -> String {
    if attributes.is_empty() {
        return format!("  {subject}\n");
    }
    let pairs: Vec<_> =
        attributes.iter().map(|(name, text)| format!("{name}=\"{text}\"")).collect();
    format!("  {subject} [{}]\n", pairs.join(", "))
}
