//! Tiles, Tiled and Godot.

use serde_json::{Value, json};

use crate::Folder;

const LOCKED: &str = "generate --seed 1 --rooms 12 --set progression.keys=2";
const TYPED: &str = "#####\n#<.>#\n#####\n#####\n";

fn parsed(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

fn members(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn property<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = members(&object["properties"]).iter().find(|property| property["name"] == name);
    found.map_or(&Value::Null, |property| &property["value"])
}

/// The x, y, source, column, row and alternative of each cell of a layer.
fn godot_cells(scene: &str, layer: &str) -> Vec<Vec<u16>> {
    let node = scene.split_once(&format!("[node name=\"{layer}\"")).unwrap().1;
    let data = node.split(['(', ')']).nth(1).unwrap();
    let bytes: Vec<u8> = data.split(", ").map(|byte| byte.parse().unwrap()).collect();
    let pairs: Vec<_> =
        bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])).collect();
    assert_eq!(pairs[0], 0);
    pairs[1..].chunks(6).map(Vec::from).collect()
}

#[test]
fn a_typed_map_is_the_same_in_every_format() {
    let folder = Folder::with("map.txt", TYPED);
    folder.run("export map.txt -o out/a.tmx -o out/a.tmj -o out/a.tscn", 0);
    assert_eq!(folder.list("out"), ["a.tiles.png", "a.tmj", "a.tmx", "a.tscn"]);

    let floor = "\n0,0,0,0,0,\n0,1,1,1,0,\n0,0,0,0,0,\n0,0,0,0,0\n";
    let walls = "\n2,2,2,2,2,\n2,0,0,0,2,\n2,2,2,2,2,\n3,3,3,3,3\n";
    let (tmx, tmj) = (folder.read("out/a.tmx"), parsed(&folder, "out/a.tmj"));
    for (layer, data) in [floor, walls].into_iter().enumerate() {
        assert!(tmx.contains(&format!("<data encoding=\"csv\">{data}</data>")), "{tmx}");
        let data: Value = serde_json::from_str(&format!("[{data}]")).unwrap();
        assert_eq!(tmj["layers"][layer]["data"], data);
    }
    assert!(tmx.contains(r#"name="start" type="start" x="24" y="24""#), "{tmx}");
    assert_eq!(tmj["tilesets"][0]["image"], "a.tiles.png");

    let scene = folder.read("out/a.tscn");
    assert_eq!(godot_cells(&scene, "FloorLayer"), [1, 2, 3].map(|x| [x, 1, 0, 0, 0, 0]));
    assert_eq!(godot_cells(&scene, "WallsLayer").len(), 17);
    assert!(scene.contains("\"Exit\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(56, 24)"));
    assert!(scene.contains("1:0/0/physics_layer_0") && !scene.contains("0:0/0/physics_layer_0"));

    let grid: Value =
        serde_json::from_str(&folder.run("export map.txt --format tiles", 0).out).unwrap();
    assert_eq!([&grid["rows"][1], &grid["exit"]], [&json!("#...#"), &json!([3, 1])]);
    assert_eq!(grid["wall_masks"][1][2], 0xff - 4 - 64);
}

#[test]
fn roles_items_and_locks_travel_as_properties() {
    let folder = Folder::new();
    folder.run(&format!("{LOCKED} -o map.json -o map.tmj -o map.tscn"), 0);
    folder.run("export map.json --format tiles -o tiles.json", 0);
    let [map, tiled, grid] =
        ["map.json", "map.tmj", "tiles.json"].map(|name| parsed(&folder, name));
    let (objects, scene) = (members(&tiled["layers"][3]["objects"]), folder.read("map.tscn"));
    let of = |class| objects.iter().filter(move |object| object["type"] == class);
    let index = |value: &Value| value.as_u64().unwrap() as usize;

    assert_eq!(of("room").count(), 12);
    for room in of("room") {
        assert_eq!(*property(room, "role"), map["nodes"][index(property(room, "id"))]["role"]);
    }
    assert!(
        of("item").map(|item| &item["name"]).eq(members(&map["items"]).iter().map(|i| &i["name"]))
    );
    for (item, stored) in members(&grid["items"]).iter().zip(members(&map["items"])) {
        let [x, y] = [0, 1].map(|axis| index(&item["tile"][axis]));
        assert_eq!(grid["room_ids"][y][x], stored["node"]);
    }
    let locks: Vec<_> = of("door").filter(|door| property(door, "locked") == true).collect();
    assert!(locks.len() >= 2);
    for door in locks {
        let requires = map["links"][index(property(door, "link"))]["requires"].to_string();
        assert_eq!(*property(door, "requires"), requires);
        assert!(scene.contains(&format!("metadata/requires = {requires}\n")));
    }
}

#[test]
fn users_text_stays_text() {
    let folder = Folder::new();
    folder.run(&format!("{LOCKED} -o map.json"), 0);
    let (mut map, name) = (parsed(&folder, "map.json"), "é\"/><a>&\\\n[node]\u{1}");
    map["items"][0]["name"] = name.into();
    folder.write("map.json", map.to_string());
    folder.run("export map.json -o a&b.tmx -o a.tmj -o a.tscn", 0);
    let tmx = folder.read("a&b.tmx");
    assert!(tmx.contains(r#"value="é&quot;/&gt;&lt;a&gt;&amp;\\n[node]\u{1}""#), "{tmx}");
    assert!(tmx.contains(r#"source="a&amp;b.tiles.png""#));
    assert!(folder.read("a.tscn").contains(r#"metadata/name = "é\"/><a>&\\\u000a[node]\u0001""#));
    let tiled = parsed(&folder, "a.tmj");
    assert!(members(&tiled["layers"][3]["objects"]).iter().any(|object| object["name"] == name));
}

#[test]
fn a_campaign_takes_a_file_for_each_floor() {
    let folder = Folder::new();
    assert!(folder.run("generate campaign --seed 1 -o all.tmx", 2).err.contains("{floor}"));
    assert!(folder.list(".").is_empty());
    folder.run("generate campaign --seed 1 --format tiles -o {floor}.json", 0);
    let stairs = |name| {
        let shafts = parsed(&folder, name)["shafts"].take();
        let stairs = members(&shafts).iter().filter(|shaft| shaft["kind"] == "stairs");
        stairs.map(|shaft| shaft["to_floor"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(["0.json", "1.json", "2.json"].map(stairs), [vec![1], vec![0, 2], vec![1]]);
}

#[test]
fn a_wfc_map_keeps_its_own_tiles() {
    let folder = Folder::new();
    folder.run("generate wfc --seed 1 -o map.json -o map.tmj", 0);
    let (map, tiled) = (parsed(&folder, "map.json"), parsed(&folder, "map.tmj"));
    let layers = members(&tiled["layers"]).iter().filter(|layer| layer["type"] == "tilelayer");
    for (at, cell) in members(&map["cells"]).iter().flat_map(members).enumerate() {
        let id: u64 = layers.clone().map(|layer| layer["data"][at].as_u64().unwrap()).sum();
        assert_eq!(*cell, id - 1);
    }
}

#[test]
fn a_coarse_tile_is_refused_with_a_size_that_works() {
    let folder = Folder::new();
    let err = folder.run(&format!("{LOCKED} --format tiles --tile-size 200"), 2).err;
    let works = err.split("; ").nth(1).unwrap().split(' ').next().unwrap();
    folder.run(&format!("{LOCKED} --format tiles --tile-size {works}"), 0);
    assert!(folder.run("generate cave -o a.tmx --tile-size -1", 2).err.contains("above 0"));
    assert!(folder.run("generate cave -o a.tmx --tile-pixels 0", 2).err.contains("1 to 512"));
}

#[test]
fn the_generated_tile_set_needs_a_place_of_its_own() {
    let folder = Folder::with("map.txt", TYPED);
    assert!(folder.run("export map.txt --format tscn -o -", 2).err.contains("--tile-set"));
    assert!(folder.run("export map.txt -o a.tmx -o a.tiles.png", 2).err.contains("a.tiles.png"));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("map.txt", folder.path("b.tiles.png")).unwrap();
        assert!(folder.run("export map.txt -o b.tmx", 2).err.contains("never overwritten"));
        std::fs::remove_file(folder.path("b.tiles.png")).unwrap();
    }
    assert_eq!((folder.list("."), folder.read("map.txt")), (vec!["map.txt".into()], TYPED.into()));
}

#[test]
fn a_tile_set_of_ones_own_is_referred_to() {
    let folder = Folder::with("map.txt", TYPED);
    folder.write("own.tsx", "<tileset/>");
    let tiled = "export map.txt -o maps/a.tmj --tile-set own.tsx";
    folder.run(&format!("{tiled} --tile-id floor=4,wall=9 --tile-pixels 32"), 0);
    let map = parsed(&folder, "maps/a.tmj");
    assert_eq!(folder.list("maps"), ["a.tmj"]);
    assert_eq!(map["tilesets"], json!([{"firstgid": 1, "source": "../own.tsx"}]));
    let [floor, walls] = [0, 1].map(|layer| &map["layers"][layer]["data"]);
    assert_eq!([&floor[6], &walls[0], &walls[19], &map["tilewidth"]], [5, 10, 10, 32]);

    let godot = "export map.txt --format tscn --tile-set res://own.tres";
    let scene = folder.run(&format!("{godot} --tile-id floor=2:3:300,wall=1:1"), 0).out;
    assert!(scene.contains(r#"[ext_resource type="TileSet" path="res://own.tres" id="1"]"#));
    assert_eq!(godot_cells(&scene, "FloorLayer")[0], [1, 1, 2, 3, 300, 0]);

    for (line, cause) in [
        (format!("{tiled} --tile-id floor=4"), "`wall` has no id"),
        (format!("{tiled} --tile-id flor=4"), "no tile `flor`"),
        (format!("{tiled} --tile-id floor=4,floor=5"), "two ids"),
        (format!("{tiled} --tile-id floor=-4"), "not a tile's id"),
        (format!("{godot} --tile-id floor=4"), "X:Y"),
        ("export map.txt -o a.tscn --tile-set own.tsx".into(), ".tres"),
        ("export map.txt -o a.tmx --tile-set lost.tsx".into(), "cannot read lost.tsx"),
        ("export map.txt -o own.tsx --format tmx --tile-set own.tsx".into(), "never overwritten"),
    ] {
        assert!(folder.run(&line, 2).err.contains(cause), "{line}");
    }
}
