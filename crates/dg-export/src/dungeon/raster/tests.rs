use std::collections::BTreeSet;

use super::*;
use crate::audience::Audience;
use crate::dungeon::samples;

type Tile = (usize, usize);

fn tiles(grid: &Grid) -> impl Iterator<Item = Tile> {
    (0..grid.height()).flat_map(move |y| (0..grid.width()).map(move |x| (x, y)))
}

/// The regions of the tiles that are `open`.
fn regions(grid: &Grid, diagonal: bool, open: impl Fn(Tile) -> bool) -> Vec<Vec<Tile>> {
    let mut left = Grid::new(grid.width(), grid.height()).unwrap();
    tiles(grid).for_each(|(x, y)| left.set(x, y, open((x, y))));
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let mut regions = Vec::new();
    for first in tiles(grid) {
        let (mut region, mut next) = (Vec::new(), vec![first]);
        while let Some((x, y)) = next.pop() {
            if left.is_floor(x, y) {
                left.set(x, y, false);
                region.push((x, y));
                let steps = steps.iter().take(if diagonal { 8 } else { 4 });
                next.extend(
                    steps.map(|s| (x.wrapping_add_signed(s.0), y.wrapping_add_signed(s.1))),
                );
            }
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}

fn assert_faithful(floor: &ShownFloor, raster: &Raster, name: &str) {
    let grid = &raster.grid;
    let is_floor = |(x, y): Tile| grid.is_floor(x, y);
    assert_eq!(regions(grid, false, is_floor).len(), 1, "{name}");
    let loops = dg_gen::graph::loops(floor.dungeon.graph());
    assert_eq!(regions(grid, true, |tile| !is_floor(tile)).len(), loops + 1, "{name}");
    for (x, y) in tiles(grid) {
        let [a, b, c, d] = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(is_floor);
        assert!(!(a == d && b == c && a != b), "{name}: a corner contact at {x}, {y}");
        let on_border = x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height();
        assert!(!(a && on_border), "{name}: an open border");
    }

    let shut: BTreeSet<_> = raster.doors.iter().flat_map(|door| door.tiles.clone()).collect();
    assert!(
        shut.iter().all(|&(x, y)| is_floor((x, y)) && raster.room_at(x, y).is_none()),
        "{name}"
    );
    let mut sealed = Vec::new();
    for region in regions(grid, true, |tile| is_floor(tile) && !shut.contains(&tile)) {
        let rooms: BTreeSet<_> = region.iter().map(|&(x, y)| raster.room_at(x, y)).collect();
        assert_eq!(rooms.len(), 1, "{name}: a door leaks");
        sealed.extend(rooms.into_iter().flatten());
    }
    sealed.sort();
    assert!(sealed.into_iter().eq(0..floor.rooms.len()), "{name}: a room is split or lost");

    let doors = floor.rooms.iter().flat_map(|room| room.doors().map(|door| (room.id(), door.link)));
    let found: BTreeSet<_> = raster.doors.iter().map(|door| (door.room, door.link)).collect();
    assert_eq!(found, doors.collect(), "{name}");
}

#[test]
fn any_size_keeps_the_topology_or_names_one_that_does() {
    samples::for_each(6, |dungeon, name| {
        let floor = ShownFloor::new(dungeon, 0, Audience::Makers);
        for size in [11.3, 16.0, 24.0, 32.0, 48.0, 1e6] {
            let raster = match Raster::new(&floor, size, MOST_TILES) {
                Err(ExportError::TooCoarse { works, .. }) if works < size => {
                    Raster::new(&floor, works, MOST_TILES)
                }
                other => other,
            };
            assert_faithful(&floor, &raster.unwrap(), &format!("{name}, size {size}"));
        }
    });
}

#[test]
fn the_default_size_suits_the_default_measures() {
    samples::for_each(40, |dungeon, name| {
        if dungeon.floor_specs()[0].corridors.clearance == 24.0 {
            assert_eq!(
                Raster::new(&ShownFloor::new(dungeon, 0, Audience::Makers), 16.0, MOST_TILES).err(),
                None,
                "{name}"
            );
        }
    });
}

#[test]
fn each_tile_knows_its_room() {
    samples::for_each(2, |dungeon, name| {
        let floor = ShownFloor::new(dungeon, 0, Audience::Makers);
        let raster = Raster::at_most(&floor, 16.0).unwrap();
        let Lattice { origin, step, .. } = raster.owners.lattice;
        for (x, y) in tiles(&raster.grid) {
            let middle = origin + (DVec2::new(x as f64, y as f64) + 0.5) * step;
            let found = raster.room_at(x, y).map(|position| floor.rooms[position]);
            assert!(found.is_none_or(|room| room.outline().depth(middle) > -step), "{name}");
            if let Some(room) =
                dungeon.room_at(0, middle).filter(|r| r.outline().depth(middle) > 0.5)
            {
                assert_eq!(found.map(|room| room.id()), Some(room.id()), "{name}");
            }
        }
    });
}

#[test]
fn bad_sizes_are_refused_before_anything_is_allocated() {
    let dungeon = samples::square_and_disc();
    let error = |size| {
        Raster::new(&ShownFloor::new(&dungeon, 0, Audience::Makers), size, MOST_TILES)
            .err()
            .unwrap()
    };
    for size in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(error(size), ExportError::TileSize(_)));
    }
    for size in [0.01, 1e-300, 5e-324] {
        assert!(matches!(error(size), ExportError::TooManyTiles { .. }));
    }
    assert!(matches!(error(f64::MAX), ExportError::TooCoarse { works: 32.0, .. }));
}
