//! Tiles, Tiled and Godot.

mod importers;
mod players;
mod things;

use serde_json::{Value, json};

use crate::Folder;

const LOCKED: &str = "generate --seed 1 --rooms 12 --set progression.keys=2";
const TYPED: &str = "#####\n#<.>#\n#####\n#####\n";
const OWN_TILE_SET: &str = r#"<tileset name="own" tilewidth="32" tileheight="32" tilecount="16" columns="4">
 <image source="own.png" width="128" height="128"/>
</tileset>"#;

fn members(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn property<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = members(&object["properties"]).iter().find(|property| property["name"] == name);
    found.map_or(&Value::Null, |property| &property["value"])
}

/// The x, y, source, column, row and alternative of each cell of a layer.
pub(crate) fn godot_cells(scene: &str, layer: &str) -> Vec<Vec<u16>> {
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
    let (tmx, tmj) = (folder.read("out/a.tmx"), folder.parsed("out/a.tmj"));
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
    let [map, tiled, grid] = ["map.json", "map.tmj", "tiles.json"].map(|name| folder.parsed(name));
    let (objects, scene) = (members(&tiled["layers"][3]["objects"]), folder.read("map.tscn"));
    let of = |class| objects.iter().filter(move |object| object["type"] == class);
    let index = |value: &Value| value.as_u64().unwrap() as usize;

    assert_eq!(of("room").count(), 12);
    for room in of("room") {
        assert_eq!(*property(room, "role"), map["nodes"][index(property(room, "dg_id"))]["role"]);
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
    let (mut map, name) = (folder.parsed("map.json"), "é\"/><a>&\\\n[node]\u{1}");
    map["items"][0]["name"] = name.into();
    folder.write("map.json", map.to_string());
    folder.run("export map.json -o a&b.tmx -o a.tmj -o a.tscn", 0);
    let tmx = folder.read("a&b.tmx");
    assert!(tmx.contains(r#"name="é&quot;/&gt;&lt;a&gt;&amp;\&#10;[node]\u{1}""#), "{tmx}");
    assert!(tmx.contains(r#"source="a&amp;b.tiles.png""#));
    #[cfg(unix)]
    {
        folder.run("export map.json -o http:a.tmj", 0);
        assert_eq!(folder.parsed("http:a.tmj")["tilesets"][0]["image"], "./http:a.tiles.png");
    }
    assert!(folder.read("a.tscn").contains(r#"metadata/name = "é\"/><a>&\\\u000a[node]\u0001""#));
    let tiled = folder.parsed("a.tmj");
    assert!(members(&tiled["layers"][3]["objects"]).iter().any(|object| object["name"] == name));
}

#[test]
fn a_campaign_takes_a_file_for_each_floor() {
    let folder = Folder::new();
    assert!(folder.run("generate campaign --seed 1 -o all.tmx", 2).err.contains("{floor}"));
    assert!(folder.list(".").is_empty());
    folder.run("generate campaign --seed 1 --format tiles -o {floor}.json", 0);
    let frame = |name| ["origin", "width", "height"].map(|field| folder.parsed(name)[field].take());
    assert_eq!(["1.json", "2.json"].map(frame), [frame("0.json"), frame("0.json")]);
    let stairs = |name| {
        let shafts = folder.parsed(name)["shafts"].take();
        let stairs = members(&shafts).iter().filter(|shaft| shaft["kind"] == "stairs");
        stairs.map(|shaft| shaft["to_floor"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(["0.json", "1.json", "2.json"].map(stairs), [vec![1], vec![0, 2], vec![1]]);
}

#[test]
fn a_wfc_map_keeps_its_own_tiles() {
    let folder = Folder::new();
    folder.run("generate wfc --seed 1 -o map.json -o map.tmj", 0);
    let (map, tiled) = (folder.parsed("map.json"), folder.parsed("map.tmj"));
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
    for size in ["0.3", "1e-30"] {
        let err = folder.run(&format!("generate --seed 1 -o a.tmx --tile-size {size}"), 2).err;
        assert!(err.contains("16777216 in all"), "{err}");
    }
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
fn a_tile_set_of_ones_own_is_used() {
    let folder = Folder::with("map.txt", TYPED);
    folder.write("own.tsx", OWN_TILE_SET);
    let tiled = "export map.txt -o maps/a.tmj --tile-set own.tsx";
    folder.run(&format!("{tiled} --tile-id floor=4,wall=9"), 0);
    let map = folder.parsed("maps/a.tmj");
    assert_eq!(folder.list("maps"), ["a.tmj"]);
    assert_eq!(map["tilesets"][0]["image"], "../own.png");
    let [floor, walls] = [0, 1].map(|layer| &map["layers"][layer]["data"]);
    assert_eq!([&floor[6], &walls[0], &walls[19], &map["tilewidth"]], [5, 10, 10, 32]);

    let godot = "export map.txt --format tscn --tile-set res://own.tres";
    let scene = folder.run(&format!("{godot} --tile-id floor=2:3:300,wall=1:1"), 0).out;
    assert!(scene.contains(r#"[ext_resource type="TileSet" path="res://own.tres" id="1"]"#));
    assert_eq!(godot_cells(&scene, "FloorLayer")[0], [1, 1, 2, 3, 300, 0]);

    for (line, cause) in [
        (format!("{tiled} --tile-id floor=4"), "`wall` has no id"),
        (format!("{tiled} --tile-id floor=4,wall=16"), "has no tile 16"),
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

#[test]
fn a_tile_with_a_comma_in_its_name_can_be_given_an_id() {
    let spec = r#"wfc(width: 3, height: 1, pins: [(tile: ",")],
        tiles: [(name: ","), (name: "x=1,y=2")], adjacent: [(a: ",", b: "x=1,y=2")])"#;
    let folder = Folder::with("a.ron", spec);
    let line = "generate a.ron --seed 1 --format tscn --tile-set res://own.tres --tile-id";
    let scene = folder.run(&format!(r"{line} \,=4:0,x=1\,y=2=7:0"), 0).out;
    assert!(godot_cells(&scene, "FloorLayer").iter().map(|cell| cell[3]).eq([4, 7, 4]));
    assert!(folder.run(&format!("{line} ,=4:0"), 2).err.contains(r"as \,"));
}

fn point(value: &Value) -> [f64; 2] {
    [(0, "x"), (1, "y")].map(|(at, name)| value.get(at).unwrap_or(&value[name]).as_f64().unwrap())
}

/// The numbers of the first property of that name below a node.
fn godot_numbers(scene: &str, node: &str, property: &str) -> Vec<f64> {
    let node = scene.split_once(&format!("[node name=\"{node}\"")).unwrap().1;
    let value = node.split_once(&format!("\n{property} = ")).unwrap().1;
    value.split(['(', ')']).nth(1).unwrap().split(", ").map(|n| n.parse().unwrap()).collect()
}

/// Where each format puts the middle of the start, in the map's pixels, and the grid's origin.
fn starts(folder: &Folder) -> (Vec<(&'static str, [f64; 2])>, [f64; 2]) {
    let name = |extension| format!("0.{extension}");
    let [shape, grid, tiled, table] =
        ["geometry", "tiles", "tmj", "uvtt"].map(|extension| folder.parsed(&name(extension)));
    let (origin, size) = (point(&grid["origin"]), grid["tile_size"].as_f64().unwrap());
    let placed =
        |origin: [f64; 2], at: [f64; 2], scale: f64| [0, 1].map(|n| origin[n] + at[n] * scale);
    let middle = |tile: [f64; 2]| placed(origin, tile.map(|n| n + 0.5), size);

    let text = folder.read(&name("txt"));
    let (at, width) = (text.find('<').unwrap(), text.find('\n').unwrap() + 1);
    let objects = members(&members(&tiled["layers"]).last().unwrap()["objects"]);
    let object = objects.iter().find(|object| object["type"] == "start").unwrap();
    let tiled_origin =
        ["origin_x", "origin_y"].map(|name| property(&tiled, name).as_f64().unwrap());
    let marker = godot_numbers(&folder.read(&name("tscn")), "Start", "position");

    let glb = std::fs::read(folder.path(&name("glb"))).unwrap();
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let scene: Value = serde_json::from_slice(&glb[20..20 + length]).unwrap();
    let node =
        |name: &str| members(&scene["nodes"]).iter().find(|node| node["name"] == name).unwrap();
    let metres = [0, 2].map(|n| node("start_0")["translation"][n].as_f64().unwrap());
    let a_metre = node("map")["extras"]["units_per_metre"].as_f64().unwrap();

    // A tabletop has no marker, so its first door stands in: the start is that far from it.
    let (start, door) = (point(&shape["floors"][0]["start"]), &shape["floors"][0]["doors"][0]);
    let (hinge, square) = (point(&door["ends"][0]), table["dg"]["square"].as_f64().unwrap());
    let portal =
        placed(point(&table["dg"]["origin"]), point(&table["portals"][0]["bounds"][0]), square);
    let places = vec![
        ("geometry", start),
        ("tiles", middle(point(&grid["start"]))),
        ("txt", middle([(at % width) as f64, (at / width) as f64])),
        ("tmj", placed(tiled_origin, point(object), 1.0)),
        ("tscn", [marker[0], marker[1]]),
        ("glb", placed([0.0; 2], metres, a_metre)),
        ("uvtt", [0, 1].map(|n| portal[n] + start[n] - hinge[n])),
    ];
    (places, origin)
}

#[test]
fn all_formats_share_one_origin_and_scale() {
    let folder = Folder::new();
    folder.run("generate --seed 1 --set grid.cols=3 --set grid.rows=2 -o map.json", 0);
    let mut map = folder.parsed("map.json");
    // As the floors of a campaign may, the second reaches beyond the origin.
    for (corner, expected) in [([0, 0], [0.0, 0.0]), ([-40, 0], [-48.0, 0.0])] {
        (map["floors"][0]["bounds"][0], map["floors"][0]["bounds"][1]) =
            corner.map(Value::from).into();
        folder.write("map.json", map.to_string());
        folder.run("export map.json -o 0.txt -o 0.tmj -o 0.tscn -o 0.glb -o 0.uvtt", 0);
        for format in ["geometry", "tiles"] {
            folder.run(&format!("export map.json --format {format} -o 0.{format}"), 0);
        }
        let start = map["floors"][0]["start"].as_u64().unwrap() as usize;
        let (center, (places, origin)) = (point(&map["nodes"][start]["center"]), starts(&folder));
        assert_eq!(origin, expected);
        for (format, at) in places {
            // Tiles have their middle up to half a tile away.
            let slack = if ["geometry", "glb", "uvtt"].contains(&format) { 0.01 } else { 8.0 };
            assert!([0, 1].iter().all(|&n| (at[n] - center[n]).abs() <= slack), "{format}: {at:?}");
        }
        let scene = folder.read("0.tscn");
        if expected == [0.0; 2] {
            assert_eq!(point(&folder.parsed("0.uvtt")["dg"]["origin"]), expected);
        } else {
            assert_eq!(godot_numbers(&scene, "WallsLayer", "position"), expected);
        }
    }
}

#[test]
fn a_body_that_a_lock_stops_stands_in_the_doors_area() {
    let folder = Folder::new();
    folder.run(&format!("{LOCKED} -o map.tmj -o map.tscn"), 0);
    let tiled = folder.parsed("map.tmj");
    let objects = members(&tiled["layers"][3]["objects"]);
    let lock = objects.iter().find(|object| property(object, "locked") == true).unwrap();
    let area = godot_numbers(
        &folder.read("map.tscn"),
        &format!("Door{}", property(lock, "dg_id")),
        "polygon",
    );
    assert_eq!(
        area[4..6],
        ["width", "height"].map(|side| lock[side].as_f64().unwrap() / 2.0 + 8.0)
    );
}

#[test]
fn floors_on_different_lattices_line_up() {
    let folder = Folder::new();
    let sets = "--set floors[1].grid.snap=0 --set floors[1].corridors.width=28";
    folder.run(&format!("generate campaign --seed 1 {sets} --format tiles -o {{floor}}.json"), 0);
    let [upper, lower] = ["0.json", "1.json"].map(|name| folder.parsed(name));
    assert_eq!((&upper["origin"], &upper["tile_size"]), (&lower["origin"], &json!(14.0)));
    let shape = folder.json(&format!("generate campaign --seed 1 {sets} --format geometry"), 0);
    assert_eq!([0, 1].map(|floor| shape["floors"][floor]["corridor_width"].clone()), [32.0, 28.0]);
}

#[test]
fn a_seed_whose_map_is_too_large_does_not_stop_the_others() {
    let folder = Folder::new();
    let err = folder.run("generate walk --set width=401 --seeds 0..2 -o {seed}.uvtt", 2).err;
    assert!(err.contains("seed 0: this map is too large") && err.contains("2 of 2"), "{err}");
    // This holds for every seed, so it is told once.
    assert_eq!(
        folder.run("generate campaign --seeds 0..2 -o {seed}.tmx", 2).err.lines().count(),
        1
    );
}

#[test]
fn a_tile_without_an_id_stops_only_the_seeds_that_use_it() {
    let spec = r#"wfc(width: 4, height: 4, tiles: [(name: "a", weight: 20), (name: "b")],
        adjacent: [(a: "a", b: "a"), (a: "a", b: "b"), (a: "b", b: "b")])"#;
    let folder = Folder::with("w.ron", spec);
    folder.write("own.tsx", OWN_TILE_SET);
    let line = "generate w.ron --seeds 0..12 --threads 1 --tile-set own.tsx --tile-id a=1";
    let err = folder.run(&format!("{line} -o out/{{seed}}.tmx"), 2).err;
    let (refused, written) = (err.matches("`b` has no id").count(), folder.list("out").len());
    assert!(refused > 1 && written > 1 && refused + written == 12, "{err}");
}

#[test]
fn an_export_is_not_taken_for_a_misspelt_map() {
    let folder = Folder::new();
    for format in ["tiles", "geometry"] {
        folder.run(&format!("generate cave --seed 1 --format {format} -o out.json"), 0);
        assert!(folder.run("validate out.json", 2).err.contains("is an export"));
    }
}
