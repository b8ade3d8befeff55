//! A dungeon as [`Geometry`].

use dg_gen::{ItemId, Link, LinkId, LinkKind, Marker, Pose, PropKind, Room};
use dg_geom::Outline;
use serde_json::json;

use super::door_places::DoorPlace;
use super::puzzle::Shaft;
use super::{Floors, ShownFloor};
use crate::ExportError;
use crate::geometry::{self, Contents, Floor, Geometry, too_large};
use crate::rings::{Polygon, area};

/// With the words for it. A mesh of 250,000 takes 4 GB to make, which is all that 32 bits can address.
const MOST_ROOMS: (usize, &str) = match usize::BITS {
    ..64 => (50_000, "50,000 rooms in one file"),
    _ => (250_000, "250,000 rooms in one file"),
};

impl Floors<'_> {
    pub(crate) fn geometry(&self) -> Result<Geometry, ExportError> {
        let floors: Vec<_> = self.iter().collect();
        if floors.iter().map(|floor| floor.rooms.len()).sum::<usize>() > MOST_ROOMS.0 {
            return Err(too_large(MOST_ROOMS.1));
        }
        if floors.is_empty() {
            return Err(ExportError::AllWall);
        }
        Ok(Geometry {
            corridor_width: super::shown_floor::measures(self.dungeon, 0).corridor_width,
            floors: floors.iter().map(ShownFloor::geometry).collect::<Result<_, _>>()?,
        })
    }
}

impl ShownFloor<'_> {
    fn geometry(&self) -> Result<Floor, ExportError> {
        let mut polygons = self.faithful_polygons()?;
        let start = self.start().and_then(|room| self.dungeon.room(room)).map(Room::center);
        let holds_start = |polygon: &Polygon| {
            let holds = |ring: &Vec<_>| {
                start.is_some_and(|start| Outline::Polygon(ring.clone()).contains(start))
            };
            holds(&polygon.outline) && !polygon.holes.iter().any(holds)
        };
        polygons.sort_by(|a, b| area(&b.outline).total_cmp(&area(&a.outline)));
        polygons.sort_by_key(|polygon| !holds_start(polygon));
        Floor::new(self.index, self.corridor_width, 1.0, polygons, self.contents())
    }

    /// The floor, if it has a piece for each part and a hole for each loop and block. Any other has
    /// an opening without a door, or a corridor that leads nowhere.
    pub(super) fn faithful_polygons(&self) -> Result<Vec<Polygon>, ExportError> {
        let polygons = self.polygons();
        let holes: usize = polygons.iter().map(|polygon| polygon.holes.len()).sum();
        if polygons.len() == self.parts() && holes as i64 == self.islands() {
            Ok(polygons)
        } else {
            Err(ExportError::Misshapen { floor: self.index })
        }
    }

    pub(super) fn contents(&self) -> Contents {
        let center = |room| self.dungeon.room(room).map(Room::center);
        let numbers = self.numbers();
        let rooms = self.rooms.iter().map(|room| geometry::Room {
            id: room.id().index(),
            number: numbers.as_ref().map(|numbers| numbers[room.id().index()]),
            depth: self.depth_and_region(*room)[0],
            spawn_points: self.spawn_points(*room),
            name: self.name(room.id().into()).map(str::to_owned),
            note: self.note(*room).map(str::to_owned),
            zone: self.zone(*room).map(str::to_owned),
            role: self.role(*room).map_or("", |role| role.name()),
            tags: self.tags(*room).unwrap_or_default().to_vec(),
            center: room.center(),
            outline: self.room_ring(room.outline()),
            holes: self.block_rings(room.outline()).collect(),
            template: self.template(*room).map(str::to_owned),
            pose: self.pose(*room).map(|Pose { at, turns, mirror, .. }| geometry::Pose {
                at,
                turns,
                mirror,
            }),
            markers: self.markers(*room).iter().map(marker).collect(),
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
            full_height: prop.kind == PropKind::Column,
        });
        Contents {
            start: self.start().and_then(center),
            exit: self.exit().and_then(center),
            doors: self.doors(),
            rooms: rooms.collect(),
            items: items.collect(),
            shafts: self.shafts().map(|shaft| self.shaft(shaft)).collect(),
            props: props.collect(),
        }
    }

    pub(super) fn doors(&self) -> Vec<geometry::Door> {
        self.door_places().into_iter().filter_map(|place| self.door(place)).collect()
    }

    fn door(&self, place: DoorPlace) -> Option<geometry::Door> {
        let link = self.dungeon.link(place.link)?;
        Some(geometry::Door {
            id: place.id.index(),
            ends: place.ends,
            width: self.corridor_width,
            link: place.link.index(),
            room: place.room.map(|room| room.index()),
            doorway: link
                .doorway
                .then(|| geometry::Doorway { to_room: link.to.index(), depth: link.length() }),
            one_way: self.is_one_way(link).then_some(place.station.onward),
            secret: place.is_secret,
            lock: self.lock(place.link, link).filter(|_| place.is_locked),
        })
    }

    fn shaft(&self, shaft: Shaft) -> geometry::Shaft {
        geometry::Shaft {
            link: shaft.id.index(),
            kind: shaft.link.kind.name(),
            room: shaft.here.index(),
            at: shaft.at,
            to_floor: shaft.other_floor,
            to_room: (shaft.link.kind == LinkKind::Tunnel).then(|| shaft.there.index()),
            arrival_only: shaft.is_arrival_only,
            secret: shaft.link.secret,
            lock: self.lock(shaft.id, shaft.link),
        }
    }

    fn lock(&self, id: LinkId, link: &Link) -> Option<geometry::Lock> {
        let terms = self.terms(link).filter(|terms| terms.is_locked())?;
        Some(geometry::Lock {
            requires: indices(terms.requires),
            small_key: terms.small_key,
            opens_from: self.lever_end(id).map(|room| room.index()),
        })
    }
}

fn marker(Marker { name, at, properties, .. }: &Marker) -> geometry::Marker {
    let properties = properties.iter().map(|(name, value)| (name.clone(), json!(value)));
    geometry::Marker { name: name.clone(), at: *at, properties: properties.collect() }
}

fn indices(items: &[ItemId]) -> Vec<usize> {
    items.iter().map(|item| item.index()).collect()
}
