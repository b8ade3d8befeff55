//! Decides where each item lies.

use std::collections::BTreeMap;

use dg_core::Stream;
use dg_geom::DVec2;
use dg_graph::Graph;

use super::free_floor::free_floor;
use super::furnished::Furnished;
use super::gates::Gate;
use super::item_rooms::{ItemRooms, Lock};
use super::names;
use crate::error::Shortfall;
use crate::generate::tidy::tidy;
use crate::generate::topology::Cut;
use crate::model::{Parts, RoomData};
use crate::table::Table;
use crate::{DungeonSpec, Item, ItemId, ItemKind, LinkKind, Requirement, RoomId};

/// How often an objective needs the one before it.
const CHAIN_CHANCE: f64 = 0.5;
/// How many ever smaller spacings are tried for the items of one room, and the share of the one
/// before that each is.
const SPACINGS: usize = 16;
const SHRINKING: f64 = 0.7;

/// The items of the gates in their order, then the small keys, then the objectives.
pub(super) fn choose_rooms(
    floors: &Furnished,
    graph: &Graph,
    gates: &[Gate],
    objectives: usize,
    stream: &mut Stream,
) -> Result<Table<ItemId, Item>, Shortfall> {
    let mut rooms = ItemRooms::new(floors, graph, stream);
    let locks = locks_of_cuts(floors, graph);
    let mut items = Table::default();
    for (number, &Gate { kind, region }) in gates.iter().enumerate() {
        let requirement =
            if kind == ItemKind::Key { Requirement::Keys } else { Requirement::Switches };
        let room = rooms.for_a_key(region, &locks[region]).ok_or(requirement.missed(1, 0))?;
        items.push(item(kind, names::of_gate(number, kind), room));
    }

    let mut add_small_key = |region: usize, lock: &Lock| {
        let room = rooms.for_a_key(region, lock).unwrap_or(floors.parts.floors[0].start);
        items.push(item(ItemKind::SmallKey, "small key".to_owned(), room));
    };
    for region in (0..floors.cuts.len()).filter(|&region| floors.cuts[region] == Cut::SmallKey) {
        add_small_key(region, &locks[region]);
    }
    for &vault in &floors.vaults {
        let lock = Lock { before: vault.into(), near: floors.parts.neighbours(graph, vault) };
        add_small_key(floors.regions[vault], &lock);
    }

    let rooms =
        rooms.for_objectives(objectives).ok_or(Requirement::Objectives.missed(objectives, 0))?;
    let mut previous = None;
    for (number, room) in (1..).zip(rooms) {
        let mut objective = item(ItemKind::Objective, format!("objective {number}"), room);
        objective.needs.extend(previous.filter(|_| stream.chance(CHAIN_CHANCE)));
        previous = Some(items.push(objective));
    }
    Ok(items)
}

fn locks_of_cuts(floors: &Furnished, graph: &Graph) -> Vec<Lock> {
    let start = floors.parts.floors[0].start.into();
    let mut locks = vec![Lock { before: start, near: Vec::new() }; floors.cuts.len()];
    for (id, link) in floors.parts.links.entries() {
        let (from, to) = (floors.regions[link.from], floors.regions[link.to]);
        if from != to && floors.opens_from(id).is_none() {
            let lock = &mut locks[from.min(to)];
            lock.before = if from < to { link.from } else { link.to };
            // The ends are each other's neighbours, and a junction has no more than the other end.
            let rooms =
                [link.from, link.to].into_iter().filter(|&end| floors.parts.nodes[end].is_room());
            for end in rooms {
                lock.near.extend(floors.parts.neighbours(graph, RoomId::of(end)));
            }
        }
    }
    locks
}

/// Adds the lever of each bolt and lift, numbered by depth, and bars the link at that end.
pub(super) fn add_levers(floors: &mut Furnished, graph: &Graph, items: &mut Table<ItemId, Item>) {
    let mut levers = floors.levers.clone();
    if levers.len() > 1 {
        let search = floors.first_walk(graph, [floors.parts.floors[0].start.into()]);
        levers.sort_by_key(|lever| search.distance(lever.room.into()));
    }
    let (mut bolts, mut lifts) = (0, 0);
    for lever in levers {
        let link = &mut floors.parts.links[lever.link];
        let (name, count) = match link.kind {
            LinkKind::Lift => ("lift", &mut lifts),
            _ => ("bolt", &mut bolts),
        };
        let mut next_name = || {
            *count += 1;
            format!("{name} lever {count}")
        };
        let mut name = next_name();
        while floors.parts.items.iter().any(|drawn| drawn.name == name) {
            name = next_name();
        }
        link.requires.push(items.push(item(ItemKind::Lever, name, lever.room)));
        link.lock_at = Some(link.end_at(lever.room.into()));
    }
}

fn item(kind: ItemKind, name: String, node: RoomId) -> Item {
    Item { kind, name, node, at: None, needs: Vec::new(), game_fields: Default::default() }
}

/// Puts each item on a marker that is named like its kind, while its room has one left. The others
/// get places apart from each other, closer where space is short.
pub(super) fn choose_places(
    items: &mut [Item],
    parts: &Parts,
    graph: &Graph,
    floor_specs: &[DungeonSpec],
    stream: &mut Stream,
) {
    let mut markers_taken: BTreeMap<(RoomId, ItemKind), usize> = BTreeMap::new();
    for item in items.iter_mut().filter(|item| !parts.room(item.node).markers().is_empty()) {
        let taken = markers_taken.entry((item.node, item.kind)).or_default();
        item.at = markers_for(item.kind, parts.room(item.node)).nth(*taken);
        *taken += 1;
    }
    let mut by_room: Vec<&mut Item> = items.iter_mut().filter(|item| item.at.is_none()).collect();
    by_room.sort_by_key(|item| item.node);
    for together in by_room.chunk_by_mut(|a, b| a.node == b.node) {
        let room = together[0].node;
        let node = &parts.nodes[room];
        let measures = floor_specs[node.floor].measures();
        let floor = free_floor(room, Vec::new(), parts, graph, &measures);
        let mut radius = measures.corridor_width / 2.0;
        let mut places = Vec::new();
        for _ in 0..SPACINGS {
            places = floor.scatter(together.len(), radius, 0.0, stream);
            if places.len() == together.len() {
                break;
            }
            radius *= SHRINKING;
        }
        for (position, item) in together.iter_mut().enumerate() {
            item.at = Some(places.get(position).map_or(node.center, |&at| tidy(at)));
        }
    }
}

/// Editors' users write `Key`, `SmallKey` or `small key` as they please.
fn markers_for(kind: ItemKind, room: &RoomData) -> impl Iterator<Item = DVec2> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|it| !matches!(it, '_' | '-' | ' ')).map(|it| it.to_ascii_lowercase())
    }
    let named =
        room.markers().iter().filter(move |marker| letters(&marker.name).eq(letters(kind.name())));
    named.map(|marker| marker.at).filter(|&at| room.outline.contains(at))
}
