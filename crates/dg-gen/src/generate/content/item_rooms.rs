//! Hands out the rooms in which items lie, best first.

use std::cmp::Reverse;
use std::collections::VecDeque;

use dg_core::Stream;
use dg_graph::{Components, Graph, Step, VertexId, breadth_first, components, hops};

use super::furnished::Furnished;
use crate::table::Table;
use crate::{LinkId, NodeId, Role, RoomId};

/// A side room deeper than this is no better a hiding place, only a longer walk.
const DEEP_ENOUGH: u32 = 4;
/// How many of a region's best rooms are compared, besides those near the lock.
const CHOICES_A_REGION: usize = 16;

/// For each region, its rooms of one kind. They go to the back as they are used.
type ByRegion = Vec<VecDeque<RoomId>>;

/// Where the doors that one key opens stand.
#[derive(Clone)]
pub(super) struct Lock {
    /// A node from which the player comes to them.
    pub(super) before: NodeId,
    /// The rooms within a hop, which are poor places for the key.
    pub(super) near: Vec<RoomId>,
}

pub(super) struct ItemRooms<'a> {
    floors: &'a Furnished,
    /// Off the main path and on it, before the bosses.
    aside: ByRegion,
    along: ByRegion,
    /// Off the main path, but no sooner than a boss.
    beyond: ByRegion,
    /// For each room, the items that it holds.
    loads: Table<NodeId, usize>,
    /// What two-way links join without a secret. A drawn floor may fall into several such parts,
    /// and a player who has left one may never come back.
    two_way: Components,
}

