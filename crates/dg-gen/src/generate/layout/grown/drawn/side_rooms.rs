//! Ties the rooms that make up `rooms.count` to the drawn ones, in small trees.

use dg_core::Stream;
use dg_graph::VertexId;

use super::course::Course;
use super::seed_graph::{SeedGraph, Stretch, graph_of};
use crate::Requirement;
use crate::error::Shortfall;
use crate::spec::DrawnLinkKind;
use crate::table::{Id, Table};

/// A room with this many doors takes a side room only if no other can. Any shape holds them.
const ENOUGH_DOORS: usize = 4;
/// How often a side room lies behind the one before.
const CHANCE_TO_GO_DEEPER: f64 = 0.4;

/// They lie before the bosses, and leave the drawn dead ends as they are, wherever they can.
pub(super) fn add(
    floor: &mut SeedGraph<'_>,
    course: &Course,
    most_doors: &Table<VertexId, usize>,
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    if floor.side_rooms == 0 {
        return Ok(());
    }
    let first = floor.rooms - floor.side_rooms;
    let mut doors: Table<VertexId, usize> =
        floor.rooms().map(|it| floor.graph.degree(it)).collect();
    let enough = |room: VertexId| most_doors[room].min(ENOUGH_DOORS);
    let before_the_end = course.before_the_end(floor);
    let is_a_good_host = |&room: &VertexId| {
        let is_a_dead_end = doors[room] == 1 && room != floor.start;
        before_the_end.distance(room).is_some() && doors[room] < enough(room) && !is_a_dead_end
    };
    let mut hosts: Vec<VertexId> = floor.rooms().filter(is_a_good_host).collect();
    if hosts.is_empty() {
        let has_wall_left = |&room: &VertexId| room != floor.exit && doors[room] < most_doors[room];
        let any = floor.rooms().take(first).filter(has_wall_left);
        let best = any.min_by_key(|&room| (before_the_end.distance(room).is_none(), doors[room]));
        hosts.push(best.ok_or(Requirement::RoomCount.missed(floor.rooms, first))?);
    }
    for room in (first..floor.rooms).map(VertexId::at) {
        Requirement::RoomCount
            .demand(floor.rooms, if hosts.is_empty() { room.index() } else { floor.rooms })?;
        let goes_deeper = room.index() > first && stream.chance(CHANCE_TO_GO_DEEPER);
        let position = if goes_deeper { hosts.len() - 1 } else { stream.below(hosts.len()) };
        let host = hosts[position];
        floor.links.push(Stretch::open((host, room), DrawnLinkKind::Any));
        doors[host] += 1;
        doors[room] += 1;
        if doors[host] >= enough(host) {
            hosts.swap_remove(position);
        }
        hosts.extend((enough(room) > 1).then_some(room));
    }
    floor.graph = graph_of(floor.nodes.len(), floor.links.iter());
    Ok(())
}
