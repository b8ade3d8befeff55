//! A dungeon as [`Geometry`].

use dg_gen::{ItemId, Link, Room};

use super::doorways::Doorway;
use super::puzzle::{Shaft, Station};
use super::{Floors, ShownFloor};
use crate::ExportError;
use crate::geometry::{self, Contents, Floor, Geometry, too_large};
use crate::rings::Polygon;

const MOST_ROOMS: usize = 20_000;

impl Floors<'_> {
    pub(crate) fn geometry(&self) -> Result<Geometry, ExportError> {
        let rooms = self.dungeon.rooms().filter(|room| self.range.contains(&room.floor()));
        if rooms.count() > MOST_ROOMS {
            return Err(too_large("20,000 rooms in one file"));
        }
        Ok(Geometry {
            corridor_width: super::shown_floor::measures(self.dungeon, 0).corridor_width,
            floors: self.iter().map(|floor| floor.geometry()).collect::<Result<_, _>>()?,
        })
    }
}

impl ShownFloor<'_> {
    fn geometry(&self) -> Result<Floor, ExportError> {
        Floor::new(self.index, self.corridor_width, vec![self.faithful_polygon()?], self.contents())
    }

    /// The floor, if it is one piece with a hole for each loop. Any other has an opening without a
    /// door, or a corridor that leads nowhere.
    pub(super) fn faithful_polygon(&self) -> Result<Polygon, ExportError> {
        match <[Polygon; 1]>::try_from(self.polygons()) {
            Ok([whole]) if whole.holes.len() as i64 == self.loops() => Ok(whole),
            _ => Err(ExportError::Misshapen { floor: self.index }),
        }
    }

    pub(super) fn contents(&self) -> Contents {
        let center = |room| self.dungeon.room(room).map(Room::center);
        let rooms = self.rooms.iter().map(|room| geometry::Room {
            id: room.id().index(),
            role: self.role(*room).map_or("", |role| role.name()),
            tags: self.tags(*room).unwrap_or_default().to_vec(),
            center: room.center(),
            outline: self.room_ring(room.outline()),
        });
        let items = self.items().map(|(id, item, at)| geometry::Item {
            id: id.index(),
            kind: item.kind.name(),
            name: item.name.clone(),
            room: item.node.index(),
            at,
            needs: indices(&item.needs),
        });
        let props = self.rooms.iter().flat_map(|room| room.props()).map(|prop| geometry::Prop {
            kind: prop.kind.name(),
            at: prop.at,
            radius: prop.radius,
        });
        Contents {
            start: center(self.stored.start),
            exit: self.exit().and_then(center),
            doors: self.doorways().into_iter().filter_map(|doorway| self.door(doorway)).collect(),
            rooms: rooms.collect(),
            items: items.collect(),
            shafts: self.shafts().map(|shaft| self.shaft(shaft)).collect(),
            props: props.collect(),
        }
    }

    fn door(&self, doorway: Doorway) -> Option<geometry::Door> {
        let (link, Station { at, onward }) = (self.dungeon.link(doorway.link)?, doorway.station);
        let half = onward.perp() * self.corridor_width / 2.0;
        Some(geometry::Door {
            ends: [at + half, at - half],
            link: doorway.link.index(),
            room: doorway.room.map(|room| room.index()),
            one_way: self.is_one_way(link).then_some(onward),
            lock: self.lock(link).filter(|_| doorway.is_locked),
        })
    }

    fn shaft(&self, shaft: Shaft) -> geometry::Shaft {
        geometry::Shaft {
            link: shaft.id.index(),
            kind: shaft.link.kind.name(),
            room: shaft.here.index(),
            at: shaft.link.path[0],
            to_floor: shaft.other_floor,
            arrival_only: shaft.is_arrival_only,
            lock: self.lock(shaft.link),
        }
    }

    fn lock(&self, link: &Link) -> Option<geometry::Lock> {
        let terms = self.terms(link).filter(|terms| terms.is_locked())?;
        Some(geometry::Lock { requires: indices(terms.requires), small_key: terms.small_key })
    }
}

fn indices(items: &[ItemId]) -> Vec<usize> {
    items.iter().map(|item| item.index()).collect()
}
