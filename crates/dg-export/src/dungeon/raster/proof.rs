//! Whether tiles have the topology of the floor's graph.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::data::Contact;
use super::owners::{Owner, Owners};
use crate::dungeon::ShownFloor;

/// The doors, if the tiles join just what the graph joins.
pub(super) fn doors_if_faithful(floor: &ShownFloor, owners: &Owners) -> Option<Vec<Contact>> {
    let doors = doors(floor, owners)?;
    let room_ends = floor.corridors.iter().flat_map(|(_, link)| [link.from, link.to]);
    let expected = room_ends.filter(|&end| floor.dungeon.room(end).is_some()).count();
    let ends_its_corridor = |door: &Contact| {
        floor
            .dungeon
            .link(door.link)
            .is_some_and(|link| [link.from, link.to].contains(&door.room.into()))
    };
    let faithful = doors.len() == expected
        && doors.iter().all(ends_its_corridor)
        && euler_number(owners) == floor.parts() as i64 - floor.islands()
        && is_connected(owners, floor);
    faithful.then_some(doors)
}

/// Every contact of a corridor with a room. `None` if two rooms touch, or two corridors that share
/// no junction.
fn doors(floor: &ShownFloor, owners: &Owners) -> Option<Vec<Contact>> {
    let width = owners.lattice.width;
    let ends = |corridor: usize| [floor.corridors[corridor].1.from, floor.corridors[corridor].1.to];
    let share_junction = |a, b| {
        ends(a).iter().any(|&end| ends(b).contains(&end) && floor.dungeon.room(end).is_none())
    };
    let mut doors = BTreeMap::<_, BTreeSet<usize>>::new();
    for cell in owners.floor() {
        for other in [cell + 1, cell + width - 1, cell + width, cell + width + 1] {
            let (door, tile) = match (owners.get(cell)?, owners.get(other)) {
                (_, None) => continue,
                (a, Some(b)) if a == b => continue,
                (Owner::Room(room), Some(Owner::Corridor(corridor))) => ((room, corridor), other),
                (Owner::Corridor(corridor), Some(Owner::Room(room))) => ((room, corridor), cell),
                (Owner::Corridor(a), Some(Owner::Corridor(b))) if share_junction(a, b) => continue,
                _ => return None,
            };
            doors.entry(door).or_default().insert(tile);
        }
    }
    let door = |((room, corridor), cells): ((usize, usize), BTreeSet<usize>)| Contact {
        room: floor.rooms[room].id(),
        link: floor.corridors[corridor].0,
        tiles: cells.into_iter().map(|cell| (cell % width, cell / width)).collect(),
    };
    Some(doors.into_iter().map(door).collect())
}

/// Regions less wall islands, which is tiles less adjacent pairs plus full squares of four.
fn euler_number(owners: &Owners) -> i64 {
    let width = owners.lattice.width;
    let share = |cell: usize| {
        let [right, below, across] = [1, width, width + 1].map(|step| owners.is_floor(cell + step));
        1 - i64::from(right) - i64::from(below) + i64::from(right && below && across)
    };
    owners.floor().map(share).sum()
}

/// Whether each part of the floor is one region, and so is each room on its own.
fn is_connected(owners: &Owners, floor: &ShownFloor) -> bool {
    let room = |cell| owners.get(cell).filter(|owner| matches!(owner, Owner::Room(_)));
    regions(owners, |cell| owners.is_floor(cell).then_some(())) == floor.parts()
        && regions(owners, room) == floor.rooms.len()
}

/// Counts the regions of floor tiles of one kind.
fn regions<Kind: PartialEq>(owners: &Owners, kind: impl Fn(usize) -> Option<Kind>) -> usize {
    let mut seen = vec![false; owners.lattice.width * owners.lattice.height];
    let mut open = VecDeque::new();
    let mut count = 0;
    for first in owners.floor() {
        let wanted = kind(first);
        if wanted.is_none() || std::mem::replace(&mut seen[first], true) {
            continue;
        }
        count += 1;
        open.push_back(first);
        while let Some(cell) = open.pop_front() {
            for next in owners.beside(cell) {
                if kind(next) == wanted && !std::mem::replace(&mut seen[next], true) {
                    open.push_back(next);
                }
            }
        }
    }
    count
}
