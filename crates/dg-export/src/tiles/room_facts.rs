//! What exports tell a game of a grid's rooms, and not the players.

use dg_tiles::{Rect, Room, Tile};

use super::Tiles;
use super::ways::Ways;
use crate::room_key::SPAWN_POINTS;

#[derive(Clone, Default)]
pub(super) struct RoomFacts {
    pub(super) number: Option<usize>,
    pub(super) depth: Option<u32>,
    pub(super) spawn_points: Vec<Tile>,
}

impl Tiles<'_> {
    pub(super) fn ways(&self) -> Ways {
        Ways::of(self.grid, &self.rooms().iter().map(Room::rect).collect::<Vec<_>>())
    }

    /// For each room.
    pub(super) fn room_facts(&self) -> Vec<RoomFacts> {
        let rooms = self.rooms();
        let Some(start) = self.audience.told(self.start).flatten().filter(|_| !rooms.is_empty())
        else {
            return vec![RoomFacts::default(); rooms.len()];
        };
        let facts = |((number, room), depth): ((usize, &Room), _)| RoomFacts {
            number: Some(number),
            depth,
            spawn_points: self.spawn_points(number, room.rect()),
        };
        (1..).zip(rooms).zip(self.ways().depths(start)).map(facts).collect()
    }

    fn spawn_points(&self, number: usize, room: Rect) -> Vec<Tile> {
        let mut random = self.ornament_seed().derive("room", number as u64).stream("spawn");
        let mut tiles = Vec::new();
        for _ in 0..4 * SPAWN_POINTS {
            let tile =
                Tile::new(room.x + random.below(room.width), room.y + random.below(room.height));
            let is_taken = tiles.contains(&tile) || [self.start, self.exit()].contains(&Some(tile));
            if tiles.len() < SPAWN_POINTS && !is_taken && self.grid.is_floor(tile.x, tile.y) {
                tiles.push(tile);
            }
        }
        tiles
    }
}
