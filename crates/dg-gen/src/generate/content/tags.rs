//! Hands out the game's tags.

use dg_core::Stream;
use dg_graph::Graph;

use super::furnished::Furnished;
use super::whereabouts::Whereabouts;
use crate::error::Shortfall;
use crate::spec::{Place, Tag};
use crate::{Requirement, Role, RoomId};

/// Puts each tag on its count of rooms. Traps and bosses come last, and before that it prefers rooms
/// that have the fewest tags, can be walked into, and have no role. A tag goes only
/// to a room that `may_carry` it, by its position.
pub(super) fn assign(
    floor: &mut Furnished,
    graph: &Graph,
    whereabouts: &Whereabouts,
    (tags, may_carry): (&[Tag], impl Fn(RoomId, usize) -> bool),
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    if tags.is_empty() {
        return Ok(());
    }
    let is_closed = floor.closed_rooms();
    let search = floor.first_walk(graph, [floor.parts.floors[0].start.into()]);
    let depth = |node| search.distance(node).unwrap_or(0);
    let greatest = graph.vertices().map(depth).max().unwrap_or(0);
    let mut tags: Vec<(usize, &Tag)> = tags.iter().enumerate().collect();
    let choices = |(position, tag): (usize, &Tag), floor: &Furnished| {
        let mut rooms = rooms_in(tag.place, floor, graph, whereabouts);
        rooms.retain(|&room| {
            tag.admits_depth(depth(room.into()), greatest) && may_carry(room, position)
        });
        // A drawn tag of the same name is one more, and no part of the count.
        rooms.retain(|&room| !floor.parts.room(room).tags.contains(&tag.name));
        rooms
    };
    // Those with the least choice go first, so that fewer rooms get two.
    tags.sort_by_cached_key(|&tag| choices(tag, floor).len());

    for (position, tag) in tags {
        let mut rooms = choices((position, tag), floor);
        let count = tag.count as usize;
        Requirement::Tags.demand(count, rooms.len())?;
        if tag.place == Place::BeforeBoss {
            let last_boss = whereabouts.bosses.iter().map(|&boss| depth(boss.into())).max();
            rooms.sort_by_key(|&room| Some(depth(room.into())) > last_boss);
        } else {
            stream.shuffle(&mut rooms);
            rooms.sort_by_key(|&id| {
                let room = floor.parts.room(id);
                let is_deadly = matches!(room.role, Role::Trap | Role::Boss);
                (is_deadly, room.tags.len(), is_closed[id], room.role != Role::Empty)
            });
        }
        for &room in &rooms[..count] {
            floor.parts.room_mut(room).tags.push(tag.name.clone());
        }
    }
    Ok(())
}

fn rooms_in(
    place: Place,
    floor: &Furnished,
    graph: &Graph,
    whereabouts: &Whereabouts,
) -> Vec<RoomId> {
    let along = whereabouts.along.iter().copied();
    let aside = whereabouts.aside.iter().copied();
    match place {
        Place::Anywhere => along.chain(aside).collect(),
        Place::MainPath => along.collect(),
        Place::Side => aside.collect(),
        Place::DeadEnd => aside.filter(|&room| whereabouts.is_dead_end[room]).collect(),
        Place::BeforeBoss => {
            let bosses = &whereabouts.bosses;
            let beside = |&boss: &RoomId| floor.parts.neighbours(graph, boss);
            let beside_a_boss: Vec<RoomId> = bosses.iter().flat_map(beside).collect();
            // That of the main path comes first.
            let rooms = along.rev().chain(aside.rev());
            rooms.filter(|room| beside_a_boss.contains(room) && !bosses.contains(room)).collect()
        }
    }
}
