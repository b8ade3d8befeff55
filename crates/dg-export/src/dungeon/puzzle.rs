//! Where a floor's locks, items, stairs and lifts stand, also when a hand-made file does not say.

use dg_gen::{Item, ItemId, ItemKind, Link, LinkId, LinkKind, NodeId, Room, RoomId};
use dg_geom::DVec2;

use super::Level;
use super::badges::Badge;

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
    pub(super) id: LinkId,
    pub(super) link: &'a Link,
    /// From the corridor's `from` end.
    pub(super) distance: f64,
    /// What opens it. There is at least one.
    pub(super) badges: Vec<Badge>,
}

impl Lock<'_> {
    pub(super) fn station(&self) -> Station {
        Station::along(self.link, self.distance)
    }
}

/// One end of stairs or of a lift.
#[derive(Clone, Copy)]
pub(super) struct Shaft<'a> {
    pub(super) id: LinkId,
    pub(super) link: &'a Link,
    pub(super) here: RoomId,
    pub(super) there: NodeId,
    pub(super) other_floor: usize,
}

impl Shaft<'_> {
    /// Whether it cannot be taken from this end.
    pub(super) fn is_arrival_only(&self) -> bool {
        self.link.one_way && self.link.to == self.here.into()
    }
}

impl<'a> Level<'a> {
    pub(super) fn locks(&self) -> impl Iterator<Item = Lock<'a>> {
        self.corridors.iter().filter(|(_, link)| link.is_locked()).map(|&(id, link)| {
            let length = link.length();
            // In the middle of a junction it would seem to shut every arm.
            let inset = |node| match self.dungeon.room(node) {
                Some(_) => 0.0,
                None => self.corridor_width.min(length / 2.0),
            };
            let distance = link.lock_at.map_or(length / 2.0, |at| distance_along(link, at));
            let distance = distance.max(inset(link.from)).min(length - inset(link.to));
            Lock { id, link, distance, badges: self.badges_of(link) }
        })
    }

    /// What a link asks for.
    pub(super) fn badges_of(&self, link: &Link) -> Vec<Badge> {
        let required = link.requires.iter().map(|&item| self.badges.get(item).clone());
        required.chain(link.small_key.then(|| Badge::blank(ItemKind::SmallKey))).collect()
    }

    pub(super) fn one_way_corridors(&self) -> impl Iterator<Item = &'a Link> {
        self.corridors.iter().map(|&(_, link)| link).filter(|link| link.one_way)
    }

    /// The floor's items, each with its place.
    pub(super) fn items(&self) -> impl Iterator<Item = (ItemId, &'a Item, DVec2)> {
        self.dungeon.items().filter_map(|(id, item)| {
            let room = self.dungeon.room(item.node).filter(|room| room.floor() == self.index)?;
            Some((id, item, item.at.unwrap_or(room.center())))
        })
    }

    pub(super) fn shafts_in(&self, room: Room) -> impl Iterator<Item = Shaft<'a>> + use<'a> {
        let (dungeon, here) = (self.dungeon, room.id());
        dungeon.graph().steps(NodeId::from(here).into()).iter().filter_map(move |step| {
            let link =
                dungeon.link(step.edge.into()).filter(|link| link.kind != LinkKind::Corridor)?;
            let other_floor = dungeon.node(step.to)?.floor;
            Some(Shaft { id: step.edge.into(), link, here, there: step.to.into(), other_floor })
        })
    }

    /// In the order of their links.
    pub(super) fn shafts(&self) -> impl Iterator<Item = Shaft<'a>> + use<'a> {
        let mut shafts: Vec<_> = self.rooms.iter().flat_map(|&room| self.shafts_in(room)).collect();
        shafts.sort_by_key(|shaft| shaft.id);
        shafts.into_iter()
    }

    /// The floor's corridors, and the stairs and lifts that end on it.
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
