use std::cmp::Reverse;

use dg_core::Stream;
use dg_graph::Graph;

use crate::model::Parts;
use crate::table::Table;
use crate::{NodeId, RoomId};

/// The rooms of a floor, but for its start and exit, by where they lie.
pub(super) struct Whereabouts {
    /// On the main path, in walking order.
    pub(super) along: Vec<RoomId>,
    /// Off the main path, deepest first, and in a random order within a depth.
    pub(super) aside: Vec<RoomId>,
    pub(super) is_dead_end: Table<NodeId, bool>,
}

impl Whereabouts {
    pub(super) fn new(floor: &Parts, graph: &Graph, stream: &mut Stream) -> Whereabouts {
        let main_path = rooms_of_main_path(floor);
        let search = floor.hops(graph, main_path.iter().map(|&room| room.into()));
        let depth = |room: RoomId| search.distance(room.into());
        let mut aside: Vec<RoomId> = floor.rooms().filter(|&room| depth(room) > Some(0)).collect();
        stream.shuffle(&mut aside);
        aside.sort_by_cached_key(|&room| Reverse(depth(room)));
        Whereabouts {
            along: main_path[1..main_path.len() - 1].to_vec(),
            aside,
            is_dead_end: graph.vertices().map(|node| graph.degree(node) == 1).collect(),
        }
    }
}

fn rooms_of_main_path(floor: &Parts) -> Vec<RoomId> {
    let record = &floor.floors[0];
    let mut rooms = Vec::with_capacity(record.main_path.len() + 1);
    rooms.push(record.start);
    let mut here = NodeId::from(record.start);
    for &id in &record.main_path {
        let link = &floor.links[id];
        here = if link.from == here { link.to } else { link.from };
        if floor.nodes[here].is_room() {
            rooms.push(RoomId::of(here));
        }
    }
    rooms
}
