//! What is read of a room's file, and what is refused.

use dg_kit::dg_gen::spec::{Property, TemplateMarker};
use serde_json::json;

use crate::rooms::{
    CELL, CROSS, DOORS, Files, RING, TSX, cell, csv, files, layer, one, refused, spec, templates,
    tmx,
};

#[test]
fn text_is_the_same_however_it_is_saved() {
    for end in ["\n", "\r\n", "\r", " \t\n"] {
        let text = format!("\u{feff}{end}{}{end}{end}", CELL.join(end));
        let room = one("rooms/Cell.TXT", &text, "").unwrap();
        assert_eq!((&room.name[..], room.rows), ("Cell", CELL.map(String::from).into()));
    }
}

#[test]
fn every_encoding_of_a_layer_gives_one_room() {
    let expected = one("rooms/cell.tmx", &cell(""), "").unwrap();
    assert_eq!(expected.rows, CELL);
    let packed = [
        (
            "",
            "AQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAgA==",
        ),
        ("zlib", "eJxjZGBgYMSCkQGpYmi4AQAEJACR"),
        ("gzip", "H4sIAAAAAAACA2NkYGBgxIKRAaliaLgBABywQbpkAAAA"),
        ("zstd", "KLUv/QRY7QAAYAEAAAABAAAAAQAAgAYAPwm4yQDgMBQBgAPTjghP17Bc"),
    ];
    let packed = packed.map(|(how, text)| {
        format!("<data encoding=\"base64\" compression=\"{how}\">\n  {text}\n</data>")
    });
    let tile = |gid| if gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) };
    for data in packed.into_iter().chain([format!("<data>{}</data>", RING.map(tile).concat())]) {
        assert_eq!(
            one("rooms/cell.tmx", &tmx(&layer("Walls", &data), DOORS), "").as_ref(),
            Ok(&expected)
        );
    }
}

#[test]
fn an_infinite_map_in_json_is_cut_to_its_tiles() {
    let chunk = |y: usize, rows: usize| json!({"x": -2, "y": y + 7, "width": 5, "height": rows, "data": RING[5 * y..5 * (y + rows)]});
    let door = |y: i32| json!({"type": "door", "x": -8, "y": y, "width": 16, "height": 16});
    let map = json!({
        "infinite": true, "width": 100, "height": 100, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "../art/art.tsx"}],
        "layers": [
            {"type": "tilelayer", "name": "empty", "chunks": []},
            {"type": "group", "name": "COLLISION", "layers": [{"type": "tilelayer", "name": "a", "chunks": [chunk(0, 2), chunk(2, 3)]}]},
            {"type": "objectgroup", "name": "things", "offsetx": 8, "objects": [door(112), door(176)]},
        ],
    });
    assert_eq!(one("rooms/cell.tmj", &map.to_string(), "").unwrap().rows, CELL);
}

#[test]
fn a_door_may_lie_in_a_gap_or_cross_a_thick_wall_and_shapes_may_be_solid() {
    let mut gap = RING;
    gap[2] = 0;
    assert_eq!(one("rooms/a.tmx", &tmx(&layer("walls", &csv(gap)), DOORS), "").unwrap().rows, CELL);
    refused(
        one("rooms/a.tmx", &tmx(&layer("walls", &csv(gap)), ""), ""),
        &["gap in row 1, column 3"],
    );

    let block = r#"<objectgroup name="collision"><object x="16" y="16" width="48" height="16"/></objectgroup>"#;
    let door = r#"<object type="entrance" x="32" y="0" width="16" height="48"/>"#;
    let thick = tmx(
        &(layer("walls", &csv(RING)) + block),
        &format!("{door}{}", DOORS.lines().last().unwrap()),
    );
    assert_eq!(
        one("rooms/a.tmx", &thick, "").unwrap().rows,
        ["#####", "##<##", "#...#", "#...#", "##+##"]
    );
}

