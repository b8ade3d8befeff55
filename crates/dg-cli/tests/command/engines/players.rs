//! With the theme `player`, no file holds a secret.

use dg_kit::Format;
use serde_json::{Value, json};

use crate::Folder;

/// What the formats that take the map write, by name, and the drawing in the terminal.
fn exports(map: &Value, theme: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Folder::with("map.json", map.to_string());
    let stored = dg_kit::Source::new("map.json", dg_kit::Syntax::Json, map.to_string());
    let stored = dg_kit::Map::read(stored).unwrap();
    let drawing = folder.run(&format!("export map.json --theme {theme}"), 0).out;
    let mut files = vec![("terminal".to_owned(), drawing.into_bytes())];
    let mut options = dg_kit::ExportOptions::default();
    options.theme = serde_json::from_value(json!(theme)).unwrap();
    options.floor = map.get("floors").map(|floors| floors.as_array().unwrap().len() - 1);
    for &format in Format::ALL {
        files.extend(stored.export(format, &options).map(|file| (format.name().into(), file)));
    }
    files
}

/// The two differ in secrets alone, so for players nothing may tell them apart.
fn assert_alike_for_players(map: &Value, other: &Value, formats: usize) {
    let [ours, theirs] = [map, other].map(|map| exports(map, "player"));
    assert_eq!([ours.len(), theirs.len()], [formats; 2]);
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert!(ours == theirs, "{} tells a secret", ours.0);
    }
}

fn generated(arguments: &str) -> (Value, Value) {
    let map = Folder::new().json(&format!("generate {arguments} --seed 1 --format json"), 0);
    let mut other = map.clone();
    other["seed"] = json!("another");
    (map, other)
}

fn each(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

#[test]
fn nothing_of_a_dungeons_puzzle_shows() {
    let locks = "--set progression.keys=2 --set progression.vaults=1 --set progression.shortcuts=1";
    let (map, mut other) = generated(&format!("--rooms 14 {locks} --set content.props.rocks=3"));
    let start = map["floors"][0]["start"].clone();
    other["floors"][0]["exit"] = start.clone();
    other["floors"][0]["main_path"] = json!([]);
    for room in each(&mut other["nodes"]).filter(|node| node.get("role").is_some()) {
        (room["role"], room["tags"]) = (json!("trap"), json!(["lair"]));
    }
    other["items"] = json!([{"kind": "switch", "name": "lever", "node": start}]);
    for link in each(&mut other["links"]).filter(|link| link.get("lock_at").is_some()) {
        (link["requires"], link["small_key"], link["one_way"]) =
            (json!([0]), json!(false), json!(true));
    }
    assert_alike_for_players(&map, &other, 14);
    let [ours, theirs] = [&map, &other].map(|map| exports(map, "ink"));
    assert!(ours.iter().zip(&theirs).all(|(ours, theirs)| ours != theirs));
}

#[test]
fn a_locked_lift_looks_like_any_other() {
    let floors = "--set floors=[(grid:(cols:3,rows:3)),(grid:(cols:3,rows:3))]";
    let locks = "--set progression=(keys:1) --set lifts=1";
    let (map, mut other) = generated(&format!("campaign {floors} {locks}"));
    let lift = each(&mut other["links"]).find(|link| link["kind"] == "lift").unwrap();
    (lift["requires"], lift["small_key"], lift["one_way"]) = (json!([0]), json!(true), json!(true));
    assert_alike_for_players(&map, &other, 14);
}

#[test]
fn no_grid_shows_its_exit_boss_solution_or_seed() {
    for (preset, formats) in [
        ("rooms --set width=40 --set height=30", 13),
        ("cave --set width=30 --set height=24", 13),
        ("maze", 14),
    ] {
        let (map, mut other) = generated(preset);
        other["exit"] = map["start"].clone();
        other
            .get_mut("rooms")
            .into_iter()
            .flat_map(each)
            .for_each(|room| room["role"] = json!("boss"));
        assert_alike_for_players(&map, &other, formats);
    }
    let (map, other) = generated("wfc-dungeon --set width=6 --set height=6");
    assert_alike_for_players(&map, &other, 13);
}

#[test]
fn players_see_the_way_in_and_the_stairs() {
    let text = Folder::new().run("generate campaign --seed 1 --theme player --format txt", 0).out;
    assert_eq!(["<", ">"].map(|mark| text.matches(mark).count()), [3, 2]);
    assert!(text.chars().all(|mark| "#.+<>Lox\n".contains(mark)));
}

#[test]
fn a_tabletop_is_for_players_unless_another_theme_is_named() {
    let folder = Folder::new();
    let contents = |theme: &str| {
        let line =
            format!("generate --seed 1 --rooms 6 --set progression.keys=1 --format vtt {theme}");
        folder.json(line.trim(), 0)["dg"]["contents"].to_string()
    };
    let (players, masters) = (contents(""), contents("--theme ink"));
    for secret in ["role", "red key", "requires", "exit"] {
        assert!(!players.contains(secret) && masters.contains(secret), "{secret}");
    }
}

#[test]
fn a_stored_map_cannot_be_for_players() {
    let folder = Folder::new();
    for name in ["a.json", "a.ron"] {
        let err =
            folder.run(&format!("generate --seed 1 --theme player -o a.svg -o {name}"), 2).err;
        assert!(err.contains("secrets") && folder.list(".").is_empty(), "{err}");
    }
}
