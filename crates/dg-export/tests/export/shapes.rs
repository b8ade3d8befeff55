//! Geometry, the formats made from it, DOT and the player theme, through the public interface.
#![cfg(all(
    feature = "gltf",
    feature = "graphviz",
    feature = "tiles",
    feature = "vtt",
    feature = "wfc"
))]

use base64::prelude::{BASE64_STANDARD, Engine};
use dg_export::geometry::{Floor, Geometry};
use dg_export::{Export, ExportError, OneFloor, Theme};
use dg_gen::{CampaignSpec, Dungeon, DungeonSpec};
use dg_geom::DVec2;
use dg_geom::glam::{DQuat, DVec3};
use dg_tiles::TypedMap;
use dg_tiles::spec::{CaveSpec, MazeSpec, Pockets, RoomsSpec, WalkSpec};
use serde_json::{Value, json};

/// The hand-made dungeon after a change to its file.
fn edited(change: impl FnOnce(&mut Value)) -> Dungeon {
    let mut file = serde_json::from_str(include_str!("../square_and_disc.json")).unwrap();
    change(&mut file);
    serde_json::from_value(file).unwrap()
}

/// With a key in the square room, and its lock at that x.
fn locked_at(x: f64) -> Dungeon {
    edited(|file| {
        file["items"] = json!([{"kind": "key", "name": "a \"b\" \\N &lt;\n\\", "node": 0}]);
        file["links"][0]["requires"] = json!([0]);
        file["links"][0]["lock_at"] = json!([x, 80]);
    })
}

fn area(ring: &[DVec2]) -> f64 {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum()
}

/// The area of the polygons, each of which must have that of its triangles.
fn covered_area(floor: &Floor) -> f64 {
    let pockets = floor.pockets.iter().map(|p| (&p.outline, &p.holes, &p.triangles));
    let regions = pockets.chain([(&floor.outline, &floor.holes, &floor.triangles)]);
    let areas = regions.map(|(outline, holes, triangles)| {
        let whole = area(outline) + holes.iter().map(|hole| area(hole)).sum::<f64>();
        assert!(triangles.iter().all(|triangle| area(triangle) > -1e-6));
        let parts: f64 = triangles.iter().map(|triangle| area(triangle)).sum();
        assert!((whole - parts).abs() < 1e-6 * whole, "{whole} and {parts}");
        whole
    });
    areas.sum()
}

#[test]
fn triangles_cover_a_dungeon_and_doors_hang_on_its_walls() {
    for seed in 0..24 {
        let mut spec = DungeonSpec::default();
        (spec.rooms.rotate, spec.network.loop_density, spec.progression.keys) = (true, 0.4, 2);
        let dungeon = dg_gen::generate(&spec, seed).unwrap();
        let floor = &dungeon.geometry().unwrap().floors[0];
        covered_area(floor);
        assert_eq!(floor.holes.len(), dg_gen::graph::loops(dungeon.graph()));
        for door in &floor.contents.doors {
            assert!(door.ends.iter().all(|end| floor.walls.iter().any(|wall| wall[0] == *end)));
            assert!((door.ends[0].distance(door.ends[1]) - spec.corridors.width).abs() < 0.7);
        }
        for (id, link) in dungeon.links() {
            let doors = floor.contents.doors.iter().filter(|door| door.link == id.index());
            let locks = doors.filter(|door| door.lock.is_some()).count();
            assert_eq!(locks, usize::from(link.is_locked()));
        }
    }
}

#[test]
fn triangles_cover_exactly_the_floor_tiles() {
    for seed in 0..12 {
        let maps = [
            dg_tiles::generate(CaveSpec::default(), seed),
            dg_tiles::generate(WalkSpec::default(), seed),
            dg_tiles::generate(RoomsSpec::default(), seed),
            dg_tiles::generate(MazeSpec::default(), seed),
        ];
        for map in maps.map(Result::unwrap) {
            let geometry = map.geometry().unwrap();
            assert_eq!(covered_area(&geometry.floors[0]), map.grid().floor().count() as f64);
        }
    }
}

