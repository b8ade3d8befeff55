//! The advice of an error names fields that can move, and following it helps.

use dg_gen::{CampaignSpec, DungeonSpec, GenerateError, Unmet, generate, generate_campaign};
use serde_json::{Value, json};

use crate::spec;

fn outcome(given: &Value, seed: u64) -> Result<(), GenerateError> {
    match given.get("floors") {
        Some(_) => generate_campaign(&serde_json::from_value(given.clone()).unwrap(), seed),
        None => generate(&spec(given.clone()), seed),
    }
    .map(drop)
}

fn unmet(given: &Value) -> Unmet {
    match outcome(given, 0) {
        Err(GenerateError::Unmet(unmet)) => unmet,
        other => panic!("{given}: {other:?}"),
    }
}

/// The spec after one step of a change such as `raise grid.cols and grid.rows`.
fn follow(given: &Value, change: &str) -> Value {
    let (verb, paths) = change.split_once(' ').unwrap();
    let mut changed = given.clone();
    for path in paths.split(" and ") {
        let pointer = format!("/{}", path.replace(['.', '['], "/").replace(']', ""));
        if verb == "remove" {
            let (list, position) = pointer.rsplit_once('/').unwrap();
            let list = changed.pointer_mut(list).unwrap().as_array_mut().unwrap();
            list.remove(position.parse().unwrap());
            continue;
        }
        let field = changed.pointer_mut(&pointer).unwrap_or_else(|| panic!("no {path}"));
        let before = field.clone();
        *field = match (verb, before.as_u64(), before.as_f64().unwrap()) {
            ("raise", Some(whole), _) => json!(whole + 1 + whole / 4),
            ("raise", None, number) => json!((number * 1.25).max(0.5)),
            (_, Some(whole), _) => json!(whole.saturating_sub(1 + whole / 4)),
            (_, None, number) => json!(number / 2.0),
        };
        assert_ne!(*field, before, "{change} cannot be followed");
    }
    changed
}

fn keep_of_twelve_rooms() -> Value {
    let mut keep = spec(json!({
        "exit": {"min_hops": 10}, "progression": {"keys": 3, "switches": 1, "vaults": 1, "shortcuts": 6}
    }));
    keep.set_rooms(12);
    json!(keep)
}

fn five_routes_on_six_cells() -> Value {
    json!(spec(json!({"grid": {"cols": 3, "rows": 2}, "topology": {"min_routes": 5}})))
}

#[test]
fn every_change_can_be_made_and_following_the_first_ends_in_a_map() {
    let rects = json!({"disc": 0, "octagon": 0, "ell": 0, "star": 0});
    let dungeons = [
        json!({"rooms": {"weights": rects, "max": {"rect": 7}}}),
        json!({"corridors": {"min_room_distance": 5000}}),
        json!({"grid": {"cols": 20, "rows": 3}, "corridors": {"max_bends": 0}, "exit": {"min_hops": 59}}),
        json!({"topology": {"min_hub_degree": 20}}),
        json!({"topology": {"min_detours": 14}}),
        json!({"topology": {"min_branches": 9, "min_branch_depth": 3}}),
        json!({"grid": {"cols": 1, "rows": 9}, "topology": {"min_ring": 8}}),
        json!({"rooms": {"count": 30}, "progression": {"vaults": 27}}),
        json!({"progression": {"small_keys": 28}}),
        json!({"progression": {"bolts": 20}}),
        json!({"progression": {"secrets": 30}}),
        json!({"content": {"tags": [{"name": "a", "count": 9, "from": 0.5, "to": 0.51}]}}),
        json!({"rooms": {"count": 5}, "exit": {"min_hops": 4}, "content": {"tags": [{"name": "a", "count": 3, "place": "side"}]}}),
    ];
    let mut campaign = CampaignSpec::default();
    (campaign.floors, campaign.lifts) = (vec![DungeonSpec::with_rooms(12); 2], 10);
    let others = [keep_of_twelve_rooms(), five_routes_on_six_cells(), json!(campaign)];
    for mut given in dungeons.map(|fields| json!(spec(fields))).into_iter().chain(others) {
        if let Some(attempts) = given.pointer_mut("/search/attempts") {
            *attempts = json!(4);
        }
        let first = unmet(&given);
        let is_met = (0..12).any(|_| match outcome(&given, 0) {
            Ok(()) => true,
            Err(GenerateError::Unmet(unmet)) => {
                let followed: Vec<_> = unmet.changes.iter().map(|it| follow(&given, it)).collect();
                given = followed[0].clone();
                false
            }
            Err(error) => panic!("after following {first}: {error}"),
        });
        assert!(is_met, "{first}");
    }
}

#[test]
fn a_count_of_rooms_is_raised_and_not_the_grid_round_it() {
    let changes = unmet(&keep_of_twelve_rooms()).changes;
    assert_eq!(changes[0], "raise rooms.count");
    assert!(!changes.concat().contains("grid"), "{changes:?}");
}

#[test]
fn the_best_count_of_routes_is_one_that_works() {
    let mut given = five_routes_on_six_cells();
    let Unmet { best, changes, .. } = unmet(&given);
    assert_eq!(changes, ["lower topology.min_routes", "raise grid.cols and grid.rows"]);
    assert_eq!(best, 3);
    given["topology"]["min_routes"] = json!(best);
    assert_eq!(outcome(&given, 0), Ok(()));
}

#[test]
fn routes_that_lack_doors_are_told_to_enlarge_the_cells() {
    let routes = |count: u32, cell: u32| {
        let grid = json!({"cols": 12, "rows": 12, "cell_width": cell, "cell_height": cell});
        json!({"grid": grid, "topology": {"min_routes": count}, "search": {"attempts": 1}})
    };
    assert_eq!(unmet(&routes(9, 352)).changes[1], "raise grid.cell_width and grid.cell_height");
    let met = |cell| (0..6).filter(|&seed| outcome(&routes(8, cell), seed).is_ok()).count();
    assert!(met(1000) > met(352));
    assert_eq!(unmet(&routes(12, 352)).changes, ["lower topology.min_routes"]);
}
