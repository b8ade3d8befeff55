//! A dungeon's graph in the DOT language, as a drawing that also reads back as a drawn graph.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::{Item, ItemId, ItemKind, Link, LinkId, LinkKind, Marker, NodeId, Pose, Role, Room};
use dg_geom::DVec2;

use super::{Floors, ShownFloor, draw};
use crate::picture::font;
use crate::words::printable;
use crate::{ExportError, checksum};

/// Graphviz cannot lay out a very broad label. In ems.
const WIDEST_LINE: f64 = 30.0;
/// Nor can it read a very long string, unless that comes in pieces. In characters.
const LONGEST_PIECE: usize = 2000;

type Attributes<'a> = Vec<(&'a str, String)>;

impl Floors<'_> {
    pub(crate) fn dot(&self) -> Result<String, ExportError> {
        Ok(checksum::DOT.signed(&graph(self)))
    }
}

/// A node for each room and junction, and an edge for each link.
fn graph(floors: &Floors) -> String {
    let (dungeon, numbers) = (floors.dungeon, floors.room_numbers());
    let mut lines = vec![
        "digraph dungeon {".to_owned(),
        statement("graph", vec![("label", label([draw::title(floors)])), ("labelloc", "t".into())]),
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white];".to_owned(),
        "  edge [dir=none];".to_owned(),
    ];
    let mut on_main_path = vec![false; dungeon.links().len()];
    for floor in floors.iter() {
        floor.main_links().iter().for_each(|link| on_main_path[link.index()] = true);
        if floors.range.len() > 1 {
            lines.push(format!("  subgraph cluster_{0} {{ label=\"Floor {0}\";", floor.index));
        }
        lines.extend(nodes(&floor, &numbers));
        if floors.range.len() > 1 {
            lines.push("  }".to_owned());
        }
    }
    let is_shown = |id| dungeon.node(id).is_some_and(|node| floors.range.contains(&node.floor));
    let first = floors.floor(floors.range.start);
    let links = (dungeon.links())
        .filter(|(_, link)| is_shown(link.from) && is_shown(link.to) && first.shows_link(link));
    let start = first.stored.start;
    let tree = dg_gen::graph::breadth_first(dungeon.graph(), [start.into()], |_, step| {
        dungeon.link(step.edge.into()).is_some_and(|link| first.shows_link(link))
    });
    lines.extend(links.map(|(id, link)| {
        // Graphviz puts an edge's tail above its head, so this puts the start at the top.
        // Parallel links all run one way, or they would read back as the two halves of one.
        let rank = |node: NodeId| (tree.distance(node.into()), node);
        let is_reversed = rank(link.from) > rank(link.to);
        let (tail, head) = if is_reversed { (link.to, link.from) } else { (link.from, link.to) };
        let mut attributes = edge(&first, id, link, on_main_path[id.index()], &numbers);
        let arrow = if is_reversed { "back" } else { "forward" };
        if first.is_one_way(link) {
            attributes.extend([("dir", arrow.into()), ("one_way", "true".into())]);
        }
        statement(&format!("n{tail} -> n{head}"), attributes)
    }));
    lines.join("\n") + "\n}\n"
}