#[test]
fn a_pocket_may_lie_in_a_hole_and_the_start_picks_the_main_region() {
    let rings = ".....\n.###.\n.#<#.\n.###.\n.....\n";
    let areas = |text: &str| {
        let floor = text.parse::<TypedMap>().unwrap().geometry().unwrap().floors.remove(0);
        assert_eq!((covered_area(&floor), floor.walls.len()), (17.0, 12));
        (area(&floor.outline), floor.holes.len(), area(&floor.pockets[0].outline))
    };
    assert_eq!(areas(rings), (1.0, 0, 25.0));
    assert_eq!(areas(&rings.replace('<', ".")), (25.0, 1, 1.0));
    let refusal = "##\n##\n".parse::<TypedMap>().unwrap().geometry().unwrap_err();
    assert!(refusal.to_string().contains("all wall"));
}

/// Unsmoothed noise is full of pockets, and of floor and wall that touch by a corner alone.
#[test]
fn triangles_cover_every_pocket() {
    for seed in 0..300 {
        let mut spec = CaveSpec::default();
        (spec.width, spec.height, spec.pockets) = (40, 30, Pockets::Keep);
        (spec.passes, spec.fill) = (seed % 3, 0.2 + 0.1 * f64::from(seed % 4));
        let map = dg_tiles::generate(spec, u64::from(seed)).unwrap();
        let floor = &map.geometry().unwrap().floors[0];
        assert_eq!(covered_area(floor), map.grid().floor_tiles() as f64);
        assert_eq!(floor.pockets.len() + 1, map.grid().regions().count());
    }
}

#[test]
fn only_a_map_that_would_exhaust_memory_is_refused() {
    let noise = |side| {
        let mut spec = CaveSpec::default();
        (spec.width, spec.height, spec.pockets) = (side, side, Pockets::Keep);
        (spec.passes, spec.fill) = (0, 0.3);
        dg_tiles::generate(spec, 1).unwrap()
    };
    let map = noise(800);
    let floor = &map.geometry().unwrap().floors[0];
    assert!(floor.holes.len() > 25_000);
    assert_eq!(covered_area(floor), map.grid().floor_tiles() as f64);
    let refusal = noise(3200).geometry().unwrap_err();
    assert!(refusal.to_string().contains("8,000,000 tile sides of wall"), "{refusal}");
}

#[test]
fn a_wfc_maps_walls_follow_its_sockets() {
    let tile = |name: &str, sockets: [&str; 4]| json!({"name": name, "walkable": name != "rock", "sockets": sockets});
    let row = |names: &[&str]| {
        let pins = names.iter().zip(0..).map(|(name, x)| json!({"x": x, "y": 0, "tile": name}));
        let spec = json!({"width": names.len(), "height": 1, "pins": pins.collect::<Value>(), "tiles": [
            tile("rock", ["###"; 4]),
            tile("open", ["###", "#.#", "###", "###"]),
            tile("shut", ["###", "###", "###", "#.#"]),
        ]});
        dg_wfc::generate(&serde_json::from_value(spec).unwrap(), 0).unwrap()
    };
    let corners = |names: &[&str]| {
        let floor = row(names).geometry().unwrap().floors.remove(0);
        let thirds = floor.outline.iter().map(|at| (at * 3.0).round().to_array());
        (thirds.collect::<Vec<_>>(), floor.pockets.len())
    };
    assert_eq!(corners(&["open", "shut"]), (vec![[1., 1.], [5., 1.], [5., 2.], [1., 2.]], 0));
    assert_eq!(corners(&["shut", "open"]), (vec![[0., 1.], [2., 1.], [2., 2.], [0., 2.]], 1));
    assert_eq!(corners(&["shut", "rock", "open"]).1, 1);

    let table = row(&["open", "shut"]).to_vtt(Theme::Player).unwrap();
    let table: Value = serde_json::from_str(&table).unwrap();
    assert_eq!(table["line_of_sight"][0][2], json!({"x": 5.0, "y": 2.0}));
    let png = BASE64_STANDARD.decode(table["image"].as_str().unwrap()).unwrap();
    let pixels = tiny_skia::Pixmap::decode_png(&png).unwrap();
    let [floor, wall, rock] = [(495, 195), (505, 195), (5, 5)].map(|(x, y)| pixels.pixel(x, y));
    assert!(floor != wall && wall == rock);
}

