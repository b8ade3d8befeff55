//! Hand-made rooms from text, Tiled and LDtk, and their art in Tiled exports.
#![cfg(feature = "template-files")]

use std::collections::{BTreeMap, BTreeSet};

use dg_kit::dg_gen::spec::{Property, Template, TemplateMarker};
use dg_kit::{Draft, ExportOptions, Format, InputError, Map, Source, Spec, Syntax, Theme};
use serde_json::{Value, json};

type Files = BTreeMap<String, String>;

const RING: [u32; 25] =
    [1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0x8000_0001];
const CELL: [&str; 5] = ["##+##", "#...#", "#...#", "#...#", "##+##"];
const DOORS: &str = r#"<object id="1" type="door" x="32" y="0" width="16" height="16"/>
    <object id="2" class="Door" x="40" y="80"><point/></object>"#;
const TSX: &str = r#"<tileset name="art" tilewidth="16" tileheight="16" tilecount="40" columns="8">
    <image source="art.png" width="128" height="80"/>
    <tile id="2" type="chest"><properties><property name="gold" type="int" value="1"/></properties></tile>
    </tileset>"#;

fn csv(gids: impl IntoIterator<Item = u32>) -> String {
    let gids: Vec<_> = gids.into_iter().map(|gid| gid.to_string()).collect();
    format!("<data encoding=\"csv\">\r\n{}\r\n</data>", gids.join(","))
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="5" height="5">{data}</layer>"#)
}

fn tmx(layers: &str, objects: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><map orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="../art/art.tsx"/>{layers}<objectgroup name="Things">{objects}</objectgroup></map>"#
    )
}

fn cell(objects: &str) -> String {
    tmx(&layer("Walls", &csv(RING)), &format!("{DOORS}{objects}"))
}

fn files(rooms: &[(&str, &str)]) -> Files {
    let all = rooms.iter().chain(&[("art/art.tsx", TSX)]);
    all.map(|&(name, text)| (name.into(), text.into())).collect()
}

fn spec(fields: &str, files: &Files) -> Result<Spec, InputError> {
    let text = format!("dungeon(layout: grown, {fields})");
    let mut draft = Draft::read(Source::new("spec.ron", Syntax::Ron, text))?;
    draft.read_template_files(&mut files.clone())?;
    draft.finish()
}

fn templates(entries: &str, files: &Files) -> Result<Vec<Template>, InputError> {
    let Spec::Dungeon(spec) = spec(&format!("templates: [{entries}]"), files)? else { panic!() };
    Ok(spec.templates.to_vec())
}

fn one(file: &str, text: &str, more: &str) -> Result<Template, String> {
    let read = templates(&format!("(file: {file:?}, {more})"), &files(&[(file, text)]));
    read.map(|mut all| all.remove(0)).map_err(|error| error.to_string())
}

#[track_caller]
fn refused(read: Result<Template, String>, words: &[&str]) {
    let error = read.unwrap_err();
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}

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

/// A floor of one room, whose floor tiles all differ.
fn floor(seed: u64) -> (Map, Files) {
    let floor = layer("Floor", &csv((0..25).map(|n| if RING[n] == 0 { n as u32 + 10 } else { 0 })));
    let things = r#"<object id="3" name="rug" x="16" y="16" width="32" height="16">
        <properties><property name="under" type="object" value="4"/></properties></object>
        <object id="4" gid="3" x="16" y="32" width="16" height="16"/>
        <object id="5" type="door" x="0" y="16" width="16" height="16"/>"#;
    let room = tmx(&(floor + &layer("Walls", &csv(RING))), &format!("{DOORS}{things}"));
    let files = files(&[("rooms/cell.tmx", &room)]);
    let fields = r#"rooms: (count: 12), templates: [(file: "rooms")],
        growth: (square: 16, shapes: (rect: 0, disc: 0, octagon: 0, ell: 0, cross: 0))"#;
    (spec(fields, &files).unwrap().generate(seed).unwrap(), files)
}

