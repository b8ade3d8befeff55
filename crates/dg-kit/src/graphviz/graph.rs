//! Nodes and edges as rooms, links and items.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use dg_gen::ItemKind;
use dg_gen::spec::{DrawnItem, DrawnLink, DrawnRoom, GraphSpec};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::attributes::{Attribute, Attributes, NEEDS, NEEDS_OF, SMALL_KEYS};
use super::mistake::{Mistake, Span};
use super::statements::{Drawing, Edge, Node};
use super::{ends, values};
use crate::InputError;

const MOST_ITEMS: usize = 20_000;
/// Each of a room's items has a copy of its `needs`.
const MOST_NEEDS: usize = 100;

type Places = BTreeMap<String, Span>;

/// An edge as it leads, with the fields that it was given.
struct Link {
    edge: Edge,
    fields: Map<String, Value>,
}

pub(super) fn of(mut drawing: Drawing) -> Result<(GraphSpec, Places), Mistake> {
    let (mut graph, mut places) = (GraphSpec::default(), Places::new());
    // First, since a campaign is better told by its stairs than by anything else.
    let links = links(&mut drawing)?;
    for Node { id, span, attributes } in &drawing.nodes {
        let mut fields = values::of_fields(&drawing.vocabulary.room, attributes)?;
        note_places(&mut places, format!("rooms[{}]", graph.rooms.len()), span, attributes);
        fields.entry("name").or_insert_with(|| id.as_str().into());
        let room: DrawnRoom = filled(fields, span)?;
        add_items(&mut graph.items, &mut places, &room.name, attributes)?;
        graph.rooms.push(room);
    }
    let items: BTreeSet<&str> = graph.items.iter().map(|item| item.name.as_str()).collect();
    let mut positions = Vec::new();
    for Link { edge: Edge { tail, head, span, attributes }, fields } in links {
        if let Some(key) = attributes.get("key").filter(|key| items.contains(&*key.value)) {
            let help = format_args!("to lock the link, write `requires={:?}`", key.value);
            return Err(Mistake::new(
                &key.span,
                "on an edge, `key` is only Graphviz's name for it",
                help,
            ));
        }
        note_places(&mut places, format!("links[{}]", graph.links.len()), &span, &attributes);
        let mut link: DrawnLink = filled(fields, &span)?;
        link.from.clone_from(&graph.rooms[tail].name);
        link.to.clone_from(&graph.rooms[head].name);
        graph.links.push(link);
        positions.push((tail as u32, head as u32));
    }
    ends::choose(&mut graph.rooms, &graph.links, &positions).map_err(|boss| {
        let message = "no room has `role=exit`, and none lies behind this boss";
        let help = "link a room to the boss alone, or give another `role=exit`";
        Mistake::new(&drawing.nodes[boss].span, message, help)
    })?;
    Ok((graph, places))
}

fn filled<T: DeserializeOwned>(fields: Map<String, Value>, span: &Span) -> Result<T, Mistake> {
    serde_json::from_str(&Value::from(fields).to_string())
        .map_err(|error| Mistake { error: InputError::new(error), span: span.clone() })
}

fn note_places(places: &mut Places, path: String, span: &Span, attributes: &Attributes) {
    places.extend(attributes.iter().map(|(name, it)| (format!("{path}.{name}"), it.span.clone())));
    places.insert(path, span.clone());
}

/// `a -> b` with `b -> a` is one link, unless either is one-way. A bare `a -> a` is none.
fn links(drawing: &mut Drawing) -> Result<Vec<Link>, Mistake> {
    let mut links: Vec<Link> = Vec::new();
    let mut unanswered = BTreeMap::<(usize, usize), VecDeque<usize>>::new();
    for mut edge in std::mem::take(&mut drawing.edges) {
        refuse_shaft(&edge)?;
        let fields = values::of_fields(&drawing.vocabulary.link, &edge.attributes)?;
        if edge.tail == edge.head && fields.is_empty() {
            continue;
        }
        if fields.get("one_way") == Some(&Value::Bool(true)) {
            if edge.attributes.get("dir").is_some_and(|dir| &*dir.value == "back") {
                (edge.tail, edge.head) = (edge.head, edge.tail);
            }
        } else if drawing.is_directed {
            let opposite = unanswered.get_mut(&(edge.head, edge.tail));
            if let Some(first) = opposite.and_then(VecDeque::pop_front) {
                join(&mut links[first], Link { edge, fields })?;
                continue;
            }
            unanswered.entry((edge.tail, edge.head)).or_default().push_back(links.len());
        }
        links.push(Link { edge, fields });
    }
    Ok(links)
}

