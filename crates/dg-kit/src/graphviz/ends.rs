//! Chooses the start and the exit of a drawing that names none.

use std::cmp::Reverse;

use dg_gen::Role;
use dg_gen::graph::{Graph, Step, VertexId, breadth_first, hops};
use dg_gen::spec::{DrawnLink, DrawnRoom};

/// Of the rooms that have no role and are always there, the start is the one called so, or else the
/// first. The exit is the one called so, or else the farthest, behind a boss if one is drawn. `ends`
/// has the positions of each link's `from` and `to`.
///
/// The error is the position of a boss behind which no exit can lie.
pub(super) fn choose(
    rooms: &mut [DrawnRoom],
    links: &[DrawnLink],
    ends: &[(u32, u32)],
) -> Result<(), usize> {
    let is_free = |room: &DrawnRoom| room.role.is_none() && !room.junction && room.chance >= 1.0;
    let with = |rooms: &[DrawnRoom], role| rooms.iter().position(|room| room.role == Some(role));
    for role in [Role::Start, Role::Exit] {
        let is_called =
            |room: &DrawnRoom| is_free(room) && room.name.eq_ignore_ascii_case(role.name());
        if let Some(room) = with(rooms, role).or_else(|| rooms.iter().position(is_called)) {
            rooms[room].role = Some(role);
        }
    }
    let Some(start) = with(rooms, Role::Start).or_else(|| rooms.iter().position(is_free)) else {
        return Ok(());
    };
    rooms[start].role = Some(Role::Start);
    let Ok(graph) = Graph::from_pairs(rooms.len(), ends.iter().copied()) else { return Ok(()) };
    if with(rooms, Role::Exit).is_some() {
        return Ok(());
    }
    // The way to the exit may rely on no secret, and on no room that is there by chance.
    let is_sure = |from: VertexId, Step { edge, to }| {
        let link = &links[edge.index()];
        let is_forward = ends[edge.index()].0 == from.0;
        (is_forward || !link.one_way) && !link.secret && rooms[to.index()].chance >= 1.0
    };
    let start = [VertexId(start as u32)];
    let tree = hops(&graph, start, |at| !rooms[at.index()].junction, is_sure);
    let is_boss = |at: VertexId| rooms[at.index()].role == Some(Role::Boss);
    let before =
        breadth_first(&graph, start, |from, step| is_sure(from, step) && !is_boss(step.to));
    let boss = graph.vertices().find(|&at| is_boss(at) && tree.distance(at).is_some());
    let is_behind = |at| tree.distance(at).is_some() && before.distance(at).is_none();
    let free = graph.vertices().filter(|at| is_free(&rooms[at.index()]));
    let fit = free.filter(|&at| boss.is_none() || is_behind(at));
    match (fit.min_by_key(|&at| Reverse(tree.distance(at))), boss) {
        (Some(exit), _) => rooms[exit.index()].role = Some(Role::Exit),
        (None, Some(boss)) => return Err(boss.index()),
        (None, None) => {}
    }
    Ok(())
}
