//! Finds the cuts of a drawn graph on which a lock can stand.
//!
//! One-way and secret links split a floor into *parts* that plain links hold together. A cut will do
//! if its doors all leave one part, and what lies before it of that part is in one piece. A key
//! there can be fetched from wherever the player is.

use dg_core::Stream;
use dg_graph::{Step, VertexId, breadth_first, components};

use super::closed::Closed;
use super::course::Course;
use super::seed_graph::SeedGraph;
use crate::generate::layout::joined::Joined;
use crate::generate::topology::{Cut, LockCounts, Slices, slices};
use crate::table::Table;

/// A cut that will do.
struct Place {
    /// The slice that it leads into.
    slice: usize,
    doors: usize,
    /// Whether a room before it can hold a key. If not, a small key can lie in the start.
    has_key_room: bool,
}

/// The region of each node, and as many of the `wanted` cuts as the graph allows. They lie before
/// the last boss, unless that leaves too few.
pub(super) fn choose(
    floor: &SeedGraph<'_>,
    course: &Course,
    closed: &Closed,
    wanted: LockCounts,
    stream: &mut Stream,
) -> (Table<VertexId, usize>, Vec<Cut>) {
    if wanted.gates + wanted.small_keys == 0 {
        return (Table::filled(floor.nodes.len(), 0), Vec::new());
    }
    let slice_of =
        slices(&floor.graph, floor.start, floor.exit, |from, step| floor.leads(from, step));
    let is_closed = closed.rooms(floor);
    let places = places(floor, course, &is_closed, &slice_of);
    let path = course.main_path.vertices.iter().copied();
    let aside = breadth_first(&floor.graph, path, |_, step| {
        !is_closed[step.to] && floor.links[step.edge].is_plain()
    });

    let mut among = |places: &[Place], has_boss: bool| {
        let merged = |&slice: &usize| places.partition_point(|place| place.slice <= slice);
        let of_room: Table<VertexId, usize> = slice_of.iter().map(merged).collect();
        let mut doors: Vec<usize> =
            [0].into_iter().chain(places.iter().map(|it| it.doors)).collect();
        // `Slices` keeps the last for the exit behind a boss.
        doors.extend(has_boss.then_some(0));
        let mut side_depths = vec![0; doors.len()];
        for &node in aside.order() {
            side_depths[of_room[node]] = aside.distance(node).unwrap_or(0);
        }
        let has_key_room = places.first().is_some_and(|place| place.has_key_room);
        side_depths[0] = if has_key_room { side_depths[0].max(1) } else { 0 };
        let slices = Slices { of_room, doors, side_depths };
        let cuts = slices.choose(wanted, has_boss, stream);
        (slices.regions(&cuts), cuts.into_iter().map(|(_, cut)| cut).collect::<Vec<Cut>>())
    };
    if let Some(boss) = course.bosses.iter().map(|&boss| slice_of[boss]).max() {
        let (regions, cuts) = among(&places[..places.partition_point(|it| it.slice <= boss)], true);
        let found = LockCounts::of_cuts(&cuts);
        if found.small_keys == wanted.small_keys && found.gates >= wanted.gates.min(1) {
            return (regions, cuts);
        }
    }
    among(&places, false)
}

fn places(
    floor: &SeedGraph<'_>,
    course: &Course,
    is_closed: &Table<VertexId, bool>,
    slice_of: &Table<VertexId, usize>,
) -> Vec<Place> {
    let parts = components(&floor.graph, |_, step| floor.links[step.edge].is_plain());
    let part = |node: VertexId| parts.labels()[node.index()] as usize;
    let before_the_end = course.before_the_end(floor);
    let may_hold_a_key = |node| {
        let is_in_time = !course.is_on_the_path[node] || before_the_end.distance(node).is_some();
        floor.is_room(node) && node != floor.start && !is_closed[node] && is_in_time
    };
    let mut nodes: Vec<VertexId> = floor.graph.vertices().collect();
    nodes.sort_by_key(|&node| slice_of[node]);

    // For each part, as far as it lies before the next cut.
    let (mut pieces, mut has_key_room) = (vec![0_i32; parts.count()], vec![false; parts.count()]);
    let mut joined = Joined::new(nodes.len());
    let mut places = Vec::new();
    for members in nodes.chunk_by(|&a, &b| slice_of[a] == slice_of[b]) {
        let slice = slice_of[members[0]];
        let mut doors: Vec<(VertexId, Step)> = Vec::new();
        for &node in members {
            pieces[part(node)] += 1;
            has_key_room[part(node)] |= may_hold_a_key(node);
            for &step in floor.graph.steps(node) {
                if slice_of[step.to] > slice {
                    doors.extend(floor.leads(node, step).then_some((node, step)));
                } else if floor.links[step.edge].is_plain() && joined.join((node, step.to)) {
                    pieces[part(node)] -= 1;
                }
            }
        }
        let Some(home) = doors.first().map(|&(node, _)| part(node)) else { continue };
        let takes_a_lock = |&(node, step): &(VertexId, Step)| {
            floor.links[step.edge].is_two_way()
                && part(node) == home
                && (floor.is_room(node) || floor.is_room(step.to))
        };
        let serves_a_small_key = places.is_empty() && home == part(floor.start);
        if pieces[home] == 1
            && doors.iter().all(takes_a_lock)
            && (has_key_room[home] || serves_a_small_key)
        {
            places.push(Place {
                slice: slice + 1,
                doors: doors.len(),
                has_key_room: has_key_room[home],
            });
        }
    }
    places
}
