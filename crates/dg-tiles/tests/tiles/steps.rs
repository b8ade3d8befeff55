use dg_tiles::spec::{Algorithm, LeafLinks};
use dg_tiles::{Grid, Rect, Seed, Tile, steps};

use crate::{drawn, has_corner_contact, is_one_region, random_grids, tiles};

#[test]
fn smoothing_equals_the_rule_applied_tile_by_tile() {
    for (before, mut stream) in random_grids(500) {
        let (birth, survive) = (stream.below(11), stream.below(11));
        let (mut fast, mut plain) = (before.clone(), before.clone());
        steps::smooth(&mut fast, birth as u32, survive as u32);
        for Tile { x, y } in tiles(&before) {
            let around = (0..9)
                .filter(|&k| k != 4)
                .map(|k| ((x + k % 3).wrapping_sub(1), (y + k / 3).wrapping_sub(1)));
            let walls = around.filter(|&(x, y)| !before.is_floor(x, y)).count();
            plain.set(x, y, walls < if before.is_floor(x, y) { birth } else { survive });
        }
        assert_eq!(fast, plain, "birth {birth}, survive {survive}, from {before:?}");
    }
}

#[test]
fn noise_has_its_share_of_wall() {
    for fill in [0.0, 0.01, 0.45, 0.5, 0.58, 1.0] {
        let mut grid = Grid::new(500, 400).unwrap();
        steps::noise(&mut grid, fill, &mut Seed::from(1).stream("test"));
        let walls = 1.0 - grid.floor_tiles() as f64 / 200_000.0;
        assert!((walls - fill).abs() <= 0.01 * (fill * (1.0 - fill)).sqrt(), "{walls} for {fill}");
    }
}

#[test]
fn joining_and_mending_only_open_tiles_and_keep_a_closed_border() {
    for (mut before, _) in random_grids(500) {
        steps::close_border(&mut before);
        let mut grid = before.clone();
        steps::join_pockets(&mut grid);
        assert!(is_one_region(&grid), "{before:?}");
        steps::open_corners(&mut grid);
        assert!(is_one_region(&grid) && !has_corner_contact(&grid), "{before:?}");
        assert!(before.floor().all(|tile| grid.is_floor(tile.x, tile.y)));
        let joined = grid.clone();
        steps::close_border(&mut grid);
        assert_eq!(grid, joined);
    }
}

#[test]
fn tunnels_take_the_thinnest_wall() {
    let mut grid = drawn("..###.. ...#... ..###.. ####### ####### ######. ##.....");
    steps::join_pockets(&mut grid);
    assert_eq!(grid, drawn("..###.. ....... ..###.. ######. ######. ######. ##....."));
}

#[test]
fn filling_leaves_just_the_largest_region() {
    for (mut grid, _) in random_grids(200) {
        let regions = grid.regions();
        steps::fill_pockets(&mut grid);
        assert!(is_one_region(&grid));
        assert_eq!(grid.floor_tiles(), regions.largest().map_or(0, |region| regions.size(region)));
    }
}

#[test]
fn no_step_panics_on_any_small_grid_or_wild_argument() {
    let stream = &mut Seed::from(1).stream("test");
    let far = Tile::new(usize::MAX, usize::MAX);
    for (width, height) in (1..8).flat_map(|width| (1..8).map(move |height| (width, height))) {
        let mut grid = Grid::new(width, height).unwrap();
        steps::walk(&mut grid, far, 100, usize::MAX, stream);
        steps::corridor(&mut grid, far, Tile::new(0, 0));
        steps::noise(&mut grid, f64::NAN, stream);
        steps::smooth(&mut grid, u32::MAX, 0);
        grid.fill(Rect { x: 1, y: usize::MAX, width: usize::MAX, height: 9 }, true);
        for size in [0, 3, usize::MAX] {
            steps::partition(&mut grid, size, size, LeafLinks::Siblings, stream);
        }
        for &algorithm in Algorithm::ALL {
            steps::carve_maze(&mut grid, algorithm, stream).unwrap();
            let cells = ((width - 1) / 2) * ((height - 1) / 2);
            assert_eq!((grid.floor_tiles(), grid.loops()), ((2 * cells).saturating_sub(1), 0));
        }
    }
}
