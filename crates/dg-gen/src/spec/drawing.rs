//! A drawn graph with numbers in place of its names.

use std::collections::BTreeMap;

use dg_core::FieldError;
use dg_graph::{EdgeId, Graph, Tree, VertexId, breadth_first};

use super::graph::{DrawnItem, DrawnLink, DrawnLinkKind, DrawnRoom, GraphSpec};
use crate::table::{Id, Pair, Table};
use crate::{ItemId, ItemKind, Role};

/// The least Jaro-Winkler similarity of a name that is offered for an unknown one.
const NEAR_ENOUGH: f64 = 0.75;

/// Its vertices, edges and items are numbered as the spec lists them.
pub(crate) struct Drawing<'a> {
    pub(crate) graph: Graph,
    pub(crate) start: VertexId,
    pub(crate) exit: VertexId,
    pub(crate) rooms: Table<VertexId, &'a DrawnRoom>,
    pub(crate) links: Table<EdgeId, ResolvedLink<'a>>,
    pub(crate) items: Table<ItemId, ResolvedItem<'a>>,
}

pub(crate) struct ResolvedLink<'a> {
    pub(crate) spec: &'a DrawnLink,
    pub(crate) ends: Pair,
    pub(crate) requires: Vec<ItemId>,
}

pub(crate) struct ResolvedItem<'a> {
    pub(crate) spec: &'a DrawnItem,
    pub(crate) room: VertexId,
    pub(crate) needs: Vec<ItemId>,
}

impl ResolvedLink<'_> {
    /// Whether it can always be passed, both ways.
    pub(crate) fn is_open(&self) -> bool {
        self.requires.is_empty() && !self.spec.small_key && !self.spec.one_way
    }

    pub(crate) fn is_tunnel(&self) -> bool {
        self.spec.kind == DrawnLinkKind::Tunnel
    }
}

impl<'a> Drawing<'a> {
    /// Fails on a name that is unknown or given twice, and unless there is one start and one exit.
    /// The paths of errors begin inside the graph.
    pub(super) fn new(spec: &'a GraphSpec) -> Result<Drawing<'a>, FieldError> {
        let rooms = Names::of_rooms(&spec.rooms)?;
        let items = Names::of_items(&spec.items)?;
        let link = |(position, link): (usize, &'a DrawnLink)| {
            let within = |error: FieldError| error.within(&format!("links[{position}]"));
            let from = rooms.find("from", &link.from).map_err(within)?;
            let to = rooms.find("to", &link.to).map_err(within)?;
            let requires = items.find_all("requires", &link.requires, spec).map_err(within)?;
            Ok(ResolvedLink { spec: link, ends: (from, to), requires })
        };
        let item = |(position, item): (usize, &'a DrawnItem)| {
            let within = |error: FieldError| error.within(&format!("items[{position}]"));
            let room = rooms.find("room", &item.room).map_err(within)?;
            let needs = items.find_all("needs", &item.needs, spec).map_err(within)?;
            Ok(ResolvedItem { spec: item, room, needs })
        };
        let links: Table<EdgeId, ResolvedLink<'a>> =
            spec.links.iter().enumerate().map(link).collect::<Result<_, FieldError>>()?;
        Ok(Drawing {
            items: spec.items.iter().enumerate().map(item).collect::<Result<_, FieldError>>()?,
            start: only_room(Role::Start, &spec.rooms)?,
            exit: only_room(Role::Exit, &spec.rooms)?,
            graph: graph_of(spec.rooms.len(), links.iter()),
            rooms: spec.rooms.iter().collect(),
            links,
        })
    }

    /// The `floors` as one, with `stairs` from each exit to the next start.
    pub(super) fn joined(floors: &[&Drawing<'a>], stairs: &'a DrawnLink) -> Drawing<'a> {
        let (mut rooms, mut links, mut items) =
            (Table::default(), Table::default(), Table::default());
        let mut last_exit = None;
        for floor in floors {
            let (rooms_before, items_before) = (rooms.len(), items.len());
            let room = |id: VertexId| VertexId::at(rooms_before + id.index());
            let renumbered = |ids: &[ItemId]| {
                ids.iter().map(|id| ItemId::at(items_before + id.index())).collect()
            };
            rooms.extend(floor.rooms.iter().copied());
            links.extend(floor.links.iter().map(|link| ResolvedLink {
                spec: link.spec,
                ends: (room(link.ends.0), room(link.ends.1)),
                requires: renumbered(&link.requires),
            }));
            items.extend(floor.items.iter().map(|item| ResolvedItem {
                spec: item.spec,
                room: room(item.room),
                needs: renumbered(&item.needs),
            }));
            if let Some(above) = last_exit.replace(room(floor.exit)) {
                let ends = (above, room(floor.start));
                links.push(ResolvedLink { spec: stairs, ends, requires: Vec::new() });
            }
        }
        let (start, exit) = (floors[0].start, last_exit.expect("there is a floor"));
        Drawing { graph: graph_of(rooms.len(), links.iter()), start, exit, rooms, links, items }
    }

    /// The search that reaches just the rooms which are there, if chance leaves those out.
    pub(crate) fn present(&self, is_left_out: impl Fn(VertexId) -> bool) -> Tree {
        breadth_first(&self.graph, [self.start], |_, step| !is_left_out(step.to))
    }

    pub(crate) fn name(&self, room: VertexId) -> &'a str {
        &self.rooms[room].name
    }

