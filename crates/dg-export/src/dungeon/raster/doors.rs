//! The tiles that shut a corridor, and what holds them shut.

use dg_gen::{Link, LinkId, NodeId, RoomId};
use dg_geom::{Bounds, DVec2};
use dg_tiles::Tile;

use super::Raster;
use super::owners::Owner;
use crate::dungeon::ShownFloor;
use crate::dungeon::puzzle::{Station, distance_along};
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
    /// Its corridor.
    pub link: LinkId,
    /// The room that it touches. `None` for a lock or a one-way door part way along the corridor.
    pub room: Option<RoomId>,
    /// Its tiles, row by row. The two doors of a very short corridor may share some.
    pub tiles: Vec<Tile>,
    /// Out of its room or, without one, toward the link's `to` end.
    pub facing: Facing,
    /// Whether the link's lock stands here. Its `requires` and `small_key` say what opens it.
    pub locked: bool,
    /// The only way in which it may be crossed: refuse a step on or off it that goes against this.
    pub one_way: Option<Facing>,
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
    let at_rooms = raster.doors.iter().filter_map(|door| {
        Some(TileDoor {
            link: door.link,
            room: Some(door.room),
            tiles: door.tiles.iter().map(|&tile| tile.into()).collect(),
            facing: Facing::nearest(leaving(door.room, floor.dungeon.link(door.link)?)),
            locked: false,
            one_way: None,
        })
    });
    let mut doors: Vec<_> = at_rooms.collect();
    let door_at = |doors: &mut Vec<TileDoor>, id: LinkId, link: &Link, distance: f64| {
        raster.door_at(floor, id, link, distance).unwrap_or_else(|| {
            doors.push(TileDoor {
                link: id,
                room: None,
                tiles: barrier(floor, raster, id, link, distance),
                facing: Facing::nearest(Station::along(link, distance).onward),
                locked: false,
                one_way: None,
            });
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
    doors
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
    let corner =
        |pick: fn(DVec2, DVec2) -> DVec2| link.path.iter().copied().fold(link.path[0], pick);
    let reach = 2.0 * (floor.corridor_width + raster.owners.lattice.step);
    let around = Bounds { min: corner(DVec2::min), max: corner(DVec2::max) }.grown(reach);
    let bars = |&tile: &Tile| {
        let Some(owner) = raster.owner(tile).filter(|&owner| is_ours(owner)) else { return false };
        let beyond = is_beyond(tile, owner);
        neighbours(tile).into_iter().any(|next| {
            raster.owner(next).is_some_and(|other| {
                is_beyond(next, other) != beyond && (beyond || !is_ours(other))
            })
        })
    };
    raster.tiles_in(around).filter(bars).collect()
}