fn stamped(map: &Map, files: &Files, theme: Theme) -> Value {
    let mut options = ExportOptions::default();
    options.theme = Some(theme);
    options.room_art = map.room_art(&mut files.clone()).unwrap().map(|reading| reading.art);
    serde_json::from_slice(&map.export(Format::Tmj, &options).unwrap()).unwrap()
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn tiles_and_objects_turn_with_their_room_and_only_walls_are_closed() {
    // By quarter turns, without a mirror and with one.
    const FLIPS: [[u64; 4]; 2] = [[0, 0xa, 0xc, 0x6], [0x8, 0xe, 0x4, 0x2]];
    let mut poses = BTreeSet::new();
    for seed in 0..6 {
        let (map, files) = floor(seed);
        let (tiled, Map::Dungeon(dungeon)) = (stamped(&map, &files, Theme::Ink), &map) else {
            panic!()
        };
        let plain = map.export(Format::Tmj, &ExportOptions::default()).unwrap();
        let plain: Value = serde_json::from_slice(&plain).unwrap();
        for (ours, theirs) in [("floor", "Floor"), ("walls", "Walls")] {
            let [ours, theirs] = [(&plain, ours), (&tiled, theirs)]
                .map(|(map, name)| named(&map["layers"], name)["data"].as_array().unwrap());
            // Rock, the third of dg's tiles, is left empty.
            assert!(
                ours.iter()
                    .zip(theirs)
                    .all(|(ours, theirs)| (ours == 0 || ours == 3) == (theirs == 0))
            );
        }
        assert_eq!(tiled["tilesets"][0]["image"], "art/art.png");
        let origin = ["origin_x", "origin_y"]
            .map(|name| named(&tiled["properties"], name)["value"].as_f64().unwrap());
        let things = named(&tiled["layers"], "Things")["objects"].as_array().unwrap();
        let of_class = |class: &'static str| {
            things.iter().filter(move |it| it["type"].as_str().unwrap().eq_ignore_ascii_case(class))
        };
        assert_eq!(
            of_class("door").count(),
            dungeon.rooms().map(|room| room.doors().count()).sum::<usize>()
        );
        let rugs = things.iter().filter(|it| it["name"] == "rug");
        for ((room, rug), chest) in dungeon.rooms().zip(rugs).zip(of_class("chest")) {
            let pose = room.pose().unwrap();
            poses.insert((pose.mirror, pose.turns));
            let place = |x, y| {
                pose.place([x, y].into(), [80.0; 2].into()) - dg_kit::dg_export::DVec2::from(origin)
            };
            let at = (place(40.0, 24.0) / 16.0).as_uvec2();
            let gid = &named(&tiled["layers"], "Floor")["data"]
                [(at.y as u64 * tiled["width"].as_u64().unwrap() + at.x as u64) as usize];
            assert_eq!(*gid, FLIPS[usize::from(pose.mirror)][usize::from(pose.turns)] << 28 | 17);
            let corner = place(16.0, 16.0).min(place(48.0, 32.0));
            assert_eq!([&rug["x"], &rug["y"], &rug["rotation"]], [corner.x, corner.y, 0.0]);
            assert_eq!(rug["properties"][0]["value"], chest["id"]);
            let foot = place(if pose.mirror { 32.0 } else { 16.0 }, 32.0);
            assert_eq!(
                [&chest["x"], &chest["y"], &chest["rotation"]],
                [foot.x, foot.y, 90.0 * f64::from(pose.turns)]
            );
        }
    }
    assert_eq!(poses.len(), 8);
}

#[test]
fn players_get_the_art_but_no_marker() {
    let (map, files) = floor(1);
    let text = stamped(&map, &files, Theme::Player).to_string();
    assert!(text.contains("Floor") && !text.contains("rug"));
}

