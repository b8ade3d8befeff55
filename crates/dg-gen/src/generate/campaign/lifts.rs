//! Lifts between rooms that lie one above the other.

use dg_core::Stream;
use dg_geom::{Bounds, SpatialIndex};
use dg_graph::hops;

use crate::error::Shortfall;
use crate::generate::assemble::tidy;
use crate::generate::locks::Unlocked;
use crate::{Dungeon, Link, LinkKind, Requirement, Role, Room, RoomId};

/// Shares `count` lifts evenly among the pairs of floors, at most one to a room.
pub(super) fn add(
    unlocked: &mut Unlocked,
    count: usize,
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    if count == 0 {
        return Ok(());
    }
    let (dungeon, regions) = (&mut unlocked.dungeon, &unlocked.regions);
    let mut is_taken = vec![false; dungeon.nodes.len()];
    unlocked.vaults.iter().for_each(|vault| is_taken[vault.index()] = true);
    let (mut shafts, progress) = (shafts(dungeon), progress(dungeon));
    for between in &mut shafts {
        stream.shuffle(between);
        // Taken from the back. Each cut that a lift crosses gives that gate another door.
        between.sort_by_key(|lift| {
            let (from, to) = (lift.from.index(), lift.to.index());
            std::cmp::Reverse((regions[to] - regions[from], progress[to] - progress[from]))
        });
    }
    stream.shuffle(&mut shafts);

    let mut built = 0;
    while built < count && !shafts.is_empty() {
        shafts.retain_mut(|between| {
            let is_free = |lift: &Link| !is_taken[lift.from.index()] && !is_taken[lift.to.index()];
            let Some(lift) =
                std::iter::from_fn(|| between.pop()).find(is_free).filter(|_| built < count)
            else {
                return false;
            };
            (is_taken[lift.from.index()], is_taken[lift.to.index()]) = (true, true);
            dungeon.links.push(lift);
            built += 1;
            true
        });
    }
    dungeon.derived = Default::default();
    Requirement::Lifts.demand(count, built)
}

/// For each node, its hops from the first start less its hops to the last exit. A side branch has
/// the value of the room that it hangs on, so a lift's gain in it is twice the hops that it skips.
fn progress(dungeon: &Dungeon) -> Vec<i64> {
    let (graph, floors) = (dungeon.graph(), &dungeon.floors);
    let search = |from: RoomId| {
        hops(graph, [from.into()], |node| dungeon.nodes[node.index()].is_room(), |_, _| true)
    };
    let ends = [floors[0].start, floors[floors.len() - 1].exit].map(search);
    let hops = |end: usize, node| ends[end].distance(node).map_or(0, i64::from);
    graph.vertices().map(|node| hops(0, node) - hops(1, node)).collect()
}

/// For each floor, the lifts that could lead from it to the next.
fn shafts(dungeon: &Dungeon) -> Vec<Vec<Link>> {
    let mut floors: Vec<Vec<Room<'_>>> = vec![Vec::new(); dungeon.floors.len()];
    for room in dungeon.rooms().filter(|room| !matches!(room.role(), Role::Start | Role::Exit)) {
        floors[room.floor()].push(room);
    }
    let between = |(pair, frame): (&[Vec<Room<'_>>], &crate::Floor)| {
        let mut index = SpatialIndex::new(frame.bounds, pair[0].len());
        for room in &pair[0] {
            index.insert(room.outline().bounds());
        }
        let mut lifts = Vec::new();
        for &below in &pair[1] {
            index.for_each(below.outline().bounds(), |above| {
                lifts.extend(lift(pair[0][above], below))
            });
        }
        lifts
    };
    floors.windows(2).zip(&dungeon.floors).map(between).collect()
}

/// A lift in the middle of what two rooms share, if a corridor's width of floor fits there in both.
fn lift(above: Room<'_>, below: Room<'_>) -> Option<Link> {
    let [a, b] = [above, below].map(|room| room.outline().bounds());
    let at = tidy(Bounds { min: a.min.max(b.min), max: a.max.min(b.max) }.center());
    let fits = |room: Room<'_>| room.outline().depth(at) >= room.spec().corridors.width / 2.0;
    (fits(above) && fits(below))
        .then(|| Link::new(LinkKind::Lift, above.id().into(), below.id().into(), vec![at]))
}
