//! Tile maps, generated and typed.

use serde_json::{Value, json};

use super::Folder;

const MAZE: &str = "#######\n#<#...#\n#.#.#.#\n#...#>#\n#######\n";

#[test]
fn every_kind_goes_through_every_command() {
    let folder = Folder::new();
    for kind in ["walk", "rooms", "bsp", "cave", "hybrid", "maze", "pacman"] {
        folder.run(&format!("generate {kind} --seed 4 -o a.json -o a.ron -o a.txt -o a.svg"), 0);
        folder.run("validate a.json a.ron a.txt", 0);
        assert_eq!(folder.run("export a.ron --format json", 0).out, folder.read("a.json"));
        let stats = folder.run("stats a.json --json", 0).out;
        assert_eq!(folder.run("stats a.txt --json", 0).out, stats);

        let (map, way) = (folder.parsed("a.json"), folder.json("solve a.json --json", 0));
        let way = way["tiles"].as_array().unwrap();
        assert_eq!((&way[0], way.last().unwrap()), (&map["start"], &map["exit"]));
        assert_eq!(serde_json::from_str::<Value>(&stats).unwrap()["path_length"], way.len() - 1);
        assert!(
            folder.run("export a.json --format svg --theme plan", 0).out.contains("shortest path")
        );
    }
}

#[test]
fn a_typed_maze_is_measured_solved_and_written() {
    let folder = Folder::with("m.txt", MAZE);
    let stats = folder.json("stats m.txt --json --metrics loops,diameter", 0);
    assert_eq!(stats, json!({"loops": 0, "diameter": 10}));
    assert!(!folder.run("stats m.txt", 0).out.contains("diameter"));
    assert_eq!(folder.run("export m.txt --format hex", 0).out, "B93\nC6E\n\n0,0\n2,1\nSENES\n");
    assert_eq!(folder.run("export m.txt --format txt", 0).out, MAZE);
    assert_eq!(folder.run("export m.txt", 0).out, " < ▄▄▄\n █▄█ >\n\n\n< start  > exit\n");
    let steps = folder.run("solve m.txt", 0).out;
    assert!(steps.starts_with("1. Start at (1, 1).\n2. Go 2 south to (1, 3).\n"), "{steps}");
    assert!(steps.ends_with("6. Go 2 south to (5, 3).\nWon after 10 steps.\n"), "{steps}");
}

#[test]
fn typed_maps_read_as_editors_save_them() {
    let saved = [
        format!("\u{feff}{}\r\n", MAZE.replace('\n', "\r\n")),
        format!("\n \n{}", MAZE.trim_end()),
        MAZE.replace('\n', " \t\n"),
        MAZE.replacen('\n', "  \n", 2),
        format!("    {}", MAZE.replace('\n', "\n    ")),
        MAZE.replace('.', " "),
        MAZE.replace('.', "·"),
    ];
    for text in saved {
        assert_eq!(
            Folder::with("m.TXT", &text).run("export m.TXT --format txt", 0).out,
            MAZE,
            "{text:?}"
        );
    }
    for (text, message) in [
        ("\n###\n#.\n###", "line 3 has 2 tiles, but line 2 has 3"),
        ("###\n\n###", "line 2: it is empty"),
        ("###\r#.#\r###", r"line 1 holds '\r'"),
        ("\u{feff}\n", "blank"),
    ] {
        let printed = Folder::with("m.txt", text).run("stats m.txt", 2).err;
        assert!(printed.contains(message) && printed.contains("m.txt"), "{printed}");
    }
}

#[test]
fn what_makes_no_sense_for_a_kind_is_refused() {
    let folder = Folder::with("m.txt", MAZE);
    folder.write("cut.txt", "#<#>#");
    folder.write("bare.txt", "#..#");
    for (line, status, message) in [
        ("generate cave --format hex", 2, "needs a maze"),
        ("generate dungeon --seeds 0..9 -o {seed}.hex", 2, "needs a maze"),
        ("generate cave -o {floor}.svg", 2, "no floors"),
        ("generate maze --rooms 3", 2, "no count of rooms"),
        ("export m.txt -o m.json", 2, "spec and seed"),
        ("export m.txt -o {seed}.svg", 2, "no seed"),
        ("export bare.txt --format hex", 2, "odd x and y"),
        ("stats m.txt --metrics hops", 2, "unknown metric"),
        ("solve cut.txt", 1, "no path"),
        ("solve bare.txt", 1, "marked <"),
    ] {
        assert!(folder.run(line, status).err.contains(message), "{line}");
    }
    assert!(folder.run("validate cut.txt", 1).out.contains("M2"));
    assert_eq!(folder.list("."), ["bare.txt", "cut.txt", "m.txt"]);
}

#[test]
fn the_map_grows_to_hold_the_rooms() {
    for kind in ["rooms", "hybrid"] {
        for count in [3, 150] {
            let line = format!("generate {kind} --seed 1 --rooms {count} --format json");
            let map = Folder::new().json(&line, 0);
            assert_eq!(map["rooms"].as_array().unwrap().len(), count);
            assert_eq!(map["width"] == 80, count == 3);
        }
    }
}

#[test]
fn a_large_map_gives_small_drawings() {
    let folder = Folder::new();
    folder.run("generate bsp --seed 1 --set width=2000 --set height=900 -o a.json -o a.svg", 0);
    assert!(folder.read("a.svg").len() < 3_000_000 && folder.read("a.svg").contains("4 × 4 tiles"));
    let drawing = folder.run("export a.json", 0).out;
    assert!(
        drawing.lines().all(|line| line.chars().count() <= 100) && drawing.contains("20x40 tiles")
    );
}

#[test]
fn a_sweep_finds_seeds_and_counts_retries() {
    let folder = Folder::new();
    let line =
        "sweep rooms --seeds 0..30 --set count=30 --where path_length>0 --json -o a.csv -o a.html";
    let report = folder.json(line, 0);
    assert_eq!(report["matching"], 30);
    assert!((1..30).contains(&report["first_attempt"].as_u64().unwrap()), "{report}");
    assert!(folder.read("a.csv").starts_with("seed,valid,match,floor_tiles,"));
    assert!(folder.read("a.html").contains("<title>Rooms 23</title>"));
}
