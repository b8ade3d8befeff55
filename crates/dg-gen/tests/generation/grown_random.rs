//! Random grown floors, with every field of `growth` and `topology` in play at once.

use dg_core::{Seed, Stream};
use dg_gen::{GenerateError, generate_watched};
use serde_json::{Value, json};

use crate::{neck, no_invalid_floor, spec};

const SHAPES: [&str; 6] = ["rect", "disc", "octagon", "ell", "cross", "cave"];

fn shapes(stream: &mut Stream) -> Value {
    let sure = stream.below(SHAPES.len());
    let weight = |(number, shape)| {
        (String::from(shape), json!(u8::from(number == sure || stream.chance(0.25))))
    };
    Value::Object(SHAPES.into_iter().enumerate().map(weight).collect())
}

/// Each field is set on one floor in four.
pub(crate) fn random_floor(stream: &mut Stream) -> Value {
    let rooms = 16 + stream.below(40);
    let (passage, wall) =
        if stream.chance(0.7) { (1, 1) } else { (1 + stream.below(3), 1 + stream.below(3)) };
    let least = 3 * passage + 2 * wall;
    let mut floor = json!({
        "layout": "grown",
        "rooms": {"count": rooms},
        "growth": {"passage": passage, "wall": wall, "max_size": least + stream.below(12)},
    });
    let side = least * (3 + rooms.isqrt()) * 2;
    let aim = |stream: &mut Stream| json!(stream.below(5) as f64 / 4.0);
    let zone = |name: &str, stream: &mut Stream| json!({"name": name, "shapes": shapes(stream), "symmetry": aim(stream)});
    let fields = [
        ("growth", "shapes", shapes(stream)),
        ("growth", "doorways", aim(stream)),
        ("growth", "symmetry", aim(stream)),
        ("growth", "loops", aim(stream)),
        ("growth", "width", json!(side)),
        ("growth", "height", json!(side * 2 / 3)),
        ("growth", "entrance", json!(["north", "east", "south", "west"][stream.below(4)])),
        ("growth", "zones", json!([zone("a", stream), zone("b", stream), {"name": "c"}])),
        ("topology", "min_routes", json!(2 + stream.below(3))),
        ("topology", "min_ring", json!(3 + stream.below(rooms / 3))),
        ("topology", "min_hub_degree", json!(3 + stream.below(rooms / 4))),
        ("topology", "min_girth", json!(4 + stream.below(2))),
        ("topology", "min_detours", json!(1 + stream.below(3))),
        ("topology", "min_branches", json!(1 + stream.below(3))),
        ("topology", "bottlenecks", json!([neck("room", 0.2, 0.7)])),
        ("content", "props", json!({"rocks": 2, "spacing": stream.below(40)})),
        ("progression", "keys", json!(1 + stream.below(3))),
        ("progression", "vaults", json!(1)),
        ("progression", "shortcuts", json!(1)),
        ("progression", "bolts", json!(1)),
        ("progression", "secrets", json!(2)),
    ];
    for (group, field, value) in fields {
        if stream.chance(0.25) {
            floor[group][field] = value;
        }
    }
    floor
}

#[test]
fn nearly_all_are_made_and_none_is_invalid() {
    let mut unmet = Vec::new();
    for number in 0..300 {
        let floor = random_floor(&mut Seed::from(number).stream("spec"));
        match generate_watched(&spec(floor.clone()), number, no_invalid_floor) {
            Ok(_) => {}
            Err(GenerateError::Unmet(error)) => unmet.push(format!("{error}: {floor}")),
            Err(error) => panic!("{error}: {floor}"),
        }
    }
    assert!(unmet.len() <= 15, "{}", unmet.join("\n"));
}
