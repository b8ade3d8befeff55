//! Decides where each item lies.

use std::cmp::Reverse;

use dg_core::Stream;
use dg_graph::Graph;

use super::free_floor::free_floor;
use super::furnished::Furnished;
use super::gates::Gate;
use super::names;
use crate::error::Shortfall;
use crate::generate::tidy::tidy;
use crate::model::Parts;
use crate::table::Table;
use crate::{DungeonSpec, Item, ItemId, ItemKind, NodeId, Requirement, RoomId};

/// How often an objective needs the one before it.
const CHAIN_CHANCE: f64 = 0.5;
/// A side room deeper than this is no better a hiding place, only a longer walk.
const DEEP_ENOUGH: u32 = 4;
/// How many ever smaller spacings are tried for the items of one room, and the share of the one
/// before that each is.
const SPACINGS: usize = 16;
const SHRINKING: f64 = 0.7;

/// The rooms of one region that may hold items, best first, handed out in turn.
#[derive(Clone, Default)]
struct RegionRooms {
    rooms: Vec<RoomId>,
    used: usize,
}

/// For each region, its rooms off the main path and on it.
struct ItemRooms {
    aside: Vec<RegionRooms>,
    along: Vec<RegionRooms>,
}

impl ItemRooms {
    fn new(floors: &Furnished, graph: &Graph, stream: &mut Stream) -> ItemRooms {
        let parts = &floors.parts;
        let main_links = parts.floors.iter().flat_map(|floor| &floor.main_path);
        let ends = |&id: &crate::LinkId| [parts.links[id].from.into(), parts.links[id].to.into()];
        let search = parts.hops(graph, main_links.flat_map(ends));
        let depth = |room: RoomId| search.distance(room.into()).unwrap_or(0);

        let mut is_barred: Table<NodeId, bool> = Table::filled(parts.nodes.len(), false);
        is_barred[parts.floors[0].start] = true;
        for &vault in &floors.vaults {
            is_barred[vault] = true;
        }
        let mut rooms: Vec<RoomId> = parts.rooms().filter(|&room| !is_barred[room]).collect();
        stream.shuffle(&mut rooms);
        rooms.sort_by_cached_key(|&room| {
            Reverse((graph.degree(room.into()) == 1, depth(room).min(DEEP_ENOUGH)))
        });

        let mut aside = vec![RegionRooms::default(); floors.found.cuts + 1];
        let mut along = aside.clone();
        for room in rooms {
            let regions = if depth(room) > 0 { &mut aside } else { &mut along };
            regions[floors.regions[room]].rooms.push(room);
        }
        ItemRooms { aside, along }
    }

    /// A room in that region or before it, off the main path if there is any. Of the least used
    /// ones it is the nearest.
    fn before(&mut self, region: usize) -> Option<RoomId> {
        let chosen = [&mut self.aside, &mut self.along].into_iter().find_map(|regions| {
            let with_rooms = regions[..=region].iter_mut().rev().filter(|it| !it.rooms.is_empty());
            with_rooms.min_by_key(|it| it.used / it.rooms.len())
        })?;
        let room = chosen.rooms[chosen.used % chosen.rooms.len()];
        chosen.used += 1;
        Some(room)
    }
}

/// The items of the gates in their order, then the objectives, then the small keys.
pub(super) fn choose_rooms(
    floors: &Furnished,
    graph: &Graph,
    gates: &[Gate],
    objectives: usize,
    stream: &mut Stream,
) -> Result<Table<ItemId, Item>, Shortfall> {
    let mut rooms = ItemRooms::new(floors, graph, stream);
    let mut items = Table::default();
    for (number, gate) in gates.iter().enumerate() {
        let room = rooms.before(gate.region).expect("a cut has a room before it");
        items.push(item(gate.kind, names::of_gate(number, gate.kind), room));
    }

    let regions: Vec<usize> =
        (0..rooms.aside.len()).filter(|&region| !rooms.aside[region].rooms.is_empty()).collect();
    let mut previous = None;
    for number in 1..=objectives {
        // Spread evenly over the regions that have a side room, the last in the last.
        let region = regions.get((number * regions.len()).saturating_sub(1) / objectives);
        let room = region.and_then(|&region| rooms.before(region));
        let room = room.ok_or(Requirement::Objectives.missed(objectives, 0))?;
        let mut objective = item(ItemKind::Objective, format!("objective {number}"), room);
        objective.needs.extend(previous.filter(|_| stream.chance(CHAIN_CHANCE)));
        previous = Some(items.push(objective));
    }

    for &vault in &floors.vaults {
        let room = rooms.before(floors.regions[vault]).unwrap_or(floors.parts.floors[0].start);
        items.push(item(ItemKind::SmallKey, "small key".to_owned(), room));
    }
    Ok(items)
}

fn item(kind: ItemKind, name: String, node: RoomId) -> Item {
    Item { kind, name, node, at: None, needs: Vec::new(), game_fields: Default::default() }
}

/// Gives the items of each room places apart from each other, closer where space is short.
pub(super) fn choose_places(
    items: &mut [Item],
    parts: &Parts,
    graph: &Graph,
    floor_specs: &[DungeonSpec],
    stream: &mut Stream,
) {
    let mut by_room: Vec<&mut Item> = items.iter_mut().collect();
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
