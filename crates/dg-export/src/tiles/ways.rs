//! How the rooms of a grid are joined, which the map itself does not store.

use std::collections::{BTreeSet, VecDeque};

use dg_tiles::{Grid, Rect, Tile};

const WALL: u32 = u32::MAX;

/// A *place* is a room, or a connected piece of the floor outside all rooms. The rooms come first.
pub(super) struct Ways {
    width: usize,
    /// Row by row.
    place_of_tile: Vec<u32>,
    rooms: usize,
    /// For each room, the side and the place beyond of each way out.
    pub(super) exits: Vec<Vec<(&'static str, usize)>>,
    /// For each place, the rooms that open on it.
    opened_on: Vec<BTreeSet<usize>>,
}

impl Ways {
    pub(super) fn of(grid: &Grid, rooms: &[Rect]) -> Ways {
        let (place_of_tile, places) = places(grid, rooms);
        let mut ways = Ways {
            width: grid.width(),
            place_of_tile,
            rooms: rooms.len(),
            exits: Vec::new(),
            opened_on: vec![BTreeSet::new(); places],
        };
        for (room, &rect) in rooms.iter().enumerate() {
            let exits = ways.exits_of(rect);
            for &(_, place) in &exits {
                ways.opened_on[place].insert(room);
            }
            ways.exits.push(exits);
        }
        ways
    }

    /// The rooms that are reached from a place without crossing another.
    pub(super) fn rooms_at(&self, place: usize) -> impl Iterator<Item = usize> {
        let is_room = place < self.rooms;
        let beside = self.opened_on[place].iter().copied().filter(move |_| !is_room);
        beside.chain(is_room.then_some(place))
    }

    /// Each room's hops from that tile.
    pub(super) fn depths(&self, start: Tile) -> Vec<Option<u32>> {
        let mut depths = vec![None; self.rooms];
        let mut is_reached = vec![false; self.opened_on.len()];
        let first =
            self.place(start.x, start.y).map(|place| (place, u32::from(place >= self.rooms)));
        let mut open = VecDeque::from_iter(first);
        while let Some((place, depth)) = open.pop_front() {
            if std::mem::replace(&mut is_reached[place], true) {
                continue;
            }
            for room in self.rooms_at(place) {
                if depths[room].is_none() {
                    depths[room] = Some(depth);
                    open.extend(self.exits[room].iter().map(|&(_, place)| (place, depth + 1)));
                }
            }
        }
        depths
    }

    fn place(&self, x: usize, y: usize) -> Option<usize> {
        let cell = y.checked_mul(self.width)?.checked_add(x).filter(|_| x < self.width)?;
        self.place_of_tile.get(cell).filter(|&&place| place != WALL).map(|&place| place as usize)
    }

    fn exits_of(&self, Rect { x, y, width, height }: Rect) -> Vec<(&'static str, usize)> {
        let row = |y| (x..x + width).filter_map(|x| self.place(x, y)).collect::<BTreeSet<_>>();
        let column = |x| (y..y + height).filter_map(|y| self.place(x, y)).collect();
        let sides = [
            ("north", row(y.wrapping_sub(1))),
            ("east", column(x + width)),
            ("south", row(y + height)),
            ("west", column(x.wrapping_sub(1))),
        ];
        let each = |(side, places): (_, BTreeSet<_>)| places.into_iter().map(move |to| (side, to));
        sides.into_iter().flat_map(each).collect()
    }
}

/// The place of each tile, and how many there are.
fn places(grid: &Grid, rooms: &[Rect]) -> (Vec<u32>, usize) {
    let width = grid.width();
    let mut places = vec![WALL; width * grid.height()];
    for (room, rect) in (0..).zip(rooms) {
        let tiles = (0..rect.height).flat_map(|y| (0..rect.width).map(move |x| (x, y)));
        for (x, y) in tiles.map(|(x, y)| (rect.x + x, rect.y + y)) {
            if grid.is_floor(x, y) {
                places[y * width + x] = room;
            }
        }
    }
    let mut count = rooms.len();
    for first in grid.floor() {
        if places[first.y * width + first.x] != WALL {
            continue;
        }
        let mut open = VecDeque::from([(first.x, first.y)]);
        while let Some((x, y)) = open.pop_front() {
            if grid.is_floor(x, y) && places[y * width + x] == WALL {
                places[y * width + x] = count as u32;
                open.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        count += 1;
    }
    (places, count)
}

#[test]
fn rooms_are_joined_by_passages_and_by_touching() {
    let grid = Grid::from_rows(["..#....#..", ".......###", "###.######", "##...#####"]).unwrap();
    let rect = |x, y, width, height| Rect { x, y, width, height };
    let rooms =
        [rect(0, 0, 2, 2), rect(3, 0, 2, 2), rect(5, 0, 2, 2), rect(2, 3, 3, 1), rect(8, 0, 2, 1)];
    let ways = Ways::of(&grid, &rooms);
    assert_eq!(ways.exits[1], [("east", 2), ("south", 6), ("west", 5)]);
    assert_eq!(ways.depths(Tile::new(0, 0)), [Some(0), Some(1), Some(2), Some(2), None]);
    assert_eq!(ways.depths(Tile::new(2, 1)), [Some(1), Some(1), Some(2), Some(2), None]);
}
