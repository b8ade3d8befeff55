//! Writing and reading the `dg-dungeon` document.

use dg_gen::{Dungeon, GameValue, Part};
use serde_json::{Value, json};

use crate::sample;

#[track_caller]
fn assert_refused(edits: Value, start: &str) {
    let error = serde_json::from_value::<Dungeon>(sample::edited(edits)).unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn a_round_trip_loses_nothing() {
    let file = sample::edited(json!({
        "seed": u64::MAX.to_string(),
        "floors.0.ring": [1, 6, 5, 4],
        "nodes.0.props": [{"kind": "rock", "at": [120.1, 0.1 + 130.2], "radius": 10.0}],
        "links.1": {
            "kind": "corridor", "from": 1, "to": 2, "path": [[576.0, 160.0], [704.0, 160.0]],
            "requires": [0], "one_way": true, "small_key": true, "secret": true,
            "lock_at": [576.0, 160.0],
        },
        "items": [{"kind": "key", "name": "clé \"rouge\"", "node": 5, "at": [480.0, 640.0], "needs": [0]}],
    }));
    let dungeon = sample::read(file.clone());
    let text = serde_json::to_string(&dungeon).unwrap();
    let again: Dungeon = serde_json::from_str(&text).unwrap();
    assert_eq!(again, dungeon);
    assert_eq!(serde_json::to_string(&again).unwrap(), text);

    let written: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&file["version"], &written["version"]), (&json!(1), &json!(2)));
    for place in ["/format", "/seed", "/floors/0/ring", "/nodes/0/props", "/links/1", "/items"] {
        assert_eq!(written.pointer(place), file.pointer(place), "{place}");
    }
}

#[test]
fn the_written_spec_is_complete_and_empty_lists_are_left_out() {
    let written = serde_json::to_value(sample::dungeon()).unwrap();
    assert_eq!(written["spec"]["dungeon"]["grid"]["cols"], 6);
    assert_eq!(written["spec"]["dungeon"]["rooms"].get("count"), Some(&Value::Null));
    assert_eq!(
        written["nodes"][6],
        json!({"kind": "junction", "floor": 0, "center": [784.0, 640.0]})
    );
}

#[test]
fn a_games_own_fields_are_kept_on_every_part() {
    let value = json!({"any key": [null, 2.0, u64::MAX, i64::MIN, "é"], "": {}});
    let file = sample::edited(json!({
        "nodes.0.props": [{"kind": "rock", "at": [120, 130], "radius": 10}],
        "items": [{"kind": "key", "name": "k", "node": 5}],
    }));
    assert!(!sample::read(file.clone()).has_game_fields());
    for part in
        ["", "/floors/0", "/nodes/0", "/nodes/6", "/nodes/0/props/0", "/links/1", "/items/0"]
    {
        for name in ["x_plain", "x_not a name in RON"] {
            let mut file = file.clone();
            file.pointer_mut(part).unwrap()[name] = value.clone();
            let dungeon = sample::read(file);
            assert!(dungeon.has_game_fields());
            assert_eq!(serde_json::to_value(&dungeon).unwrap().pointer(part).unwrap()[name], value);
            assert_eq!(ron::from_str::<Dungeon>(&ron::to_string(&dungeon).unwrap()), Ok(dungeon));
        }
    }
}

#[test]
fn a_program_sets_only_what_reads_back() {
    let nested =
        |depth| (0..depth).fold(GameValue::Null, |inner, _| GameValue::object([("a", inner)]));
    let rock = json!({"kind": "rock", "at": [120, 130], "radius": 10});
    let mut dungeon = sample::with(json!({"nodes.0.props": [rock]}));
    let room = dungeon.rooms().next().unwrap().id();
    assert_eq!(dungeon.part_fields_mut(Part::Prop(room, 1)), None);

    let fields = dungeon.part_fields_mut(Part::Prop(room, 0)).unwrap();
    assert!(fields.set("radius", 1).is_err() && fields.set("X_a", 1).is_err());
    for value in [[f64::NAN].into(), GameValue::Integer(1 << 64), nested(49)] {
        assert_eq!(fields.set("x_a", value).unwrap_err().path, "x_a");
    }
    for (name, value) in
        [("x_b", 1.into()), ("x_a", 2.into()), ("x_c", 3.into()), ("x_b", nested(48))]
    {
        fields.set(name, value).unwrap();
    }
    assert_eq!(fields.remove("x_c"), Some(3.into()));
    assert!(fields.iter().eq([("x_b", &nested(48)), ("x_a", &2.into())]));

    let (json, ron) = (serde_json::to_string(&dungeon).unwrap(), ron::to_string(&dungeon).unwrap());
    assert_eq!(serde_json::from_str::<Dungeon>(&json).unwrap(), dungeon);
    assert_eq!(ron::from_str::<Dungeon>(&ron).unwrap(), dungeon);
    assert!(ron.contains(",x_a:2)"), "{ron}");
}

