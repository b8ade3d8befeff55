//! The files in `fixtures/released/` were written by a release, and every later one must open them
//! whole. They are never regenerated: a new format or version adds files.

use std::collections::BTreeSet;
use std::path::Path;

use dg_kit::{Map, Source, Spec, Syntax};
use serde_json::{Value, json};

use crate::workspace;

fn source(file: &Path) -> Source {
    let syntax = Syntax::from_extension(file.extension().unwrap().to_str().unwrap()).unwrap();
    Source::new(file.display().to_string(), syntax, std::fs::read_to_string(file).unwrap())
}

fn values(file: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// Whether `new` holds all of `old`. It may have gained fields, and a newer version.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().all(|(name, old)| name == "version" || keeps(old, &new[name]))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        (Value::Number(old), _) => old.as_f64() == new.as_f64(),
        _ => old == new,
    }
}

#[test]
fn every_released_map_opens_whole_and_is_valid() {
    let mut formats = BTreeSet::new();
    for file in workspace::files("fixtures/released/maps").unwrap() {
        let map = Map::read(source(&file)).unwrap();
        assert_eq!(map.validate(), [], "{file:?}");
        // A RON file is the twin of a JSON file.
        let stored = values(&file.with_extension("json"));
        assert!(keeps(&stored, &json!(map)), "{file:?} has lost something");
        formats.insert(format!("{} {}", stored["format"].as_str().unwrap(), stored["version"]));
    }
    let newest = [
        ("dg-dungeon", dg_kit::dg_gen::Dungeon::VERSION),
        ("dg-tiles", dg_kit::dg_tiles::TileMap::VERSION),
        ("dg-wfc", dg_kit::dg_wfc::WfcMap::VERSION),
    ];
    let versions = |(format, newest): (&'static str, u32)| {
        (1..=newest).map(move |it| format!("{format} {it}"))
    };
    assert_eq!(formats, newest.into_iter().flat_map(versions).collect());
}

#[test]
fn every_released_spec_opens_and_generates() {
    let files = workspace::files("fixtures/released/specs").unwrap();
    assert!(!files.is_empty());
    for file in files {
        assert!(Spec::read(source(&file)).unwrap().generate(1).is_ok(), "{file:?}");
    }
}

/// Defaults that gave a wrong result, as released and as corrected. `CHANGELOG.md` tells of each.
const CORRECTED_DEFAULTS: [(&str, &str); 1] = [(r#""candidates": 1,"#, r#""candidates": 16,"#)];

/// A spec that leaves a field out must go on meaning the same.
#[test]
fn no_released_default_has_changed() {
    for file in workspace::files("fixtures/released").unwrap() {
        let mut text = std::fs::read_to_string(file).unwrap();
        for (released, corrected) in CORRECTED_DEFAULTS {
            text = text.replace(released, corrected);
        }
        let cases: Value = serde_json::from_str(&text).unwrap();
        for case in cases.as_array().unwrap() {
            let spec: Spec = serde_json::from_value(case["given"].clone()).unwrap();
            let means = json!({spec.kind(): spec.values()});
            assert!(keeps(&case["means"], &means), "{}", case["given"]);
        }
    }
}

#[test]
fn a_new_field_is_no_loss_and_a_changed_or_missing_value_is() {
    let old = json!({"a": [1, {"b": true}]});
    assert!(keeps(&old, &json!({"a": [1.0, {"b": true, "c": 2}]})));
    for new in [json!({"a": [2, {"b": true}]}), json!({"a": [1, {}]}), json!({"a": [1]})] {
        assert!(!keeps(&old, &new));
    }
}
