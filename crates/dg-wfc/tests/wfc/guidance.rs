//! Advice, idle fields and progress.

use std::ops::ControlFlow;

use dg_wfc::{GenerateError, WfcSpec, generate, generate_watched};
use serde_json::{Value, json};

use crate::{bricks, corridors, shore, spec};

fn dominoes(fields: Value) -> WfcSpec {
    let half = json!({"name": "half", "sockets": ["1", "0", "0", "0"], "rotate": true});
    spec(json!({"width": 21, "height": 21, "wrap": true, "tiles": [half]}), fields)
}

#[test]
fn advice_names_only_what_the_spec_has_and_can_move() {
    let chequered = json!({"rows": ["#.", ".#"], "n": 2});
    let two_by_two = json!({"rows": ["ab", "c."], "n": 2, "wrap": false, "symmetry": 1});
    for (spec, advice) in [
        (
            dominoes(json!({"steps_a_cell": 5})),
            "; turn off wrap, let more tiles fit, by their sockets or in adjacent, or raise steps_a_cell",
        ),
        (
            bricks(chequered, json!({"width": 5, "wrap": true})),
            "; turn off wrap, or draw more into the sample",
        ),
        (
            bricks(two_by_two, json!({})),
            "; raise sample.symmetry, turn on sample.wrap, or draw more into the sample",
        ),
        (
            bricks(json!({"rows": ["..."]}), json!({})),
            "sample.rows is 3x1, but must be at least 2x2",
        ),
    ] {
        let error = generate(&spec, 0).unwrap_err().to_string();
        assert!(error.ends_with(advice), "{error}");
    }
}

#[test]
fn a_field_without_effect_is_named_with_what_it_waits_on() {
    let lone = |tile: Value, fields| spec(json!({"tiles": [tile]}), fields);
    let (open, shut) = (["."; 4], ["#"; 4]);
    for (spec, path, waits_on) in [
        (shore(json!({"wrap": true, "border": "water"})), "wrap", "border"),
        (corridors(json!({})), "tiles[0].rotate", "sockets"),
        (lone(json!({"name": "a", "weight": 2}), json!({})), "tiles[0].weight", "another tile"),
        (bricks(json!({"ground": true, "symmetry": 4}), json!({})), "sample.symmetry", "ground"),
        (
            bricks(json!({"walkable": ["#", "."]}), json!({"connected": true})),
            "connected",
            "walkable",
        ),
        (
            lone(
                json!({"name": "a", "walkable": true, "sockets": open}),
                json!({"connected": true}),
            ),
            "connected",
            "wall",
        ),
    ] {
        let [idle] = &spec.idle_fields()[..] else { panic!("{path}: {:?}", spec.idle_fields()) };
        assert!(idle.path == path && idle.unless.contains(waits_on), "{idle}");
    }
    for spec in [
        shore(json!({"connected": true, "wrap": true})),
        bricks(json!({"ground": true}), json!({"wrap": true, "border": "#"})),
        lone(json!({"name": "a", "walkable": true, "sockets": shut}), json!({"connected": true})),
    ] {
        assert_eq!(spec.idle_fields(), []);
    }
}

#[test]
fn watching_counts_the_cells_and_changes_nothing() {
    let (spec, mut seen) =
        (shore(json!({"width": 200, "height": 200, "connected": true})), Vec::new());
    let map = generate_watched(&spec, 1, |progress| {
        seen.push((progress.done, progress.most));
        ControlFlow::Continue(())
    });
    assert_eq!(map, generate(&spec, 1));
    assert!(seen.iter().all(|&(done, most)| done <= most && most == 40_000));
    assert!(seen.len() > 3 && seen[0].0 < 100 && seen[seen.len() - 1].0 > 25_000, "{seen:?}");
}

#[test]
fn a_search_ends_at_the_report_that_cancels_it() {
    let bordered = shore(json!({"width": 300, "height": 300, "border": "water"}));
    for spec in [bordered, dominoes(json!({}))] {
        for last in 1..6 {
            let mut calls = 0;
            let made = generate_watched(&spec, 1, |_| {
                calls += 1;
                if calls == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            assert_eq!((made, calls), (Err(GenerateError::Cancelled), last));
        }
    }
}

#[test]
fn rules_that_fill_no_patch_are_given_up_early_on_a_large_map() {
    // A step east and a step south swap different pairs, so their order matters and no 2x2 closes.
    let rule = |(a, b, side): (&str, &str, &str)| json!({"a": a, "b": b, "sides": [side]});
    let east = ["ab", "ba", "cc"].map(|pair| (&pair[..1], &pair[1..], "east"));
    let south = ["aa", "bc", "cb"].map(|pair| (&pair[..1], &pair[1..], "south"));
    // Twenty copies of each tile are too many to rule out one by one in the first run.
    let copy = |name: &str, k: usize| format!("{name}{k}");
    let (mut tiles, mut adjacent) = (Vec::new(), Vec::new());
    for k in 0..20 {
        tiles.extend(["a", "b", "c"].map(|name| json!({"name": copy(name, k)})));
        let pairs = east.iter().chain(&south);
        adjacent.extend(pairs.map(|&(a, b, side)| rule((&copy(a, k), &copy(b, k), side))));
    }
    let spec =
        spec(json!({"width": 500, "height": 500}), json!({"tiles": tiles, "adjacent": adjacent}));
    let mut reports = 0;
    let made = generate_watched(&spec, 0, |_| {
        reports += 1;
        ControlFlow::Continue(())
    });
    assert!(
        matches!(made, Err(GenerateError::Impossible(_))) && reports < 200,
        "{reports} {made:?}"
    );
}
