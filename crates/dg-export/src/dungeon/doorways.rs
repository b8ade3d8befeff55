//! The places where a corridor can be shut.

use std::collections::BTreeMap;

use dg_gen::{LinkId, RoomId};

use super::ShownFloor;
use super::puzzle::Station;

/// A lock within this share of the corridor width from a room's door is on that door.
const AT_THE_DOOR: f64 = 0.25;

pub(super) struct Doorway {
    pub(super) station: Station,
    pub(super) link: LinkId,
    pub(super) room: Option<RoomId>,
    /// Whether its link's lock stands here.
    pub(super) is_locked: bool,
}

impl ShownFloor<'_> {
    pub(super) fn is_at_door(&self, distance: f64) -> bool {
        distance < AT_THE_DOOR * self.corridor_width
    }

    /// The doors of the rooms, then the locks that stand on none of them, then a door for each
    /// one-way corridor that still has none.
    pub(super) fn doorways(&self) -> Vec<Doorway> {
        let mut locks: BTreeMap<_, _> = self
            .lock_places()
            .map(|(id, link, distance)| (id, Station::along(link, distance)))
            .collect();
        let mut doorways = Vec::new();
        for &room in &self.rooms {
            for door in room.doors() {
                let is_near = |lock: &Station| self.is_at_door(lock.at.distance(door.at));
                let is_locked = locks.get(&door.link).is_some_and(is_near);
                if is_locked {
                    locks.remove(&door.link);
                }
                let leaves =
                    self.dungeon.link(door.link).is_some_and(|link| link.from == room.id().into());
                let onward = if leaves { door.outward } else { -door.outward };
                let station = Station { at: door.at, onward };
                doorways.push(Doorway {
                    station,
                    link: door.link,
                    room: Some(room.id()),
                    is_locked,
                });
            }
        }
        let alone = |(link, station)| Doorway { station, link, room: None, is_locked: true };
        doorways.extend(locks.into_iter().map(alone));
        for &(id, link) in &self.corridors {
            let meets_room =
                [link.from, link.to].iter().any(|&end| self.dungeon.room(end).is_some());
            if link.one_way && !link.is_locked() && !meets_room {
                let station = Station::along(link, link.length() / 2.0);
                doorways.push(Doorway { station, link: id, room: None, is_locked: false });
            }
        }
        doorways
    }
}
