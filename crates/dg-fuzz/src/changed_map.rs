//! Stored maps that are nearly right, and so get past the reader to the code behind it.

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Result, Unstructured};
use serde_json::{Value, json};

use crate::changed_spec::WORDS;

const MOST_CHANGES: usize = 6;
const SPECS: &[&str] = &[
    "dungeon(grid: (cols: 4, rows: 3), network: (loop_density: 1), progression: (keys: 1, vaults: 1))",
    "dungeon(grid: (cols: 3, rows: 3), rooms: (rotate: true), content: (props: (rocks: 1)),
        topology: (min_ring: 4, min_routes: 2))",
    "campaign(floors: [(grid: (cols: 3, rows: 3)), (grid: (cols: 3, rows: 3))], lifts: 1,
        progression: (switches: 1, objectives: 2, shortcuts: 1))",
    "rooms(width: 24, height: 20, count: 2, min_size: 3, max_size: 5, boss_size: 5)",
    "cave(width: 16, height: 12, pockets: keep)",
    r#"maze(cols: 9, rows: 7, label: "1", braid: 1)"#,
    r#"wfc(width: 5, height: 4, connected: true, border: "rock", tiles: [(name: "rock", sockets: ["a", "a", "a", "a"]),
        (name: "bend", walkable: true, rotate: true, sockets: ["b", "b", "a", "a"])])"#,
    r##"wfc(width: 5, height: 4, sample: (rows: ["#..", "#..", "..."], n: 2, walkable: ["."]))"##,
];

static MAPS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let read = |text| dg_kit::Spec::read(crate::source(text)).expect("the spec is sound");
    SPECS.iter().map(|text| json!(read(text).generate(1).expect("the spec is met"))).collect()
});

/// A small stored map with a few of its values changed, as JSON.
#[derive(Debug)]
pub struct ChangedMap(pub String);

impl Arbitrary<'_> for ChangedMap {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<ChangedMap> {
        let mut tree = bytes.choose(&MAPS)?.clone();
        for _ in 0..bytes.int_in_range(1..=MOST_CHANGES)? {
            change(&mut tree, bytes)?;
        }
        Ok(ChangedMap(tree.to_string()))
    }
}

fn change(value: &mut Value, bytes: &mut Unstructured<'_>) -> Result<()> {
    match value {
        Value::Object(fields) => {
            // No change to these gets past the reader.
            let open = fields
                .iter_mut()
                .filter(|(name, _)| !["format", "version"].contains(&name.as_str()));
            let mut open: Vec<&mut Value> = open.map(|(_, value)| value).collect();
            let position = bytes.choose_index(open.len())?;
            change(open[position], bytes)?;
        }
        Value::Array(list) if list.is_empty() => list.push(json!(0)),
        Value::Array(list) => {
            let (one, other) = (bytes.choose_index(list.len())?, bytes.choose_index(list.len())?);
            match bytes.choose_index(12)? {
                0 => drop(list.remove(one)),
                1 => list.insert(other, list[one].clone()),
                2 => list.swap(one, other),
                3 => list[other] = list[one].clone(),
                _ => change(&mut list[one], bytes)?,
            }
        }
        Value::String(text) if text.starts_with(['#', '.']) => {
            let position = bytes.choose_index(text.chars().count())?;
            let flip = |(at, tile)| if (at == position) == (tile == '#') { '.' } else { '#' };
            *text = text.chars().enumerate().map(flip).collect();
        }
        Value::String(_) => {
            let names = ["room", "junction", "rect", "ell", "star", "stairs", "lift", "corridor"];
            let more = ["key", "small_key", "objective", "start", "exit", "boss"];
            *value = json!(bytes.choose(&[&names[..], &more, WORDS].concat())?);
        }
        Value::Bool(flag) => *flag ^= true,
        Value::Null | Value::Number(_) => {
            let old = value.as_f64().unwrap_or(0.0);
            let step = f64::from(bytes.arbitrary::<i8>()?);
            let choices =
                [0.0, 1e-9, 1e9, step.abs() % 16.0, old + step, old + step / 64.0, old * step];
            *value = json!(bytes.choose(&choices)?);
        }
    }
    Ok(())
}
