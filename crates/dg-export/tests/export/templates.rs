//! Hand-made rooms in every format: their blocks, poses and markers.
#![cfg(all(
    feature = "gltf",
    feature = "godot",
    feature = "graphviz",
    feature = "tiled",
    feature = "vtt"
))]

use dg_export::{DVec2, Export, ExportError, OneFloor, Theme, Tile, TileFloor, TileSet};
use dg_gen::{Dungeon, DungeonSpec};
use serde_json::{Value, from_value, json};

use crate::manners::{data, parsed};

/// Every room has three blocks: one square, four, and a cup that holds floor.
fn spec() -> Value {
    let rows = [
        "#+++++++++#",
        "+.........+",
        "+.##.#..c.+",
        "+.##......+",
        "+.....#.#.+",
        "+.....###.+",
        "+.........+",
        "#+++++++++#",
    ];
    let properties = json!({"gold": 5, "name": "a \"b\"", "odds": 0.5, "shut": true});
    let markers = json!([{"name": "sconce", "column": 0, "row": 0, "properties": properties}]);
    let cloister =
        json!({"name": "cloister", "rows": rows, "legend": {"c": "coffer"}, "markers": markers});
    let shapes = json!({"rect": 0, "disc": 0, "octagon": 0, "ell": 0, "cross": 0, "cave": 0});
    json!({"layout": "grown", "rooms": {"count": 6}, "growth": {"shapes": shapes}, "templates": [cloister]})
}

