//! Exports of a dungeon, and the geometry beneath them.

mod draw;
mod polygon;
mod raster;
#[cfg(test)]
mod samples;
mod scan;
mod terminal;
mod text;

use std::ops::Range;

use dg_gen::{Dungeon, Floor, Link, LinkId, Role, Room};
use dg_geom::Bounds;
pub use terminal::terminal;
pub use text::text;

use crate::ExportError;

/// The floors of a dungeon that are to be drawn. A `&Dungeon` stands for all of its own.
#[derive(Clone, Debug)]
pub struct Floors<'a> {
    dungeon: &'a Dungeon,
    range: Range<usize>,
}

impl<'a> Floors<'a> {
    /// One floor, counted from 0. Its rooms keep the numbers that they have in the whole.
    pub fn only(dungeon: &'a Dungeon, floor: usize) -> Result<Floors<'a>, ExportError> {
        let floors = dungeon.floors().len();
        if floor >= floors {
            return Err(ExportError::NoSuchFloor { floor, floors });
        }
        Ok(Floors { dungeon, range: floor..floor + 1 })
    }

    fn levels(&self) -> impl Iterator<Item = Level<'a>> + use<'a> {
        let dungeon = self.dungeon;
        self.range.clone().map(move |index| Level::new(dungeon, index))
    }
}

impl<'a> From<&'a Dungeon> for Floors<'a> {
    fn from(dungeon: &'a Dungeon) -> Floors<'a> {
        Floors { dungeon, range: 0..dungeon.floors().len() }
    }
}

/// One floor of a dungeon, with its own rooms and corridors picked out.
struct Level<'a> {
    dungeon: &'a Dungeon,
    index: usize,
    floor: &'a Floor,
    rooms: Vec<Room<'a>>,
    corridors: Vec<(LinkId, &'a Link)>,
    corridor_width: f64,
    snap: f64,
    /// The smallest box round the rooms and corridors.
    bounds: Bounds,
}

impl<'a> Level<'a> {
    fn new(dungeon: &'a Dungeon, index: usize) -> Level<'a> {
        let (floor, spec) = (&dungeon.floors()[index], &dungeon.floor_specs()[index]);
        let rooms: Vec<_> = dungeon.rooms().filter(|room| room.floor() == index).collect();
        let corridors: Vec<_> = dungeon.corridors(index).collect();
        let corridor_width = spec.corridors.width;
        let pieces =
            corridors.iter().flat_map(|(_, link)| dg_geom::sweep(&link.path, corridor_width));
        let bounds = (rooms.iter().map(|room| room.outline().bounds()))
            .chain(pieces.map(|piece| piece.bounds()))
            .reduce(Bounds::union)
            .unwrap_or(floor.bounds);
        let snap = spec.grid.snap;
        Level { dungeon, index, floor, rooms, corridors, corridor_width, snap, bounds }
    }

    fn main_path(&self) -> impl Iterator<Item = &'a Link> {
        self.floor.main_path.iter().filter_map(|&link| self.dungeon.link(link))
    }

    /// The rooms that even the smallest drawing marks, the most important last.
    fn landmarks(&self) -> impl Iterator<Item = Room<'a>> {
        let with = |role| self.rooms.iter().copied().filter(move |room| room.role() == role);
        [Role::Boss, Role::Exit, Role::Start].into_iter().flat_map(with)
    }
}

/// The character that stands for a role in text.
fn letter(role: Role) -> Option<char> {
    match role {
        Role::Start => Some('<'),
        Role::Exit => Some('>'),
        Role::Boss => Some('B'),
        Role::Rest => Some('R'),
        Role::Ambush => Some('A'),
        Role::Trap => Some('^'),
        Role::Prize => Some('$'),
        _ => None,
    }
}