fn refuse_shaft(edge: &Edge) -> Result<(), Mistake> {
    match edge.attributes.get("kind").filter(|kind| ["stairs", "lift"].contains(&&*kind.value)) {
        Some(kind) => Err(Mistake::new(
            &kind.span,
            "stairs and lifts join the floors of a campaign, but a drawn graph is one floor",
            "export each floor with `-o '{floor}.dot'`; within a floor, write `kind=tunnel`",
        )),
        None => Ok(()),
    }
}

/// The link leads as the edge does that says something of it.
fn join(link: &mut Link, back: Link) -> Result<(), Mistake> {
    if link.fields.is_empty() && !back.fields.is_empty() {
        *link = back;
        return Ok(());
    }
    for (name, value) in back.fields {
        if *link.fields.entry(&name).or_insert_with(|| value.clone()) != value {
            return Err(Mistake::new(
                &back.edge.attributes[&name].span,
                format_args!("this edge and the one back are one link, but differ in `{name}`"),
                "give it once, or make them two links with `one_way=true` on each",
            ));
        }
    }
    for (name, attribute) in back.edge.attributes {
        link.edge.attributes.entry(name).or_insert(attribute);
    }
    Ok(())
}

fn add_items(
    items: &mut Vec<DrawnItem>,
    places: &mut Places,
    room: &str,
    attributes: &Attributes,
) -> Result<(), Mistake> {
    let first = items.len();
    let named = ItemKind::ALL.iter().map(|&kind| (kind.name(), kind));
    for (name, kind) in named.chain([(SMALL_KEYS, ItemKind::SmallKey)]) {
        let Some(attribute) = attributes.get(name) else { continue };
        for name in item_names(name, attribute)? {
            if items.len() == MOST_ITEMS {
                let message = format_args!("the graph has more than {MOST_ITEMS} items");
                return Err(Mistake::new(&attribute.span, message, "draw fewer"));
            }
            places.insert(format!("items[{}]", items.len()), attribute.span.clone());
            let mut item = DrawnItem::new(name, room);
            item.kind = kind;
            items.push(item);
        }
    }
    for (name, Attribute { value, span }) in attributes.iter().filter(|it| it.0.starts_with(NEEDS))
    {
        let only = name.strip_prefix(NEEDS_OF).map(values::unescaped);
        let needs = values::list(value);
        let mut is_used = needs.is_empty();
        for (position, item) in items.iter_mut().enumerate().skip(first) {
            if only.as_ref().is_none_or(|only| *only == item.name) {
                if item.needs.len() + needs.len() > MOST_NEEDS {
                    let message = format_args!("an item needs more than {MOST_NEEDS} others");
                    return Err(Mistake::new(span, message, "name fewer"));
                }
                item.needs.extend_from_slice(&needs);
                places.insert(format!("items[{position}].{NEEDS}"), span.clone());
                is_used = true;
            }
        }
        if !is_used {
            let message = format_args!("`{name}` is about an item that this room does not have");
            return Err(Mistake::new(span, message, "to lock a room, give its links `requires`"));
        }
    }
    Ok(())
}

fn item_names(name: &str, Attribute { value, span }: &Attribute) -> Result<Vec<String>, Mistake> {
    let text = value.trim();
    if name == SMALL_KEYS && !text.is_empty() {
        let count = text.parse::<u32>().map_err(|_| {
            let message = format_args!("`{name}` must be a whole number, but is `{text}`");
            Mistake::new(span, message, "`small_key` gives them names")
        })?;
        return Ok(vec!["small key".into(); (count as usize).min(MOST_ITEMS + 1)]);
    }
    let is_count = text.parse::<u32>().is_ok();
    if values::flag(text).is_some() && !is_count || is_count && name == ItemKind::SmallKey.name() {
        let message = format_args!("`{name}` must name an item, but is `{text}`");
        let help = r#"a room has `key="iron key"` or `small_keys=1`"#;
        return Err(Mistake::new(span, message, help));
    }
    Ok(values::list(text))
}
