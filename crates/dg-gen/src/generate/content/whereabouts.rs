use std::cmp::Reverse;

use dg_core::Stream;
use dg_graph::{Graph, Step, VertexId, breadth_first};

use super::drawn::Given;
use super::furnished::Furnished;
use crate::model::Parts;
use crate::spec::PACED_HOPS;
use crate::table::Table;
use crate::{NodeId, RoomId};

/// A dead end this many hops off the main path is a deep one.
const DEEP: u32 = 2;

/// The rooms of a floor, but for its start and exit, by where they lie.
pub(super) struct Whereabouts {
    /// On the main path, in walking order.
    pub(super) along: Vec<RoomId>,
    /// Off the main path, deepest first, and in a random order within a depth.
    pub(super) aside: Vec<RoomId>,
    pub(super) is_dead_end: Table<NodeId, bool>,
    pub(super) is_deep: Table<NodeId, bool>,
    /// Whether a drawn graph gives it its role.
    pub(super) has_role: Table<NodeId, bool>,
    /// With `pacing`, the last room of each way to the exit, that of the main path first. A drawn
    /// graph names its own.
    pub(super) bosses: Vec<RoomId>,
    /// The number of rooms that can be reached without entering one of those.
    pub(super) rooms_before_bosses: usize,
}

impl Whereabouts {
    pub(super) fn new(
        floor: &Furnished,
        graph: &Graph,
        pacing: bool,
        given: Option<Given>,
        stream: &mut Stream,
    ) -> Self {
        let parts = &floor.parts;
        let main_path = rooms_of_main_path(parts);
        let search = floor.first_walk(graph, main_path.iter().map(|&room| room.into()));
        let depth = |room: RoomId| search.distance(room.into());
        let mut aside: Vec<RoomId> = Vec::with_capacity(parts.nodes.len());
        aside.extend(parts.rooms().filter(|&room| depth(room) > Some(0)));
        stream.shuffle(&mut aside);
        aside.sort_by_cached_key(|&room| Reverse(depth(room)));
        let along = main_path[1..main_path.len() - 1].to_vec();
        let all = along.len() + aside.len() + 2;
        let no_roles = || Table::filled(parts.nodes.len(), false);
        let (has_role, (bosses, rooms_before_bosses)) = match (given, along.last()) {
            (Some(Given { has_role, bosses }), _) => (has_role, (bosses, all)),
            (None, Some(&last)) if pacing && main_path.len() > PACED_HOPS => {
                (no_roles(), bosses(last, parts, graph))
            }
            (None, _) => (no_roles(), (Vec::new(), all)),
        };
        Whereabouts {
            along,
            aside,
            has_role,
            is_dead_end: graph.vertices().map(|node| graph.degree(node) == 1).collect(),
            is_deep: graph.vertices().map(|node| search.distance(node) >= Some(DEEP)).collect(),
            bosses,
            rooms_before_bosses,
        }
    }
}

/// The `main` boss and the other neighbours of the exit that a player can come upon first, and the
/// number of rooms before them.
fn bosses(main: RoomId, floor: &Parts, graph: &Graph) -> (Vec<RoomId>, usize) {
    let exit = floor.floors[0].exit;
    let last_rooms = floor.neighbours(graph, exit);
    let is_last = |node: VertexId| last_rooms.iter().any(|&room| node == room.into());
    let leads = |from, step: Step| !is_last(from) && step.to != exit.into();
    let before = breadth_first(graph, [floor.floors[0].start.into()], leads);
    let is_other = |&&room: &&RoomId| room != main && before.distance(room.into()).is_some();
    let mut bosses = vec![main];
    bosses.extend(last_rooms.iter().filter(is_other));
    let rooms =
        before.order().iter().filter(|&&node| floor.nodes[node].is_room() && !is_last(node));
    (bosses, rooms.count())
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
