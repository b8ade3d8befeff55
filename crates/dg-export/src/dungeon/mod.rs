//! Exports of a dungeon, and the geometry beneath them.

mod badges;
mod doorways;
mod draw;
#[cfg(feature = "geometry")]
mod geometry;
#[cfg(feature = "graphviz")]
mod graphviz;
mod polygon;
mod puzzle;
mod raster;
#[cfg(test)]
mod samples;
mod scan;
mod signs;
#[cfg(feature = "tile-grid")]
mod stage;
mod terminal;
mod text;
mod walkthrough;

use std::ops::Range;

use badges::Badges;
use dg_gen::{Dungeon, Floor, Link, LinkId, Role, Room};
use dg_geom::Bounds;
#[cfg(feature = "vtt")]
pub use draw::vtt;
#[cfg(feature = "graphviz")]
pub use graphviz::graphviz;
pub use raster::{Facing, TileDoor, TileFloor};
pub use terminal::terminal;
pub use text::text;
pub use walkthrough::walkthrough;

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

    fn one_of_several(&self) -> Option<usize> {
        (self.range.len() < self.dungeon.floors().len()).then_some(self.range.start)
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
    badges: Badges,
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
        let badges = Badges::of(dungeon);
        Level { dungeon, index, floor, rooms, corridors, badges, corridor_width, snap, bounds }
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

/// For each node, the number that people know it by, or 0 for a junction. Rooms count from 1, floor
/// by floor and by their depth, as a party would meet them.
fn room_numbers(dungeon: &Dungeon) -> Vec<usize> {
    let mut rooms: Vec<_> = dungeon.rooms().collect();
    rooms.sort_by_key(|room| (room.floor(), room.depth().unwrap_or(u32::MAX)));
    let mut numbers = vec![0; dungeon.nodes().len()];
    rooms.into_iter().zip(1..).for_each(|(room, number)| numbers[room.id().index()] = number);
    numbers
}
