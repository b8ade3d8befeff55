//! A room's art in Tiled exports.

use std::collections::BTreeSet;

use dg_kit::dg_gen::spec::TemplateMarker;
use dg_kit::{ExportOptions, Format, Map, Theme};
use serde_json::{Value, json};

use crate::rooms::{CROSS, DOORS, Files, RING, cell, csv, files, layer, one, spec, tmx};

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
