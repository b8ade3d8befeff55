//! Exports of a grid of floor and wall.

#[cfg(feature = "geometry")]
mod geometry;
mod hex;
mod ink;
mod picture;
mod plan;
mod sketch;
#[cfg(feature = "tile-grid")]
mod stage;
#[cfg(feature = "vtt")]
mod tabletop;
mod terminal;
mod text;
pub(crate) mod walkthrough;

use dg_tiles::{Grid, Rect, Role, Room, Tile, TileMap, TileMapSpec, TypedMap};

/// A grid to export, whether generated or typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiles<'a> {
    grid: &'a Grid,
    start: Option<Tile>,
    exit: Option<Tile>,
    generated: Option<&'a TileMap>,
}

impl<'a> From<&'a TileMap> for Tiles<'a> {
    fn from(map: &'a TileMap) -> Tiles<'a> {
        Tiles {
            grid: map.grid(),
            start: Some(map.start()),
            exit: Some(map.exit()),
            generated: Some(map),
        }
    }
}

impl<'a> From<&'a TypedMap> for Tiles<'a> {
    fn from(map: &'a TypedMap) -> Tiles<'a> {
        Tiles { grid: &map.grid, start: map.start, exit: map.exit, generated: None }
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
    fn shortest_path(&self) -> Option<Vec<Tile>> {
        self.grid.shortest_path(self.start?, self.exit?)
    }

    fn spec(&self) -> Option<&'a TileMapSpec> {
        self.generated.map(TileMap::spec)
    }

    fn rooms(&self) -> &'a [Room] {
        self.generated.map_or(&[], TileMap::rooms)
    }

    fn boss_room(&self) -> Option<Rect> {
        self.rooms().iter().find(|room| room.role == Role::Boss).map(Room::rect)
    }

    /// The most important last. The boss stands above the middle of its room, which is the exit's.
    fn landmarks(&self) -> Vec<(Landmark, Tile)> {
        let boss = self.boss_room().map(|room| {
            let middle = room.center();
            Tile::new(middle.x, middle.y - (room.height / 2).div_ceil(2))
        });
        let places =
            [(Landmark::Boss, boss), (Landmark::Exit, self.exit), (Landmark::Start, self.start)];
        let placed = places.into_iter().filter_map(|(landmark, tile)| Some((landmark, tile?)));
        placed.filter(|&(_, tile)| self.grid.bounds().contains(tile)).collect()
    }
}
