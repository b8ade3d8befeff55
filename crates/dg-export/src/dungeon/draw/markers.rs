//! The named places of hand-made rooms, as the makers of a map see them.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::Room;

use super::free_space::FreeSpace;
use super::view::View;
use crate::picture::legend::Key;
use crate::picture::mark::Mark;
use crate::themes::ink::{MARKER, marker, marker_key};
use crate::words::letters;

const MOST_NAMED: usize = 26;

/// A small letter for each of the first names. They come from the whole dungeon, so that a floor
/// has the same ones alone.
fn lettering<'a>(view: &View<'a>) -> BTreeMap<&'a str, String> {
    let markers = view.floor.dungeon.rooms().flat_map(|room| view.floor.markers(room));
    let names: BTreeSet<_> = markers.map(|marker| marker.name.as_str()).collect();
    names.into_iter().zip((1..=MOST_NAMED).map(|number| letters(number).to_lowercase())).collect()
}

/// Faint, and beneath all that stands in a room.
pub(super) fn draw(view: &View) -> Vec<Mark> {
    let lettering = lettering(view);
    let scale = view.floor.square.map_or(1.0, |square| (square * view.scale / 36.0).min(1.0));
    let markers = view.floor.rooms.iter().flat_map(|&room| view.floor.markers(room));
    let letter = |name: &str| lettering.get(name).map_or("", String::as_str);
    markers.map(|it| Mark::group(view.at(it.at), scale, marker(letter(&it.name)))).collect()
}

pub(super) fn keep_clear(view: &View, room: Room, space: &mut FreeSpace) {
    view.floor.markers(room).iter().for_each(|marker| space.reserve(view.at(marker.at), MARKER));
}

pub(super) fn legend(views: &[View]) -> Vec<Key> {
    let Some(first) = views.first() else { return Vec::new() };
    let lettering = lettering(first);
    let markers = views.iter().flat_map(|View { floor, .. }| {
        floor.rooms.iter().flat_map(move |&room| floor.markers(room))
    });
    let entry = |name: &str| match lettering.get_key_value(name) {
        Some((&name, letter)) => (letter.as_str(), name),
        None => ("", "Other markers"),
    };
    let shown: BTreeSet<_> = markers.map(|marker| entry(&marker.name)).collect();
    shown.into_iter().map(|(letter, name)| marker_key(letter, name)).collect()
}
