//! Wave Function Collapse.

use std::fs;

use serde_json::{Value, json};

use super::Folder;

const CHECKERS: &str = r#"wfc(width: 4, height: 2, pins: [(tile: "black")],
    tiles: [(name: "black"), (name: "<b>&"), (name: "lost")], adjacent: [(a: "black", b: "<b>&")])"#;
const WARNING: &str = "warning: tile \"lost\" can never be placed: no tile may lie to its north\n";

fn png(width: u32, height: u32, grey: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = png::Encoder::new(&mut file, width, height);
    encoder.write_header().unwrap().write_image_data(grey).unwrap();
    file
}

#[test]
fn every_preset_goes_through_every_command() {
    let folder = Folder::new();
    for preset in ["wfc", "wfc-dungeon", "wfc-sample"] {
        let made =
            folder.run(&format!("generate {preset} --seed 4 -o a.json -o a.ron -o a.svg"), 0);
        assert_eq!(made.err, "");
        folder.run("validate a.json a.ron", 0);
        assert_eq!(folder.run("export a.ron --format json", 0).out, folder.read("a.json"));
        assert_eq!(folder.run("export a.json --format svg", 0).out, folder.read("a.svg"));
        assert!(folder.run("export a.json", 0).out.lines().all(|line| line.chars().count() <= 100));
        assert!(folder.json("stats a.json --json", 0)["tiles_used"].as_u64() > Some(3));
        assert!(folder.run("solve a.json", 2).err.contains("no start and no exit"));
        let report = folder.json(&format!("sweep {preset} --seeds 0..8 --json -o a.html"), 0);
        assert_eq!(report["valid"], 8);
    }
}

#[test]
fn names_stay_text_and_warnings_come_once() {
    let folder = Folder::with("a.ron", CHECKERS);
    let printed = folder.run("generate a.ron --seed 1 --format txt", 0);
    assert_eq!((&*printed.out, &*printed.err), ("b0b0\n0b0b\n\nb black\n0 <b>&\n", WARNING));
    assert_eq!(folder.run("sweep a.ron --seeds 0..9", 0).err, WARNING);
    assert_eq!(
        folder.run("generate a.ron --seeds 0..3 -o {seed}.svg --theme plan", 0).err,
        WARNING
    );
    let svg = folder.read("0.svg");
    assert!(svg.contains("&lt;b&gt;&amp;") && svg.contains("\"pin\"") && !svg.contains("lost"));
}

#[test]
fn rules_are_printed_as_expanded() {
    let folder = Folder::with("a.ron", CHECKERS);
    let printed = folder.run("rules a.ron", 0);
    assert!(printed.out.starts_with("black, weight 1\n") && printed.out.contains("(nothing)"));
    assert_eq!(printed.err, WARNING);
    assert!(folder.run("rules", 0).out.contains("sand@270"));
    assert!(folder.run("rules cave", 2).err.contains("only a wfc spec"));
}

#[test]
fn a_wrong_spec_is_2_and_one_without_a_map_is_1() {
    let folder = Folder::with("a.ron", CHECKERS);
    assert!(folder.run("generate a.ron --set border=lava", 2).err.contains("lava"));
    assert!(folder.run("sweep a.ron --set border=black", 2).err.contains("border"));
    let odd_torus = "a.ron --set pins=[] --set wrap=true --set width=5";
    assert!(folder.run(&format!("generate {odd_torus}"), 1).err.contains("no map meets"));
    let report = folder.json(&format!("sweep {odd_torus} --seeds 0..4 --json"), 1);
    assert_eq!(report["causes"], json!({"rules": 4}));
}

#[test]
fn a_changed_cell_breaks_a_rule() {
    let folder = Folder::with("a.ron", CHECKERS);
    let mut map = folder.json("generate a.ron --format json", 0);
    map["cells"][0][0] = 1.into();
    folder.write("a.json", map.to_string());
    let found = folder.run("validate a.json", 1).out;
    assert!(found.contains("W1") && found.contains("W2"), "{found}");
}

