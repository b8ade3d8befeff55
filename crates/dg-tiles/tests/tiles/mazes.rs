use std::collections::BTreeMap;

use dg_tiles::{Tile, TileMap};
use serde_json::{Value, json};

use crate::{make, maps};

fn closed_cells(map: &TileMap) -> Vec<String> {
    let rows = map.grid().rows().skip(1).step_by(2);
    rows.map(|row| row.chars().skip(1).step_by(2).collect()).collect()
}

#[test]
fn wilson_draws_every_maze_equally_often() {
    let mut counts = BTreeMap::new();
    for map in maps(json!({"maze": {"cols": 3, "rows": 2, "algorithm": "wilson"}}), 4500) {
        *counts.entry(map.grid().to_string()).or_insert(0) += 1;
    }
    // A 3x2 grid has 15 spanning trees.
    assert!(
        counts.len() == 15 && counts.values().all(|count| (240..360).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn algorithms_and_braiding_differ_in_dead_ends() {
    let dead_ends = |fields: Value| {
        maps(json!({"maze": fields}), 20).map(|map| map.grid().dead_ends()).sum::<usize>()
    };
    let [backtracker, wilson, prim] =
        ["backtracker", "wilson", "prim"].map(|name| dead_ends(json!({"algorithm": name})));
    assert!(2 * backtracker < wilson && wilson < prim);
    assert!(dead_ends(json!({"algorithm": "prim", "braid": 0.5})).abs_diff(prim / 2) <= 30);
    assert_eq!(dead_ends(json!({"algorithm": "prim", "braid": 1})), 0);
}

#[test]
fn min_loops_is_met_exactly() {
    assert!(maps(json!({"maze": {"min_loops": 150}}), 10).all(|map| map.grid().loops() == 150));
}

#[test]
fn a_label_is_drawn_in_the_middle() {
    let map = make(json!({"maze": {"cols": 9, "rows": 7, "label": "42"}}), 0).unwrap();
    let expected =
        [".........", ".#.#.###.", ".#.#...#.", ".###.###.", "...#.#...", "...#.###.", "........."];
    assert_eq!(closed_cells(&map), expected);
}

#[test]
fn no_digit_shuts_cells_in() {
    assert_eq!(
        maps(json!({"maze": {"cols": 61, "rows": 9, "label": "0123456789", "braid": 1}}), 5)
            .count(),
        5
    );
}

#[test]
fn a_mask_closes_cells_and_moves_the_default_ends() {
    let mask = ["#..#", "....", "#..#"];
    let map = make(json!({"maze": {"cols": 4, "rows": 3, "mask": mask}}), 0).unwrap();
    assert_eq!(
        (closed_cells(&map), map.start(), map.exit()),
        (mask.map(String::from).into(), Tile::new(3, 1), Tile::new(5, 5))
    );
    let map = make(json!({"maze": {"entry": [4, 2], "exit": [0, 14]}}), 0).unwrap();
    assert_eq!((map.start(), map.exit()), (Tile::new(9, 5), Tile::new(1, 29)));
}

#[test]
fn what_cannot_be_a_maze_says_why() {
    for (words, fields) in [
        ("it needs 9 cols and 7 rows", json!({"cols": 4, "rows": 4, "label": "42"})),
        ("clear of the exit", json!({"label": "42", "exit": [6, 5]})),
        ("digits alone", json!({"label": "4x"})),
        (
            "mask is a barrier that cuts off the cell (2, 0)",
            json!({"cols": 3, "rows": 1, "mask": [".#."]}),
        ),
        ("mask[1]", json!({"cols": 2, "rows": 2, "mask": ["..", "."]})),
        ("mask is all closed", json!({"cols": 2, "rows": 1, "mask": ["##"]})),
        ("entry is (20, 0)", json!({"entry": [20, 0]})),
        ("another cell than entry", json!({"exit": [0, 0]})),
        ("at best 0 of 2 loops", json!({"cols": 6, "rows": 1, "min_loops": 2})),
        ("at best 3 of 4 loops", json!({"cols": 3, "rows": 3, "min_loops": 4})),
    ] {
        let message = make(json!({"maze": fields}), 0).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn chambers_of_three_by_three_are_braided_without_becoming_halls() {
    let is_closed = |x: usize, y: usize| (x % 4 == 3 && y % 4 != 1) || (y % 4 == 3 && x % 4 != 1);
    let row = |y| (0..63).map(|x| if is_closed(x, y) { '#' } else { '.' }).collect::<String>();
    let mask: Vec<_> = (0..63).map(row).collect();
    for algorithm in ["prim", "wilson"] {
        let maze =
            json!({"cols": 63, "rows": 63, "mask": mask, "braid": 1, "algorithm": algorithm});
        assert!(maps(json!({"maze": maze}), 5).all(|map| map.grid().dead_ends() == 0));
    }
}