/// A layer of a drawn room, with the gid for each character of `tiles`.
fn painted(attributes: &str, rows: &[&str], tiles: &[(char, u32)]) -> String {
    let gid = |it| tiles.iter().find(|(character, _)| *character == it).map_or(0, |it| it.1);
    let (width, height, data) = (rows[0].len(), rows.len(), csv(rows.concat().chars().map(gid)));
    format!(r#"<layer {attributes} width="{width}" height="{height}">{data}</layer>"#)
}

/// With a door object on each `+`.
fn drawn(rows: &[&str], layers: &str) -> String {
    let door = |(square, _)| {
        let (x, y) = (square % rows[0].len() * 16, square / rows[0].len() * 16);
        format!(r#"<object type="door" x="{x}" y="{y}" width="16" height="16"/>"#)
    };
    let doors: String = rows.concat().match_indices('+').map(door).collect();
    let size = format!(r#"width="{}" height="{}" t"#, rows[0].len(), rows.len());
    tmx(layers, &doors).replacen(r#"width="5" height="5" t"#, &size, 1)
}

const CROSS: [&str; 5] = ["###+###", "#.....#", "+.....+", "#.....#", "###+###"];

/// A floor of those rooms alone, stamped and plain.
fn both(rooms: &[(&str, &str)], theme: Theme, seed: u64) -> (Value, Value) {
    let fields = r#"rooms: (count: 9), templates: [(file: "rooms")],
        growth: (square: 16, shapes: (rect: 0, disc: 0, octagon: 0, ell: 0, cross: 0))"#;
    let files = files(rooms);
    let map = spec(fields, &files).unwrap().generate(seed).unwrap();
    let plain = map.export(Format::Tmj, &ExportOptions::default()).unwrap();
    (stamped(&map, &files, theme), serde_json::from_slice(&plain).unwrap())
}

/// Without their flips.
fn gids(map: &Value, layer: &str) -> Vec<u64> {
    let data = named(&map["layers"], layer)["data"].as_array().unwrap();
    data.iter().map(|gid| gid.as_u64().unwrap() & 0xfff_ffff).collect()
}

fn objects<'a>(map: &'a Value, layer: &str) -> &'a [Value] {
    named(&map["layers"], layer)["objects"].as_array().unwrap()
}

/// The positions of the tiles under the rectangles of a layer.
fn tiles_under(map: &Value, layer: &str) -> BTreeSet<usize> {
    let columns = map["width"].as_u64().unwrap() as usize;
    let tiles = |rectangle: &Value| {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|it| rectangle[it].as_f64().unwrap() as usize / 16);
        (y..y + height).flat_map(move |y| (x..x + width).map(move |x| y * columns + x))
    };
    objects(map, layer).iter().flat_map(tiles).collect()
}

/// Those of a plain map's layer that have that gid.
fn tiles_of(plain: &Value, layer: &str, gid: u64) -> BTreeSet<usize> {
    gids(plain, layer).into_iter().zip(0..).filter(|it| it.0 == gid).map(|it| it.1).collect()
}

#[test]
fn shapes_of_walls_cover_every_wall_and_no_floor() {
    let shapes =
        [[0, 0, 112, 16], [0, 64, 112, 16], [0, 0, 16, 80], [96, 0, 16, 80]].map(|[x, y, w, h]| {
            format!(r#"<object type="solid" x="{x}" y="{y}" width="{w}" height="{h}"/>"#)
        });
    let art = painted(r#"name="Art""#, &CROSS, &[('.', 1), ('+', 5), ('#', 5)]);
    let shapes =
        format!(r#"<objectgroup name="Collision" visible="0">{}</objectgroup>"#, shapes.concat());
    let room = drawn(&CROSS, &(art + &shapes));
    for (seed, theme) in [(1, Theme::Ink), (2, Theme::Ink), (3, Theme::Player)] {
        let (map, plain) = both(&[("rooms/a.tmx", &room)], theme, seed);
        assert_eq!(tiles_under(&map, "Collision"), tiles_of(&plain, "walls", 2));
        assert!(objects(&map, "Collision").iter().all(|shape| shape["type"] == "solid"));
    }
}

#[test]
fn an_unused_socket_is_wall_and_shows_no_door() {
    let floor = painted(r#"name="Floor""#, &CROSS, &[('.', 1), ('+', 1)]);
    let walls = floor + &painted(r#"name="Walls""#, &CROSS, &[('#', 5)]);
    let door_tiles = painted(r#"name="Door""#, &CROSS, &[('+', 6)]);
    let no_objects = CROSS.map(|row| row.replace('+', "#"));
    let by_tiles =
        drawn(&no_objects.each_ref().map(String::as_str), &(walls.clone() + &door_tiles));
    assert_eq!(one("rooms/a.tmx", &by_tiles, "").unwrap().rows, CROSS);
    for room in [drawn(&CROSS, &walls), by_tiles] {
        let (map, plain) = both(&[("rooms/a.tmx", &room)], Theme::Ink, 1);
        let walls = gids(&map, "Walls").into_iter().zip(0..).filter(|it| it.0 != 0);
        assert_eq!(BTreeSet::from_iter(walls.map(|it| it.1)), tiles_of(&plain, "walls", 2));
        assert!(!room.contains(r#""Door""#) || gids(&map, "Door").iter().all(|&gid| gid == 0));
    }
}

#[test]
fn the_doors_of_a_thick_wall_stay_out_of_other_rooms() {
    let rows =
        ["####+####", "####+####", "##.....##", "++.....++", "##.....##", "####+####", "####+####"];
    let room = drawn(&rows, &painted(r#"name="Walls""#, &rows, &[('#', 5), ('+', 5)]));
    for seed in 0..4 {
        let (map, plain) = both(&[("rooms/a.tmx", &room)], Theme::Ink, seed);
        let doors = tiles_under(&map, "Things");
        assert!(doors.is_subset(&tiles_of(&plain, "floor", 4)) && doors.len() >= 8);
    }
}

#[test]
fn layers_merge_in_any_letter_case() {
    let room = |name| drawn(&CROSS, &painted(name, &CROSS, &[('#', 5)]));
    let (upper, lower) = (room(r#"name="Walls""#), room(r#"name="walls""#));
    let (map, _) = both(&[("rooms/a.tmx", &upper), ("rooms/b.tmx", &lower)], Theme::Ink, 1);
    let names = map["layers"].as_array().unwrap().iter().map(|layer| &layer["name"]);
    assert_eq!(
        json!(Vec::from_iter(names)),
        json!(["floor", "Walls", "Things", "doors", "objects"])
    );
}

#[test]
fn players_get_nothing_that_is_hidden_or_written() {
    let layers = painted(r#"name="Walls" visible="0""#, &CROSS, &[('#', 5)])
        + &painted(r#"name="spoiler 1" visible="0""#, &CROSS, &[('.', 9)])
        + r#"<objectgroup name="spoiler 2" visible="0"><object gid="9" x="32" y="32"/></objectgroup>
        <objectgroup name="Props">
        <object gid="9" x="32" y="32" visible="0"/>
        <object x="20" y="20" width="60" height="20"><text>spoiler 3</text></object>
        <object gid="8" x="48" y="48"><properties><property name="trap" value="spoiler 4"/></properties></object>
        </objectgroup>"#;
    let room = drawn(&CROSS, &layers).replace(r#"type="door""#, r#"type="door" name="spoiler 5""#);
    let [makers, players] =
        [Theme::Ink, Theme::Player].map(|theme| both(&[("rooms/a.tmx", &room)], theme, 1).0);
    assert!((1..=5).all(|number| makers.to_string().contains(&format!("spoiler {number}"))));
    assert!(!players.to_string().contains("spoiler"));
    assert_eq!(gids(&players, "Walls"), gids(&makers, "Walls"));
    assert_eq!((objects(&makers, "Props").len(), objects(&players, "Props").len()), (27, 9));
}

#[test]
fn a_door_in_no_outer_wall_is_a_marker_and_doors_can_be_switched_off() {
    let rows = ["##+####", "#..#..#", "#..+..+", "#..#..#", "#######"];
    let room = drawn(&rows, &painted(r#"name="Walls""#, &rows, &[('#', 5)]));
    let read = one("rooms/a.tmx", &room, "").unwrap();
    assert_eq!(read.rows, ["##+####", "#..#..#", "#.....+", "#..#..#", "#######"]);
    assert_eq!(read.markers, [TemplateMarker::new("door", 3, 2)]);
    let (map, _) = both(&[("rooms/a.tmx", &room)], Theme::Ink, 1);
    assert!(objects(&map, "Things").len() >= 9 + 2 * 8);

    let read = one("rooms/a.tmx", &cell(""), "layers: (doors: [])").unwrap();
    assert_eq!((read.rows[0].as_str(), read.markers.len()), ("#####", 2));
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