#[test]
fn an_image_is_read_beside_the_spec_stored_inline_and_spared() {
    let (folder, image) = (Folder::new(), png(2, 2, &[0, 255, 255, 0]));
    fs::create_dir(folder.path("art")).unwrap();
    folder.write("art/a.ron", r#"wfc(width: 6, height: 4, sample: (image: "Nº 1.png", n: 2))"#);
    let refusal = || folder.run("generate art/a.ron", 2).err;
    assert!(refusal().contains("a.ron:1:") && refusal().contains("Nº 1.png"));
    folder.write("art/Nº 1.png", &image[..40]);
    assert!(refusal().contains("not a whole PNG"));
    folder.write("art/Nº 1.png", &png(600, 600, &vec![0; 360_000])[..50]);
    assert!(refusal().contains("600x600"));

    folder.write("art/Nº 1.png", &image);
    let map: Value = folder.json("generate art/a.ron --seed 1 --format json", 0);
    let sample = &map["spec"]["wfc"]["sample"];
    assert_eq!(sample["image"], "Nº 1.png");
    assert_eq!(sample["pixels"], json!(["#000000 #ffffff", "#ffffff #000000"]));
    folder.write("again.json", map["spec"].to_string());
    assert_eq!(folder.json("generate again.json --seed 1 --format json", 0), map);
    assert!(folder.run("generate again.json --set sample.image=typo.png", 2).err.contains("typo"));
    let painted = r##"generate art/a.ron --set sample.pixels=["#000000"]"##;
    assert!(folder.run(painted, 2).err.contains("left to sample.image"));

    assert!(folder.run("generate art/a.ron -o art/Nº~1.png", 2).err.contains("never overwritten"));
    assert_eq!(fs::read(folder.path("art/Nº 1.png")).unwrap(), image);
}

#[test]
fn a_large_map_is_drawn_by_evenly_spaced_cells() {
    let folder = Folder::with("a.ron", CHECKERS);
    let large = "generate a.ron --seed 1 --set width=1500";
    assert!(folder.run(large, 0).out.contains("1 of each 15x15 cells"));
    assert!(folder.run(&format!("{large} --format svg"), 0).out.contains("of each 3 × 3"));
}

#[test]
fn walkable_tiles_make_a_floor_plan() {
    let folder = Folder::new();
    folder.run("generate wfc-dungeon --seed 1 -o a.json -o a.txt -o a.glb -o a.uvtt", 0);
    let rows = folder.json("export a.json --format tiles", 0)["rows"].take();
    assert_eq!(json!(folder.read("a.txt").lines().collect::<Vec<_>>()), rows);
    assert_eq!(folder.json("stats a.txt --json", 0)["regions"], 1);
    let shape = folder.json("export a.json --format geometry", 0);
    assert_eq!(
        [&shape["corridor_width"], &shape["floors"][0]["pockets"]],
        [&json!(1.0 / 3.0), &json!([])]
    );
    let table: Value = serde_json::from_str(&folder.read("a.uvtt")).unwrap();
    assert_eq!(table["resolution"]["map_size"], json!({"x": 96, "y": 60}));

    let town = folder.run("generate wfc-sample --seed 1 --format txt", 0).out;
    assert!(town.contains('=') && town.lines().count() == 40, "a sample keeps its characters");
}

/// Two cells that lie wall to wall, and a way from the second into a third. No tile is rock.
fn walled_cells(wall: &str, gap: &str) -> String {
    let tile = |name: &str, east: &str, west: &str| json!({"name": name, "walkable": true, "sockets": [wall, east, wall, west]});
    let tiles = [tile("left", gap, wall), tile("shut", wall, wall), tile("right", wall, gap)];
    let pins = json!([{"x": 0, "tile": "shut"}, {"x": 1, "tile": "left"}]);
    json!({"wfc": {"width": 3, "height": 1, "tiles": tiles, "pins": pins}}).to_string()
}

#[test]
fn a_wall_between_walkable_cells_stops_walking_and_sight() {
    for (wall, gap) in [("###", "#.#"), ("#", "."), ("a#a", "#.#")] {
        let folder = Folder::with("a.json", walled_cells(wall, gap));
        folder.run("generate a.json -o map.json -o a.txt -o a.uvtt -o a.svg", 0);
        assert_eq!(folder.read("a.txt"), "#########\n#.##....#\n#########\n", "{wall}");
        let rows = folder.json("export map.json --format tiles", 0)["rows"].take();
        assert_eq!(rows, json!(["#########", "#.##....#", "#########"]));
        assert_eq!(folder.json("stats map.json --json", 0)["walkable_regions"], 2);
        let shape = folder.json("export map.json --format geometry", 0);
        assert_eq!(shape["floors"][0]["pockets"].as_array().unwrap().len(), 1);
        let table: Value = serde_json::from_str(&folder.read("a.uvtt")).unwrap();
        assert_eq!(table["line_of_sight"].as_array().unwrap().len(), 2);
        assert!(folder.read("a.svg").contains("#3b3632"), "walls are dark");
        assert!(folder.run("generate a.json --set connected=true", 1).err.contains("connected"));
    }
}

#[test]
fn an_own_tile_set_keeps_one_tile_a_cell_and_navigation_keeps_off_its_walls() {
    let folder = Folder::with("a.json", walled_cells("###", "#.#"));
    let tile_set = r#"{"tilewidth": 30, "tileheight": 30, "tilecount": 9, "image": "own.png"}"#;
    fs::write(folder.path("own.tsj"), tile_set).unwrap();
    for (ids, data) in [("--tile-id shut=4,left=5,right=6", [5, 6, 7]), ("", [2, 1, 3])] {
        folder.run(&format!("generate a.json --force -o a.tmj --tile-set own.tsj {ids}"), 0);
        assert_eq!(folder.parsed("a.tmj")["layers"][0]["data"], json!(data));
    }

    let own = "--tile-set res://own.tres --tile-pixels 30 --tile-id shut=0:0,left=1:0,right=2:0";
    folder.run(&format!("generate a.json -o a.tscn {own}"), 0);
    let scene = folder.read("a.tscn");
    let cells = crate::engines::godot_cells(&scene, "FloorLayer");
    assert_eq!(cells, [[0, 0, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0], [2, 0, 0, 2, 0, 0]]);
    assert!(scene.contains("parent=\".\"]\nposition = Vector2(45, 15)"), "the start");
    // A square by itself in the shut cell, and a row of four from the middle of `left` to that of `right`.
    let mesh = "vertices = PackedVector2Array(10, 10, 20, 10, 20, 20, 10, 20, \
        40, 10, 50, 10, 50, 20, 40, 20, 60, 10, 60, 20, 70, 10, 70, 20, 80, 10, 80, 20)\n\
        polygons = [PackedInt32Array(0, 1, 2, 3), PackedInt32Array(4, 5, 6, 7), \
        PackedInt32Array(5, 8, 9, 6), PackedInt32Array(8, 10, 11, 9), PackedInt32Array(10, 12, 13, 11)]";
    assert!(scene.contains(mesh), "{scene}");
}

#[test]
fn a_scene_starts_in_the_largest_region() {
    let folder = Folder::with("a.json", walled_cells("###", "#.#"));
    folder.run("generate a.json -o a.tscn", 0);
    let start = "[node name=\"Start\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(72, 24)";
    assert!(folder.read("a.tscn").contains(start));
    for seed in 0..8 {
        let grid = folder.json(&format!("generate wfc --seed {seed} --format tiles"), 0);
        let [x, y] = [0, 1].map(|axis| grid["start"][axis].as_u64().unwrap() as usize);
        assert_eq!(&grid["rows"][y].as_str().unwrap()[x..=x], ".");
    }
}

#[test]
fn a_field_without_effect_is_warned_of() {
    let made = Folder::new().run("generate wfc --seed 1 --set wrap=true --set border=water", 0);
    assert!(made.err.contains("wrap has no effect unless border"), "{}", made.err);
}

#[test]
fn a_pattern_is_refused_where_floor_is_needed() {
    let folder = Folder::with("a.ron", CHECKERS);
    for format in ["geometry", "glb", "vtt"] {
        let refusal = folder.run(&format!("generate a.ron --format {format}"), 2).err;
        assert!(refusal.contains("`walkable`"), "{refusal}");
    }
}

#[test]
fn a_terminal_drawing_of_wide_and_long_names_keeps_within_its_columns() {
    let long = "я".repeat(130);
    let spec = format!(
        r#"wfc(width: 200, height: 4, tiles: [(name: "{long}"), (name: "森"), (name: "water")],
            adjacent: [(a: "{long}", b: "森"), (a: "森", b: "森"), (a: "森", b: "water")])"#
    );
    let drawing = Folder::with("a.ron", spec).run("generate a.ron --seed 1", 0).out;
    assert!(drawing.lines().all(|line| console::measure_text_width(line) <= 100), "{drawing}");
    assert!(["яя…\n", " 森", "w water"].iter().all(|entry| drawing.contains(entry)), "{drawing}");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let folder = Folder::with("a.ron", CHECKERS.replace("black", r"b\u{1b}[31m\n"));
    assert!(folder.run("rules a.ron", 0).out.starts_with(r"b\u{1b}[31m\n, weight 1"));
    let unmet = "generate a.ron --set pins=[] --set wrap=true --set width=5 --seed \u{1b}[2J";
    assert!(folder.run(unmet, 1).err.contains(r"seed \u{1b}[2J: "));
}
