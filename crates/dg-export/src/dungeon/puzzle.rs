//! Where a floor's locks, items, stairs, lifts and tunnels stand, also when a hand-made file does not say.

use dg_gen::{ItemKind, Link, LinkId, LinkKind, NodeId, Room, RoomId};
use dg_geom::DVec2;

use super::ShownFloor;
use super::badges::Badge;
use super::mouths::End;

/// A place on a corridor's middle line.
#[derive(Clone, Copy)]
pub(super) struct Station {
    pub(super) at: DVec2,
    /// The unit vector toward the corridor's `to` end.
    pub(super) onward: DVec2,
}

impl Station {
    /// The place that far from the corridor's `from` end.
    pub(super) fn along(link: &Link, mut distance: f64) -> Station {
        let mut station = Station { at: link.path[0], onward: DVec2::X };
        for ends in link.path.windows(2) {
            let length = ends[0].distance(ends[1]);
            let onward = (ends[1] - ends[0]).normalize_or(station.onward);
            station = Station { at: ends[0] + onward * distance.min(length), onward };
            distance -= length;
            if distance <= 0.0 {
                break;
            }
        }
        station
    }
}

/// The lock of a corridor.
pub(super) struct Lock<'a> {
    pub(super) link: &'a Link,
    /// From the corridor's `from` end.
    pub(super) distance: f64,
    /// What opens it. There is at least one.
    pub(super) badges: Vec<Badge>,
    /// For a bolt, the end at which its lever lies.
    pub(super) opens_from: Option<End>,
}

impl Lock<'_> {
    pub(super) fn station(&self) -> Station {
        Station::along(self.link, self.distance)
    }
}

/// One end of stairs, of a lift or of a tunnel.
#[derive(Clone, Copy)]
pub(super) struct Shaft<'a> {
    pub(super) id: LinkId,
    pub(super) link: &'a Link,
    pub(super) here: RoomId,
    pub(super) at: DVec2,
    pub(super) there: NodeId,
    pub(super) other_floor: usize,
    /// Whether it is known that it cannot be taken from this end.
    pub(super) is_arrival_only: bool,
}

impl<'a> ShownFloor<'a> {
    pub(super) fn locks(&self) -> impl Iterator<Item = Lock<'a>> {
        let known = self.lock_places().filter(|(_, link, _)| self.is_locked(link));
        known.map(|(id, link, distance)| {
            let opens_from = self.lever_end(id).map(|room| End::at(link, room.into()));
            Lock { link, distance, badges: self.badges_of(link), opens_from }
        })
    }

    /// How far along each locked corridor its lock stands. Players see a door there too.
    pub(super) fn lock_places(&self) -> impl Iterator<Item = (LinkId, &'a Link, f64)> {
        self.corridors.iter().filter_map(|&(id, link)| Some((id, link, self.lock_distance(link)?)))
    }

    /// `None` for a corridor without a lock. A doorway's is on its one door.
    pub(super) fn lock_distance(&self, link: &Link) -> Option<f64> {
        let length = link.is_locked().then(|| link.length())?;
        if link.doorway {
            return Some(length / 2.0);
        }
        // In the middle of a junction it would seem to shut every arm.
        let inset = |node| match self.dungeon.room(node) {
            Some(_) => 0.0,
            None => self.corridor_width.min(length / 2.0),
        };
        let distance = link.lock_at.map_or(length / 2.0, |at| distance_along(link, at));
        Some(distance.max(inset(link.from)).min(length - inset(link.to)))
    }

    /// What a link asks for.
    pub(super) fn badges_of(&self, link: &'a Link) -> Vec<Badge> {
        let Some(terms) = self.terms(link) else { return Vec::new() };
        let required = terms.requires.iter().map(|&item| self.badges.get(item).clone());
        required.chain(terms.small_key.then(|| Badge::blank(ItemKind::SmallKey))).collect()
    }

    pub(super) fn one_way_corridors(&self) -> impl Iterator<Item = &'a Link> {
        self.corridors.iter().map(|&(_, link)| link).filter(|link| self.is_one_way(link))
    }

    pub(super) fn shafts_in(&self, room: Room) -> impl Iterator<Item = Shaft<'a>> {
        let (dungeon, here) = (self.dungeon, room.id());
        dungeon.graph().steps(NodeId::from(here).into()).iter().filter_map(move |step| {
            let link = (dungeon.link(step.edge.into()))
                .filter(|link| link.kind != LinkKind::Corridor && self.shows_link(link))?;
            let other_floor = dungeon.node(step.to)?.floor;
            let is_arrival_only = self.is_one_way(link) && link.to == here.into();
            Some(Shaft {
                id: step.edge.into(),
                link,
                here,
                at: End::at(link, here.into()).point(link),
                there: step.to.into(),
                other_floor,
                is_arrival_only,
            })
        })
    }

    pub(super) fn has_stairs(&self, room: Room) -> bool {
        self.shafts_in(room).any(|shaft| shaft.link.kind == LinkKind::Stairs)
    }

    /// In the order of their links, and the two ends of a tunnel in that of their rooms.
    pub(super) fn shafts(&self) -> impl Iterator<Item = Shaft<'a>> + use<'a> {
        let mut shafts: Vec<_> = self.rooms.iter().flat_map(|&room| self.shafts_in(room)).collect();
        shafts.sort_by_key(|shaft| shaft.id);
        shafts.into_iter()
    }

    /// The floor's corridors, and the stairs, lifts and tunnels that end on it.
    pub(super) fn passages(&self) -> impl Iterator<Item = &'a Link> {
        self.corridors.iter().map(|&(_, link)| link).chain(self.shafts().map(|shaft| shaft.link))
    }
}

/// How far along a corridor its nearest point to `point` lies.
pub(super) fn distance_along(link: &Link, point: DVec2) -> f64 {
    let mut before = 0.0;
    let nearest = link.path.windows(2).map(|ends| {
        let (length, onward) = (ends[0].distance(ends[1]), (ends[1] - ends[0]).normalize_or_zero());
        let part = (point - ends[0]).dot(onward).clamp(0.0, length);
        before += length;
        (point.distance(ends[0] + onward * part), before - length + part)
    });
    nearest.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, distance)| distance)
}
