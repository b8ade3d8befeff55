//! One floor of a dungeon, as every format needs it.

use dg_gen::{Dungeon, Floor, Link, LinkId, Measures, Room};
use dg_geom::Bounds;

use super::badges::Badges;
use crate::audience::Audience;

/// One floor of a dungeon, with its own rooms and corridors picked out. Formats read only
/// shapes and places from these, and ask the methods of `secrets` for the rest.
pub(super) struct ShownFloor<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) audience: Audience,
    pub(super) index: usize,
    pub(super) stored: &'a Floor,
    pub(super) rooms: Vec<Room<'a>>,
    pub(super) corridors: Vec<(LinkId, &'a Link)>,
    pub(super) badges: Badges,
    pub(super) corridor_width: f64,
    pub(super) snap: f64,
    /// The smallest box round the rooms and corridors.
    pub(super) bounds: Bounds,
}

impl<'a> ShownFloor<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, index: usize, audience: Audience) -> ShownFloor<'a> {
        let stored = &dungeon.floors()[index];
        let measures = measures(dungeon, index);
        let rooms: Vec<_> = dungeon.rooms().filter(|room| room.floor() == index).collect();
        let corridors: Vec<_> = dungeon.corridors(index).collect();
        let corridor_width = measures.corridor_width;
        let bounds = extent(dungeon, index);
        let snap = measures.lattice.unwrap_or(0.0);
        let badges = Badges::of(dungeon);
        ShownFloor {
            dungeon,
            audience,
            index,
            stored,
            rooms,
            corridors,
            badges,
            corridor_width,
            snap,
            bounds,
        }
    }

    /// The box that grids and tabletops cover: the `bounds` of all floors, widened where floor comes
    /// within `border` of them. So they start at the map's own origin wherever they can, and stairs
    /// keep their place from floor to floor.
    pub(super) fn frame(&self, border: f64) -> Bounds {
        let others = (0..self.dungeon.floors().len()).filter(|&index| index != self.index);
        let extent =
            others.map(|index| extent(self.dungeon, index)).fold(self.bounds, Bounds::union);
        self.dungeon
            .floors()
            .iter()
            .map(|floor| floor.bounds)
            .fold(extent.grown(border), Bounds::union)
    }

    /// The side of a tile, unless another is asked for: the least of any floor, so that all line up.
    pub(super) fn tile_size(dungeon: &Dungeon) -> f64 {
        let floors = (0..dungeon.floors().len()).map(|index| measures(dungeon, index));
        let sizes = floors.map(|floor| floor.lattice.unwrap_or(floor.corridor_width / 2.0));
        sizes.fold(f64::INFINITY, f64::min)
    }

    /// Its independent cycles, if it is connected.
    pub(super) fn loops(&self) -> i64 {
        let nodes = self.dungeon.nodes().filter(|(_, node)| node.floor == self.index).count();
        self.corridors.len() as i64 - nodes as i64 + 1
    }
}

pub(super) fn measures(dungeon: &Dungeon, index: usize) -> Measures {
    dungeon.measures(index).expect("the floor is one of the dungeon's")
}

fn extent(dungeon: &Dungeon, index: usize) -> Bounds {
    let width = measures(dungeon, index).corridor_width;
    let pieces = dungeon.corridors(index).flat_map(|(_, link)| dg_geom::sweep(&link.path, width));
    let rooms = dungeon.rooms().filter(|room| room.floor() == index);
    (rooms.map(|room| room.outline().bounds()))
        .chain(pieces.map(|piece| piece.bounds()))
        .reduce(Bounds::union)
        .unwrap_or(dungeon.floors()[index].bounds)
}