impl<'a> ItemRooms<'a> {
    pub(super) fn new(floors: &'a Furnished, graph: &Graph, stream: &mut Stream) -> ItemRooms<'a> {
        let parts = &floors.parts;
        let main_links = parts.floors.iter().flat_map(|floor| &floor.main_path);
        let ends = |&id: &LinkId| [parts.links[id].from.into(), parts.links[id].to.into()];
        let search = floors.first_walk(graph, main_links.flat_map(ends));
        let depth = |room: RoomId| search.distance(room.into()).unwrap_or(0);

        let mut is_barred = floors.closed_rooms();
        is_barred[parts.floors[0].start] = true;
        let mut rooms: Vec<RoomId> = parts.rooms().filter(|&room| !is_barred[room]).collect();
        stream.shuffle(&mut rooms);
        let is_helped = helped_by_a_way_back(floors, graph);
        rooms.sort_by_cached_key(|&room| {
            let is_dead_end = graph.degree(room.into()) == 1;
            // A deep dead end that is no prize would otherwise not pay.
            let is_unpaid = is_dead_end && depth(room) > 1 && parts.room(room).role != Role::Prize;
            Reverse((is_helped[room], is_unpaid, is_dead_end, depth(room).min(DEEP_ENOUGH)))
        });

        let is_boss = |node: VertexId| {
            parts.nodes[node].room.as_ref().is_some_and(|it| it.role == Role::Boss)
        };
        let before_bosses =
            breadth_first(graph, parts.floors.iter().map(|floor| floor.start.into()), |_, step| {
                !is_boss(step.to) && !parts.links[step.edge].kind.is_shaft()
            });
        let [mut aside, mut along, mut beyond] =
            [(); 3].map(|()| vec![VecDeque::new(); floors.cuts.len() + 1]);
        for room in rooms {
            let regions = match (before_bosses.distance(room.into()).is_some(), depth(room) > 0) {
                (true, true) => &mut aside,
                (true, false) => &mut along,
                (false, true) => &mut beyond,
                (false, false) => continue,
            };
            regions[floors.regions[room]].push_back(room);
        }
        let two_way = components(graph, |_, step| {
            !parts.links[step.edge].secret && floors.opens_from(step.edge.into()).is_none()
        });
        let loads = Table::filled(parts.nodes.len(), 0);
        ItemRooms { floors, aside, along, beyond, loads, two_way }
    }

    /// A room for the key to a lock that leads out of that `region`, off the main path if there is any.
    pub(super) fn for_a_key(&mut self, region: usize, lock: &Lock) -> Option<RoomId> {
        let ItemRooms { floors, aside, along, beyond, loads, two_way } = self;
        let is_at_hand = |room: RoomId| two_way.of(room.into()) == two_way.of(lock.before.into());
        [aside, along, beyond]
            .into_iter()
            .find_map(|rooms| take(&mut rooms[..=region], &lock.near, is_at_hand, floors, loads))
    }

    /// A side room for each of that many objectives, spread evenly over the regions that have any, the
    /// last in the last.
    pub(super) fn for_objectives(&mut self, count: usize) -> Option<Vec<RoomId>> {
        let ItemRooms { floors, aside, beyond, loads, two_way, .. } = self;
        let exit = floors.parts.floors[floors.parts.floors.len() - 1].exit;
        for rooms in aside.iter_mut().chain(beyond.iter_mut()) {
            rooms.retain(|&room| two_way.of(room.into()) == two_way.of(exit.into()));
        }
        let rooms = if aside.iter().all(VecDeque::is_empty) { beyond } else { aside };
        let regions: Vec<usize> = (0..rooms.len()).filter(|&it| !rooms[it].is_empty()).collect();
        let room = |number: usize| {
            let &region = regions.get((number * regions.len()).checked_sub(1)? / count)?;
            take(&mut rooms[..=region], &[], |_| true, floors, loads)
        };
        let mut chosen: Vec<RoomId> = (1..=count).map(room).collect::<Option<_>>()?;
        // One may need the one before, which then must not lie further on.
        chosen.sort_by_key(|&room| (floors.parts.nodes[room].floor, floors.regions[room]));
        Some(chosen)
    }
}

/// The least used room of the `regions` that `is_at_hand`. Among those it prefers one on the floor of the `near` rooms
/// that is not among them, and then the best of the latest region.
fn take(
    regions: &mut [VecDeque<RoomId>],
    near: &[RoomId],
    is_at_hand: impl Fn(RoomId) -> bool,
    floors: &Furnished,
    loads: &mut Table<NodeId, usize>,
) -> Option<RoomId> {
    let floor_of = |&room: &RoomId| floors.parts.nodes[room].floor;
    let floor = near.first().map(floor_of);
    let mut best = None;
    'search: for (region, rooms) in regions.iter().enumerate().rev() {
        let at_hand = rooms.iter().enumerate().filter(|&(_, &room)| is_at_hand(room));
        for (position, room) in at_hand.take(near.len() + CHOICES_A_REGION) {
            let is_elsewhere = floor.is_some_and(|floor| floor_of(room) != floor);
            let faults = (loads[*room], is_elsewhere, near.contains(room));
            if best.is_none_or(|(least, _, _)| faults < least) {
                best = Some((faults, region, position));
            }
            if faults == (0, false, false) {
                break 'search;
            }
        }
    }
    let (_, region, position) = best?;
    let room = regions[region].remove(position)?;
    regions[region].push_back(room);
    loads[room] += 1;
    Some(room)
}

/// For each node, whether a shortcut or a bolt shortens its way to the last exit, and so to the next
/// lock.
fn helped_by_a_way_back(floors: &Furnished, graph: &Graph) -> Table<NodeId, bool> {
    if floors.found.ways_back() == 0 {
        return Table::filled(graph.vertex_count(), false);
    }
    let parts = &floors.parts;
    let exit = parts.floors[parts.floors.len() - 1].exit;
    // These searches run against the player's direction.
    let to_exit = |with_ways_back: bool| {
        let leads = |_, step: Step| {
            floors
                .opens_from(step.edge.into())
                .is_none_or(|end| with_ways_back && end == step.to.into())
        };
        hops(graph, [exit.into()], |node| parts.nodes[node].is_room(), leads)
    };
    let (with, without) = (to_exit(true), to_exit(false));
    graph.vertices().map(|node| with.distance(node) < without.distance(node)).collect()
}
