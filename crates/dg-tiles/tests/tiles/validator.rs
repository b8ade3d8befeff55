//! A broken map for each kind of violation, and files that cannot be read.

use dg_tiles::{Grid, TileMap, TypedMap, validate};
use serde_json::{Value, json};

fn file(spec: Value, text: &str, changes: Value) -> Value {
    let rows: Vec<&str> = text.split_whitespace().collect();
    let (width, height) = (rows[0].len(), rows.len());
    let mut file = json!({
        "format": "dg-tiles", "version": 1, "seed": "0", "spec": spec,
        "width": width, "height": height, "rows": rows, "start": [1, 1], "exit": [width - 2, height - 2]
    });
    file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    file
}

#[track_caller]
fn assert_breaks(file: Value, message: &str) {
    let found = validate(&serde_json::from_value(file).unwrap());
    let found: Vec<String> = found.iter().map(ToString::to_string).collect();
    assert!(found.iter().any(|found| found.starts_with(message)), "{found:#?}");
}

#[test]
fn broken_caves() {
    let cave = |text, changes| file(json!({"cave": {"width": 5, "height": 4}}), text, changes);
    assert_breaks(cave("#### #..# ####", json!({})), "M1: the width and height are (4, 3)");
    assert_breaks(cave("##### #.... #...# #####", json!({})), "M1: the border is open at (4, 1)");
    assert_breaks(
        cave("##### #...# #..## #####", json!({})),
        "M2: the start or exit at (3, 2) is wall",
    );
    assert_breaks(
        cave("##### #...# #...# #####", json!({"exit": [1, 1]})),
        "M2: start and exit are both",
    );
    assert_breaks(cave("##### #.#.# #.#.# #####", json!({})), "M2: no path");
    assert_breaks(
        cave("##### #.#.# #.#.# #####", json!({})),
        "M3: a pocket of 2 at (3, 1) is cut off",
    );
    assert_breaks(cave("##### #.### ##..# #####", json!({})), "M4: in the 2x2 tiles from (1, 1)");
}

#[test]
fn broken_rooms() {
    let room = |x, width, role| json!({"x": x, "y": 1, "width": width, "height": 2, "role": role});
    let spec = json!({"rooms": {"width": 9, "height": 4, "count": 1, "min_size": 2, "max_size": 3, "boss_size": 2}});
    let with = |rooms| {
        file(spec.clone(), "######### #...#...# #.......# #########", json!({"rooms": rooms}))
    };
    assert_eq!(
        validate(
            &serde_json::from_value(with(json!([room(1, 3, "empty"), room(6, 2, "boss")])))
                .unwrap()
        ),
        []
    );
    assert_breaks(with(json!([room(6, 2, "boss")])), "M5: there are 0 ordinary rooms");
    assert_breaks(with(json!([room(1, 3, "empty")])), "M5: there are 0 boss rooms");
    assert_breaks(with(json!([room(1, 1, "empty")])), "M5: room 0 measures (1, 2)");
    assert_breaks(with(json!([room(3, 2, "empty")])), "M5: room 0 is not all floor");
    assert_breaks(
        with(json!([room(1, 3, "empty"), room(5, 2, "boss")])),
        "M5: room 1 is fewer than 2 tiles",
    );
    assert_breaks(
        with(json!([room(1, 2, "boss")])),
        "M5: the exit at (7, 2) is not in the boss room",
    );
}

#[test]
fn broken_mazes() {
    let maze = |mut fields: Value, text: &str| {
        let cells = text.split_whitespace().count() / 2;
        (fields["cols"], fields["rows"]) = (cells.into(), cells.into());
        file(json!({"maze": fields}), text, json!({}))
    };
    let (tree, ring) = ("##### #...# #.#.# #.#.# #####", "##### #...# #.#.# #...# #####");
    assert_breaks(maze(json!({}), ring), "M6: there are 1 loops, but braid and min_loops are 0");
    assert_breaks(maze(json!({"min_loops": 1}), tree), "M6: there are 0 loops");
    assert_breaks(maze(json!({"braid": 1}), tree), "M6: braid is 1, but the dead end at (1, 3)");
    assert_breaks(
        maze(json!({"braid": 1}), "##### #...# #...# #...# #####"),
        "M6: the post between cells at (2, 2)",
    );
    assert_breaks(maze(json!({"mask": ["..", "#."]}), tree), "M6: the cell at (1, 3)");
    assert_breaks(
        maze(json!({"mask": ["..", "#."]}), "##### #...# #.#.# ###.# #####"),
        "M6: the passage at (1, 2)",
    );
    assert_breaks(maze(json!({"entry": [1, 0]}), tree), "M6: the start or exit is at (1, 1)");
    assert_breaks(maze(json!({"label": "1"}), tree), "M6: the spec's label");
    let hall = "####### #.....# #.#.#.# #.....# #.#.#.# #.....# #######";
    assert_breaks(maze(json!({"braid": 1}), hall), "M6: the 3x3 cells round (3, 3)");
}

#[test]
fn a_typed_map_is_held_to_the_rules_that_need_no_spec() {
    let rules = |text: &str| -> Vec<String> {
        text.parse::<TypedMap>()
            .unwrap()
            .validate()
            .iter()
            .map(|violation| violation.rule().to_string())
            .collect()
    };
    assert!(rules("#<.>").is_empty() && rules("...#").is_empty());
    assert_eq!(rules("<#\n#>"), ["M2", "M3", "M4"]);
    assert!(rules("<..#").is_empty());
    assert_eq!((rules(">..#"), rules("###")), (vec!["M2".to_owned()], vec!["M3".to_owned()]));
}

#[test]
fn a_damaged_file_is_an_error_when_it_is_read() {
    for (words, changes) in [
        ("newer", json!({"version": 2})),
        ("width is 9", json!({"width": 9})),
        ("start is (4, 1)", json!({"start": [4, 1]})),
        ("rooms[0]", json!({"rooms": [{"x": 1, "y": 1, "width": u64::MAX, "height": 1}]})),
        ("row 2 has 3 tiles", json!({"rows": ["####", "#.#"]})),
        ("rows[1] is a row with '+'", json!({"rows": ["####", "#.+#", "####"]})),
        ("doors is unknown", json!({"doors": []})),
        ("spec.cave.fill", json!({"spec": {"cave": {"fill": 2}}})),
    ] {
        let error =
            serde_json::from_value::<TileMap>(file(json!({"cave": {}}), "#### #..# ####", changes))
                .unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn twenty_violations_of_a_kind_are_reported() {
    let islands = TypedMap::new(Grid::from_rows([".#".repeat(50)]).unwrap(), None, None);
    assert_eq!(islands.validate().len(), 20);
}
