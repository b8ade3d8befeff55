//! The `player` theme: `ink` with only what anyone standing there would see.

use super::furniture::{self, shaft_symbol};
use super::space::Space;
use super::view::{Detail, View};
use super::{Style, ink, symbols};
use crate::picture::mark::Mark;
use crate::picture::page::Key;

const SHAFT_RADIUS: f64 = 32.0;

pub(super) const STYLE: Style = Style {
    stationery: ink::STYLE.stationery,
    layers: &[
        (Detail::Plain, ink::wash),
        (Detail::Full, ink::rock),
        (Detail::Plain, ink::walls),
        (Detail::Full, ink::paving),
        (Detail::Plain, ink::doors),
        (Detail::Plain, corridor_doors),
        (Detail::Plain, furniture::props),
        (Detail::Plain, shafts),
    ],
    legend,
};

/// A lock that stands in a corridor looks like any other door.
fn corridor_doors(view: &View) -> Vec<Mark> {
    let doorways = view.level.doorways().into_iter().filter(|doorway| doorway.room.is_none());
    let places = doorways.map(|doorway| (view.at(doorway.station.at), doorway.station.onward));
    symbols::doors(places, view.corridor_width())
}

fn shafts(view: &View) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &room in &view.level.rooms {
        let mut space = None;
        for shaft in view.level.shafts_in(room) {
            let space = space.get_or_insert_with(|| Space::new(view, room));
            let at = space.take(view.at(shaft.link.path[0]), SHAFT_RADIUS);
            marks.push(Mark::group(at, 1.0, shaft_symbol(shaft, view.level.index).0));
        }
    }
    marks
}

fn legend(views: &[View]) -> Vec<Key> {
    let mut keys = ink::building_legend(views);
    keys.extend(furniture::fixture_legend(views));
    keys
}
