//! Pages, the key, and the title, scale and size of pictures.

use std::fs;
use std::io::Cursor;

use serde_json::Value;

use crate::Folder;

const MISSION: &str = r#"dungeon(layout: grown, templates: [
    (name: "cell", rows: ["...", "...", "..."], turn: false),
], growth: (shapes: (rect: 0, disc: 0, octagon: 0, ell: 0, cross: 0)), graph: (
    rooms: [
        (name: "gate", role: start), (name: "out", role: exit), (name: "lair", role: boss),
        (name: "*hoard*", role: prize, tags: ["gold"], note: "Dust.\n## 9 <b>"),
    ],
    links: [
        (from: "gate", to: "*hoard*", kind: doorway),
        (from: "gate", to: "lair", requires: ["big key"], kind: corridor),
        (from: "lair", to: "out", kind: tunnel, one_way: true),
    ],
    items: [(name: "big key", room: "*hoard*")],
))"#;

/// Its size in pixels, and its pixels a metre.
fn png_size(folder: &Folder, name: &str) -> (u32, u32, Option<u32>) {
    let file = Cursor::new(fs::read(folder.path(name)).unwrap());
    let reader = png::Decoder::new(file).read_info().unwrap();
    let info = reader.info();
    (info.width, info.height, info.pixel_dims.map(|it| it.xppu))
}

fn entry<'a>(key: &'a str, heading: &str) -> &'a str {
    key.split("\n## ").find(|entry| entry.lines().next().unwrap().ends_with(heading)).unwrap()
}

fn number<'a>(key: &'a str, heading: &str) -> &'a str {
    entry(key, heading).split(' ').next().unwrap()
}

#[test]
fn the_key_tells_each_room_and_each_way_out() {
    let folder = Folder::with("mission.ron", MISSION);
    folder.run("generate mission.ron --seed 1 --title A~<Tomb> --scale 1.5m -o key.md", 0);
    let key = folder.read("key.md");
    assert!(key.starts_with("# A \\<Tomb>\n") && key.matches("\n## ").count() == 4, "{key}");
    let [hoard, lair] = [r"\*hoard\*", "lair"].map(|name| number(&key, name));
    for (heading, words) in [
        ("gate", format!("door to {hoard}.")),
        ("gate", format!("corridor to {lair} (needs big key [A], in {hoard}).")),
        (r"\*hoard\*", "Prize. 4.5 × 4.5 m. Template: cell. Tags: gold. Here: big key [A].".into()),
        (r"\*hoard\*", r"Note: Dust.<br>\#\# 9 \<b>".into()),
        ("lair", "- Tunnel to 4 (one-way, out).".into()),
        ("out", format!("- Tunnel to {lair} (one-way, in only).")),
    ] {
        assert!(entry(&key, heading).contains(&words), "{words}\n{key}");
    }
}

#[test]
fn the_key_tells_the_way_that_can_be_walked() {
    let graph =
        "digraph { a [role=start key=pass]; t [role=exit]; x [junction=true]; y [junction=true]
        a -> x -> b; y -> x [one_way=true]; x -> y [requires=pass]; y -> t }";
    let folder = Folder::with("a.dot", graph);
    let key = folder.run("generate a.dot --seed 1 --format key", 0).out;
    let [a, t] = [" a", " t"].map(|name| number(&key, name));
    assert!(entry(&key, " a").contains(&format!("to {t} (needs pass [A], here)")), "{key}");
    assert!(
        entry(&key, " t").contains(&format!("to {a} and ")) && !key.contains("in only"),
        "{key}"
    );
}

#[test]
fn both_maps_have_the_same_squares_and_a_mat_has_them_at_any_size() {
    let folder = Folder::new();
    let svg = |line: &str| folder.run(&format!("generate {line} --format svg"), 0).out;
    let square = |svg: String| {
        svg.split(" px a square").next().unwrap().rsplit('"').next().unwrap().to_owned()
    };
    for seed in 0..12 {
        let spec = format!(
            "--seed {seed} --set progression.secrets=3 --set corridors.width=8 --set grid.snap=2"
        );
        assert_eq!(square(svg(&spec)), square(svg(&format!("{spec} --theme player"))));
    }
    let has_grid = |more: &str| {
        svg(&format!("--rooms 400 --seed 1 --theme player {more}")).contains("#cbc2ab")
    };
    assert!(has_grid("--square-mm 5") && !has_grid(""));
    assert!(!svg("--seed 1 --square-mm 5").contains("px a square"));
}

