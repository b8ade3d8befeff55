//! A dungeon as plain data.

use std::ffi::c_char;

use dg_kit::dg_gen::{Door, Dungeon, Floor, Item, ItemId, Link, LinkId, Room};

use crate::argument::{handle, length, wrong};
use crate::error::{DgErrorOut, answer};
use crate::map::DgMap;
use crate::owned::Store;
use crate::point::{DgPoint, DgPoints, whole};
use crate::room::DgRoom;

/// A floor of a dungeon.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgFloor {
    /// The upper left corner of its bounds.
    pub min: DgPoint,
    /// The lower right corner of its bounds.
    pub max: DgPoint,
    /// The id of the room in which it starts.
    pub start: i32,
    /// The id of the room in which it ends.
    pub exit: i32,
    /// The links of a way from start to exit with the fewest hops, in walking order.
    pub main_path: *const i32,
    /// Their count.
    pub main_path_count: usize,
    /// The links of the cycle that `topology.min_ring` asks for, in walking order.
    pub ring: *const i32,
    /// Their count.
    pub ring_count: usize,
}

/// A place where corridors meet.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgJunction {
    /// What links call it.
    pub id: i32,
    /// Its floor, from 0.
    pub floor: i32,
    /// What the drawn graph calls it, or NULL.
    pub name: *const c_char,
    /// Its middle.
    pub center: DgPoint,
}

/// A way between two rooms or junctions.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgLink {
    /// `corridor`, `stairs`, `lift` or `tunnel`.
    pub kind: *const c_char,
    /// The id of the room or junction at one end.
    pub from: i32,
    /// That at the other.
    pub to: i32,
    /// A corridor's middle line, the point of stairs or a lift, or a tunnel's point in each room.
    pub path: DgPoints,
    /// The items that must all be held to pass.
    pub required_items: *const i32,
    /// Their count.
    pub required_item_count: usize,
    /// Whether it is a bare door in a wall that two rooms share.
    pub doorway: bool,
    /// Whether it leads only from `from` to `to`.
    pub one_way: bool,
    /// Whether a small key must be spent on it, once.
    pub small_key: bool,
    /// Whether its doors look like wall until the player finds them.
    pub secret: bool,
    /// Whether it has a `lock_at`, as every locked link has.
    pub has_lock_at: bool,
    /// Where on the path its lock stands.
    pub lock_at: DgPoint,
}

/// Where a corridor meets a room. Its locks, and whether it is secret, are its link's.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgDoor {
    /// The same in every export. Ids have gaps.
    pub id: i32,
    /// The id of its room. For a doorway, that of its link's `from`.
    pub room: i32,
    /// The corridor behind it.
    pub link: i32,
    /// The middle of the opening, on the room's outline.
    pub at: DgPoint,
    /// Where to put the door itself: `at` or, in a doorway, half way through the wall.
    pub hangs_at: DgPoint,
    /// The unit vector out of the room.
    pub outward: DgPoint,
    /// The width of the opening.
    pub width: f64,
}

/// Something to take or to pull.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgItem {
    /// `key`, `switch`, `objective`, `small_key` or `lever`.
    pub kind: *const c_char,
    /// Its name.
    pub name: *const c_char,
    /// The id of the room in which it lies.
    pub room: i32,
    /// Whether it has a place in that room.
    pub has_at: bool,
    /// That place.
    pub at: DgPoint,
    /// The items that must be held before it can be gained.
    pub needs: *const i32,
    /// Their count.
    pub need_count: usize,
}

/// All floors of a dungeon. The id of a link or an item is its position here.
#[repr(C)]
pub struct DgDungeon {
    /// The floors.
    pub floors: *const DgFloor,
    /// Their count.
    pub floor_count: usize,
    /// The rooms, in the order of their ids. `dg_dungeon_room` finds one by its id.
    pub rooms: *const DgRoom,
    /// Their count.
    pub room_count: usize,
    /// The junctions, in the order of their ids.
    pub junctions: *const DgJunction,
    /// Their count.
    pub junction_count: usize,
    /// The links.
    pub links: *const DgLink,
    /// Their count.
    pub link_count: usize,
    /// The doors, in the order of their ids. A doorway has one, and a junction none.
    pub doors: *const DgDoor,
    /// Their count.
    pub door_count: usize,
    /// The items.
    pub items: *const DgItem,
    /// Their count.
    pub item_count: usize,
}

