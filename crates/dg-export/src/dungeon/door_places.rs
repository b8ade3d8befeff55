//! The places where a corridor can be shut.

use std::collections::BTreeMap;

use dg_gen::{DoorId, LinkId, RoomId};
use dg_geom::DVec2;

use super::ShownFloor;
use super::puzzle::Station;

/// A lock within this share of the corridor width from a room's door is on that door.
const AT_THE_DOOR: f64 = 0.25;

pub(super) struct DoorPlace {
    pub(super) id: DoorId,
    pub(super) station: Station,
    /// On the right wall and on the left, as seen going onward.
    pub(super) ends: [DVec2; 2],
    pub(super) link: LinkId,
    pub(super) room: Option<RoomId>,
    /// Whether its link's lock stands here.
    pub(super) is_locked: bool,
    /// Whether it looks like wall.
    pub(super) is_secret: bool,
}

impl ShownFloor<'_> {
    pub(super) fn is_at_door(&self, distance: f64) -> bool {
        distance < AT_THE_DOOR * self.corridor_width
    }

    /// The id of the door part way along a corridor. Such ids follow those of all corridors' ends.
    pub(super) fn inner_door_id(&self, link: LinkId) -> DoorId {
        DoorId::numbered(2 * self.dungeon.links().len() + link.index())
    }

    /// The doors of the rooms, then the locks that stand on none of them, then a door for each
    /// one-way corridor that still has none, then the secret doors at junctions.
    pub(super) fn door_places(&self) -> Vec<DoorPlace> {
        let mut locks: BTreeMap<_, _> = self
            .lock_places()
            .map(|(id, link, distance)| (id, Station::along(link, distance)))
            .collect();
        let mut places = Vec::new();
        for &room in &self.rooms {
            for door in self.own_doors_of(room) {
                let Some(link) = self.dungeon.link(door.link) else { continue };
                let is_near = |lock: &Station| self.is_at_door(lock.at.distance(door.hangs_at));
                let is_locked = locks.get(&door.link).is_some_and(is_near);
                if is_locked {
                    locks.remove(&door.link);
                }
                let onward =
                    if link.from == room.id().into() { door.outward } else { -door.outward };
                places.push(DoorPlace {
                    id: door.id,
                    room: Some(room.id()),
                    is_locked,
                    is_secret: link.secret,
                    ..self.inner_door(door.link, Station { at: door.hangs_at, onward })
                });
            }
        }
        let alone =
            |(link, station)| DoorPlace { is_locked: true, ..self.inner_door(link, station) };
        places.extend(locks.into_iter().map(alone));
        for &(id, link) in &self.corridors {
            let meets_room =
                [link.from, link.to].iter().any(|&end| self.dungeon.room(end).is_some());
            if link.one_way && !link.is_locked() && !meets_room {
                places.push(self.inner_door(id, Station::along(link, link.length() / 2.0)));
            }
        }
        let at_junctions = self.secret_mouths().filter(|mouth| mouth.room.is_none());
        places.extend(at_junctions.map(|mouth| DoorPlace {
            id: mouth.end.door_id(mouth.id),
            ends: mouth.corners,
            is_secret: true,
            ..self.inner_door(mouth.id, Station { at: mouth.middle(), onward: mouth.onward })
        }));
        places
    }

    /// A plain door square across a corridor.
    fn inner_door(&self, link: LinkId, station: Station) -> DoorPlace {
        let half = station.onward.perp() * self.corridor_width / 2.0;
        DoorPlace {
            id: self.inner_door_id(link),
            station,
            ends: [station.at + half, station.at - half],
            link,
            room: None,
            is_locked: false,
            is_secret: false,
        }
    }
}
