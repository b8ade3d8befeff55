use dg_tiles::TileMapSpec;
use serde_json::{Value, json};

use crate::make;

fn spec(kind: &str, fields: &Value) -> TileMapSpec {
    serde_json::from_value(json!({kind: fields})).unwrap()
}

/// Other values for a field whose default is `usual`.
fn others(field: &str, usual: &Value) -> Vec<Value> {
    match (field, usual.as_u64()) {
        ("connect", _) => vec![json!("chain")],
        ("pockets", _) => vec![json!("fill"), json!("keep")],
        ("algorithm", _) => vec![json!("prim"), json!("wilson")],
        ("coverage" | "fill" | "braid", _) => vec![json!(0.2), json!(0.6)],
        ("steps", _) => vec![json!(9)],
        ("boss_size", _) => vec![json!(3)],
        ("label", _) => vec![json!("4")],
        ("entry" | "exit", _) => vec![json!([0, 2])],
        ("mask", _) => Vec::new(),
        (_, Some(usual)) => vec![json!(usual / 2), json!(usual + 1), json!(2 * usual + 3)],
        _ => panic!("no values to try for {field}"),
    }
}

#[test]
fn a_field_is_called_idle_exactly_when_it_changes_no_map() {
    let mut idle = 0;
    for (kind, rest) in [
        ("walk", json!({})),
        ("walk", json!({"steps": 3000})),
        ("rooms", json!({})),
        ("rooms", json!({"count": 1})),
        ("rooms", json!({"count": 2, "width": 30, "height": 30})),
        ("rooms", json!({"count": 1, "width": 14, "height": 9})),
        ("bsp", json!({})),
        ("bsp", json!({"min_leaf": 6})),
        ("bsp", json!({"min_leaf": 45})),
        ("bsp", json!({"width": 20, "height": 14})),
        ("cave", json!({})),
        ("cave", json!({"passes": 0})),
        ("hybrid", json!({})),
        ("hybrid", json!({"count": 0})),
        ("hybrid", json!({"count": 1, "steps": 2, "min_size": 1, "width": 11, "height": 11})),
        ("maze", json!({})),
        ("maze", json!({"cols": 1})),
    ] {
        let usual = serde_json::to_value(spec(kind, &json!({}))).unwrap();
        let maps = |fields: &Value| -> Vec<_> {
            let made = (0..12).map(|seed| make(json!({kind: fields}), seed).ok());
            made.map(|map| map.map(|map| (map.grid().clone(), map.start(), map.exit()))).collect()
        };
        let before = maps(&rest);
        for (field, usual) in usual[kind].as_object().unwrap() {
            for value in others(field, usual).into_iter().filter(|value| value != usual) {
                let mut fields = rest.clone();
                fields[field] = value;
                let changed = spec(kind, &fields);
                if rest.get(field).is_some() || changed.check().is_err() {
                    continue;
                }
                let is_named = changed.idle_fields().iter().any(|idle| idle.path == *field);
                assert_eq!(is_named, maps(&fields) == before, "{field} in {kind} {fields}");
                idle += usize::from(is_named);
            }
        }
        assert_eq!(spec(kind, &json!({})).idle_fields(), []);
    }
    assert!(idle > 20, "{idle}");
}
