//! The tiles that shut a corridor, and what holds them shut.

use std::collections::BTreeMap;

use dg_gen::{DoorId, Link, LinkId, NodeId, RoomId};
use dg_geom::{Bounds, DVec2};
use dg_tiles::Tile;

use super::Raster;
use super::owners::Owner;
use crate::dungeon::ShownFloor;
use crate::dungeon::mouths::{End, Mouth};
use crate::dungeon::puzzle::{Station, distance_along};
use crate::dungeon::scan::MIDDLE;
use crate::masks::{STEPS, neighbours};

dg_core::choices! {
    /// A point of the compass.
    pub enum Facing {
        /// Up, toward row 0.
        North = "north",
        /// Up and right.
        NorthEast = "north_east",
        /// Right.
        East = "east",
        /// Down and right.
        SouthEast = "south_east",
        /// Down.
        South = "south",
        /// Down and left.
        SouthWest = "south_west",
        /// Left, toward column 0.
        West = "west",
        /// Up and left.
        NorthWest = "north_west",
    }
}

impl Facing {
    /// The `(x, y)` of one step that way.
    pub fn step(self) -> (isize, isize) {
        STEPS[self as usize]
    }

    fn nearest(way: DVec2) -> Facing {
        let agreement = |facing: &&Facing| {
            let (x, y) = facing.step();
            DVec2::new(x as f64, y as f64).normalize().dot(way)
        };
        let best = Facing::ALL.iter().max_by(|a, b| agreement(a).total_cmp(&agreement(b)));
        *best.expect("the compass has points")
    }
}

/// Corridor tiles that seal the corridor when they are shut, against diagonal steps too.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileDoor {
    /// The same in every export. [`Dungeon::door`](dg_gen::Dungeon::door) knows it if it has a `room`.
    pub id: DoorId,
    /// Its corridor.
    pub link: LinkId,
    /// The room that it touches: for a doorway, the one at its link's `from`. `None` for a lock or a
    /// one-way door part way along the corridor, and for a secret door at a junction.
    pub room: Option<RoomId>,
    /// Its tiles, row by row. The two doors of a very short corridor may share some.
    pub tiles: Vec<Tile>,
    /// The width of its corridor, in tiles.
    pub width: f64,
    /// Out of its room or, without one, toward the link's `to` end.
    pub facing: Facing,
    /// Whether the link's lock stands here. Its `requires` and `small_key` say what opens it.
    pub locked: bool,
    /// The only way in which it may be crossed: refuse a step on or off it that goes against this.
    pub one_way: Option<Facing>,
    /// Whether it looks like wall until it is found. A secret corridor has such a door at each end.
    /// A secret doorway has one, which fills the wall.
    pub secret: bool,
}

/// The rooms' doors, then those that stand in corridors.
pub(in crate::dungeon) fn doors(floor: &ShownFloor, raster: &Raster) -> Vec<TileDoor> {
    let leaving = |room: RoomId, link: &Link| {
        if link.from == room.into() {
            Station::along(link, 0.0).onward
        } else {
            -Station::along(link, link.length()).onward
        }
    };
    let plain = |id, link, tiles, facing| TileDoor {
        id,
        link,
        room: None,
        tiles,
        width: floor.corridor_width / raster.tile_size(),
        facing: Facing::nearest(facing),
        locked: false,
        one_way: None,
        secret: false,
    };
    let at_rooms = raster.doors.iter().filter_map(|door| {
        let link = floor.dungeon.link(door.link)?;
        let end = End::at(link, door.room.into());
        let tiles = match end {
            _ if !link.doorway => door.tiles.iter().map(|&tile| tile.into()).collect(),
            End::From if link.secret => all_tiles(floor, raster, door.link, link),
            End::From => barrier(floor, raster, door.link, link, link.length() / 2.0),
            End::To => return None,
        };
        let plain = plain(end.door_id(door.link), door.link, tiles, leaving(door.room, link));
        Some(TileDoor { room: Some(door.room), secret: link.secret, ..plain })
    });
    let mut doors: Vec<_> = at_rooms.collect();
    let positions: BTreeMap<_, _> = doors.iter().map(|door| door.id).zip(0..).collect();
    let door_at = |doors: &mut Vec<TileDoor>, id: LinkId, link: &Link, distance: f64| {
        let ends = [(End::From, 0.0), (End::To, link.length())].into_iter();
        let mut near =
            ends.filter(|(_, at)| link.doorway || floor.is_at_door((at - distance).abs()));
        near.find_map(|(end, _)| positions.get(&end.door_id(id)).copied()).unwrap_or_else(|| {
            let tiles = barrier(floor, raster, id, link, distance);
            let onward = Station::along(link, distance).onward;
            doors.push(plain(floor.inner_door_id(id), id, tiles, onward));
            doors.len() - 1
        })
    };
    let onward = |link, distance| {
        floor.is_one_way(link).then(|| Facing::nearest(Station::along(link, distance).onward))
    };
    for (id, link, distance) in floor.lock_places() {
        let door = door_at(&mut doors, id, link, distance);
        doors[door].locked = floor.is_locked(link);
        doors[door].one_way = onward(link, distance);
    }
    for &(id, link) in floor.corridors.iter().filter(|(_, link)| link.one_way && !link.is_locked())
    {
        let ends = [(link.to, link.length()), (link.from, 0.0)];
        let at_room = ends.into_iter().find(|&(node, _)| floor.dungeon.room(node).is_some());
        let distance = at_room.map_or(link.length() / 2.0, |(_, distance)| distance);
        let door = door_at(&mut doors, id, link, distance);
        doors[door].one_way = onward(link, distance);
    }
    for mouth in floor.secret_mouths().filter(|mouth| mouth.room.is_none()) {
        let (id, tiles) = (mouth.end.door_id(mouth.id), mouth_tiles(floor, raster, &mouth));
        doors.push(TileDoor { secret: true, ..plain(id, mouth.id, tiles, mouth.onward) });
    }
    doors
}

