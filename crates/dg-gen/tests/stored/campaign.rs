//! A hand-made campaign, and the faults of its shafts.

use dg_gen::{Metric, Rule, Violation, validate};
use serde_json::{Value, json};

use crate::sample::{self, item};

/// Three copies of the sample, each with its start under the exit above, and a lift from the first
/// floor's boss (room 3) to the second's rest (room 9). The shafts are links 24 to 26.
fn campaign() -> Value {
    let (sample, mut file) = (sample::file(), sample::file());
    let floors = vec![sample["spec"]["dungeon"].clone(); 3];
    file["spec"] = json!({"campaign": {"floors": floors, "lifts": 1}});
    for floor in 1..3 {
        let mut copy = sample.clone();
        move_down(&mut copy, floor);
        for list in ["floors", "nodes", "links"] {
            file[list].as_array_mut().unwrap().append(copy[list].as_array_mut().unwrap());
        }
    }
    let shaft =
        |kind, from, to, x| json!({"kind": kind, "from": from, "to": to, "path": [[x, 160]]});
    let shafts =
        [shaft("stairs", 4, 8, 1536), shaft("stairs", 12, 16, 160), shaft("lift", 3, 9, 1216)];
    file["links"].as_array_mut().unwrap().extend(shafts);
    file
}

/// Renumbers the sample as a later floor, and mirrors it if that is odd.
fn move_down(file: &mut Value, floor: u64) {
    fn mirror(points: &mut Value) {
        match points[0].as_f64() {
            Some(x) => points[0] = json!(1696.0 - x),
            None => points.as_array_mut().unwrap().iter_mut().for_each(mirror),
        }
    }
    let renumber = |id: &mut Value| *id = json!(id.as_u64().unwrap() + 8 * floor);
    for list in ["floors", "nodes", "links"] {
        for entry in file[list].as_array_mut().unwrap() {
            for (field, value) in entry.as_object_mut().unwrap() {
                match field.as_str() {
                    "start" | "exit" | "from" | "to" => renumber(value),
                    "main_path" => value.as_array_mut().unwrap().iter_mut().for_each(renumber),
                    "center" | "outline" | "path" if floor % 2 == 1 => mirror(value),
                    _ => {}
                }
            }
            if list == "nodes" {
                entry["floor"] = floor.into();
            }
        }
    }
}

#[test]
fn stairs_and_lifts_must_line_up() {
    assert_eq!(validate(&sample::read(campaign())), []);
    for (place, value, floor, message) in [
        (
            "/links/24/path/0",
            json!([0, 0]),
            0,
            "link 24 (stairs) does not stand inside a room at node 4",
        ),
        ("/links/26/to", json!(14), 0, "link 26 (lift) does not stand inside a room at node 14"),
        ("/links/26/to", json!(19), 0, "link 26 (lift) joins floors 0 and 2"),
        (
            "/links/25/kind",
            json!("lift"),
            1,
            "lift 25 stands in node 12, which is its floor's exit",
        ),
        ("/links/25/kind", json!("lift"), 1, "no stairs lead from the exit, node 12"),
        ("/links/26/kind", json!("stairs"), 0, "stairs 26 are not the one flight"),
        ("/links/25", campaign()["links"][24].clone(), 0, "stairs 25 are not the one flight"),
        ("/spec/campaign/lifts", json!(2), 0, "there are 1 lifts, but the spec asks for 2"),
    ] {
        let mut file = campaign();
        *file.pointer_mut(place).unwrap() = value;
        let found = validate(&sample::read(file));
        let is_expected = |v: &Violation| {
            (v.rule(), v.floor) == (Rule::C1, floor) && v.fault.to_string().starts_with(message)
        };
        assert!(found.iter().any(is_expected), "no {message:?} in {found:#?}");
    }
}

#[test]
fn a_lift_leads_round_a_gate_and_a_boss() {
    let mut file = campaign();
    file["items"] = json!([item("key", 5)]);
    file["spec"]["campaign"]["progression"] = json!({"keys": 1});
    file["links"][3]["requires"] = json!([0]);
    let rules = |file: &Value| -> Vec<Rule> {
        validate(&sample::read(file.clone())).iter().map(Violation::rule).collect()
    };
    assert_eq!(rules(&file), [Rule::P3]);
    file["links"][26]["requires"] = json!([0]);
    assert_eq!(rules(&file), []);

    file["links"][26]["from"] = 2.into();
    let dungeon = sample::read(file);
    let of_floors = |metric| [0, 1, 2].map(|floor| dungeon.metrics(floor).unwrap().get(metric));
    assert_eq!(of_floors(Metric::BossUnavoidable), [0.0, 1.0, 1.0].map(Some));
    assert_eq!(of_floors(Metric::Backtracking)[1..], [0.0, 0.0].map(Some));
    let alone = sample::dungeon();
    let spanning = [Metric::BossUnavoidable, Metric::Backtracking];
    for &metric in Metric::ALL.iter().filter(|metric| !spanning.contains(metric)) {
        assert_eq!(of_floors(metric), [alone.metrics(0).unwrap().get(metric); 3], "{metric}");
    }
}