/// The rooms, links, doors and items of a `dungeon` or a `campaign`.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_dungeon(map: Option<&DgMap>, error: DgErrorOut) -> *mut DgDungeon {
    answer(error, |store| {
        let dungeon = handle(map, "map")?.dungeon()?;
        let rooms: Vec<_> = dungeon.rooms().collect();
        let junctions = junctions(store, dungeon);
        let mut doors: Vec<_> = dungeon.all_doors().map(|(room, it)| door(room, it)).collect();
        doors.sort_by_key(|door| door.id);
        Ok(DgDungeon {
            floors: store.list(dungeon.floors().iter().map(|it| floor(store, it))),
            floor_count: dungeon.floors().len(),
            rooms: store.list(rooms.iter().map(|&room| DgRoom::new(store, dungeon, room))),
            room_count: rooms.len(),
            junctions: store.slice(&junctions),
            junction_count: junctions.len(),
            links: store.list(dungeon.links().map(|(_, it)| link(store, it))),
            link_count: dungeon.links().len(),
            doors: store.slice(&doors),
            door_count: doors.len(),
            items: store.list(dungeon.items().map(|(_, it)| item(store, it))),
            item_count: dungeon.items().len(),
        })
    })
}

/// The room of that id, or NULL if there is none. It is part of `dungeon`: do not free it.
///
/// # Safety
/// `dungeon` is NULL, or as `dg_map_dungeon` gave it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dg_dungeon_room(dungeon: Option<&DgDungeon>, id: i32) -> Option<&DgRoom> {
    let dungeon = dungeon?;
    // SAFETY: `dg_map_dungeon` wrote both the list and its count.
    let rooms = unsafe { std::slice::from_raw_parts(dungeon.rooms, dungeon.room_count) };
    rooms.get(rooms.binary_search_by_key(&id, |room| room.id).ok()?)
}

/// Up to `count` places in a room for bodies of that radius, clear of its walls, doors, props and
/// items and of each other. They follow from the map's seed, and each `salt` gives others.
/// `away_from_doors` is the least distance from a body's edge to any door.
#[unsafe(no_mangle)]
pub extern "C" fn dg_map_spawn_points(
    map: Option<&DgMap>,
    room: i32,
    count: i32,
    radius: f64,
    salt: u64,
    away_from_doors: f64,
    error: DgErrorOut,
) -> *mut DgPoints {
    answer(error, |store| {
        let mut rooms = handle(map, "map")?.dungeon()?.rooms();
        let found = rooms.find(|it| whole(it.id().index()) == room);
        let room = found.ok_or_else(|| wrong("room", room, "the id of a room"))?;
        let count = usize::try_from(count)
            .map_err(|_| wrong("count", count, "a whole number from 0 up"))?;
        let distance = length(away_from_doors, "away_from_doors")?;
        let spawner = room.spawner(length(radius, "radius")?).salt(salt).away_from_doors(distance);
        Ok(DgPoints::new(store, &spawner.points(count)))
    })
}

fn link_ids(store: &Store, links: &[LinkId]) -> *const i32 {
    store.list(links.iter().map(|link| whole(link.index())))
}

fn item_ids(store: &Store, items: &[ItemId]) -> *const i32 {
    store.list(items.iter().map(|item| whole(item.index())))
}

fn floor(store: &Store, floor: &Floor) -> DgFloor {
    DgFloor {
        min: floor.bounds.min.into(),
        max: floor.bounds.max.into(),
        start: whole(floor.start.index()),
        exit: whole(floor.exit.index()),
        main_path: link_ids(store, &floor.main_path),
        main_path_count: floor.main_path.len(),
        ring: link_ids(store, &floor.ring),
        ring_count: floor.ring.len(),
    }
}

fn junctions(store: &Store, dungeon: &Dungeon) -> Vec<DgJunction> {
    let junctions = dungeon.nodes().filter(|(_, node)| !node.is_room());
    let junctions = junctions.map(|(id, node)| DgJunction {
        id: whole(id.index()),
        floor: whole(node.floor),
        name: store.optional_text(node.name.as_deref()),
        center: node.center.into(),
    });
    junctions.collect()
}

fn link(store: &Store, link: &Link) -> DgLink {
    DgLink {
        kind: store.text(link.kind.name()),
        from: whole(link.from.index()),
        to: whole(link.to.index()),
        path: DgPoints::new(store, &link.path),
        required_items: item_ids(store, &link.requires),
        required_item_count: link.requires.len(),
        doorway: link.doorway,
        one_way: link.one_way,
        small_key: link.small_key,
        secret: link.secret,
        has_lock_at: link.lock_at.is_some(),
        lock_at: link.lock_at.unwrap_or_default().into(),
    }
}

fn door(room: Room, door: Door) -> DgDoor {
    DgDoor {
        id: whole(door.id.index()),
        room: whole(room.id().index()),
        link: whole(door.link.index()),
        at: door.at.into(),
        hangs_at: door.hangs_at.into(),
        outward: door.outward.into(),
        width: door.width,
    }
}

fn item(store: &Store, item: &Item) -> DgItem {
    DgItem {
        kind: store.text(item.kind.name()),
        name: store.text(&item.name),
        room: whole(item.node.index()),
        has_at: item.at.is_some(),
        at: item.at.unwrap_or_default().into(),
        needs: item_ids(store, &item.needs),
        need_count: item.needs.len(),
    }
}