fn nodes(floor: &ShownFloor, numbers: &[usize]) -> Vec<String> {
    let mut items = BTreeMap::<NodeId, Vec<_>>::new();
    for (id, item, _) in floor.items() {
        items.entry(item.node.into()).or_default().push((id, item));
    }
    let known = floor.without_hidden_parts();
    let names: BTreeSet<&str> = floor.nodes().filter_map(|id| floor.name(id)).collect();
    let node = |id: NodeId, center: DVec2| {
        let items = items.get(&id).map_or(&[][..], Vec::as_slice);
        let mut attributes = match floor.dungeon.room(id) {
            Some(found) => room(floor, found, numbers[id.index()], items),
            // A dot on a plain corridor would tell of the arm that is left out.
            None if floor.has_lost_arms(id) && floor.arms(id).count() < 3 => {
                vec![("shape", "point".into()), ("width", "0".into())]
            }
            None => vec![("shape", "point".into()), ("fillcolor", "black".into())],
        };
        attributes.extend(floor.dungeon.room(id).is_none().then(|| ("junction", "true".into())));
        // Without a name it reads back under its id, which may be another's name.
        let mut stand_in = format!("n{id}");
        while names.contains(stand_in.as_str()) {
            stand_in.push('_');
        }
        let stand_in = Some(stand_in.as_str()).filter(|it| it.ends_with('_'));
        attributes.push(("name", floor.name(id).or(stand_in).map(entry).unwrap_or_default()));
        if known.as_ref().is_some_and(|known| !known.shows_node(id)) {
            attributes
                .extend([("hidden", "true".into()), ("style", "rounded,filled,dotted".into())]);
        }
        // Graphviz's y runs up.
        let place = format!("{},{}", center.x, 0.0 - center.y);
        attributes.extend([("floor", floor.index.to_string()), ("pos", place)]);
        let needs = needs(floor, items);
        let needs = needs.iter().map(|(name, value)| (name.as_str(), value.clone()));
        statement(&format!("n{id}"), attributes.into_iter().chain(needs).collect())
    };
    floor.nodes().filter_map(|id| Some(node(id, floor.dungeon.node(id)?.center))).collect()
}

fn room(
    floor: &ShownFloor,
    room: Room,
    number: usize,
    items: &[(ItemId, &Item)],
) -> Attributes<'static> {
    let (role, tags) = (floor.marked_role(room), floor.tags(room).unwrap_or_default());
    let heading = match role {
        Role::Empty => number.to_string(),
        role => format!("{number} {role}"),
    };
    let names = items.iter().map(|(_, item)| item.name.clone());
    let text = label(
        [heading]
            .into_iter()
            .chain(floor.name(room.id().into()).map(String::from))
            .chain(tags.iter().cloned())
            .chain(names),
    );
    let mut attributes = vec![("label", text)];
    attributes.extend(floor.role(room).map(|role| ("role", role.to_string())));
    let color = match role {
        Role::Start => Some("#bfe3c8"),
        Role::Exit => Some("#bfd7f2"),
        Role::Boss => Some("#f2c1bb"),
        _ => None,
    };
    attributes.extend(color.map(|color| ("fillcolor", color.into())));
    attributes.push(("tags", tags.iter().map(|tag| entry(tag)).collect::<Vec<_>>().join("\\n")));
    attributes.extend(floor.note(room).map(|it| ("note", entry(it))));
    attributes.extend(floor.zone(room).map(|it| ("zone", entry(it))));
    // As `template` it would read back as a demand, in a spec that has no templates.
    attributes.extend(floor.template(room).map(|it| ("made_from", entry(it))));
    attributes.extend(floor.pose(room).map(|Pose { at, turns, mirror, .. }| {
        ("pose", format!("{} {} {turns} {mirror}", at.x, at.y))
    }));
    let marker = |it: &Marker| format!("{} {} {}", it.at.x, it.at.y, entry(&it.name));
    attributes
        .push(("markers", floor.markers(room).iter().map(marker).collect::<Vec<_>>().join(", ")));
    attributes.push(("items", ids(items.iter().map(|&(id, _)| id))));
    for &kind in ItemKind::ALL {
        let of_kind = items.iter().filter(|(_, item)| item.kind == kind);
        let names: Vec<&str> = of_kind.map(|(_, item)| item.name.as_str()).collect();
        attributes.push(match names[..] {
            [_, ..] if kind == ItemKind::SmallKey && names.iter().all(|&it| it == "small key") => {
                ("small_keys", names.len().to_string())
            }
            _ => (kind.name(), list(names)),
        });
    }
    attributes
}

/// One attribute for all of a room's items, unless they differ in what they need.
fn needs(floor: &ShownFloor, items: &[(ItemId, &Item)]) -> Vec<(String, String)> {
    let names = |item: &Item| list(item_names(floor, &item.needs));
    match items {
        [(_, first), rest @ ..] if rest.iter().all(|(_, item)| item.needs == first.needs) => {
            vec![("needs".into(), names(first))]
        }
        _ => (items.iter())
            .map(|(_, item)| (quoted(&format!("needs of {}", entry(&item.name))), names(item)))
            .collect(),
    }
}