#[test]
fn a_lock_is_on_its_door_or_is_one() {
    let doors = |x| {
        let doors = locked_at(x).geometry().unwrap().floors.remove(0).contents.doors;
        doors.iter().map(|d| (d.ends[0].x.round(), d.room, d.lock.is_some())).collect::<Vec<_>>()
    };
    assert_eq!(doors(224.0), [(128.0, Some(0), false), (224.0, Some(1), true)]);
    assert_eq!(
        doors(170.0),
        [(128.0, Some(0), false), (224.0, Some(1), false), (170.0, None, true)]
    );
}

#[test]
fn odd_files_give_a_result_or_an_error() {
    let adrift = edited(|file| file["nodes"][1]["center"] = json!([400, 80]));
    assert!(matches!(adrift.geometry(), Err(ExportError::Misshapen { floor: 0, .. })));
    let far = edited(|file| file["links"][0]["path"] = json!([[128, 80], [128, 1e9], [128, 80]]));
    assert!(far.to_vtt(Theme::Player).unwrap_err().to_string().contains("400 squares"));
    let stunted = edited(|file| file["links"][0]["path"] = json!([[128, 80], [128, 80]]));
    for dungeon in [adrift, far, stunted] {
        assert_eq!(dungeon.to_dot().unwrap().matches(" -> ").count(), 1);
        if let Ok(geometry) = dungeon.geometry() {
            assert!(!geometry.to_json().contains("null") && geometry.to_glb().is_ok());
        }
        if let Ok(table) = dungeon.to_vtt(Theme::Player) {
            assert!(!table.contains(":null"));
        }
    }
}

#[test]
fn a_tabletops_picture_walls_and_doors_line_up() {
    let table: Value =
        serde_json::from_str(&locked_at(176.0).to_vtt(Theme::Player).unwrap()).unwrap();
    assert_eq!(table["dg"]["origin"], json!([0.0, 0.0]));
    assert_eq!(table["portals"][0]["bounds"], json!([{"x": 4.0, "y": 3.0}, {"x": 4.0, "y": 2.0}]));
    let lines = table["line_of_sight"].as_array().unwrap();
    for portal in table["portals"].as_array().unwrap() {
        let ends = portal["bounds"].as_array().unwrap();
        assert!(ends.iter().all(|end| lines.iter().any(|line| line[0] == *end)));
    }
    let png = BASE64_STANDARD.decode(table["image"].as_str().unwrap()).unwrap();
    let pixels = tiny_skia::Pixmap::decode_png(&png).unwrap();
    assert_eq!(table["resolution"]["map_size"], json!({"x": 13, "y": 5}));
    assert_eq!((pixels.width(), pixels.height()), (13 * 100, 5 * 100));
    let red = |x: f64, y: f64| pixels.pixel((x * 100.0) as u32, (y * 100.0) as u32).unwrap().red();
    // Each side of the corridor's lower wall, and the wood of the door in its middle.
    assert_eq!([red(4.8, 2.95), red(4.8, 3.05), red(5.5, 2.5)], [0xff, 0x22, 0xc3]);
}

#[test]
fn a_campaign_is_stacked_in_3d_and_parted_on_a_tabletop() {
    let mut spec = CampaignSpec::default();
    spec.floors = vec![DungeonSpec::with_rooms(8); 2];
    let campaign = dg_gen::generate_campaign(&spec, 1).unwrap();
    assert!(matches!(
        campaign.to_vtt(Theme::Player),
        Err(ExportError::SeveralFloors { floors: 2, .. })
    ));
    let (scene, _) = unpacked(&OneFloor::new(&campaign, 1).unwrap().geometry().unwrap());
    assert_eq!(node(&scene, "floor_1")["translation"], json!([0.0, -4.0, 0.0]));
    assert_eq!(campaign.to_dot().unwrap().matches(" -> ").count(), campaign.links().len());
}

fn unpacked(geometry: &Geometry) -> (Value, Vec<u8>) {
    let file = geometry.to_glb().unwrap();
    let end = 20 + u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
    (serde_json::from_slice(&file[20..end]).unwrap(), file[end + 8..].to_vec())
}

