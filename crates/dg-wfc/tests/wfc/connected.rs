//! `connected`: walls part cells, and the floor is not erased.

use std::collections::BTreeSet;

use dg_wfc::{GenerateError, Metric, WfcMap, WfcSpec, generate, validate};
use serde_json::{Value, json};

use crate::{maps, share, spec};

/// A tile for each shape, whose letters say which of its sides are open, north first.
fn passages(shapes: &[&str], fields: Value) -> WfcSpec {
    let tile = |shape: &&str| {
        let sockets: Vec<_> = shape.chars().map(|c| if c == 'o' { "#.#" } else { "###" }).collect();
        json!({"name": shape, "sockets": sockets, "rotate": true, "walkable": *shape != "xxxx"})
    };
    let tiles: Vec<_> = shapes.iter().map(tile).collect();
    spec(json!({"width": 16, "height": 12, "connected": true, "tiles": tiles}), fields)
}

fn sampled(rows: &[&str], fields: Value) -> WfcSpec {
    let sample = json!({"rows": rows, "walkable": ["."]});
    spec(json!({"width": 48, "height": 32, "connected": true, "sample": sample}), fields)
}

/// The regions, by a walk through the sockets that have a dot.
fn walked_regions(map: &WfcMap) -> usize {
    let cells = (0..map.height()).flat_map(|y| (0..map.width()).map(move |x| (x, y)));
    let mut left: BTreeSet<_> =
        cells.filter(|&(x, y)| map.tile_at(x, y).unwrap().walkable).collect();
    let mut regions = 0;
    while let Some(first) = left.pop_first() {
        regions += 1;
        let mut reached = vec![first];
        while let Some((x, y)) = reached.pop() {
            let sockets = map.tile_at(x, y).unwrap().sockets.as_ref().unwrap();
            let beside = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            let open = sockets.iter().zip(beside).filter(|(label, _)| label.contains('.'));
            reached.extend(open.filter_map(|(_, next)| left.take(&next)));
        }
    }
    regions
}

#[test]
fn it_leads_only_through_open_sides() {
    for spec in [
        passages(&["xxxx", "oxox", "ooxx", "ooox"], json!({"border": "xxxx"})),
        passages(&["xxxx", "oxox", "ooxx"], json!({"border": "xxxx", "order": "scanline"})),
        passages(&["oxox", "ooxx", "ooox", "oxxx"], json!({"wrap": true, "width": 40})),
    ] {
        for map in maps(&spec, 40) {
            assert_eq!(walked_regions(&map), 1);
            assert!(map.walkable().floor_tiles() > 60);
        }
    }
}

#[test]
fn metrics_and_validation_see_the_walls() {
    let loose = passages(&["oxox", "ooxx", "ooox"], json!({"connected": false}));
    let mut parted = 0;
    for map in maps(&loose, 40) {
        let regions = walked_regions(&map);
        assert_eq!(map.metrics().get(Metric::WalkableRegions), Some(regions as f64));
        let mut file = json!(map);
        file["spec"]["wfc"]["connected"] = true.into();
        let found = validate(&serde_json::from_value(file).unwrap());
        assert_eq!(found.len(), (regions - 1).min(20));
        parted += usize::from(regions > 1);
    }
    assert!(parted > 20, "{parted}");
}

#[test]
fn a_wall_on_one_side_is_enough() {
    let tiles = json!([{"name": "cell", "walkable": true, "sockets": ["#", "#", "#", "#"]}, {"name": "yard", "walkable": true}]);
    let pins = json!([{"x": 0, "tile": "cell"}, {"x": 1, "tile": "yard"}]);
    let base = json!({"width": 2, "height": 1, "tiles": tiles, "adjacent": [{"a": "cell", "b": "yard"}], "pins": pins});
    let map = generate(&spec(base.clone(), json!({})), 0).unwrap();
    assert_eq!(map.passages().to_string(), ".#.\n");
    assert_eq!(
        generate(&spec(base, json!({"connected": true})), 0).unwrap_err().cause(),
        "connected"
    );
}

#[test]
fn islands_that_can_join_keep_their_share_of_floor() {
    let island = [
        "~~~~~~~~~~~~",
        "~~~...~~~~~~",
        "~~.....~~~~~",
        "~~......~~~~",
        "~~~......~~~",
        "~~~......~~~",
        "~~~~....~~~~",
        "~~~~~~~~~~~~",
        "~~~~~~~~~~~~",
    ];
    for map in maps(&sampled(&island, json!({})), 10) {
        assert!((0.14..0.5).contains(&share(&map, ".")), "the sample has 0.28");
    }
}

#[test]
fn islands_that_cannot_join_are_refused() {
    let islet = ["~~~~~~", "~~..~~", "~....~", "~~..~~", "~~~~~~"];
    let huts = json!([
        {"name": "quarter", "walkable": true, "rotate": true, "sockets": ["###", "#..", "..#", "###"]},
        {"name": "rock", "sockets": ["###", "###", "###", "###"]},
    ]);
    let size = json!({"width": 24, "height": 20, "connected": true});
    for spec in [sampled(&islet, size.clone()), spec(size, json!({"tiles": huts}))] {
        let error = generate(&spec, 0).unwrap_err();
        let GenerateError::LittleFloor { floor, unconnected, .. } = error else {
            panic!("{error}")
        };
        assert!(floor <= 8 && unconnected > 50 && error.cause() == "connected", "{error}");
        assert!(error.to_string().ends_with("or turn off connected"), "{error}");
    }
    assert!(generate(&sampled(&islet, json!({"width": 8, "height": 8})), 0).is_ok());
}

#[test]
fn floor_that_the_pins_rule_out_is_not_missed() {
    let water =
        (0..480).filter(|k| k % 24 > 2).map(|k| json!({"x": k % 24, "y": k / 24, "tile": "water"}));
    let strip = crate::shore(json!({"connected": true, "pins": water.collect::<Value>()}));
    assert!(maps(&strip, 5).all(|map| map.walkable().floor_tiles() <= 60));
}

#[test]
fn rooms_with_a_closed_border_are_solved_though_the_sample_wraps() {
    let rooms = [
        "##########",
        "#....#...#",
        "#....#...#",
        "#........#",
        "#....#...#",
        "###.######",
        "#........#",
        "#........#",
        "##########",
    ];
    for fields in [json!({}), json!({"border": "#"}), json!({"order": "scanline"})] {
        assert!(maps(&sampled(&rooms, fields), 10).all(|map| share(&map, ".") > 0.4));
    }
}
