//! Decides where each item lies.

use std::cmp::Reverse;

use dg_core::Stream;
use dg_graph::{VertexId, hops};

use super::gates::Gate;
use super::{Unlocked, names};
use crate::error::Shortfall;
use crate::generate::assemble::tidy;
use crate::{Dungeon, Item, ItemId, ItemKind, Requirement, RoomId};

/// How often an objective needs the one before it.
const CHAIN_CHANCE: f64 = 0.5;
/// A side room deeper than this is no better a hiding place, only a longer walk.
const DEEP_ENOUGH: u32 = 4;
/// How many ever smaller spacings are tried for the items of one room.
const SPACINGS: usize = 16;

/// The rooms of one region that may hold items, best first, handed out in turn.
#[derive(Clone, Default)]
struct Shelf {
    rooms: Vec<RoomId>,
    used: usize,
}

struct Shelves {
    aside: Vec<Shelf>,
    along: Vec<Shelf>,
}

impl Shelves {
    fn new(unlocked: &Unlocked, stream: &mut Stream) -> Shelves {
        let (dungeon, graph) = (&unlocked.dungeon, unlocked.dungeon.graph());
        let main_links = dungeon
            .floors
            .iter()
            .flat_map(|floor| &floor.main_path)
            .map(|id| &dungeon.links[id.index()]);
        let main_path = main_links.flat_map(|link| [link.from.into(), link.to.into()]);
        let search =
            hops(graph, main_path, |node| dungeon.nodes[node.index()].is_room(), |_, _| true);
        let depth = |room: RoomId| search.distance(room.into()).unwrap_or(0);

        let mut is_barred = vec![false; dungeon.nodes.len()];
        let start = VertexId::from(dungeon.floors[0].start);
        unlocked.vaults.iter().chain([&start]).for_each(|room| is_barred[room.index()] = true);
        let mut rooms: Vec<RoomId> =
            dungeon.rooms().map(|room| room.id()).filter(|room| !is_barred[room.index()]).collect();
        stream.shuffle(&mut rooms);
        rooms.sort_by_cached_key(|&room| {
            Reverse((graph.degree(room.into()) == 1, depth(room).min(DEEP_ENOUGH)))
        });

        let empty = vec![Shelf::default(); unlocked.made.cuts + 1];
        let mut shelves = Shelves { aside: empty.clone(), along: empty };
        for room in rooms {
            let shelves = if depth(room) > 0 { &mut shelves.aside } else { &mut shelves.along };
            shelves[unlocked.regions[room.index()] as usize].rooms.push(room);
        }
        shelves
    }

    /// A room in that region or before it, off the main path if there is any. Of the least used
    /// ones it is the nearest.
    fn before(&mut self, region: usize) -> Option<RoomId> {
        let shelf = [&mut self.aside, &mut self.along].into_iter().find_map(|shelves| {
            let stocked =
                shelves[..=region].iter_mut().rev().filter(|shelf| !shelf.rooms.is_empty());
            stocked.min_by_key(|shelf| shelf.used / shelf.rooms.len())
        })?;
        shelf.used += 1;
        Some(shelf.rooms[(shelf.used - 1) % shelf.rooms.len()])
    }
}

/// The items of the gates in their order, then the objectives, then the small keys.
pub(super) fn lay_out(
    unlocked: &Unlocked,
    gates: &[Gate],
    objectives: usize,
    stream: &mut Stream,
) -> Result<Vec<Item>, Shortfall> {
    let (mut shelves, mut items) = (Shelves::new(unlocked, stream), Vec::new());
    let item = |kind, name, node| Item {
        kind,
        name,
        node,
        at: None,
        needs: Vec::new(),
        game_fields: Default::default(),
    };
    for (number, gate) in gates.iter().enumerate() {
        let room = shelves.before(gate.region).expect("a cut has a room before it");
        items.push(item(gate.kind, names::of_gate(number, gate.kind), room));
    }

    let regions: Vec<usize> = (0..shelves.aside.len())
        .filter(|&region| !shelves.aside[region].rooms.is_empty())
        .collect();
    for number in 0..objectives {
        let region = regions.get(((number + 1) * regions.len()).saturating_sub(1) / objectives);
        let room = region
            .and_then(|&region| shelves.before(region))
            .ok_or(Requirement::Objectives.missed(objectives, 0))?;
        let needs =
            (number > 0 && stream.chance(CHAIN_CHANCE)).then(|| ItemId(items.len() as u32 - 1));
        items.push(Item {
            needs: needs.into_iter().collect(),
            ..item(ItemKind::Objective, format!("objective {}", number + 1), room)
        });
    }

    for vault in &unlocked.vaults {
        let room = shelves.before(unlocked.regions[vault.index()] as usize);
        items.push(item(
            ItemKind::SmallKey,
            "small key".to_owned(),
            room.unwrap_or(unlocked.dungeon.floors[0].start),
        ));
    }
    find_places(&unlocked.dungeon, &mut items, stream);
    Ok(items)
}

/// Gives the items of each room places apart from each other, closer where space is short.
fn find_places(dungeon: &Dungeon, items: &mut [Item], stream: &mut Stream) {
    let mut by_room: Vec<&mut Item> = items.iter_mut().collect();
    by_room.sort_by_key(|item| item.node);
    for together in by_room.chunk_by_mut(|a, b| a.node == b.node) {
        let Some(room) = dungeon.room(together[0].node) else { continue };
        let landmarks: Vec<_> = room.shafts().chain([room.center()]).collect();
        let (mut radius, mut places) = (room.spec().corridors.width / 2.0, Vec::new());
        for _ in 0..SPACINGS {
            if places.len() < together.len() {
                places = room.scatter(together.len(), radius, 0.0, &landmarks, stream);
                radius *= 0.7;
            }
        }
        for (position, item) in together.iter_mut().enumerate() {
            item.at = Some(places.get(position).map_or(room.center(), |&at| tidy(at)));
        }
    }
}