fn item_names<'a>(floor: &ShownFloor<'a>, ids: &[ItemId]) -> Vec<&'a str> {
    ids.iter().filter_map(|&id| Some(floor.dungeon.item(id)?.name.as_str())).collect()
}

fn edge(
    floor: &ShownFloor,
    id: LinkId,
    link: &Link,
    is_main: bool,
    numbers: &[usize],
) -> Attributes<'static> {
    let (requires, small_key) =
        floor.terms(link).map_or((&[][..], false), |terms| (terms.requires, terms.small_key));
    let has_stairs = link.kind != LinkKind::Corridor;
    let keys = item_names(floor, requires);
    let lever_end = floor.lever_end(id);
    let has_lever = lever_end.is_some();
    let words = (link.secret.then(|| "secret".into()).into_iter())
        .chain(has_stairs.then(|| link.kind.to_string()))
        .chain((has_lever && !has_stairs).then(|| "bolt".into()))
        .chain(keys.iter().map(|&key| key.into()))
        .chain(small_key.then(|| "small key".into()))
        .chain(lever_end.map(|room| format!("opens from {}", numbers[room.index()])));
    let mut attributes = vec![
        ("link", id.to_string()),
        // Read back, `corridor` would forbid a doorway.
        ("kind", if has_stairs { link.kind.to_string() } else { String::new() }),
        ("label", label(words)),
        ("requires", list(keys)),
        ("required_ids", ids(requires.iter().copied())),
        ("opens_from", lever_end.map(|room| room.to_string()).unwrap_or_default()),
    ];
    let flags = [
        (small_key, "small_key", "true"),
        (link.secret, "secret", "true"),
        (floor.is_locked(link), "color", if has_lever { "#1f6f78" } else { "#a92e22" }),
        (has_stairs || link.secret, "style", if link.secret { "dotted" } else { "dashed" }),
        (is_main, "penwidth", "3"),
    ];
    attributes.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| (flag.1, flag.2.into())));
    attributes
}

fn ids(items: impl Iterator<Item = ItemId>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

fn list(names: Vec<&str>) -> String {
    names.into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

/// A name that reads back exactly, also from a list.
fn entry(name: &str) -> String {
    let mut text = String::new();
    for (offset, c) in name.char_indices() {
        let is_outermost = offset == 0 || offset + c.len_utf8() == name.len();
        if c == ',' || c.is_control() || c.is_whitespace() && is_outermost {
            text += &format!("&#{};", u32::from(c));
        } else {
            text += &text_of(c.encode_utf8(&mut [0; 4]));
        }
    }
    text
}

/// Text in which Graphviz finds no escape (`\N`) and no entity (`&lt;`).
fn text_of(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('&', "&amp;")
}

fn label(lines: impl IntoIterator<Item = String>) -> String {
    let lines = lines.into_iter().map(|line| text_of(&font::shortened(&line, 1.0, WIDEST_LINE)));
    lines.collect::<Vec<_>>().join("\\n")
}

/// Empty values are left out.
fn statement(subject: &str, attributes: Attributes) -> String {
    let given = attributes.into_iter().filter(|(_, value)| !value.is_empty());
    let pairs: Vec<_> = given.map(|(name, value)| format!("{name}={}", quoted(&value))).collect();
    format!("  {subject} [{}];", pairs.join(", "))
}

fn quoted(value: &str) -> String {
    let (mut quoted, mut length, mut in_escape) = (String::from('"'), 0, false);
    for c in value.chars() {
        if length >= LONGEST_PIECE && !in_escape {
            quoted.push_str("\" + \"");
            length = 0;
        }
        if c == '"' {
            quoted.push('\\');
        }
        quoted.push(c);
        (length, in_escape) = (length + 1, c == '\\' && !in_escape);
    }
    quoted + "\""
}