#[test]
fn markers_have_the_class_and_properties_of_their_template_and_tile() {
    let object = r#"<template><tileset firstgid="5" source="art.tsx"/><object gid="7" width="16" height="16">
        <properties><property name="locked" type="bool" value="true"/></properties></object></template>"#;
    let room = cell(
        r#"<object id="3" template="../art/chest.tx" x="16" y="32"><properties><property name="note">a &amp;
b</property></properties></object><object id="4" gid="1" x="32" y="32"/>"#,
    );
    let files = files(&[("rooms/a.tmx", &room), ("art/chest.tx", object)]);
    let mut chest = TemplateMarker::new("chest", 1, 1);
    let properties = [
        ("gold", Property::Whole(1)),
        ("locked", Property::Flag(true)),
        ("note", Property::Text("a &\nb".into())),
    ];
    chest.properties = properties.map(|(name, value)| (name.into(), value)).into();
    assert_eq!(templates(r#"(file: "rooms")"#, &files).unwrap()[0].markers, [chest]);
}

#[test]
fn layers_of_other_names_are_listed_and_can_be_picked() {
    let room = tmx(&(layer("Ground", &csv([2; 25])) + &layer("Mauern", &csv(RING))), DOORS);
    refused(one("rooms/a.tmx", &room, ""), &[r#""Ground", "Mauern""#, "layers.walls"]);
    assert_eq!(one("rooms/a.tmx", &room, r#"layers: (walls: ["mauern"])"#).unwrap().rows, CELL);
    refused(
        one("rooms/a.tmx", &room, r#"layers: (walls: ["Mauern"], doors: ["Tür"])"#),
        &["layers.doors", "Tür", "\"door\""],
    );
    refused(one("rooms/a.tmx", &room.replace("Ground", "Floor"), ""), &["all floor", "Mauern"]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let changed = |from, to| one("rooms/a.tmx", &cell("").replace(from, to), "");
    refused(changed("orthogonal", "isometric"), &["isometric"]);
    refused(changed("art.tsx", "gone.tsx"), &["art/gone.tsx"]);
    refused(changed("1,1,1,1,1,1,0", "1,0"), &["Walls", "5x5"]);
    refused(
        changed(r#"width="5" height="5">"#, r#"width="99999" height="99999">"#),
        &["more than"],
    );
    refused(changed(r#"width="5" height="5" t"#, r#"width="300" height="5" t"#), &["300x5"]);
    refused(changed("</map>", ""), &["line"]);
    refused(one("rooms/a.tmx", TSX, ""), &["not a map"]);
    refused(one("rooms/a.tmx", &cell(""), r#"legend: {"a": "b"}"#), &["legend"]);
    refused(one("a.txt", "...", r#"layers: (walls: ["a"])"#), &["layers"]);
    refused(one("a.txt", "...", r#"rows: ["..."]"#), &["has rows"]);
}

fn project() -> Files {
    let grid = |name: &str, kind: &str| json!({"__identifier": name, "__type": kind, "__cWid": 5, "__cHei": 5, "__gridSize": 8, "layerDefUid": 1});
    let (mut values, mut entities) = (grid("Collisions", "IntGrid"), grid("Entities", "Entities"));
    values["intGridCsv"] = json!(RING.map(|gid| gid.min(1)));
    values["intGridCsv"][2] = 2.into();
    let fields = json!([{"__identifier": "loot", "__value": ["a"]}, {"__identifier": "unset", "__value": null}]);
    entities["entityInstances"] = json!([
        {"__identifier": "Door", "__pivot": [0.5, 1], "px": [20, 40], "width": 8, "height": 8},
        {"__identifier": "Chest", "__pivot": [0, 0], "px": [24, 8], "width": 8, "height": 8, "fieldInstances": fields},
    ]);
    let level = |name| json!({"identifier": name, "layerInstances": [entities, values]});
    let apart =
        json!({"identifier": "B", "layerInstances": null, "externalRelPath": "world/B.ldtkl"});
    let values = json!([{"value": 1, "identifier": null}, {"value": 2, "identifier": "door"}]);
    let project = json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": [level("A")], "worlds": [{"levels": [apart]}]});
    files(&[
        ("maps/world.ldtk", &project.to_string()),
        ("maps/world/B.ldtkl", &level("B").to_string()),
    ])
}

#[test]
fn each_level_of_a_project_is_a_room_and_may_have_an_entry_of_its_own() {
    let entries = r#"(file: "maps", weight: 2), (file: "./maps/world.ldtk", name: "A", max: 1)"#;
    let rooms = templates(entries, &project()).unwrap();
    let found: Vec<_> = rooms.iter().map(|room| (&room.name[..], room.weight, room.max)).collect();
    assert_eq!(found, [("B", 2.0, None), ("A", 1.0, Some(1))]);
    let mut chest = TemplateMarker::new("Chest", 3, 1);
    chest.properties.insert("loot".into(), Property::Text(r#"["a"]"#.into()));
    assert!(rooms.iter().all(|room| room.rows == CELL && room.markers == [chest.clone()]));

    let error = templates(r#"(file: "maps/world.ldtk", name: "C")"#, &project()).unwrap_err();
    assert!(error.message().contains(r#""A", "B""#), "{error}");
    let error = templates(r#"(file: "maps", layers: (walls: ["stone"]))"#, &project()).unwrap_err();
    assert!(error.to_string().contains(r#""Collisions/1", "Collisions/door""#), "{error}");
}

#[test]
fn a_fault_in_a_folder_is_shown_at_its_entry_with_its_file() {
    let files = files(&[("rooms/a.txt", "..."), ("rooms/b.txt", ".#."), ("rooms/._b.txt", "\0")]);
    let error = templates(r#"(file: "rooms/"), (name: "c", rows: ["..."])"#, &files).unwrap_err();
    assert_eq!(error.field(), Some("templates[0]"));
    assert!(error.to_string().contains("read from rooms/b.txt"), "{error}");
}

/// A project whose IntGrid has `#` as its value `walls`, and `f` as `floor`.
fn levels(levels: &[&[&str]]) -> String {
    let level = |(rows, number): (&&[&str], usize)| {
        let values: Vec<_> = rows.concat().chars().map(|it| ".#f".find(it)).collect();
        let layer = json!({
            "__identifier": "Collisions", "__type": "IntGrid", "__cWid": rows[0].len(),
            "__cHei": rows.len(), "__gridSize": 8, "layerDefUid": 1, "intGridCsv": values,
        });
        json!({"identifier": format!("Level_{number}"), "layerInstances": [layer]})
    };
    let values = json!([{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "floor"}]);
    let levels: Vec<_> = levels.iter().zip(0..).map(level).collect();
    json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]}, "levels": levels}).to_string()
}

#[test]
fn gaps_in_the_edge_of_a_level_are_its_doors() {
    let project = levels(&[&["###.###", "#.....#", ".......", "#.....#", "###.###"]]);
    for more in ["", r#"layers: (floor: ["Collisions/0"])"#] {
        assert_eq!(one("a.ldtk", &project, more).unwrap().rows, CROSS);
    }
}

#[test]
fn a_floor_that_is_in_doubt_is_refused_with_advice_that_works() {
    let pillar = ["###.###", "#.....#", "#.###.#", "#.#.#.#", "#.###.#", "#.....#", "#######"];
    refused(one("a.ldtk", &levels(&[&pillar]), ""), &["gap in row 1, column 4"]);

    let patch = levels(&[&["#####", "#...#", "#.ff#", "#####"]]);
    let advice = ["layers: (floor: [])", r#"layers: (floor: ["Collisions/floor"])"#];
    refused(one("a.ldtk", &patch, ""), &["row 2, column 3", advice[0], advice[1]]);
    assert_eq!(one("a.ldtk", &patch, advice[0]).unwrap().rows[1..3], ["#...#", "#...#"]);
    assert_eq!(one("a.ldtk", &patch, advice[1]).unwrap().rows[1..3], ["#####", "##..#"]);

    let yard = [".......", "..#####", "..#...#", "......#", "..#####"];
    let advice = r#"layers: (floor: ["Collisions/0"])"#;
    refused(one("a.ldtk", &levels(&[&yard]), ""), &["row 4, column 3", advice, "Collisions/walls"]);
    assert_eq!(one("a.ldtk", &levels(&[&yard]), advice).unwrap().rows, yard);

    let notched = ["###.###", "#.#.#.#", "#.###.#", "#.....#", "#######"];
    assert_eq!(one("a.ldtk", &levels(&[&notched]), "").unwrap().rows[1], "#.###.#");
}

#[test]
fn what_is_no_room_is_passed_over_or_gets_advice() {
    let project = levels(&[&["###", "#.#", "###"], &["...", "..."]]);
    let mut files = files(&[("rooms/a.ldtk", &project), ("rooms/README.txt", "By Sam, CC0.")]);
    assert_eq!(templates(r#"(file: "rooms")"#, &files).unwrap().len(), 1);
    for stray in ["rooms/todo.txt", "rooms/todo.tmx"] {
        files.insert(stray.into(), "more rooms".into());
        let error = templates(r#"(file: "rooms")"#, &files).unwrap_err().to_string();
        assert!(error.contains(&stray[6..]) && error.contains("move it out"), "{error}");
    }
    refused(one("maps/world/A.ldtkl", "{}", ""), &["maps/world.ldtk"]);
    refused(one("rooms/a.tmx", &tmx("", DOORS), ""), &[r#"its layers are "Things""#]);
}

#[test]
fn the_place_of_a_fault_shows_beside_any_name() {
    let name = format!("name: {:?}", "hall".repeat(50));
    refused(one("a.txt", "####\n#.##\n##.#\n####", &name), &["corner alone in row 2, column 2"]);
}

#[test]
fn a_room_that_is_needed_must_fit_the_floor() {
    let files = files(&[("long.txt", &format!("{0}\n{0}\n{0}", ".".repeat(39)))]);
    let with = |width: u32, more: &str| {
        let floor = format!("rooms: (count: 6), growth: (width: {width}, height: 30)");
        spec(&format!(r#"{floor}, templates: [(file: "long.txt", {more})]"#), &files)
    };
    for needed in ["min: 1", r#"use_for: ["start"]"#] {
        let error = with(40, needed).unwrap_err().to_string();
        assert!(error.contains(r#""long""#) && error.contains("41 by 5"), "{error}");
        assert!(with(41, needed).is_ok());
    }
    assert!(with(40, "").is_ok());
}
