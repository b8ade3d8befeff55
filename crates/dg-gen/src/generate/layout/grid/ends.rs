//! Chooses the start and the exit of a floor that needs no plan.

use dg_core::Stream;
use dg_graph::{Graph, Path, VertexId, breadth_first};

use super::rooms::Rooms;
use crate::generate::topology::Finale;
use crate::table::Id;

/// How much it counts for an exit, beside its hops and its distance of 0 to 1 each, that the room
/// before it is large.
const FOR_A_LARGE_BOSS: f64 = 2.5;

/// The room farthest from the finale, or else from a random one.
pub(super) fn start(finale: Option<&Finale>, rooms: &Rooms, stream: &mut Stream) -> VertexId {
    let somewhere = VertexId::at(stream.below(rooms.len()));
    let opposite = rooms[finale.map_or(somewhere, |finale| finale.bosses[0])].center;
    let others = rooms.ids().filter(|&room| finale.is_none_or(|finale| !finale.holds(room)));
    let farthest = best(others, |room| rooms[room].center.distance_squared(opposite));
    farthest.expect("a finale leaves other rooms")
}

/// The way through the finished tree to the finale's exit, if that has become a dead end. Otherwise
/// it leads to one that is far in hops and in space, and lies behind a room fit for a boss.
pub(super) fn main_path(
    tree: &Graph,
    start: VertexId,
    finale: Option<&Finale>,
    least_hops: usize,
    rooms: &Rooms,
) -> Path {
    let search = breadth_first(tree, [start], |_, _| true);
    let any_exit = || {
        let center = |room: VertexId| rooms[room].center;
        let hops = |room| f64::from(search.distance(room).unwrap_or(0));
        let deepest = search.order().last().map_or(1.0, |&room| hops(room));
        let sizes = rooms.sizes();
        let dead_ends = tree.vertices().filter(|&room| room != start && tree.degree(room) == 1);
        best(dead_ends, |room| {
            let distance = center(room).distance(center(start)) / rooms.bounds.size().length();
            let too_near = if hops(room) < least_hops as f64 { 100.0 } else { 0.0 };
            hops(room) / deepest - too_near
                + distance
                + FOR_A_LARGE_BOSS * sizes[tree.steps(room)[0].to]
        })
    };
    let exit = finale.map(|it| it.exit).filter(|&exit| tree.degree(exit) == 1).or_else(any_exit);
    exit.and_then(|exit| search.path_to(exit)).expect("a tree has two dead ends")
}

fn best(
    among: impl Iterator<Item = VertexId>,
    score: impl Fn(VertexId) -> f64,
) -> Option<VertexId> {
    among.map(|room| (score(room), room)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, room)| room)
}
