//! Files that could make a careless validator panic or take quadratic time.

use dg_gen::{Dungeon, Fault, Metric, Rule, Seed, Violation, validate};
use serde_json::{Value, json};

use crate::sample::{self, corridor};

fn with_more(list: &str, entries: impl Iterator<Item = Value>) -> Dungeon {
    let mut file = sample::file();
    file[list].as_array_mut().unwrap().extend(entries);
    sample::read(file)
}

fn count(found: &[Violation], rule: Rule) -> usize {
    found.iter().filter(|violation| violation.rule() == rule).count()
}

fn is_too_crowded(dungeon: &Dungeon) -> bool {
    validate(dungeon).iter().any(|violation| matches!(violation.fault, Fault::TooCrowded { .. }))
}

fn disc(x: usize, y: usize) -> Value {
    json!({"kind": "room", "shape": "disc", "center": [x, y], "radius": 50, "role": "empty"})
}

#[test]
fn identical_rooms_fill_only_their_rules_share_of_the_report() {
    let found = validate(&with_more("nodes", (0..50_000).map(|_| disc(1500, 800))));
    assert_eq!(count(&found, Rule::V2), Violation::MOST_OF_A_RULE);
    assert_eq!(count(&found, Rule::V1), 1);
}

#[test]
fn identical_corridors_fill_only_their_rules_share_of_the_report() {
    let copies = std::iter::repeat_n(sample::file()["links"][0].clone(), 20_000);
    let found = validate(&with_more("links", copies));
    for rule in [Rule::V1, Rule::V2, Rule::V3] {
        assert_eq!(count(&found, rule), Violation::MOST_OF_A_RULE);
    }
}

#[test]
fn many_rooms_well_apart_are_all_measured() {
    let rooms = (0..20_000).map(|k| disc(2000 + k % 150 * 200, k / 150 * 200));
    let too_near_the_last = disc(2000 + 19_999 % 150 * 200 + 101, 19_999 / 150 * 200);
    let found = validate(&with_more("nodes", rooms.chain([too_near_the_last])));
    assert_eq!(count(&found, Rule::V2), 1);
}

#[test]
fn a_far_room_that_crowds_all_others_into_one_bucket_ends_the_search() {
    let rooms = (0..20_000).map(|k| disc(2000 + k % 150 * 200, k / 150 * 200));
    assert!(is_too_crowded(&with_more("nodes", rooms.chain([disc(999_999_999, 999_999_999)]))));
}

#[test]
fn long_diagonals_whose_boxes_all_overlap_end_the_search() {
    let diagonal = |k: usize| json!([[2000 + 100 * k, 0], [5_002_000 + 100 * k, 5_000_000]]);
    assert!(is_too_crowded(&with_more("links", (0..10_000).map(|k| corridor(0, 4, diagonal(k))))));
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(|entry| numbers(entry, found)),
        Value::Object(map) => map.values_mut().for_each(|entry| numbers(entry, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

#[test]
fn no_damage_to_a_file_makes_anything_panic() {
    let odd = json!([0, 1, 2, 4, 6, 7, 160, 640, -64, 1e9, -1e9, 1e-300, 0.25, 5000]);
    let odd = odd.as_array().unwrap();
    let complete = serde_json::to_value(sample::dungeon()).unwrap();
    let mut stream = Seed::from(1).stream("damage");
    let (mut read, mut invalid) = (0, 0);
    for _ in 0..3000 {
        let (mut file, mut places) = (complete.clone(), Vec::new());
        numbers(&mut file, &mut places);
        for _ in 0..3 {
            let place = stream.below(places.len());
            *places[place] = odd[stream.below(odd.len())].clone();
        }
        let Ok(dungeon) = serde_json::from_value::<Dungeon>(file) else { continue };
        read += 1;
        invalid += usize::from(!validate(&dungeon).is_empty());
        let metrics = dungeon.metrics(0).unwrap();
        assert!(Metric::ALL.iter().all(|&metric| metrics.get(metric).is_none_or(f64::is_finite)));
        assert!(dungeon.spaces(0).unwrap().all().len() > 7);
        for room in dungeon.rooms() {
            assert!(room.spawn_points(2, 8.0).iter().all(|&at| dungeon.room_at(0, at).is_some()));
            assert!(room.doors().count() > 0 || room.neighbours().is_empty());
        }
    }
    assert!(read > 1000 && invalid > read / 2, "{invalid} of {read}");
}
