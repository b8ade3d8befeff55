use dg_tiles::{GenerateError, TileMapSpec};
use serde_json::{Value, json};

use crate::make;

/// Makes a change that a message offers, as far as a bold user would.
fn follow(change: &str, fields: &mut Value) {
    let words: Vec<&str> = change.split(' ').filter(|&word| word != "and").collect();
    match words[..] {
        ["lower", field, "to", number] => fields[field] = number.parse::<u64>().unwrap().into(),
        ["lower", "max_size"] => fields["max_size"] = fields["min_size"].clone(),
        ["lower", field @ ("margin" | "passes" | "fill")] => fields[field] = 0.into(),
        ["lower", field] => fields[field] = 1.into(),
        ["raise", field @ ("birth" | "survive")] => fields[field] = 8.into(),
        ["raise", ref names @ ..] => names
            .iter()
            .for_each(|&name| fields[name] = (4 * fields[name].as_u64().unwrap()).into()),
        ["leave", "out", field] | ["open", .., field] => fields[field] = Value::Null,
        _ => panic!("unknown advice: {change}"),
    }
}

fn reached(outcome: &GenerateError) -> usize {
    match *outcome {
        GenerateError::TooFewRooms { fitted, .. } => fitted,
        GenerateError::TooFewLoops { loops, .. } => loops,
        _ => 0,
    }
}

#[test]
fn each_piece_of_advice_names_a_field_that_can_move_and_helps() {
    let mask = ["....#", "....#", "#####"];
    for (kind, fields) in [
        ("rooms", json!({"width": 20, "height": 20, "count": 12})),
        ("rooms", json!({"count": 90})),
        ("rooms", json!({"count": 38, "max_size": 30})),
        ("rooms", json!({"count": 30, "boss_size": 40})),
        (
            "rooms",
            json!({"width": 6, "height": 6, "count": 20, "min_size": 1, "max_size": 1, "margin": 0}),
        ),
        ("rooms", json!({"count": 1, "min_size": 1, "max_size": 1, "width": 3, "height": 4})),
        ("hybrid", json!({"count": 90, "steps": 2000})),
        ("cave", json!({"fill": 1})),
        ("cave", json!({"birth": 0, "survive": 0, "passes": 1})),
        ("cave", json!({"width": 4, "height": 4})),
        ("maze", json!({"cols": 9, "rows": 9, "min_loops": 64, "label": "1"})),
        ("maze", json!({"cols": 5, "rows": 3, "min_loops": 9, "mask": mask})),
    ] {
        let spec: TileMapSpec = serde_json::from_value(json!({kind: fields})).unwrap();
        let whole = serde_json::to_value(spec).unwrap()[kind].take();
        let error = make(json!({kind: whole}), 1).unwrap_err();
        let message = error.to_string();
        for change in message.split_once("; ").unwrap().1.split(", ") {
            let mut changed = whole.clone();
            follow(change.trim_start_matches("or "), &mut changed);
            assert!(changed != whole, "{message}");
            match make(json!({kind: changed}), 1) {
                Ok(_) => {}
                Err(after) => {
                    let helps = reached(&after) > reached(&error) && !change.contains(" to ");
                    assert!(helps, "{change} turns `{message}` into `{after}`");
                }
            }
        }
    }
}