    /// A link as messages call it.
    pub(super) fn ends_in_words(&self, link: EdgeId) -> String {
        let (from, to) = self.links[link].ends;
        format!("from {:?} to {:?}", self.name(from), self.name(to))
    }

    /// The links of a room that need a door in its wall.
    pub(crate) fn doors(&self, room: VertexId) -> usize {
        self.graph.steps(room).iter().filter(|step| !self.links[step.edge].is_tunnel()).count()
    }
}

/// A graph of that many rooms, with an edge for each of the `links`.
pub(super) fn graph_of<'a, 'b: 'a>(
    rooms: usize,
    links: impl Iterator<Item = &'a ResolvedLink<'b>>,
) -> Graph {
    Graph::new(rooms, links.map(|link| link.ends)).expect("links end at rooms")
}

fn only_room(role: Role, rooms: &[DrawnRoom]) -> Result<VertexId, FieldError> {
    let mut holders = (0..rooms.len()).filter(|&position| rooms[position].role == Some(role));
    match (holders.next(), holders.next()) {
        (Some(only), None) => Ok(VertexId::at(only)),
        (Some(first), Some(second)) => {
            let allowed = format_args!("another role, as {:?} is the {role}", rooms[first].name);
            Err(FieldError::new(format!("rooms[{second}].role"), role, allowed))
        }
        (None, _) => {
            let allowed = format_args!("a list in which one room has `role: {role}`");
            Err(FieldError::new("rooms", format_args!("without the {role}"), allowed))
        }
    }
}

/// The position of each name among the graph's rooms, or among its items.
struct Names<'a> {
    list: &'static str,
    positions: BTreeMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    fn of_rooms(rooms: &'a [DrawnRoom]) -> Result<Names<'a>, FieldError> {
        Names::new("rooms", rooms.iter().map(|room| &room.name), |_, _| false)
    }

    fn of_items(items: &'a [DrawnItem]) -> Result<Names<'a>, FieldError> {
        let are_alike = |a: usize, b: usize| [a, b].iter().all(|&it| is_small_key(&items[it]));
        Names::new("items", items.iter().map(|item| &item.name), are_alike)
    }

    fn new(
        list: &'static str,
        names: impl Iterator<Item = &'a String>,
        may_share: impl Fn(usize, usize) -> bool,
    ) -> Result<Names<'a>, FieldError> {
        let mut positions = BTreeMap::new();
        for (position, name) in names.enumerate() {
            let first = *positions.entry(name.as_str()).or_insert(position);
            if first != position && !may_share(first, position) {
                let path = format!("{list}[{position}].name");
                let allowed = format_args!("a name of its own: graph.{list}[{first}] has it too");
                return Err(FieldError::new(path, format_args!("{name:?}"), allowed));
            }
        }
        Ok(Names { list, positions })
    }

    fn find<I: Id>(&self, field: &str, name: &str) -> Result<I, FieldError> {
        self.positions.get(name).map(|&position| I::at(position)).ok_or_else(|| {
            let offer = self.nearest(name).map(|near| format!(": did you mean {near:?}?"));
            let allowed = format!("a name in graph.{}{}", self.list, offer.unwrap_or_default());
            FieldError::new(field, format_args!("{name:?}"), allowed)
        })
    }

    /// The items that a link requires, or that an item needs.
    fn find_all(
        &self,
        field: &str,
        names: &[String],
        spec: &GraphSpec,
    ) -> Result<Vec<ItemId>, FieldError> {
        let mut found: Vec<ItemId> = Vec::with_capacity(names.len());
        for (position, name) in names.iter().enumerate() {
            let path = format!("{field}[{position}]");
            let item: ItemId = self.find(&path, name)?;
            let allowed = if found.contains(&item) {
                "an item that the list does not have already"
            } else if is_small_key(&spec.items[item.index()]) {
                "another kind of item: a small key is spent, on a link with `small_key: true`"
            } else {
                found.push(item);
                continue;
            };
            return Err(FieldError::new(path, format_args!("{name:?}"), allowed));
        }
        Ok(found)
    }

    fn nearest(&self, name: &str) -> Option<&'a str> {
        nearest(name, self.positions.keys().copied())
    }
}

/// The `known` name of which that may be a slip.
pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let score = |known: &'a str| (strsim::jaro_winkler(&name, &known.to_lowercase()), known);
    let near = known.map(score).filter(|&(score, _)| score > NEAR_ENOUGH);
    near.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, known)| known)
}

fn is_small_key(item: &DrawnItem) -> bool {
    item.kind == ItemKind::SmallKey
}
