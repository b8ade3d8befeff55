//! A field that is set either changes the maps or is named as idle, and never both.

use dg_wfc::spec::{Sample, TileSpec};
use dg_wfc::{WfcSpec, generate};
use serde_json::{Value, json};

use crate::{bricks, corridors, shore, spec};

/// Fields that the sweep leaves alone. Names and samples are what the others act on, and a budget
/// holds whether it binds or not.
const NOT_SWEPT: [&str; 5] = ["name", "rows", "image", "pixels", "steps_a_cell"];

/// Specs under which some field waits on another.
fn bases() -> Vec<WfcSpec> {
    let small = || json!({"width": 9, "height": 8});
    let tile =
        |name, sockets: [&str; 4]| json!({"name": name, "sockets": sockets, "walkable": true});
    let open = [tile("grass", ["."; 4]), tile("moss", ["."; 4])];
    let walled =
        [tile("shut", ["#"; 4]), tile("open", ["."; 4]), tile("end", [".", "#", "#", "#"])];
    let mut turning = spec(small(), json!({"tiles": walled}));
    turning.tiles[2].rotate = true;
    let rows = ["......", "..#o..", "..#.#.", "======"];
    vec![
        shore(small()),
        shore(json!({"width": 9, "height": 8, "border": "water"})),
        corridors(small()),
        turning,
        spec(small(), json!({"tiles": open})),
        spec(small(), json!({"tiles": [open[0]]})),
        bricks(json!({}), small()),
        bricks(json!({"walkable": [".", "#"]}), small()),
        bricks(json!({}), json!({"width": 9, "height": 8, "border": "#"})),
        bricks(json!({"rows": rows, "n": 2, "ground": true}), small()),
    ]
}

/// For each field that the base can have, a value other than its default.
fn changes(base: &WfcSpec) -> Vec<(&'static str, Value)> {
    let names: Vec<_> = base.tiles.iter().map(|tile| tile.name.as_str()).collect();
    let first = names.first().unwrap_or(&"#");
    let mut changes = vec![
        ("width", json!(11)),
        ("height", json!(11)),
        ("wrap", json!(true)),
        ("pins", json!([{"x": 3, "y": 3, "tile": first}])),
        ("border", json!(first)),
        ("order", json!("scanline")),
        ("connected", json!(true)),
    ];
    if let Some(last) = names.last() {
        let mut adjacent = base.adjacent.clone();
        adjacent.push(dg_wfc::spec::Adjacency::new(*first, *last));
        changes.extend([
            ("adjacent", json!(adjacent)),
            ("tiles[0].weight", json!(50)),
            ("tiles[0].color", json!("#123456")),
            ("tiles[0].walkable", json!(true)),
            ("tiles[0].sockets", json!(["a", "b", "a", "b"])),
            ("tiles[0].rotate", json!(true)),
        ]);
    } else {
        changes.extend([
            ("sample.n", json!(4)),
            ("sample.symmetry", json!(1)),
            ("sample.symmetry", json!(5)),
            ("sample.wrap", json!(false)),
            ("sample.ground", json!(true)),
            ("sample.walkable", json!(["#"])),
            ("sample.colors", json!([["#", "#123456"]])),
        ]);
    }
    changes
}

/// All that shows of each cell.
fn map(spec: &WfcSpec, seed: u64) -> Option<Vec<Value>> {
    let map = generate(spec, seed).ok()?;
    let cells = map.rows().flatten().map(|&tile| &map.tiles()[usize::from(tile)]);
    Some(cells.map(|tile| json!([tile.name, tile.color, tile.walkable, tile.sockets])).collect())
}

#[test]
fn a_field_is_idle_just_when_it_changes_no_map() {
    let mut wrong = Vec::new();
    for (position, before) in bases().iter().enumerate() {
        assert!(map(before, 0).is_some(), "base {position} makes no map");
        for (path, value) in changes(before) {
            let mut given = json!(before);
            let steps = path.split(['.', '[', ']']).filter(|step| !step.is_empty());
            *steps.fold(&mut given, |part, step| match step.parse::<usize>() {
                Ok(index) => &mut part[index],
                Err(_) => &mut part[step],
            }) = value;
            let after: WfcSpec = serde_json::from_value(given).unwrap();
            if after == *before || after.check().is_err() {
                continue;
            }
            let is_idle = after.idle_fields().iter().any(|idle| idle.path.starts_with(path));
            // Some fields act on few seeds.
            let seeds = if is_idle { 20 } else { 2000 };
            let acts = (0..seeds).any(|seed| map(&after, seed) != map(before, seed));
            if is_idle == acts {
                wrong.push(format!("{path} under base {position}: idle and acts are both {acts}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_sweep_leaves_out_no_field() {
    let swept: Vec<_> = bases().iter().flat_map(changes).map(|(path, _)| path).collect();
    for (prefix, group) in [
        ("", json!(WfcSpec::default())),
        ("tiles[0].", json!(TileSpec::default())),
        ("sample.", json!(Sample::default())),
    ] {
        for field in group.as_object().unwrap().keys() {
            let is_swept = swept.iter().any(|path| path.starts_with(&format!("{prefix}{field}")));
            assert!(is_swept || NOT_SWEPT.contains(&field.as_str()), "{prefix}{field}");
        }
    }
}
