//! What front ends in other languages are given as plain data.
#![cfg(all(feature = "dungeon", feature = "tiles", feature = "wfc", feature = "tiled"))]

use dg_kit::{Error, ExportRequest, Format, Map, Preset, Source, Spec, Syntax, Violation};
use serde_json::{Value, json};

const TILE_SET: &str = r#"<tileset name="own" tilewidth="8" tileheight="8" tilecount="4" columns="2">
<image source="own.png" width="16" height="16"/></tileset>"#;

fn generated(preset: &str) -> Map {
    Preset::named(preset).unwrap().spec().generate(1).unwrap()
}

fn exported(map: &Map, format: Format, options: Value) -> Result<Value, Error> {
    let bytes = ExportRequest::from_json(&options.to_string())?.export(map, format)?;
    Ok(serde_json::from_slice(&bytes).unwrap())
}

fn violations_after(preset: &str, change: impl FnOnce(&mut Value)) -> Vec<Violation> {
    let mut stored = exported(&generated(preset), Format::Json, json!({})).unwrap();
    change(&mut stored);
    Map::read(Source::new("map", Syntax::Json, stored.to_string())).unwrap().validate()
}

#[test]
fn an_error_is_the_same_after_json() {
    let mistake = Spec::read(Source::new("a", Syntax::Ron, "cave(\nwidht: 9)")).unwrap_err();
    let error = Error::from(mistake);
    let json = json!(error);
    assert_eq!(json["kind"], "input");
    assert_eq!(json["field"], "widht");
    assert_eq!(json["place"], json!({"line": 2, "column": 1}));
    assert_eq!(json["hints"][0], "did you mean `width`?");
    assert_eq!(serde_json::from_value::<Error>(json).unwrap(), error);
}

#[test]
fn a_tile_set_is_embedded_if_its_content_is_given() {
    let cave = generated("cave");
    let mut options = json!({"tileSet": "art/own.tsx", "tileIds": {"floor": "0", "wall": "3"}});
    let referring = exported(&cave, Format::Tmj, options.clone()).unwrap();
    assert_eq!(referring["tilesets"][0]["source"], "art/own.tsx");
    options["tileSetContent"] = TILE_SET.into();
    let embedding = exported(&cave, Format::Tmj, options).unwrap();
    assert_eq!(embedding["tilesets"][0]["image"], "art/own.png");
    assert_eq!(embedding["tilesets"][0].get("source"), None);
}

#[test]
fn the_option_at_fault_is_named() {
    let cave = generated("cave");
    let ids = json!({"floor": "0", "wall": "4"});
    for (options, name) in [
        (json!({"them": "ink"}), "them"),
        (json!({"theme": "ink", "floor": -1}), "floor"),
        (json!({"tileSet": "a.tsx", "tileIds": {"floor": 0}}), "tileIds"),
        (json!({"tileSetContent": TILE_SET}), "tileSetContent"),
        (json!({"tileSet": "a.tsx", "tileSetContent": "<map/>"}), "tileSetContent"),
        (json!({"tileSet": "a.tsx", "tileSetContent": TILE_SET, "tileIds": ids}), "tileIds"),
    ] {
        let error = exported(&cave, Format::Tmj, options).unwrap_err();
        assert_eq!(error.field.as_deref(), Some(name), "{error}");
    }
}

#[test]
fn a_dungeons_violation_has_its_floor_and_position() {
    let found = violations_after("campaign", |map| {
        map["spec"]["campaign"]["floors"][1]["exit"]["min_hops"] = 20.into();
    });
    let [Violation { floor: Some(1), at: Some((x, y)), message, .. }] = &found[..] else {
        panic!("{found:?}")
    };
    assert!(message.contains(&format!("on floor 1 at ({x:.0}, {y:.0})")), "{message}");
}

#[test]
fn a_grids_violation_has_its_tile_unless_it_is_of_the_whole() {
    let places = |text| -> Vec<_> {
        let found = Map::read_typed("map", text).unwrap().validate();
        found.into_iter().map(|it| (it.rule, it.floor, it.at)).collect()
    };
    assert_eq!(places("######\n#..#.#\n######"), [("M3".into(), None, Some((4.0, 1.0)))]);
    assert_eq!(places("###\n###\n###"), [("M3".into(), None, None)]);

    let found = violations_after("rooms", |map| {
        map["rooms"][2]["x"] = 0.into();
        map["rooms"][2]["y"] = 1.into();
    });
    let room = found.iter().find(|it| it.message.contains("room 2 is not all floor")).unwrap();
    assert_eq!(room.at, Some((0.0, 1.0)));
}

#[test]
fn a_wfc_maps_violation_has_its_cell() {
    let found = violations_after("wfc-dungeon", |map| {
        map["cells"][0][2] = 3.into();
    });
    assert!(!found.is_empty());
    for Violation { floor, at, message, .. } in found {
        let (x, y) = at.unwrap();
        assert!(floor.is_none() && message.contains(&format!("({x}, {y})")), "{message}");
    }
}
