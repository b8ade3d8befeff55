//! Exports of a grid of floor and wall.

#[cfg(feature = "geometry")]
mod geometry;
mod hex;
mod ink;
mod picture;
mod plan;
mod room_facts;
mod room_key;
mod shapes;
mod sketch;
#[cfg(feature = "vtt")]
mod tabletop;
mod terminal;
mod text;
#[cfg(feature = "tile-grid")]
mod tile_grid;
pub(crate) mod walkthrough;
mod ways;

use dg_core::Seed;
use dg_tiles::{Grid, Rect, Role, Room, Tile, TileMap, TileMapSpec, TypedMap};

use crate::audience::Audience;

/// A grid to export, whether generated or typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiles<'a> {
    grid: &'a Grid,
    start: Option<Tile>,
    secret_exit: Option<Tile>,
    generated: Option<&'a TileMap>,
    pub(crate) audience: Audience,
}

impl<'a> From<&'a TileMap> for Tiles<'a> {
    fn from(map: &'a TileMap) -> Tiles<'a> {
        Tiles {
            grid: map.grid(),
            start: Some(map.start()),
            secret_exit: Some(map.exit()),
            generated: Some(map),
            audience: Audience::Makers,
        }
    }
}

impl<'a> From<&'a TypedMap> for Tiles<'a> {
    fn from(map: &'a TypedMap) -> Tiles<'a> {
        Tiles {
            grid: &map.grid,
            start: map.start,
            secret_exit: map.exit,
            generated: None,
            audience: Audience::Makers,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Landmark {
    Boss,
    Exit,
    Start,
}

impl Landmark {
    fn letter(self) -> char {
        match self {
            Landmark::Boss => 'B',
            Landmark::Exit => '>',
            Landmark::Start => '<',
        }
    }

    fn name(self) -> &'static str {
        match self {
            Landmark::Boss => "boss",
            Landmark::Exit => "exit",
            Landmark::Start => "start",
        }
    }
}

impl<'a> Tiles<'a> {
    fn seed(&self) -> Option<&'a Seed> {
        self.audience.told(self.generated?.seed())
    }

    fn exit(&self) -> Option<Tile> {
        self.audience.told(self.secret_exit?)
    }

    fn role(&self, room: &Room) -> Option<Role> {
        self.audience.told(room.role)
    }

    fn shortest_path(&self) -> Option<Vec<Tile>> {
        self.grid.shortest_path(self.start?, self.exit()?)
    }

    fn spec(&self) -> Option<&'a TileMapSpec> {
        self.generated.map(TileMap::spec)
    }

    fn rooms(&self) -> &'a [Room] {
        self.generated.map_or(&[], TileMap::rooms)
    }

    fn boss_room(&self) -> Option<Rect> {
        self.rooms().iter().find(|room| self.role(room) == Some(Role::Boss)).map(Room::rect)
    }

    /// The most important last. The boss stands above the middle of its room, which is the exit's.
    fn landmarks(&self) -> Vec<(Landmark, Tile)> {
        let boss = self.boss_room().map(|room| {
            let middle = room.center();
            Tile::new(middle.x, middle.y - (room.height / 2).div_ceil(2))
        });
        let places =
            [(Landmark::Boss, boss), (Landmark::Exit, self.exit()), (Landmark::Start, self.start)];
        let placed = places.into_iter().filter_map(|(landmark, tile)| Some((landmark, tile?)));
        placed.filter(|&(_, tile)| self.grid.bounds().contains(tile)).collect()
    }
}
