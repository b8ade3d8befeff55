//! The schema, completions, and the presets that promise a grid.

use serde_json::{Value, json};

use crate::Folder;

fn printed(line: &str) -> String {
    Folder::new().run(line, 0).out
}

#[test]
fn the_schema_gives_descriptions_defaults_and_limits() {
    let schema: Value = serde_json::from_str(&printed("schema")).unwrap();
    let field = |path: &str| schema.pointer(&path.replace('.', "/properties/")).unwrap();
    assert_eq!(
        *field(".dungeon.grid.cols"),
        json!({"type": "integer", "minimum": 1, "maximum": 1000, "description": "Cells across.", "default": 6})
    );
    assert_eq!(field(".campaign.floors/items.content.tags/items.count")["default"], 1);
    assert_eq!(field(".cave.pockets")["enum"], json!(["tunnel", "fill", "keep"]));
    assert_eq!(field(".maze.entry/anyOf/0")["maxItems"], 2);
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = printed(&format!("completions {shell}"));
        assert!(script.contains("validate") && script.contains("seeds"), "{shell}");
    }
}

#[test]
fn the_roguelike_preset_fits_its_screen_with_corridors_of_one_tile() {
    for seed in 0..20 {
        let text = printed(&format!("generate roguelike --seed {seed} --format txt -o -"));
        assert!(text.lines().count() <= 50 && text.lines().all(|line| line.len() <= 80), "{text}");
        assert!(text.contains('+') && !text.contains("++"), "{text}");
    }
}

#[test]
fn every_wall_of_the_tabletop_preset_is_on_the_grid() {
    for seed in 0..10 {
        let map: Value = serde_json::from_str(&printed(&format!(
            "generate tabletop --seed {seed} --format json -o -"
        )))
        .unwrap();
        let numbers = |list: &str, field: &str| {
            let points =
                map[list].as_array().unwrap().iter().filter_map(|entry| entry[field].as_array());
            points
                .flatten()
                .map(|point| [0, 1].map(|axis| point[axis].as_f64().unwrap() % 32.0))
                .collect::<Vec<_>>()
        };
        assert!(map["nodes"].as_array().unwrap().iter().all(|node| node["radius"].is_null()));
        assert!(numbers("nodes", "outline").iter().all(|&offsets| offsets == [0.0; 2]));
        assert!(numbers("links", "path").iter().all(|offsets| offsets.contains(&16.0)));
    }
}