#[test]
fn the_key_and_the_exports_have_the_same_numbers_and_doors() {
    let folder = Folder::new();
    for spec in ["keep", "fortress", "handmade", "caverns", "bsp", "hybrid"] {
        let export = |format: &str| {
            folder.run(&format!("generate {spec} --seed 3 --format {format}"), 0).out
        };
        let key = export("key");
        let [tiles, geometry]: [Value; 2] =
            ["tiles", "geometry"].map(|format| serde_json::from_str(&export(format)).unwrap());
        let floor = &geometry["floors"][0];
        let rooms = floor["rooms"].as_array().unwrap();
        assert_eq!(key.matches("\n## ").count(), rooms.len(), "{spec}");
        for (room, tiled) in rooms.iter().zip(tiles["rooms"].as_array().unwrap()) {
            assert!(room["depth"].is_u64() && room["depth"] == tiled["depth"], "{spec}");
            assert_eq!(room["number"], tiled["number"]);
            let points = tiled["spawn_points"].as_array().unwrap();
            assert!(!points.is_empty() && room["spawn_points"][0].is_array(), "{spec}: {tiled}");
            for point in points {
                let [x, y] = [0, 1].map(|axis| point[axis].as_u64().unwrap() as usize);
                assert_eq!(tiles["room_ids"][y][x], room["id"]);
                assert!(
                    tiles["items"].as_array().unwrap().iter().all(|item| item["tile"] != *point)
                );
            }
            let entry = key.split("\n## ").nth(room["number"].as_u64().unwrap() as usize).unwrap();
            let doors = floor["doors"].as_array().unwrap();
            let is_own = |door: &&Value| {
                door["room"] == room["id"] || door["doorway"]["to_room"] == room["id"]
            };
            let own: Vec<_> = doors.iter().filter(is_own).collect();
            assert!(
                doors.is_empty() || entry.matches("\n- ").count() == own.len(),
                "{spec}: {entry}"
            );
            assert!(own.iter().all(|door| door["secret"] != true) || entry.contains("secret"));
            assert!(
                own.iter().all(|door| !door["lock"]["requires"][0].is_u64())
                    || entry.contains(" (")
            );
        }
    }
}

#[test]
fn a_square_has_the_size_that_is_asked_for() {
    let folder = Folder::new();
    folder.run("generate maze --seed 1 -o plain.png", 0);
    folder.run(
        "generate maze --seed 1 --square-mm 25.4 --square-pixels 16 -o a.png -o a.svg -o a.dd2vtt",
        0,
    );
    let (width, height, resolution) = png_size(&folder, "plain.png");
    assert_eq!(resolution, None);
    // A tile is 32 units, and 16 pixels an inch are 630 a metre.
    assert_eq!(png_size(&folder, "a.png"), (width / 2, height / 2, Some(630)));
    assert!(
        folder
            .read("a.svg")
            .contains(&format!(r#"width="{:.3}mm""#, f64::from(width) / 32.0 * 25.4))
    );
    assert_eq!(folder.parsed("a.dd2vtt")["resolution"]["pixels_per_grid"], 16);
}

#[test]
fn what_cannot_be_drawn_is_refused_and_what_is_idle_is_told() {
    let folder = Folder::new();
    for (line, words) in [
        ("--title 地下 -o a.svg -o a.png", "lacks 地 (U+5730)"),
        ("--title 地下 -o a.pdf", "save an SVG"),
        ("--scale 5 -o a.pdf", "such as \"5 ft\""),
        ("--square-mm 0 -o a.pdf", "from 1 to 150"),
        ("--square-mm NaN -o a.svg", "from 1 to 150"),
        ("sprawl --square-mm 150 -o a.pdf", "make them smaller"),
        ("--square-pixels 0 -o a.png", "from 1 to 1000"),
        ("--square-pixels 1000 -o a.png", " works"),
        ("--square-pixels 1000 -o a.dd2vtt", " works"),
        ("--theme player -o a.md", "secrets"),
        ("maze -o a.md", "numbered rooms"),
    ] {
        let err = folder.run(&format!("generate --seed 1 {line}"), 2).err;
        assert!(err.contains(words) && folder.list(".").is_empty(), "{line}\n{err}");
    }
    assert_eq!(folder.run("generate --seed 1 --title 地下 -o a.svg -o a.md", 0).err, "");
    assert_eq!(folder.run("generate --rooms 4 --seed 1 --title Cafe\u{301} -o a.png", 0).err, "");
    assert!(folder.read("a.svg").contains(">地下</text>"));
    assert!(folder.run("generate --rooms 4 --seed 地 -o a.pdf", 0).err.contains("lacks 地"));
    assert!(
        folder.run("generate --seed 1 --paper a4 -o a.svg", 0).err.contains("--paper is for pdf")
    );
}

#[test]
fn copies_of_our_own_files_are_replaced_and_edited_ones_are_not() {
    let folder = Folder::new();
    folder.run("generate --rooms 4 --seed 1 --square-mm 5 -o a.pdf -o a.md -o a.png", 0);
    for (end, edit) in [("pdf", "\n%%EOF"), ("md", "A ghost lives in 2.\n"), ("png", "")] {
        let bytes = fs::read(folder.path(&format!("a.{end}"))).unwrap();
        folder.write(&format!("copy.{end}"), &bytes);
        folder.run(&format!("generate --rooms 4 --seed 2 -o copy.{end}"), 0);
        if !edit.is_empty() {
            folder.write(&format!("edited.{end}"), [&bytes, edit.as_bytes()].concat());
            folder.run(&format!("generate --rooms 4 --seed 2 -o edited.{end}"), 2);
        }
    }
}