#[test]
fn other_unknown_fields_are_refused() {
    let item = json!({"kind": "key", "name": "k", "node": 5, "x_a": 1, "worth": 1});
    assert_refused(json!({"items": [item]}), "items[0].worth is unknown");
    assert_refused(json!({"nodes.6.light": 1}), "nodes[6].light is unknown");
    assert_refused(json!({"links.2.require": [0]}), "links[2].require is unknown");
    assert_refused(json!({"floors.0.theme": "ice"}), "floors[0].theme is unknown");
    let rock = json!({"kind": "rock", "at": [120, 130], "radius": 10, "mass": 1});
    assert_refused(json!({"nodes.0.props": [rock]}), "nodes[0].props[0].mass is unknown");
}

#[test]
fn coordinates_and_corners_are_read_up_to_their_limits() {
    let path = |points, x: f64| json!({"links.0.path": vec![[x, 0.0]; points]});
    assert_eq!(sample::with(path(1024, -1e9)).links().next().unwrap().1.path.len(), 1024);
    assert_refused(path(1025, 0.0), "links[0].path is 1025 long");
    assert_refused(path(2, -1e9 - 1.0), "links[0].path[0] is");
    assert_refused(json!({"nodes.0.outline": vec![[0, 0]; 1025]}), "nodes[0].outline is 1025 long");
}

#[test]
fn dangling_indices_are_refused() {
    assert_refused(json!({"links.3.to": 8}), "links[3].to is 8, but must be below 8");
    assert_refused(json!({"links.3.from": 99}), "links[3].from is 99");
    assert_refused(json!({"links.0.requires": [0]}), "links[0].requires[0] is 0");
    assert_refused(json!({"nodes.2.floor": 1}), "nodes[2].floor is 1");
    assert_refused(
        json!({"floors.0.start": 6}),
        "floors[0].start is 6, but must be a node that is a room",
    );
    assert_refused(json!({"floors.0.exit": 8}), "floors[0].exit is 8");
    assert_refused(json!({"floors.0.main_path.2": 8}), "floors[0].main_path[2] is 8");
    assert_refused(json!({"floors.0.ring": [8]}), "floors[0].ring[0] is 8");
    assert_refused(json!({"floors": []}), "floors is 0 long");
    let item = |node, needs| json!({"items": [{"kind": "key", "name": "k", "node": node, "needs": [needs]}]});
    assert_refused(item(6, 0), "items[0].node is 6");
    assert_refused(item(5, 1), "items[0].needs[0] is 1");
}

#[test]
fn bad_numbers_are_refused() {
    assert_refused(json!({"nodes.1.radius": -1}), "nodes[1].radius is -1.0");
    assert_refused(json!({"nodes.0.outline.2": [1e300, 0]}), "nodes[0].outline[2] is [1e300, 0.0]");
    assert_refused(json!({"nodes.0.outline": [[0, 0], [1, 1]]}), "nodes[0].outline is 2 long");
    assert_refused(json!({"links.0.path": [[0, 0]]}), "links[0].path is 1 long");
    assert_refused(json!({"floors.0.bounds": [9, 9, 0, 0]}), "floors[0].bounds is empty");
    assert_refused(json!({"corridors.width": 0}), "spec.dungeon.corridors.width is 0");
    assert_refused(json!({"corridors.directions": 5}), "spec.dungeon.corridors.directions is 5");
}

#[test]
fn a_room_must_have_the_geometry_of_its_shape() {
    assert_refused(json!({"nodes.0.shape": "disc"}), "a disc has a radius and no outline");
    assert_refused(json!({"nodes.1.shape": "rect"}), "a rect has an outline and no radius");
    assert_refused(json!({"nodes.6.kind": "room"}), "missing field `shape`");
    assert_refused(json!({"nodes.0.kind": "junction"}), "a junction has no shape");
    assert_refused(json!({"nodes.6.tags": ["shop"]}), "a junction has no tags");
}

#[test]
fn other_formats_and_newer_versions_are_refused() {
    assert_refused(json!({"format": "dg-grid"}), "format is dg-grid");
    let newer = r#"{"format": "dg-dungeon", "version": 3, "nodes": "laid out anew"}"#;
    let error = serde_json::from_str::<Dungeon>(newer).unwrap_err().to_string();
    assert!(error.starts_with("version 3 is newer than this release reads"), "{error}");
}
