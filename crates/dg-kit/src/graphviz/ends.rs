//! Chooses the start and the exit of a drawing that names none.

use std::cmp::Reverse;

use dg_gen::Role;
use dg_gen::graph::{Graph, Step, VertexId, hops};
use dg_gen::spec::{DrawnLink, DrawnRoom};

/// The start is the first room, and the exit the one farthest from it, of those that have no role
/// and are always there. `ends` has the positions of each link's `from` and `to`.
pub(super) fn choose(rooms: &mut [DrawnRoom], links: &[DrawnLink], ends: &[(u32, u32)]) {
    let is_free = |room: &DrawnRoom| room.role.is_none() && !room.junction && room.chance >= 1.0;
    let with = |rooms: &[DrawnRoom], role| rooms.iter().position(|room| room.role == Some(role));
    let Some(start) = with(rooms, Role::Start).or_else(|| rooms.iter().position(is_free)) else {
        return;
    };
    rooms[start].role = Some(Role::Start);
    let Ok(graph) = Graph::from_pairs(rooms.len(), ends.iter().copied()) else { return };
    if with(rooms, Role::Exit).is_some() {
        return;
    }
    // The way to the exit may rely on no secret, and on no room that is there by chance.
    let is_sure = |from: VertexId, Step { edge, to }| {
        let link = &links[edge.index()];
        let is_forward = ends[edge.index()].0 == from.0;
        (is_forward || !link.one_way) && !link.secret && rooms[to.index()].chance >= 1.0
    };
    let tree = hops(&graph, [VertexId(start as u32)], |at| !rooms[at.index()].junction, is_sure);
    let free = graph.vertices().filter(|at| is_free(&rooms[at.index()]));
    if let Some(exit) = free.min_by_key(|&at| Reverse(tree.distance(at))) {
        rooms[exit.index()].role = Some(Role::Exit);
    }
}
