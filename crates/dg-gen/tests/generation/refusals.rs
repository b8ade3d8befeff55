//! What cannot be built is refused by name.

use dg_gen::{GenerateError, Requirement, generate};
use serde_json::json;

use crate::spec;

#[test]
fn a_spec_that_is_wrong_in_itself_names_the_field() {
    let stars = json!({"rect": 0, "disc": 0, "octagon": 0, "ell": 0});
    for (path, fields) in [
        ("grid.cols", json!({"grid": {"cols": 1, "rows": 1}})),
        ("grid.rows", json!({"grid": {"rows": 1001}})),
        ("grid.cell_height", json!({"grid": {"cell_height": 191}})),
        ("grid.snap", json!({"grid": {"snap": 1e-9}})),
        ("rooms.count", json!({"rooms": {"count": 31}})),
        ("rooms.star_cells", json!({"rooms": {"weights": stars}})),
        ("rooms.mix[1]", json!({"rooms": {"mix": [["ell", "disc", 0], ["disc", "ell", 2]]}})),
        (
            "rooms.mix",
            json!({"rooms": {"max": {"disc": 0, "octagon": 0, "ell": 0, "star": 0}, "mix": [["rect", "rect", 0]]}}),
        ),
        (
            "rooms.max",
            json!({"rooms": {"weights": {"rect": 0, "disc": 0, "ell": 0, "star": 0}, "max": {"octagon": 0}}}),
        ),
        (
            "content.leaf_shapes",
            json!({"content": {"leaf_shapes": {"rect": 0, "disc": 0, "star": 1}}}),
        ),
        ("corridors.directions", json!({"corridors": {"directions": 6}})),
        ("corridors.weights", json!({"corridors": {"max_bends": 0, "weights": {"i": 0}}})),
        (
            "network.radius",
            json!({"grid": {"cols": 300, "rows": 300}, "network": {"proximity": "near", "radius": 9000}}),
        ),
        ("exit.min_hops", json!({"exit": {"min_hops": 30}})),
        ("content.leaf_shapes", json!({"content": {"leaf_shapes": {"rect": 0, "disc": 0}}})),
        ("content.tags[0].name", json!({"content": {"tags": [{"count": 1}]}})),
        (
            "content.tags[0].from",
            json!({"content": {"tags": [{"name": "a", "from": 0.6, "to": 0.5}]}}),
        ),
        ("content.tags[0].to", json!({"content": {"tags": [{"name": "a", "to": 0}]}})),
        (
            "content.tags[0].place",
            json!({"content": {"pacing": false, "tags": [{"name": "a", "place": "before_boss"}]}}),
        ),
        (
            "content.tags[0].count",
            json!({"content": {"tags": [{"name": "a", "count": 2, "place": "before_boss"}]}}),
        ),
        (
            "progression.small_keys",
            json!({"progression": {"small_keys": 1}, "topology": {"min_routes": 2}}),
        ),
        ("progression.bolts", json!({"progression": {"bolts": 1}, "rooms": {"count": 4}})),
        ("content.tags[1].name", json!({"content": {"tags": [{"name": "a"}, {"name": "a"}]}})),
    ] {
        match generate(&spec(fields), 0) {
            Err(GenerateError::Field(error)) => assert_eq!(error.path, path),
            other => panic!("{path}: {other:?}"),
        }
    }
}

#[test]
fn the_smallest_cell_that_is_allowed_works() {
    let spec = spec(json!({"grid": {"cell_width": 192, "cell_height": 192, "jitter": 1}}));
    assert!((0..20).all(|seed| generate(&spec, seed).is_ok()));
}

#[test]
fn an_unmet_spec_names_the_requirement_and_the_best_reached() {
    let rects = json!({"disc": 0, "octagon": 0, "ell": 0, "star": 0});
    let plain = json!({"big_blocks": 0, "drop": 0});
    for (requirement, wanted, best, fields) in [
        (
            Requirement::Quotas,
            30,
            7,
            json!({"grid": plain, "rooms": {"weights": rects, "max": {"rect": 7}}}),
        ),
        (
            Requirement::Connection,
            30,
            1,
            json!({"grid": plain, "corridors": {"min_room_distance": 5000}}),
        ),
        (
            Requirement::Connection,
            30,
            1,
            json!({"grid": plain, "corridors": {"min_room_distance": 5000}, "topology": {"min_detours": 1}}),
        ),
        (
            Requirement::Tags,
            3,
            0,
            json!({"rooms": {"count": 5}, "exit": {"min_hops": 4}, "content": {"tags": [{"name": "a", "count": 3, "place": "side"}]}}),
        ),
    ] {
        let Err(GenerateError::Unmet(unmet)) = generate(&spec(fields), 0) else {
            panic!("{requirement:?}")
        };
        assert_eq!((unmet.requirement, unmet.wanted, unmet.best), (requirement, wanted, best));
        assert!(unmet.to_string().starts_with(requirement.field()));
    }
}

#[test]
fn too_short_a_main_path_is_blamed_on_the_field_that_asks_for_more() {
    let tags = json!({"tags": [{"name": "a", "count": 28, "place": "main_path"}]});
    for (requirement, wanted, mut fields) in [
        (Requirement::Hops, 29, json!({"exit": {"min_hops": 29}})),
        (Requirement::Tags, 28, json!({"content": tags})),
    ] {
        fields["grid"] = json!({"cols": 10, "rows": 3});
        (fields["corridors"], fields["search"]) = (json!({"max_bends": 0}), json!({"attempts": 2}));
        let Err(GenerateError::Unmet(unmet)) = generate(&spec(fields), 1) else { panic!("met") };
        assert_eq!((unmet.requirement, unmet.wanted), (requirement, wanted));
    }
}
