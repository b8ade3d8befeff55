use dg_wfc::{GenerateError, Rules, generate};
use serde_json::json;

use crate::{bricks, corridors, shore, spec};

#[test]
fn rotation_adds_the_distinct_turns_and_edges_fit_reversed() {
    let rules = Rules::new(&corridors(json!({}))).unwrap();
    let names: Vec<&str> = rules.tiles().iter().map(|tile| tile.name.as_str()).collect();
    assert_eq!(
        names,
        ["rock", "straight", "straight@90", "bend", "bend@90", "bend@180", "bend@270"]
    );
    assert_eq!(rules.tiles()[4].sockets, Some(["0", "1", "1", "0"].map(String::from)));

    let tiles = json!([{"name": "a", "sockets": ["x", "01", "x", "01"]}, {"name": "b", "sockets": ["x", "10", "x", "10"], "weight": 2}]);
    let expanded = Rules::new(&spec(json!({}), json!({"tiles": tiles}))).unwrap().to_string();
    assert!(expanded.starts_with("a, weight 1\n    north  a, b\n    east   b\n    south  a, b\n    west   b\nb, weight 2\n"), "{expanded}");
}

#[test]
fn views_of_a_sample_come_in_the_stated_order() {
    let windows = |symmetry: u32| {
        let sample = json!({"rows": ["ab", "cd"], "n": 2, "wrap": false, "symmetry": symmetry});
        let expanded = Rules::new(&spec(json!({}), json!({"sample": sample})))
            .unwrap()
            .to_string()
            .replace(' ', "");
        expanded
            .lines()
            .collect::<Vec<_>>()
            .chunks(3)
            .map(|lines| lines[1..].concat())
            .collect::<Vec<_>>()
    };
    assert_eq!(windows(2), ["abcd", "badc"]);
    assert_eq!(windows(3), ["abcd", "badc", "cadb"]);
    assert_eq!(windows(4), ["abcd", "acbd", "badc", "cadb"]);
    assert_eq!(windows(8).len(), 8);
}

#[test]
fn pixels_are_tiles_of_their_own_colour() {
    let sample = json!({"pixels": ["#ff0000 #0000ff", "#0000ff #ff0000"], "n": 2});
    let pins = json!([{"tile": "#FF0000"}]);
    let map = generate(&spec(json!({}), json!({"sample": sample, "pins": pins})), 0).unwrap();
    assert_eq!(
        (map.tiles()[1].name.as_str(), map.tiles()[1].color),
        ("#0000ff", Some([0, 0, 255]))
    );
    assert_ne!(map.tile_at(0, 0), map.tile_at(1, 0));
}

#[test]
fn a_tile_without_a_neighbour_is_warned_of_with_its_side() {
    let adjacent = json!([
        {"a": "a", "b": "a"}, {"a": "post", "b": "a", "sides": ["north", "south"]},
        {"a": "cap", "b": "a", "sides": ["east", "south", "west"]},
        {"a": "hat", "b": "a", "sides": ["east", "south", "west"]}, {"a": "hat", "b": "cap", "sides": ["north"]}
    ]);
    let tiles = ["a", "post", "cap", "hat"].map(|name| json!({"name": name}));
    let rules = Rules::new(&spec(json!({"tiles": tiles}), json!({"adjacent": adjacent}))).unwrap();
    assert_eq!(
        rules.warnings().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "tile \"post\" can never be placed: no tile may lie to its east",
            "tile \"cap\" can at most be placed near the map's edge: no tile may lie to its north",
            "tile \"hat\" can at most be placed near the map's edge: only tiles that are ruled out themselves may lie to its north",
        ]
    );
    assert!(rules.generate(0).is_ok());
    assert_eq!(Rules::new(&shore(json!({}))).unwrap().warnings(), []);
}

#[test]
fn bad_rules_are_refused_by_name() {
    let pin = |x, y, tile| json!({"x": x, "y": y, "tile": tile});
    let only = |tile| spec(json!({}), json!({"tiles": [tile]}));
    for (words, spec) in [
        ("tiles is empty", spec(json!({}), json!({}))),
        (
            "may lie to its east",
            shore(
                json!({"tiles": [{"name": "a"}], "adjacent": [{"a": "a", "b": "a", "sides": ["north"]}]}),
            ),
        ),
        (
            "adjacent[0].b is \"gras\", but must be the name of a tile: [\"grass\"",
            shore(json!({"adjacent": [{"a": "sand", "b": "gras"}]})),
        ),
        ("border is \"lava\"", shore(json!({"border": "lava"}))),
        ("pins[0].x is 99", shore(json!({"pins": [pin(99, 0, "sand")]}))),
        (
            "pins[2] is a pin of \"water\" at (1, 0), but must be compatible with pins[0]",
            shore(json!({"pins": [pin(0, 0, "grass"), pin(9, 9, "sand"), pin(1, 0, "water")]})),
        ),
        ("compatible with border", shore(json!({"border": "water", "pins": [pin(1, 5, "grass")]}))),
        ("tiles[0].sockets is 3 long", only(json!({"name": "a", "sockets": ["a", "b", "c"]}))),
        ("needs \"ssarg\"", only(json!({"name": "a", "sockets": vec!["grass"; 4]}))),
        ("tiles[0].rotate", only(json!({"name": "a", "rotate": true}))),
        ("tiles[0].color", only(json!({"name": "a", "color": "#12345é"}))),
        ("tiles[1].name", shore(json!({"tiles": [{"name": "a"}, {"name": "a"}]}))),
        ("connected is true", bricks(json!({"walkable": []}), json!({"connected": true}))),
        ("sample.rows[1] is 2 long", bricks(json!({"rows": ["abc", "ab", "abc"]}), json!({}))),
        ("sample.n is 3, but must be at most 2", bricks(json!({"rows": ["..", ".."]}), json!({}))),
        (
            "sample is too restricted",
            bricks(json!({"rows": ["ab", "c."], "n": 2, "wrap": false, "symmetry": 1}), json!({})),
        ),
        ("width is 2", bricks(json!({}), json!({"width": 2}))),
    ] {
        let error = generate(&spec, 0).unwrap_err();
        assert!(
            matches!(error, GenerateError::Field(_)) && error.to_string().contains(words),
            "{error}"
        );
    }
}

#[test]
fn a_photo_is_refused_for_its_colours() {
    // With more colours than a map has tiles, and with fewer.
    for colours in [6400, 251] {
        let pixel = |x: u32, y: u32| format!("#{:06x} ", (x * x * y + 80 * y + x) % colours);
        let row = |y| (0..120).map(|x| pixel(x, y)).collect::<String>();
        let sample = json!({"pixels": (0..120).map(row).collect::<Vec<_>>()});
        let error = Rules::new(&spec(json!({}), json!({"sample": sample}))).unwrap_err();
        assert!(error.to_string().starts_with("sample.pixels is a picture of too many colours"));
    }
}
