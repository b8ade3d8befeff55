//! Hands out the game's tags.

use dg_core::Stream;

use super::whereabouts::Whereabouts;
use crate::error::Shortfall;
use crate::model::Parts;
use crate::spec::{Place, Tag};
use crate::{Requirement, Role, RoomId};

/// Puts each tag on its count of rooms, preferring those that have the fewest tags and no role.
pub(super) fn assign(
    floor: &mut Parts,
    whereabouts: &Whereabouts,
    tags: &[Tag],
    stream: &mut Stream,
) -> Result<(), Shortfall> {
    for tag in tags {
        let along = whereabouts.along.iter().copied();
        let aside = whereabouts.aside.iter().copied();
        let mut rooms: Vec<RoomId> = match tag.place {
            Place::Anywhere => along.chain(aside).collect(),
            Place::MainPath => along.collect(),
            Place::BeforeBoss => along.rev().skip(1).take(1).collect(),
            Place::Side => aside.collect(),
            Place::DeadEnd => aside.filter(|&room| whereabouts.is_dead_end[room]).collect(),
        };
        let count = tag.count as usize;
        Requirement::Tags.demand(count, rooms.len())?;
        stream.shuffle(&mut rooms);
        rooms.sort_by_key(|&id| {
            let room = floor.room(id);
            (room.tags.len(), room.role != Role::Empty)
        });
        for &room in &rooms[..count] {
            floor.room_mut(room).tags.push(tag.name.clone());
        }
    }
    Ok(())
}
