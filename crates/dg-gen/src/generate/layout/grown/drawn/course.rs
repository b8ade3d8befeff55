//! The main path and the bosses, which must be known before rooms get their sizes.

use dg_core::Stream;
use dg_graph::{EdgeId, Path, Step, Tree, VertexId, breadth_first, hops};

use super::seed_graph::{SeedGraph, graph_of};
use crate::Role;
use crate::spec::PACED_HOPS;
use crate::table::Table;

pub(super) struct Course {
    pub(super) main_path: Path,
    /// The rooms of the main path, the start and the exit included.
    pub(super) rooms: Vec<VertexId>,
    pub(super) is_on_the_path: Table<VertexId, bool>,
    /// The drawn ones. If there are none, with `pacing`, the last room of each way to the exit.
    pub(super) bosses: Vec<VertexId>,
}

impl Course {
    pub(super) fn new(floor: &SeedGraph<'_>, pacing: bool, stream: &mut Stream) -> Course {
        let main_path = main_path(floor, stream);
        let mut is_on_the_path: Table<VertexId, bool> = Table::filled(floor.nodes.len(), false);
        for &node in &main_path.vertices {
            is_on_the_path[node] = true;
        }
        let rooms: Vec<VertexId> =
            main_path.vertices.iter().copied().filter(|&node| floor.is_room(node)).collect();
        let mut bosses: Vec<VertexId> =
            floor.rooms().filter(|&room| floor.drawn_role(room) == Some(Role::Boss)).collect();
        if bosses.is_empty() && pacing && rooms.len() > PACED_HOPS {
            bosses = last_rooms(floor, rooms[rooms.len() - 2]);
        }
        Course { main_path, rooms, is_on_the_path, bosses }
    }

    pub(super) fn hops(&self) -> usize {
        self.rooms.len() - 1
    }

    /// The search that reaches what a player can before any boss, and before the exit.
    pub(super) fn before_the_end(&self, floor: &SeedGraph<'_>) -> Tree {
        let mut is_an_end: Table<VertexId, bool> = Table::filled(floor.nodes.len(), false);
        for &room in self.bosses.iter().chain([&floor.exit]) {
            is_an_end[room] = true;
        }
        let leads = |from, step: Step| floor.leads(from, step) && !is_an_end[step.to];
        breadth_first(&floor.graph, [floor.start], leads)
    }
}

/// One of the first walks with the fewest hops, through no secret door if that costs no hop.
fn main_path(floor: &SeedGraph<'_>, stream: &mut Stream) -> Path {
    // The order of the links breaks ties.
    let mut order: Table<EdgeId, EdgeId> = floor.links.ids().collect();
    stream.shuffle(&mut order);
    let graph = graph_of(floor.nodes.len(), order.iter().map(|&link| &floor.links[link]));
    let search = |finds_secrets: bool| {
        let leads = |from, step: Step| {
            let edge = order[step.edge];
            floor.leads(from, Step { edge, ..step })
                && (finds_secrets || !floor.links[edge].is_secret)
        };
        hops(&graph, [floor.start], |node| floor.is_room(node), leads)
    };
    let mut found = search(true);
    if floor.links.iter().any(|link| link.is_secret) {
        let in_the_open = search(false);
        if in_the_open.distance(floor.exit) == found.distance(floor.exit) {
            found = in_the_open;
        }
    }
    let mut path = found.path_to(floor.exit).expect("the mission is proved");
    for edge in &mut path.edges {
        *edge = order[*edge];
    }
    path
}

/// That of the `main` path, and each other room before the exit that a player can come upon first.
/// None has a drawn role.
fn last_rooms(floor: &SeedGraph<'_>, main: VertexId) -> Vec<VertexId> {
    if floor.drawn_role(main).is_some() {
        return Vec::new();
    }
    let comes_from = |to, step: Step| floor.leads(step.to, Step { edge: step.edge, to });
    let to_the_exit = floor.hops(floor.exit, comes_from);
    let is_last = |node| floor.is_room(node) && to_the_exit.distance(node) == Some(1);
    let onward = |from, step| !is_last(from) && floor.leads(from, step);
    let before = breadth_first(&floor.graph, [floor.start], onward);
    let is_other =
        |&room: &VertexId| room != main && is_last(room) && floor.drawn_role(room).is_none();
    [main].into_iter().chain(before.order().iter().copied().filter(is_other)).collect()
}
