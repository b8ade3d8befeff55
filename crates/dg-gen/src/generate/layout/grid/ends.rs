//! Chooses the start and the exit of a floor that needs no plan.

use dg_core::Stream;
use dg_geom::DVec2;
use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::rooms::Rooms;
use crate::table::Pair;

/// The rooms that the tree is steered by.
pub(super) struct Ends {
    pub(super) start: VertexId,
    /// A hall far from the start, and the room behind it that should become the exit.
    pub(super) boss_and_exit: Option<Pair>,
}

/// Picks a hall for the boss across the floor from the start. If that is not given, the hall lies
/// toward a random side and the start on the far rim.
pub(super) fn foresee(
    pairs: &Graph,
    start: Option<VertexId>,
    rooms: &Rooms,
    stream: &mut Stream,
) -> Ends {
    let center = |room: VertexId| rooms[room].center;
    let angle = stream.between(0.0, std::f64::consts::TAU);
    let side = DVec2::new(libm::cos(angle), libm::sin(angle));
    let remoteness = |room| match start {
        Some(start) => 2.0 * ((center(room) - center(start)) / rooms.bounds.size()).length(),
        None => (center(room) / rooms.bounds.size()).dot(side),
    };
    let others = pairs.vertices().filter(|&room| Some(room) != start);
    let hall = best(others, |room| rooms.boss_fitness(room) + 0.6 * remoteness(room))
        .unwrap_or(VertexId(0));
    let far_rim = || best(pairs.vertices(), |room| center(room).distance_squared(center(hall)));
    let start = start.or_else(far_rim).unwrap_or(hall);

    let behind = pairs.steps(hall).iter().map(|step| step.to).filter(|&room| room != start);
    let exit = best(behind, |room| {
        center(room).distance(center(start)) / rooms.cell - 3.0 * rooms.boss_fitness(room)
    });
    Ends { start, boss_and_exit: exit.map(|exit| (hall, exit)) }
}

/// The way through the finished tree to a dead end that is far in hops and in space, and lies
/// behind a room fit for a boss.
pub(super) fn main_path(tree: &Graph, start: VertexId, least_hops: usize, rooms: &Rooms) -> Path {
    let search = breadth_first(tree, [start], |_, _| true);
    let center = |room: VertexId| rooms[room].center;
    let hops = |room| f64::from(search.distance(room).unwrap_or(0));
    let deepest = search.order().last().map_or(1.0, |&room| hops(room));
    let dead_ends = tree.vertices().filter(|&room| room != start && tree.degree(room) == 1);
    let exit = best(dead_ends, |room| {
        let distance = center(room).distance(center(start)) / rooms.bounds.size().length();
        let too_near = if hops(room) < least_hops as f64 { 100.0 } else { 0.0 };
        hops(room) / deepest - too_near
            + distance
            + 2.5 * rooms.boss_fitness(tree.steps(room)[0].to)
    });
    exit.and_then(|exit| search.path_to(exit)).expect("a tree has two dead ends")
}

fn best(
    among: impl Iterator<Item = VertexId>,
    score: impl Fn(VertexId) -> f64,
) -> Option<VertexId> {
    among.map(|room| (score(room), room)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, room)| room)
}
