use dg_tiles::{Metric, Tile, TypedMap};

use crate::{drawn, neighbours, random_grids, steps_from, tiles};

#[test]
fn loops_and_dead_ends_of_drawn_maps() {
    for (text, loops, dead_ends) in [
        ("####### #.....# #####.# #.....# #######", 0, 2),
        ("####### #.....# #.#.#.# #.....# #######", 2, 0),
        ("######### #...#...# #########", 0, 4),
    ] {
        assert_eq!((drawn(text).loops(), drawn(text).dead_ends()), (loops, dead_ends), "{text}");
    }
}

#[test]
fn searches_agree_with_a_plain_one() {
    for (grid, mut stream) in random_grids(300) {
        let from = Tile::new(stream.below(grid.width()), stream.below(grid.height()));
        let (plain, field, regions) =
            (steps_from(&grid, from), grid.distances([from]), grid.regions());
        for tile in tiles(&grid) {
            assert_eq!(field.get(tile), plain(tile));
            assert_eq!(
                regions.at(tile).is_some_and(|region| regions.at(from) == Some(region)),
                plain(tile).is_some()
            );
        }
        let reached = tiles(&grid).filter(|&tile| plain(tile).is_some()).count();
        assert_eq!(regions.at(from).map_or(0, |region| regions.size(region)), reached);

        let to = Tile::new(stream.below(grid.width()), stream.below(grid.height()));
        let path = grid.shortest_path(from, to);
        assert_eq!(
            (grid.path_length(from, to), path.as_ref().map(|path| path.len() - 1)),
            (plain(to), plain(to))
        );
        if let Some(path) = path {
            assert_eq!((path[0], path[path.len() - 1]), (from, to));
            assert!(
                path.windows(2).all(|pair| neighbours(&grid, pair[0]).any(|next| next == pair[1]))
            );
        }
    }
}

#[test]
fn counts_agree_with_tile_by_tile_ones() {
    for (grid, _) in random_grids(300) {
        let degrees: Vec<usize> =
            grid.floor().map(|tile| neighbours(&grid, tile).count()).collect();
        assert_eq!(grid.dead_ends(), degrees.iter().filter(|&&degree| degree == 1).count());
        assert_eq!(
            grid.loops() + degrees.len(),
            degrees.iter().sum::<usize>() / 2 + grid.regions().count()
        );
    }
}

#[test]
fn the_diameter_is_exact_and_two_sweeps_are_exact_without_loops() {
    for (grid, _) in random_grids(120).filter(|(grid, _)| grid.width() < 100) {
        let farthest = |from| grid.floor().filter_map(steps_from(&grid, from)).max();
        let diameter = grid.floor().filter_map(farthest).max().unwrap_or(0);
        assert_eq!(grid.diameter(), Some(diameter));
        let swept =
            grid.far_ends().and_then(|(start, exit)| grid.path_length(start, exit)).unwrap_or(0);
        assert!(
            swept == diameter || (swept < diameter && grid.loops() + grid.regions().count() > 1)
        );
    }
}

#[test]
fn questions_about_the_outside_have_no_answer() {
    let (grid, inside, outside) =
        (drawn("... ..."), Tile::new(0, 0), Tile::new(usize::MAX, usize::MAX));
    assert_eq!(
        (grid.path_length(inside, outside), grid.shortest_path(outside, inside)),
        (None, None)
    );
    assert_eq!(
        (grid.distances([outside]).get(inside), grid.distances([inside]).get(outside)),
        (None, None)
    );
    assert_eq!((grid.regions().at(outside), grid.regions().first_tile(9)), (None, None));
}

#[test]
fn a_typed_map_is_read_as_editors_save_it() {
    let map: TypedMap = "\r\n#######\r\n#<.#é>#\r\n#..#..#\r\n#.#####\r\n\r\n".parse().unwrap();
    assert_eq!((map.start, map.exit), (Some(Tile::new(1, 1)), Some(Tile::new(5, 1))));
    let values = [Metric::Regions, Metric::Connectivity, Metric::PathLength]
        .map(|metric| map.metrics().get(metric));
    assert_eq!(values, [Some(2.0), Some(5.0 / 9.0), None]);
    assert!("".parse::<TypedMap>().is_err());
}

#[test]
fn a_diameter_has_no_value_beyond_its_limit() {
    // It has 2 · 2897 · 2896 adjacent pairs, which is just over 2²⁴.
    let mut grid = dg_tiles::Grid::new(2897, 2897).unwrap();
    grid.fill(grid.bounds(), true);
    assert_eq!(TypedMap::new(grid, None, None).metrics().get(dg_tiles::Metric::Diameter), None);
}
