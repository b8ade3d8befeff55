//! A field that is set either changes the maps or is named as idle, and never both.

use dg_gen::{CampaignSpec, DungeonSpec, generate};
use serde_json::{Value, json};

use crate::spec;

/// Specs under which some field waits on another.
fn bases() -> Vec<Value> {
    let few = json!({"disc": 0, "octagon": 0, "star": 0});
    vec![
        json!({}),
        json!({"rooms": {"count": 14}, "corridors": {"max_bends": 0}, "network": {"loop_density": 0.6}}),
        json!({"rooms": {"count": 30}, "corridors": {"directions": 4}, "content": {"leaves": 0}}),
        json!({"grid": {"drop": 0}, "rooms": {"weights": few}, "network": {"loop_density": 0}}),
        json!({"grid": {"cell_width": 192, "cell_height": 192, "big_blocks": 0}}),
    ]
}

/// A value far from the default for each field that is not a requirement. Those that are hold
/// whether they bind or not, and the validator checks them.
fn changes() -> Value {
    let each = |value: f64| json!({"rect": value, "disc": value, "octagon": value, "ell": value, "star": value});
    json!({
        "grid": {"gap": 8, "big_blocks": 7, "drop": 0.5, "jitter": 1, "snap": 8},
        "rooms": {"weights": each(50.0), "star_cells": 2, "rotate": true},
        "corridors": {
            "width": 16, "clearance": 4, "port_step": 50, "disc_ports": 16,
            "weights": {"i": 0.001, "l": 500, "z": 500, "w": 500, "t": 500, "x": 5000},
            "costs": {"bend": -5, "length": -0.05, "diagonal": -9}
        },
        "network": {"radius": 100, "loop_density": 0.9},
        "content": {
            "leaves": 1, "leaf_shapes": each(50.0), "ambushes": 0, "pacing": false,
            "leaf_roles": {"prize": 500, "trap": 500, "empty": 500},
            "props": {"rocks": 3, "crystals": 3, "radius": 5, "spacing": 5}
        },
        "search": {"candidates": 3, "targets": [{"metric": "dead_ends"}]}
    })
}

fn leaves(value: &Value, path: String) -> Vec<(String, Value)> {
    match value.as_object() {
        Some(group) => {
            group.iter().flat_map(|(name, inner)| leaves(inner, format!("{path}/{name}"))).collect()
        }
        None => vec![(path, value.clone())],
    }
}

fn map(spec: &DungeonSpec, seed: u64) -> Value {
    let mut file = json!(generate(spec, seed).ok());
    json!([file["nodes"].take(), file["links"].take()])
}

#[test]
fn a_field_is_idle_just_when_it_changes_no_map() {
    let mut wrong = Vec::new();
    for base in bases() {
        let before = spec(base.clone());
        for (pointer, value) in leaves(&changes(), String::new()) {
            let mut given = json!(before);
            *given.pointer_mut(&pointer).unwrap() = value;
            let after = spec(given);
            let path = pointer[1..].replace('/', ".");
            let is_idle = after.idle_fields().iter().any(|idle| idle.path == path);
            // Some fields act on few seeds.
            let mut seeds = 0..if is_idle { 6 } else { 200 };
            let acts = seeds.any(|seed| map(&after, seed) != map(&before, seed));
            let favours_the_only_shape = before.grid.cell_width == 192.0 && path.ends_with("rect");
            if is_idle == acts && !favours_the_only_shape {
                wrong.push(format!("{path} under {base}: idle and acts are both {acts}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_idle_field_names_what_it_waits_on() {
    let no_discs =
        json!({"weights": {"disc": 0}, "max": {"disc": 2}, "mix": [["rect", "disc", 3]]});
    for (fields, path, waits_on) in [
        (json!({"corridors": {"weights": {"w": 9}}}), "corridors.weights.w", "max_bends"),
        (
            json!({"corridors": {"max_bends": 4, "weights": {"w": 0}}}),
            "corridors.max_bends",
            "weights.w",
        ),
        (json!({"rooms": {"count": 12}, "grid": {"drop": 0.6}}), "grid.drop", "rooms.count"),
        (
            json!({"content": {"leaf_shapes": {"star": 1}}}),
            "content.leaf_shapes.star",
            "star_cells",
        ),
        (json!({"rooms": no_discs, "content": {"leaves": 0}}), "rooms.max.disc", "weights.disc"),
        (json!({"rooms": no_discs, "content": {"leaves": 0}}), "rooms.mix[0]", "weights.disc"),
        (json!({"search": {"candidates": 2}}), "search.candidates", "search.targets"),
        (json!({"search": {"candidates": 1, "targets": [{}]}}), "search.targets", "candidates"),
        (json!({"topology": {"min_girth": 3}}), "topology.min_girth", "above 3"),
    ] {
        let found = spec(fields).idle_fields();
        assert!(
            found.iter().any(|it| it.path == path && it.unless.contains(waits_on)),
            "{found:?}"
        );
    }
}

#[test]
fn a_campaign_names_the_floor() {
    let mut campaign = CampaignSpec::default();
    assert_eq!(campaign.idle_fields(), []);
    campaign.floors[1].network.radius = 5.0;
    assert_eq!(campaign.idle_fields()[0].path, "floors[1].network.radius");
}

#[test]
fn asking_for_a_count_of_rooms_makes_no_field_idle() {
    for count in [2, 5, 12, 20, 300] {
        let mut spec = spec(json!({"grid": {"drop": 0.1}}));
        spec.set_rooms(count);
        assert_eq!(spec.idle_fields(), [], "{count} rooms");
    }
}
