//! Projects for LDtk, held against the format `tiles`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Folder;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn field<'a>(owner: &'a Value, name: &str) -> &'a Value {
    let fields = list(&owner["fieldInstances"]);
    &fields.iter().find(|field| field["__identifier"] == name).unwrap()["__value"]
}

fn entities<'a>(level: &'a Value, identifier: &str) -> Vec<&'a Value> {
    let all = list(&level["layerInstances"][0]["entityInstances"]);
    all.iter().filter(|entity| entity["__identifier"] == identifier).collect()
}

/// Every object in the file that has that key.
fn having<'a>(value: &'a Value, key: &str) -> Vec<&'a Value> {
    let inner: Vec<_> = match value {
        Value::Array(members) => members.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => return Vec::new(),
    };
    let below = inner.into_iter().flat_map(|it| having(it, key));
    value.get(key).map(|_| value).into_iter().chain(below).collect()
}

/// Ids are unique, and each field has a definition and a value of that type.
fn assert_whole(project: &Value) {
    for key in ["uid", "iid"] {
        let ids: Vec<_> = having(project, key).iter().map(|it| it[key].to_string()).collect();
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len());
    }
    let definitions = having(project, "uid");
    assert!(definitions.iter().all(|it| it["uid"].as_u64() < project["nextUid"].as_u64()));
    for field in having(project, "__value") {
        let definition = definitions.iter().find(|it| it["uid"] == field["defUid"]).unwrap();
        assert_eq!(definition["identifier"], field["__identifier"]);
        let value = &field["__value"];
        let values = match definition["isArray"] == true {
            true => list(value),
            false if value.is_null() && definition["canBeNull"] == true => &[],
            false => std::slice::from_ref(value),
        };
        let fits = match definition["type"].as_str().unwrap() {
            "F_Int" => Value::is_i64,
            "F_Float" => Value::is_number,
            "F_Bool" => Value::is_boolean,
            "F_String" => Value::is_string,
            _ => Value::is_object,
        };
        assert!(values.iter().all(fits), "{field}");
    }
}

fn assert_same(level: &Value, tiles: &Value) {
    let (terrain, names) = (&level["layerInstances"][1], field(level, "tile_names"));
    assert_eq!([&terrain["__cWid"], &terrain["__cHei"]], [&tiles["width"], &tiles["height"]]);
    // A WFC map has tiles of its own, and names their turns as in `face@90`.
    let solid = ["wall", "rock", "face", "spur", "divide", "stub", "pillar"];
    let is_wall = |cell: &Value| {
        let name = names[cell.as_u64().unwrap() as usize - 1].as_str().unwrap();
        solid.contains(&name.split('@').next().unwrap())
    };
    let cells = list(&terrain["intGridCsv"]).iter();
    let found: String = cells.map(|cell| if is_wall(cell) { '#' } else { '.' }).collect();
    assert_eq!(found, String::from_iter(list(&tiles["rows"]).iter().filter_map(Value::as_str)));
    assert_eq!(entities(level, "Start")[0]["__grid"], tiles["start"]);
    for class in ["Room", "Door", "Item", "Shaft", "Prop", "Marker"] {
        let (entities, records) =
            (entities(level, class), list(&tiles[class.to_lowercase() + "s"]));
        assert_eq!(entities.len(), records.len());
        for (entity, record) in entities.into_iter().zip(records) {
            for (name, value) in record.as_object().unwrap() {
                match name.as_str() {
                    "tile" => assert_eq!(entity["__grid"], *value),
                    "tiles" | "spawn_points" => {
                        let points = list(value).iter().map(|at| json!({"cx": at[0], "cy": at[1]}));
                        assert_eq!(*field(entity, name), Value::from_iter(points));
                    }
                    "properties" => assert_eq!(*field(entity, name), value.to_string()),
                    "at" => {
                        assert_eq!(entity["px"][0].as_f64(), value[0].as_f64().map(|x| 32.0 * x))
                    }
                    "pose" => {
                        let found =
                            ["pose_y", "pose_turns", "pose_mirror"].map(|it| field(entity, it));
                        let y = 32.0 * value["at"][1].as_f64().unwrap();
                        assert_eq!(json!(found), json!([y, value["turns"], value["mirror"]]));
                    }
                    _ => assert_eq!(field(entity, name), value, "{class} {name}"),
                }
            }
        }
    }
}

#[test]
fn each_floor_is_a_level_with_the_tiles_and_objects_of_the_tile_grid() {
    let marker = json!({"name": "a \"b\"", "column": 1, "row": 1, "properties": {"gold": 5}});
    let rows = ["###+###", "#.....#", "+.#.c.+", "#.....#", "###+###"];
    let template = json!({"name": "cell", "rows": rows, "min": 2, "markers": [marker]});
    let floor = json!({"layout": "grown", "growth": {"columns": 0}, "templates": [template]});
    let campaign = json!({"floors": [floor, floor], "progression": {"keys": 1}});
    let folder = Folder::with("a.json", json!({"campaign": campaign}).to_string());
    for (spec, floors) in [("a.json", 2), ("campaign", 3), ("rooms", 1), ("wfc-dungeon", 1)] {
        folder.run(&format!("generate {spec} --seed 3 -o map.json -o map.ldtk"), 0);
        assert_eq!(folder.run("export map.json --format ldtk", 0).out, folder.read("map.ldtk"));
        let project = folder.parsed("map.ldtk");
        assert_whole(&project);
        assert_eq!(list(&project["levels"]).len(), floors);
        let name = if floors == 1 { "0" } else { "{floor}" };
        folder.run(&format!("export map.json --format tiles -o {name}.json"), 0);
        for (floor, level) in list(&project["levels"]).iter().enumerate() {
            assert_eq!(level["identifier"], format!("Floor_{floor}"));
            assert_same(level, &folder.parsed(&format!("{floor}.json")));
        }
    }
    let players = folder.run("generate a.json --seed 3 --format ldtk --theme player", 0).out;
    assert!(!players.contains("cell") && !players.contains("gold"));
}

#[test]
fn the_tiles_of_a_wfc_map_get_identifiers_that_ldtk_takes() {
    let tiles =
        ["a b", "a_b", "#", "9"].map(|name| json!({"name": name, "sockets": ["x", "x", "x", "x"]}));
    let folder = Folder::with("a.json", json!({"wfc": {"tiles": tiles}}).to_string());
    let project = folder.json("generate a.json --seed 1 --format ldtk", 0);
    assert_whole(&project);
    let values = list(&project["defs"]["layers"][1]["intGridValues"]).iter();
    let identifiers: Vec<_> = values.map(|value| &value["identifier"]).collect();
    assert_eq!(json!(identifiers), json!(["a_b", "a_b_2", "tile_3", "tile_4"]));
    assert_eq!(*field(&project["levels"][0], "tile_names"), json!(["a b", "a_b", "#", "9"]));
}
