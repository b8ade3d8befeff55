//! Files, and a broken map for each kind of violation.

use dg_wfc::{WfcMap, WfcSpec, validate};
use serde_json::{Value, json};

use crate::{bricks, maps, shore};

/// Rows of digits, each a position in `tiles`.
fn file(mut spec: WfcSpec, tiles: &[&str], text: &str) -> Value {
    let cells: Vec<Vec<u32>> = text
        .split(' ')
        .map(|row| row.chars().filter_map(|cell| cell.to_digit(10)).collect())
        .collect();
    (spec.width, spec.height) = (cells[0].len() as u32, cells.len() as u32);
    json!({"format": "dg-wfc", "version": 1, "seed": "0", "spec": {"wfc": spec}, "width": spec.width, "height": spec.height, "tiles": tiles, "cells": cells})
}

fn violations(file: Value) -> Vec<String> {
    validate(&serde_json::from_value(file).unwrap()).iter().map(ToString::to_string).collect()
}

#[test]
fn a_map_reads_back_the_same() {
    for map in maps(&shore(json!({})), 1).chain(maps(&bricks(json!({}), json!({})), 1)) {
        assert_eq!(serde_json::from_value::<WfcMap>(json!(map)).unwrap(), map);
    }
}

#[test]
fn each_rule_finds_its_fault() {
    let found = |fields, text| violations(file(shore(fields), &["water", "sand", "grass"], text));
    assert_eq!(found(json!({}), "012 112"), [""; 0]);
    assert_eq!(
        found(json!({}), "011 211"),
        ["W1: \"water\" at (0, 0) may not have \"grass\" to its south"]
    );
    assert_eq!(
        found(json!({"wrap": true}), "012 112"),
        ["W1: \"grass\" at (2, 0) may not have \"water\" to its east"]
    );
    assert_eq!(
        found(json!({"wrap": true}), "0 1 2"),
        ["W1: \"grass\" at (0, 2) may not have \"water\" to its south"]
    );
    assert_eq!(
        found(json!({"pins": [{"x": 1, "tile": "water"}]}), "01"),
        ["W2: (1, 0) holds \"sand\", but is pinned to \"water\""]
    );
    assert_eq!(
        found(json!({"border": "water"}), "000 011 000"),
        ["W2: (2, 1) holds \"sand\", but the border is \"water\""]
    );
    assert_eq!(found(json!({"connected": true}), "00"), ["W3: no cell is walkable"]);
    assert_eq!(
        found(json!({"connected": true}), "1011"),
        ["W3: (0, 0) is cut off: the walkable cells are in 2 regions"]
    );
    let chequered = file(bricks(json!({}), json!({})), &["#", "."], "010 101 010");
    assert_eq!(
        violations(chequered.clone()),
        ["W1: the window from (0, 0) does not occur in the sample"]
    );
    let mut resized = chequered;
    resized["spec"]["wfc"]["width"] = 9.into();
    assert!(violations(resized)[0].starts_with("W2: the width and height are (3, 3)"));
}

#[test]
fn a_damaged_file_is_an_error_when_it_is_read() {
    for (words, tiles, text) in [
        ("cells[0][1] is 7", ["sand"], "07"),
        ("cells[1] is 1 long", ["sand"], "00 0"),
        ("tiles[0] is \"lava\"", ["lava"], "00"),
    ] {
        let error =
            serde_json::from_value::<WfcMap>(file(shore(json!({})), &tiles, text)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_newer_version_and_an_unknown_field_are_refused() {
    for (field, words) in [("version", "version 3 is newer"), ("layers", "layers is unknown")] {
        let mut file = file(shore(json!({})), &["sand"], "00");
        file[field] = 3.into();
        let error = serde_json::from_value::<WfcMap>(file).unwrap_err();
        assert!(error.to_string().starts_with(words), "{error}");
    }
}

#[test]
fn twenty_violations_of_a_kind_are_reported() {
    assert_eq!(violations(file(shore(json!({})), &["water", "grass"], &"01".repeat(30))).len(), 20);
}
