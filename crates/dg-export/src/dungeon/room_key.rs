//! The key to a dungeon's rooms.

use std::collections::BTreeMap;

use dg_gen::{Role, Room, Shape};

use super::draw::ruled_square;
use super::ways_out::WaysOut;
use super::{Floors, ShownFloor};
use crate::Scale;
use crate::room_key::{self, Entry};
use crate::words::{capitalised, counted, listed};

impl Floors<'_> {
    pub(crate) fn room_key(&self, scale: Option<&Scale>) -> Vec<Entry> {
        self.iter().flat_map(|floor| entries(&floor, scale)).collect()
    }
}

fn entries(floor: &ShownFloor, scale: Option<&Scale>) -> Vec<Entry> {
    let Some(numbers) = floor.numbers() else { return Vec::new() };
    let (ways, square) = (WaysOut::new(floor, &numbers), ruled_square(floor));
    let entry = |&room: &Room| {
        let role = match room.role() {
            Role::Empty => None,
            Role::Start | Role::Exit if floor.has_stairs(room) => Some("Stairs".into()),
            role => Some(capitalised(role.name())),
        };
        let mut facts = Vec::from_iter(role.clone().filter(|_| room.name().is_some()));
        facts.push(size(room, square, scale));
        facts.extend(room.template().map(|name| format!("Template: {name}")));
        facts.extend(room.zone().map(|zone| format!("Zone: {zone}")));
        if !room.tags().is_empty() {
            facts.push(format!("Tags: {}", room.tags().join(", ")));
        }
        facts.extend(contents(floor, room, &ways));
        Entry {
            number: numbers[room.id().index()],
            heading: room.name().map(str::to_owned).or(role).unwrap_or_else(|| "Room".into()),
            facts,
            note: room.note().map(str::to_owned),
            ways: ways.of(room),
        }
    };
    let mut entries: Vec<_> = floor.rooms.iter().map(entry).collect();
    entries.sort_by_key(|entry| entry.number);
    entries
}

fn size(room: Room, square: f64, scale: Option<&Scale>) -> String {
    let size = room.outline().bounds().size() / square;
    let shape = match room.shape() {
        Shape::Disc => return format!("Round, {} across", room_key::length(size.x, scale)),
        Shape::Octagon => "Eight-sided, ",
        Shape::Ell => "L-shaped, ",
        Shape::Cross => "Cross-shaped, ",
        Shape::Star => "Star-shaped, ",
        Shape::Cave => "A cave, ",
        _ => "",
    };
    format!("{shape}{}", room_key::size(size, scale))
}

/// `None` if nothing lies there.
fn contents(floor: &ShownFloor, room: Room, ways: &WaysOut) -> Option<String> {
    let here = room.id().into();
    let items = room.items().map(|(id, item)| {
        let name = floor.badges.name(floor.dungeon, id);
        let needs: Vec<_> = item.needs.iter().map(|&need| ways.item(here, need)).collect();
        if needs.is_empty() { name } else { format!("{name} (needs {})", needs.join("; ")) }
    });
    let markers = tally(room.markers().iter().map(|marker| marker.name.as_str()));
    let markers = markers.map(|(name, count)| match count {
        1 => name.to_owned(),
        _ => format!("{count} × {name}"),
    });
    let props = tally(room.props().iter().map(|prop| prop.kind.name()));
    let props = props.map(|(kind, count)| counted(count, kind));
    let things: Vec<_> = items.chain(markers).chain(props).collect();
    (!things.is_empty()).then(|| format!("Here: {}", listed(&things)))
}

fn tally<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (&'a str, usize)> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts.into_iter()
}