/// The first tiles of a corridor outside the junction at its mouth. They seal it, and leave the way
/// between the other arms open.
fn mouth_tiles(floor: &ShownFloor, raster: &Raster, mouth: &Mouth) -> Vec<Tile> {
    let junction = mouth.end.node(mouth.link);
    let is_ours = |owner| matches!(owner, Owner::Corridor(at) if floor.corridors[at].0 == mouth.id);
    let is_an_arm = |owner| match owner {
        Owner::Room(_) => false,
        Owner::Corridor(at) => {
            [floor.corridors[at].1.from, floor.corridors[at].1.to].contains(&junction)
        }
    };
    let from_junction = |point| {
        let distance = distance_along(mouth.link, point);
        if mouth.end == End::From { distance } else { mouth.link.length() - distance }
    };
    // Further on, the corridor may bend back across the line of its mouth.
    let clear = from_junction(mouth.corners[0]).max(from_junction(mouth.corners[1]))
        + floor.corridor_width.max(raster.tile_size());
    let beside =
        |tile| neighbours(tile).into_iter().filter_map(|next| Some((next, raster.owner(next)?)));
    let is_outside = |tile: Tile| {
        let at = raster.middle(tile) + (MIDDLE - 0.5) * raster.tile_size();
        (at - mouth.middle()).dot(mouth.inward()) > 0.0
            || from_junction(at) > clear
            || beside(tile).any(|(_, owner)| !is_an_arm(owner))
    };
    let is_first =
        |&tile: &Tile| {
            raster.owner(tile).is_some_and(is_ours)
                && is_outside(tile)
                && beside(tile).any(|(next, owner)| {
                    if is_ours(owner) { !is_outside(next) } else { is_an_arm(owner) }
                })
        };
    raster.tiles_in(surroundings(floor, raster, mouth.link)).filter(is_first).collect()
}

fn all_tiles(floor: &ShownFloor, raster: &Raster, id: LinkId, link: &Link) -> Vec<Tile> {
    let is_ours = |&tile: &Tile| matches!(raster.owner(tile), Some(Owner::Corridor(at)) if floor.corridors[at].0 == id);
    raster.tiles_in(surroundings(floor, raster, link)).filter(is_ours).collect()
}

/// A box that holds all of a corridor's tiles.
fn surroundings(floor: &ShownFloor, raster: &Raster, link: &Link) -> Bounds {
    Bounds::of(link.path.iter().copied()).grown(2.0 * (floor.corridor_width + raster.tile_size()))
}

/// Every tile in or beside the corridor lies before that distance or beyond it, and of any two
/// neighbours that differ, one is taken. So no step gets past, whatever the corridor's shape.
fn barrier(
    floor: &ShownFloor,
    raster: &Raster,
    id: LinkId,
    link: &Link,
    distance: f64,
) -> Vec<Tile> {
    let is_ours = |owner| matches!(owner, Owner::Corridor(at) if floor.corridors[at].0 == id);
    let meets = |owner, node: NodeId| match owner {
        Owner::Room(at) => node == floor.rooms[at].id().into(),
        Owner::Corridor(at) => {
            let other = floor.corridors[at].1;
            [other.from, other.to].contains(&node) && floor.dungeon.room(node).is_none()
        }
    };
    let is_beyond = |tile, owner| match (meets(owner, link.from), meets(owner, link.to)) {
        (from, to) if from != to && !is_ours(owner) => to,
        _ => distance_along(link, raster.middle(tile)) >= distance,
    };
    let bars = |&tile: &Tile| {
        let Some(owner) = raster.owner(tile).filter(|&owner| is_ours(owner)) else { return false };
        let beyond = is_beyond(tile, owner);
        neighbours(tile).into_iter().any(|next| {
            raster.owner(next).is_some_and(|other| {
                is_beyond(next, other) != beyond && (beyond || !is_ours(other))
            })
        })
    };
    raster.tiles_in(surroundings(floor, raster, link)).filter(bars).collect()
}
