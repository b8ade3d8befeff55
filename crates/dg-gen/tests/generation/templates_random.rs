//! Random templates, on random grown floors.

use dg_core::{Seed, Stream};
use dg_gen::{GenerateError, generate_watched};
use serde_json::{Value, json};

use crate::grown_random::random_floor;
use crate::templates::no_shapes;
use crate::{no_invalid_floor, spec};

/// A room with a bitten corner, a block and a marker, and with a socket on that many sides.
fn rows(passage: usize, sides: usize, stream: &mut Stream) -> Vec<String> {
    let [width, height] = [(); 2].map(|()| 9 + passage + stream.below(4));
    let mut rows = vec![vec!['#'; width]; height];
    let bite = stream.below(3);
    for (y, row) in rows.iter_mut().enumerate().take(height - 1).skip(1) {
        row[1 + if y <= bite { bite } else { 0 }..width - 1].fill('.');
    }
    rows[4 + stream.below(height - 6)][4 + stream.below(width - 6)] = '#';
    rows[height - 2][1] = 'k';
    let first = stream.below(4);
    for side in 0..sides {
        let mark = if side == 0 && sides < 4 && stream.chance(0.4) { '<' } else { '+' };
        for along in (4 + stream.below(4)..).take(passage) {
            let (x, y) = [(along, 0), (width - 1, along), (along, height - 1), (0, along)]
                [(first + side) % 4];
            rows[y][x] = mark;
        }
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// The first can be any room.
fn template(number: usize, passage: usize, stream: &mut Stream) -> Value {
    let sides = if number == 0 { 0 } else { 2 + stream.below(3) };
    let mut template = json!({
        "name": number.to_string(),
        "rows": rows(passage, sides, stream),
        "legend": {"k": "key"},
        "turn": stream.chance(0.8),
        "mirror": stream.chance(0.8),
    });
    let role = ["start", "boss", "rest", "prize"][stream.below(4)];
    for (field, value) in [("use_for", json!([role])), ("max", json!(3)), ("weight", json!(5))] {
        if number > 0 && stream.chance(0.25) {
            template[field] = value;
        }
    }
    template
}

#[test]
fn most_are_made_and_none_is_invalid() {
    let mut failures = Vec::new();
    for number in 0..150 {
        let stream = &mut Seed::from(number).stream("spec");
        let mut floor = random_floor(stream);
        let passage = floor["growth"]["passage"].as_u64().unwrap() as usize;
        floor["templates"] =
            (0..=stream.below(5)).map(|it| template(it, passage, stream)).collect();
        if stream.chance(0.3) {
            floor["growth"]["shapes"] = no_shapes();
        }
        match generate_watched(&spec(floor), number, no_invalid_floor) {
            Ok(_) => {}
            Err(error @ (GenerateError::Unmet(_) | GenerateError::Field(_))) => {
                failures.push(error.to_string())
            }
            Err(error) => panic!("{number}: {error}"),
        }
    }
    assert!(failures.len() <= 30, "{}", failures.join("\n"));
}
