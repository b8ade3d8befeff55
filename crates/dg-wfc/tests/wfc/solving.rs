use dg_wfc::{Conflict, GenerateError, Metric, Progress, Rules, Solver, generate};
use serde_json::json;

use crate::{bricks, corridors, maps, share, shore, spec};

#[test]
fn every_model_is_solved_with_every_option() {
    let pin = |tile| json!([{"x": 23, "y": 19, "tile": tile}, {"x": 3, "y": 3, "tile": tile}]);
    for (connected, order, wrap) in
        (0..8).map(|k| (k & 1 == 1, ["entropy", "scanline"][k >> 1 & 1], k & 4 == 4))
    {
        let with = |key: &str, value| json!({"connected": connected, "order": order, "wrap": wrap, key: value});
        for spec in [
            shore(with("pins", pin("grass"))),
            shore(with("border", json!("water"))),
            corridors(with("border", json!("rock"))),
            bricks(json!({}), with("pins", pin("."))),
            bricks(json!({"n": 2, "wrap": false, "symmetry": 3}), with("border", json!("#"))),
        ] {
            let made: Vec<_> = maps(&spec, 6).collect();
            assert!(made.iter().all(|map| dg_wfc::validate(map).is_empty()));
            assert!(made[0].rows().ne(made[1].rows()));
        }
    }
}

#[test]
fn a_connected_map_is_not_just_a_small_island() {
    for spec in [
        shore(json!({"connected": true, "width": 100, "height": 100})),
        corridors(json!({"connected": true, "border": "rock"})),
    ] {
        for map in maps(&spec, 10) {
            assert!(
                map.metrics().get(Metric::WalkableCells).unwrap()
                    > 0.2 * f64::from(spec.width * spec.height)
            );
        }
    }
}

#[test]
fn free_tiles_occur_in_proportion_to_their_weights() {
    let any = ["x"; 4];
    let tiles = [("a", 1), ("b", 3), ("c", 6)]
        .map(|(name, weight)| json!({"name": name, "weight": weight, "sockets": any}));
    let map =
        generate(&spec(json!({"width": 200, "height": 200}), json!({"tiles": tiles})), 1).unwrap();
    assert_eq!(["a", "b", "c"].map(|name| (share(&map, name) * 50.0).round()), [5.0, 15.0, 30.0]);
}

#[test]
fn every_size_of_rule_set_is_solved() {
    for count in [63, 65, 129, 300, 600, 1100, 2100] {
        let tile = |k: usize| json!({"name": format!("t{k}"), "sockets": [(k % 3).to_string(), (k / 3 % 2).to_string(), (k / 6 % 3).to_string(), (k / 18 % 2).to_string()]});
        let map = generate(
            &spec(
                json!({"width": 8, "height": 8}),
                json!({"tiles": (0..count).map(tile).collect::<Vec<_>>()}),
            ),
            1,
        )
        .unwrap();
        assert!(map.rows().flatten().any(|&tile| usize::from(tile) > count * 3 / 4));
    }
}

#[test]
fn a_sample_of_many_windows_is_solved() {
    let mut stream = dg_wfc::Seed::from(1).stream("sample");
    let mut row =
        || (0..24).map(|_| if stream.chance(0.3) { '#' } else { '.' }).collect::<String>();
    let rows: Vec<_> = (0..24).map(|_| row()).collect();
    let spec = bricks(json!({"rows": rows, "n": 5, "symmetry": 2}), json!({"height": 12}));
    assert!(Rules::new(&spec).unwrap().to_string().contains("window 1024,"));
    assert!(maps(&spec, 2).all(|map| share(&map, "#") > 0.2));
}

#[test]
fn stepping_decides_cells_and_gives_the_same_map() {
    let rules = Rules::new(&corridors(json!({"connected": true}))).unwrap();
    let mut solver = Solver::new(&rules, 5).unwrap();
    assert_eq!((solver.choices_at(0, 0).len(), solver.choices_at(24, 0).len()), (7, 0));
    let mut steps = 0;
    while solver.step().unwrap() == Progress::Solving {
        steps += 1;
    }
    let corner = solver.choices_at(23, 19);
    let map = solver.finish().unwrap();
    assert!(steps > 100 && corner == [map.tile_at(23, 19).unwrap()]);
    assert_eq!(map, rules.generate(5).unwrap());
}

#[test]
fn an_odd_torus_has_no_chequering_and_the_error_says_where() {
    let fields =
        json!({"tiles": [{"name": "a"}, {"name": "b"}], "adjacent": [{"a": "a", "b": "b"}]});
    let error =
        generate(&spec(json!({"width": 33, "height": 33, "wrap": true}), fields), 0).unwrap_err();
    let GenerateError::Impossible(Conflict::Neighbours { tiles, others, .. }) = &error else {
        panic!("{error}")
    };
    assert!(
        tiles.len() == 1 && tiles == others && error.to_string().contains("where none of"),
        "{error}"
    );
}

#[test]
fn walled_off_pins_cannot_be_connected() {
    let pins: Vec<_> = [(0, "grass"), (2, "water"), (4, "grass")]
        .map(|(x, tile)| json!({"x": x, "tile": tile}))
        .into();
    let error =
        generate(&shore(json!({"height": 1, "connected": true, "pins": pins})), 0).unwrap_err();
    assert!(matches!(error, GenerateError::Impossible(Conflict::Disconnected { .. })), "{error}");
}

#[test]
fn a_hopeless_search_ends_with_its_budget() {
    // Dominoes cannot cover an odd number of cells, which no local reasoning sees.
    let half = json!({"name": "half", "sockets": ["1", "0", "0", "0"], "rotate": true});
    let fields = json!({"width": 21, "height": 21, "wrap": true, "steps_a_cell": 20});
    let error = generate(&spec(json!({"tiles": [half]}), fields), 0).unwrap_err();
    assert!(matches!(error, GenerateError::OutOfSteps(_)), "{error}");
}

#[test]
fn a_colour_is_one_tile_in_either_case() {
    let sample =
        json!({"pixels": ["#AABBCC #aabbcc", "#aabbcc #AaBbCc"], "n": 2, "walkable": ["#aabbcc"]});
    let map = generate(&spec(json!({"sample": sample}), json!({})), 0).unwrap();
    assert_eq!(map.tiles().iter().map(|tile| &*tile.name).collect::<Vec<_>>(), ["#aabbcc"]);
}