fn node<'a>(scene: &'a Value, name: &str) -> &'a Value {
    scene["nodes"].as_array().unwrap().iter().find(|node| node["name"] == name).unwrap()
}

#[test]
fn a_scene_has_its_faces_and_doors_the_right_way_round() {
    let mut spec = DungeonSpec::with_rooms(10);
    (spec.rooms.rotate, spec.content.props.rocks) = (true, 2);
    let geometry = dg_gen::generate(&spec, 2).unwrap().geometry().unwrap();
    let (scene, buffer) = unpacked(&geometry);
    let index = |value: &Value| value.as_u64().unwrap() as usize;
    let words = |accessor: &Value| {
        let view = &scene["bufferViews"][index(&scene["accessors"][index(accessor)]["bufferView"])];
        buffer[index(&view["byteOffset"])..][..index(&view["byteLength"])].as_chunks::<4>().0
    };
    for mesh in scene["meshes"].as_array().unwrap() {
        let part = &mesh["primitives"][0];
        let vector = |name: &str, vertex: [u8; 4]| {
            let words = words(&part["attributes"][name]).as_chunks::<3>().0;
            let words = words[u32::from_le_bytes(vertex) as usize];
            DVec3::from(words.map(|word| f64::from(f32::from_le_bytes(word))))
        };
        for corners in words(&part["indices"]).as_chunks::<3>().0 {
            let [a, b, c] = corners.map(|vertex| vector("POSITION", vertex));
            let normal = vector("NORMAL", corners[0]);
            assert!((b - a).cross(c - a).dot(normal) > -1e-4 && normal.y >= 0.0);
        }
    }
    let radius = geometry.floors[0].contents.props[0].radius / 16.0;
    assert_eq!(node(&scene, "prop_0_0")["scale"], json!([radius, 1.0, radius]));
    for (position, door) in geometry.floors[0].contents.doors.iter().enumerate() {
        let node = node(&scene, &format!("door_0_{position}"));
        let turn: DQuat = serde_json::from_value(node["rotation"].clone()).unwrap();
        let at: DVec3 = serde_json::from_value(node["translation"].clone()).unwrap();
        let end = (at + turn * DVec3::X) * 16.0;
        assert!(DVec2::new(end.x, end.z).distance(door.ends[1]) < 0.5);
    }
}

