//! Rules, solving, chunks and files.

mod brute_force;
mod chunks;
mod connected;
mod ground;
mod guidance;
mod idle_fields;
mod rules;
mod solving;
mod stored;

use dg_wfc::{WfcMap, WfcSpec};
use serde_json::{Value, json};

fn spec(mut base: Value, fields: Value) -> WfcSpec {
    base.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(base).unwrap()
}

fn shore(fields: Value) -> WfcSpec {
    let pairs = [
        ("grass", "grass"),
        ("grass", "sand"),
        ("sand", "sand"),
        ("sand", "water"),
        ("water", "water"),
    ];
    let tiles = json!([{"name": "grass", "walkable": true}, {"name": "sand", "walkable": true}, {"name": "water", "weight": 3}]);
    spec(
        json!({"width": 24, "height": 20, "tiles": tiles, "adjacent": pairs.map(|(a, b)| json!({"a": a, "b": b}))}),
        fields,
    )
}

/// Corridors that never end or branch in three, so that a careless search gets stuck.
fn corridors(fields: Value) -> WfcSpec {
    let tile = |name, sockets: &str| json!({"name": name, "sockets": sockets.split(' ').collect::<Vec<_>>(), "rotate": true, "walkable": name != "rock"});
    let tiles = [tile("rock", "0 0 0 0"), tile("straight", "1 0 1 0"), tile("bend", "1 1 0 0")];
    spec(json!({"width": 24, "height": 20, "tiles": tiles}), fields)
}

fn bricks(sample: Value, fields: Value) -> WfcSpec {
    let rows = [
        "########", "#..##..#", "#......#", "#..##..#", "##.###.#", "#......#", "#..##..#",
        "########",
    ];
    let mut whole = json!({"rows": rows, "walkable": ["."]});
    whole.as_object_mut().unwrap().extend(sample.as_object().unwrap().clone());
    spec(json!({"width": 24, "height": 20, "sample": whole}), fields)
}

fn maps(spec: &WfcSpec, seeds: u64) -> impl Iterator<Item = WfcMap> {
    (0..seeds).map(|seed| {
        dg_wfc::generate(spec, seed).unwrap_or_else(|error| panic!("seed {seed}: {error}"))
    })
}

fn share(map: &WfcMap, name: &str) -> f64 {
    let cells = map.rows().flatten().filter(|&&tile| map.tiles()[usize::from(tile)].name == name);
    cells.count() as f64 / (map.width() * map.height()) as f64
}