fn cloisters(seed: u64) -> Dungeon {
    dg_gen::generate(&from_value(spec()).unwrap(), seed).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn point(value: &Value) -> DVec2 {
    from_value(value.clone()).unwrap()
}

/// The middle of each square in the box round a room, and whether it is floor.
fn squares(dungeon: &Dungeon) -> Vec<(DVec2, bool)> {
    let mut squares = Vec::new();
    for outline in dungeon.rooms().map(|room| room.outline()) {
        let (corner, size) = (outline.bounds().min, outline.bounds().size() / 32.0);
        for (x, y) in (0..size.x as u32).flat_map(|x| (0..size.y as u32).map(move |y| (x, y))) {
            let at = corner + (DVec2::new(x.into(), y.into()) + 0.5) * 32.0;
            squares.push((at, outline.contains(at)));
        }
    }
    assert_eq!(squares.iter().filter(|(_, is_floor)| !is_floor).count(), 6 * 10);
    squares
}

#[test]
fn blocks_are_wall_in_tiles_of_any_size_and_in_text() {
    for dungeon in (0..4).map(cloisters) {
        for size in [32.0, 16.0, 10.0] {
            let floor = TileFloor::new(&dungeon, 0, Some(size)).unwrap();
            for (at, is_floor) in squares(&dungeon) {
                let Tile { x, y } = floor.tile_at(at);
                assert_eq!(floor.grid().is_floor(x, y), is_floor, "{at} in tiles of {size}");
            }
        }
        let (text, floor) =
            (dungeon.to_text().unwrap(), TileFloor::new(&dungeon, 0, None).unwrap());
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        for (at, is_floor) in squares(&dungeon) {
            let Tile { x, y } = floor.tile_at(at);
            assert_eq!(rows[y][x] != b'#', is_floor, "{at}");
        }
        let coarse = TileFloor::new(&dungeon, 0, Some(64.0));
        assert!(matches!(coarse, Err(ExportError::TooCoarse { works: 32.0, .. })), "{coarse:?}");
    }
}

#[test]
fn blocks_are_holes_in_geometry_and_stop_sight() {
    for dungeon in (0..4).map(cloisters) {
        let floor = &dungeon.geometry().unwrap().floors[0];
        assert_eq!(floor.holes.len(), dg_gen::graph::loops(dungeon.graph()) + 6 * 3);
        assert!(floor.contents.rooms.iter().all(|room| room.holes.len() == 3));
        for (at, is_floor) in squares(&dungeon) {
            let covers = |&[a, b, c]: &[DVec2; 3]| {
                [(a, b), (b, c), (c, a)].iter().all(|&(a, b)| (b - a).perp_dot(at - a) >= 0.0)
            };
            assert_eq!(floor.triangles.iter().any(covers), is_floor, "{at}");
        }
    }
    let dungeon = cloisters(1);
    let table = parsed(dungeon.to_vtt(Theme::Player).unwrap());
    let origin = point(&table["dg"]["origin"]);
    let in_pixels = |it: &Value| origin + 32.0 * point(&json!([it["x"], it["y"]]));
    let lines = list(&table["line_of_sight"]).iter();
    let lines: Vec<Vec<_>> = lines.map(|line| list(line).iter().map(in_pixels).collect()).collect();
    for block in dungeon.rooms().flat_map(|room| room.outline().holes()) {
        let goes_round = |line: &Vec<DVec2>| {
            let passes = |corner: &DVec2| line.iter().any(|at| at.distance(*corner) < 0.1);
            line.first() == line.last() && block.corners().iter().all(passes)
        };
        assert!(lines.iter().any(goes_round), "{block:?}");
    }
}

#[test]
fn pictures_and_the_terminal_show_blocks() {
    let dungeon = cloisters(1);
    let mut file = serde_json::to_value(&dungeon).unwrap();
    for node in file["nodes"].as_array_mut().unwrap() {
        node.as_object_mut().unwrap().remove("holes");
    }
    let bare: Dungeon = serde_json::from_str(&file.to_string()).unwrap();
    let pictures = |map: &Dungeon| {
        let [ink, plan, player] =
            [Theme::Ink, Theme::Plan, Theme::Player].map(|it| map.picture(it));
        [ink, plan, player, map.thumbnail()].map(|picture| picture.to_svg())
    };
    let rings = |svg: &str| svg.matches(['Z', 'z']).count();
    for (with, without) in pictures(&dungeon).iter().zip(pictures(&bare)) {
        assert!(rings(with) >= rings(&without) + 6 * 3);
    }
    let half_blocks = |map: &Dungeon| {
        let drawing = map.to_terminal(400, false).unwrap();
        let (drawing, _legend) = drawing.rsplit_once("\n\n").unwrap();
        // A letter stands on two dots of floor, and a room with blocks may have no space for its own.
        let dots = |character| match character {
            ' ' | '\n' => 0,
            '▀' | '▄' => 1,
            _ => 2,
        };
        drawing.chars().map(dots).sum::<usize>()
    };
    // Four dots a square.
    assert_eq!(half_blocks(&bare) - half_blocks(&dungeon), 6 * 10 * 4);
}

#[test]
fn blocks_that_touch_by_a_corner_never_reach_an_export() {
    for rows in [
        ["#+####", "#....#", "#.#..#", "#..#.#", "#....#", "######"],
        ["#+####", "#...##", "#..#.#", "#....#", "#....#", "######"],
    ] {
        let mut spec = DungeonSpec::grown(6);
        spec.templates.push(dg_gen::spec::Template::new("pinched", rows));
        assert!(spec.check().unwrap_err().to_string().contains("by a corner alone"));
    }
}

#[test]
fn poses_and_markers_are_in_each_formats_own_coordinates() {
    let campaign = from_value(json!({"floors": [spec(), spec()]})).unwrap();
    let dungeon = dg_gen::generate_campaign(&campaign, 2).unwrap();
    let floor = OneFloor::new(&dungeon, 1).unwrap();
    let room = dungeon.rooms().find(|room| room.floor() == 1).unwrap();
    let (pose, sconce) = (room.pose().unwrap(), &room.markers()[1]);
    let properties = json!({"gold": 5, "name": "a \"b\"", "odds": 0.5, "shut": true});

    let geometry = parsed(floor.geometry().unwrap().to_json());
    let first = &geometry["floors"][0]["rooms"][0];
    assert_eq!((&first["template"], &first["pose"]), (&json!("cloister"), &json!(pose)));
    assert_eq!(first["markers"], json!(room.markers()));

    let tiles = parsed(floor.to_tile_grid(Some(16.0)).unwrap());
    let origin = point(&tiles["origin"]);
    assert_ne!(origin, DVec2::ZERO);
    let at = (pose.at - origin) / 16.0;
    assert_eq!(
        tiles["rooms"][0]["pose"],
        json!({"at": at, "turns": pose.turns, "mirror": pose.mirror})
    );
    let marker = &tiles["markers"][1];
    assert_eq!(point(&marker["at"]), (sconce.at - origin) / 16.0);
    assert_eq!((&marker["room"], &marker["properties"]), (&json!(room.id()), &properties));

    let mut tile_set = TileSet::generated("a.png");
    tile_set.pixels = Some(8);
    let tiled = parsed(floor.to_tmj(Some(16.0), &tile_set).unwrap());
    let objects = list(&list(&tiled["layers"]).last().unwrap()["objects"]);
    let property = |object: &Value, name: &str| {
        list(&object["properties"]).iter().find(|it| it["name"] == name).unwrap()["value"].clone()
    };
    let found = ["dg_template", "pose_x", "pose_y", "pose_turns", "pose_mirror"];
    let found = found.map(|name| property(&objects[0], name));
    assert_eq!(json!(found), json!(["cloister", 8.0 * at.x, 8.0 * at.y, pose.turns, pose.mirror]));
    let marker = objects.iter().find(|it| it["name"] == "sconce").unwrap();
    assert_eq!(point(&json!([marker["x"], marker["y"]])), (sconce.at - origin) / 2.0);
    assert_eq!(parsed(property(marker, "dg_properties").as_str().unwrap().into()), properties);

    let scene = floor.to_tscn(Some(16.0), &tile_set).unwrap();
    let (corner, at) = (pose.at / 2.0, sconce.at / 2.0);
    for lines in [
        format!("metadata/pose_x = {:?}\nmetadata/pose_y = {:?}\n", corner.x, corner.y),
        format!("parent=\"Markers\"]\nposition = Vector2({}, {})\nmetadata/id = 1\n", at.x, at.y),
        r#"metadata/properties = {"gold": 5, "name": "a \"b\"", "odds": 0.5, "shut": true}"#.into(),
    ] {
        assert!(scene.contains(&lines), "{lines}");
    }
}

#[test]
fn makers_get_templates_poses_and_markers_and_players_none() {
    let texts = |map: &dyn Export| {
        let tabletop = parsed(map.to_vtt(Theme::Ink).unwrap())["dg"].to_string();
        data(map).into_iter().chain([tabletop])
    };
    let (dungeon, words) = (cloisters(1), ["cloister", "pose", "coffer", "sconce"]);
    for text in texts(&dungeon) {
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }
    assert!(dungeon.picture(Theme::Ink).to_svg().contains("coffer"));
    let picture = dungeon.picture(Theme::Player).to_svg();
    for text in texts(&*dungeon.for_players()).chain([picture]) {
        assert!(
            !words.iter().chain(&["template", "gold"]).any(|word| text.contains(word)),
            "{text}"
        );
    }
}