#[test]
fn locks_and_names_travel() {
    let dungeon = locked_at(128.0);
    let (scene, _) = unpacked(&dungeon.geometry().unwrap());
    assert_eq!(node(&scene, "door_0_0")["extras"]["lock"]["requires"], json!([0]));
    let mesh =
        |name| &scene["meshes"][node(&scene, name)["mesh"].as_u64().unwrap() as usize]["name"];
    assert_eq!(["door_0_0", "door_0_1"].map(mesh), ["lock", "door"]);
    assert_eq!(node(&scene, "item_0")["extras"]["name"], "a \"b\" \\N &lt;\n\\");
    assert_eq!(
        node(&scene, "room_0")["extras"],
        json!({"id": 0, "role": "start", "tags": ["shop"]})
    );
    assert_eq!(node(&scene, "room_0")["translation"], json!([5.0, 0.0, 5.0]));
    assert!(
        dungeon.to_dot().unwrap().contains(r#"label="a \"b\" \\N &amp;lt;\\n\\", requires="a \"b\" \\N &amp;lt;&#10;\\", required_ids="0""#)
    );
}

#[test]
fn a_one_way_arrow_keeps_its_way_when_the_edge_is_turned() {
    let dungeon = edited(|file| {
        let path = [[224, 80], [128, 80]];
        file["links"][0] =
            json!({"kind": "corridor", "from": 1, "to": 0, "path": path, "one_way": true});
    });
    assert!(
        dungeon
            .to_dot()
            .unwrap()
            .lines()
            .any(|l| l.contains("n0 -> n1") && l.contains("dir=\"back\""))
    );
    let doors = &dungeon.geometry().unwrap().floors[0].contents.doors;
    assert!(doors.iter().all(|door| door.one_way == Some(-DVec2::X)));
}

#[test]
fn secrets_leave_no_trace_in_the_players_picture() {
    let plain = edited(|file| {
        file["nodes"][0]["tags"] = json!([]);
        (file["nodes"][0]["role"], file["nodes"][1]["role"]) = (json!("trap"), json!("boss"));
        file["links"][0]["one_way"] = json!(true);
    });
    let picture = |dungeon: &Dungeon| dungeon.picture(Theme::Player);
    let locked = locked_at(128.0);
    assert!(picture(&plain) == picture(&locked));
    assert!(picture(&plain).to_svg().contains("<title>Dungeon</title>"));

    let rooms = dg_tiles::generate(RoomsSpec::default(), 7).unwrap();
    let svg = rooms.picture(Theme::Player).to_svg();
    let labels: Vec<_> =
        svg.split("aria-label=\"").skip(1).flat_map(|s| s.split('"').next()).collect();
    let size = format!("{} × {} tiles  ·  12 rooms", rooms.grid().width(), rooms.grid().height());
    assert_eq!(labels, ["Rooms", &size, "Start", "A tile a square"]);
}

#[test]
fn a_floor_with_an_opening_that_no_link_has_is_refused() {
    // The corridor leaves the square room, and crosses it again on its way.
    let path = json!([[80, 32], [80, -32], [-32, -32], [-32, 80], [224, 80]]);
    let crossing = edited(|file| file["links"][0]["path"] = path);
    assert!(matches!(crossing.geometry(), Err(ExportError::Misshapen { floor: 0, .. })));
    assert!(matches!(crossing.to_vtt(Theme::Ink), Err(ExportError::Misshapen { floor: 0, .. })));
}

#[test]
fn a_one_way_corridor_between_junctions_has_a_door() {
    let dungeon = edited(|file| {
        let junction = |x| json!({"kind": "junction", "center": [x, 80]});
        file["nodes"].as_array_mut().unwrap().extend([junction(160), junction(192)]);
        let link = |from, to, a, b| json!({"kind": "corridor", "from": from, "to": to, "path": [[a, 80], [b, 80]]});
        file["links"] = json!([link(0, 2, 128, 160), link(2, 3, 160, 192), link(3, 1, 192, 224)]);
        file["links"][1]["one_way"] = true.into();
    });
    let doors = dungeon.geometry().unwrap().floors.remove(0).contents.doors;
    let one_way: Vec<_> = doors.iter().filter_map(|it| Some((it.ends[0].x, it.one_way?))).collect();
    assert_eq!(one_way, [(176.0, DVec2::X)]);
}

#[test]
fn in_text_a_lock_seals_its_corridor_and_no_key_leaves_its_room() {
    let text = locked_at(176.0).to_text().unwrap();
    assert_eq!(text.lines().filter(|row| row.contains("+..=.+")).count(), 2, "{text}");

    let crowded = edited(|file| {
        file["nodes"][0]["outline"] = json!([[96, 64], [128, 64], [128, 96], [96, 96]]);
        file["nodes"][0]["center"] = json!([112, 80]);
        file["items"] = json!(vec![json!({"kind": "key", "name": "key", "node": 0}); 5]);
    });
    // The room would have four tiles, so they are halved.
    assert_eq!(crowded.to_text().unwrap().matches('k').count(), 5);
}

#[test]
fn the_floors_of_a_page_share_its_detail() {
    let mut spec = CampaignSpec::default();
    spec.floors = vec![DungeonSpec::with_rooms(200); 3];
    let campaign = dg_gen::generate_campaign(&spec, 1).unwrap();
    let size = |map: &dyn Export| map.picture(Theme::Ink).to_svg().len();
    // One floor alone has its hatching, which outweighs all else.
    assert!(size(&campaign) < size(&OneFloor::new(&campaign, 0).unwrap()) * 3 / 2);
}

#[test]
fn another_dungeons_walkthrough_is_told_without_a_panic() {
    let mut spec = DungeonSpec::default();
    spec.progression.keys = 3;
    let walk = dg_gen::generate(&spec, 1).unwrap().walkthrough().unwrap();
    let text = dg_export::walkthrough::of_dungeon(&edited(|_| ()), &walk);
    assert!(text.starts_with("1. Start in"), "{text}");
}
