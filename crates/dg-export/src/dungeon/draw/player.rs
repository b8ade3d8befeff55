//! The `player` theme: `ink` with only what anyone standing there would see.

use super::free_space::FreeSpace;
use super::furniture::{self, shaft_symbol};
use super::style::Style;
use super::view::{Detail, View};
use super::{ink, symbols, zones};
use crate::picture::legend::Key;
use crate::picture::mark::Mark;

const SHAFT_RADIUS: f64 = 32.0;

pub(super) const STYLE: Style = Style {
    stationery: ink::STYLE.stationery,
    layers: &[
        (Detail::Plain, ink::wash),
        (Detail::Full, ink::rock),
        (Detail::Plain, ink::walls),
        (Detail::Plain, zones::tint),
        (Detail::Full, ink::paving),
        (Detail::Plain, ink::bare_grid),
        (Detail::Plain, ink::doors),
        (Detail::Plain, corridor_doors),
        (Detail::Plain, furniture::props),
        (Detail::Plain, ways_in_and_out),
    ],
    legend,
};

/// A lock that stands in a corridor looks like any other door.
fn corridor_doors(view: &View) -> Vec<Mark> {
    let doors = view.floor.door_places().into_iter().filter(|door| door.room.is_none());
    let places = doors.map(|door| (view.at(door.station.at), door.station.onward));
    symbols::doors(places, view.corridor_width())
}

/// Stairs, lifts, tunnels and the start.
fn ways_in_and_out(view: &View) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &room in &view.floor.rooms {
        let mut space = FreeSpace::new(view, room);
        if let Some((symbol, _)) = symbols::of_role(ink::shown_role(view, room)) {
            marks.push(Mark::group(space.take(view.at(room.center()), SHAFT_RADIUS), 1.0, symbol));
        }
        for shaft in view.floor.shafts_in(room) {
            let at = space.take(view.at(shaft.at), SHAFT_RADIUS);
            marks.push(Mark::group(at, 1.0, shaft_symbol(shaft, &view.floor).0));
        }
    }
    marks
}

fn legend(views: &[View]) -> Vec<Key> {
    let mut keys = ink::role_legend(views);
    keys.extend(ink::building_legend(views));
    keys.extend(furniture::fixture_legend(views));
    keys
}
