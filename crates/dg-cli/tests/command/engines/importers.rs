//! What other people's programs need of our files.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{LOCKED, OWN_TILE_SET, TYPED, godot_cells, members, property};
use crate::Folder;

#[test]
fn objects_suit_pytmx_and_yati() {
    let folder = Folder::new();
    folder.run(&format!("{LOCKED} -o map.tmj"), 0);
    let map = folder.parsed("map.tmj");
    for object in members(&map["layers"][3]["objects"]) {
        assert_eq!(property(object, "godot_node_type"), "area");
        let mut names =
            members(&object["properties"]).iter().map(|one| one["name"].as_str().unwrap());
        assert!(names.all(|name| object.get(name).is_none()), "{object}");
    }
    for tile in members(&map["tilesets"][0]["tiles"]) {
        let width = &tile["objectgroup"]["objects"][0]["width"];
        assert_eq!(width == 16, property(tile, "solid") == true);
    }
}

#[test]
fn a_lock_without_an_id_is_a_wall_until_it_is_erased() {
    let folder = Folder::with("own.tsx", OWN_TILE_SET);
    folder.run(&format!("{LOCKED} --format tiles -o tiles.json"), 0);
    folder.run(&format!("{LOCKED} -o a.tmj --tile-set own.tsx --tile-id floor=4,wall=9,door=2"), 0);
    folder.run(
        &format!("{LOCKED} -o a.tscn --tile-set res://a.tres --tile-id floor=4:0,wall=9:0"),
        0,
    );
    let (grid, tiled, scene) =
        (folder.parsed("tiles.json"), folder.parsed("a.tmj"), folder.read("a.tscn"));
    let locks = tiles_of_locks(&grid);
    assert!(!locks.is_empty());
    for [x, y] in locks {
        let at = y * grid["width"].as_u64().unwrap() as usize + x;
        assert_eq!([0, 2].map(|layer| &tiled["layers"][layer]["data"][at]), [5, 10]);
        assert!(godot_cells(&scene, "DoorsLayer").contains(&vec![x as u16, y as u16, 0, 9, 0, 0]));
    }
}

fn tiles_of_locks(grid: &Value) -> BTreeSet<[usize; 2]> {
    let locks = members(&grid["doors"]).iter().filter(|door| door["locked"] == true);
    locks
        .flat_map(|door| members(&door["tiles"]))
        .map(|tile| serde_json::from_value(tile.clone()).unwrap())
        .collect()
}

/// The tiles that a navigation mesh covers.
fn navigable(scene: &str, id: &str) -> Vec<[usize; 2]> {
    let mesh = scene.split_once(&format!("\"NavigationPolygon\" id=\"{id}\"]\n")).unwrap().1;
    let lists = mesh.split("\n\n").next().unwrap().split(['(', ')']).skip(1).step_by(2);
    let mut lists =
        lists.map(|list| list.split(", ").map(|n| n.parse().unwrap()).collect::<Vec<usize>>());
    let vertices = lists.next().unwrap();
    let tile = |square: Vec<usize>| {
        let corners: Vec<_> =
            square.iter().map(|at| [0, 1].map(|n| vertices[2 * at + n])).collect();
        let [x, y] = corners[0];
        assert_eq!(corners, [[x, y], [x + 16, y], [x + 16, y + 16], [x, y + 16]]);
        [x / 16, y / 16]
    };
    lists.map(tile).collect()
}

#[test]
fn godot_navigates_the_floor_and_each_lock_apart() {
    let folder = Folder::new();
    let grid = folder.json(&format!("{LOCKED} --format tiles"), 0);
    folder.run(&format!("{LOCKED} -o a.tscn"), 0);
    let scene = folder.read("a.tscn");
    let mut covered = navigable(&scene, "Navigation");
    assert!(tiles_of_locks(&grid).iter().all(|tile| !covered.contains(tile)));
    for door in members(&grid["doors"]).iter().filter(|door| door["locked"] == true) {
        let name = format!("Lock{}", door["id"]);
        covered.extend(navigable(&scene, &name));
        let node = scene.split_once(&format!("\"{name}\" type=\"NavigationRegion2D\"")).unwrap().1;
        assert!(node.split("\n\n").next().unwrap().ends_with("\nenabled = false"));
    }
    covered.sort_by_key(|&[x, y]| (y, x));
    let rows = members(&grid["rows"]).iter().map(|row| row.as_str().unwrap()).enumerate();
    assert!(rows.flat_map(|(y, row)| row.match_indices('.').map(move |(x, _)| [x, y])).eq(covered));

    let occludes =
        [0, 1, 2, 3, 4, 5].map(|x| scene.contains(&format!("{x}:0/0/occlusion_layer_0")));
    assert_eq!(occludes, [false, true, true, false, false, true]);
    assert!(
        scene.contains(&format!("load_steps={} ", scene.matches("_resource type").count() + 1))
    );
}

#[test]
fn a_tile_set_is_embedded_with_paths_from_the_maps_folder() {
    let folder = Folder::with("map.txt", TYPED);
    let tile = r#"<tile id="1"><properties>
        <property name="sound" type="file" value="../step.ogg"/>
        <property name="7">a &lt;
b</property></properties></tile></tileset>"#;
    let as_saved = OWN_TILE_SET.replace("</tileset>", tile).replace('\n', "\r\n");
    std::fs::create_dir(folder.path("art")).unwrap();
    folder.write("art/own.tsx", format!("\u{feff}<?xml version=\"1.0\"?>\r\n{as_saved}"));
    folder.run("export map.txt --tile-set art/own.tsx -o maps/a.tmj -o maps/a.tmx", 0);
    let set = folder.parsed("maps/a.tmj")["tilesets"][0].take();
    let tile = &set["tiles"][0];
    let found = json!([set["image"], property(tile, "sound"), property(tile, "7")]);
    assert_eq!(found, json!(["../art/own.png", "../step.ogg", "a <\nb"]));
    assert!(
        folder.read("maps/a.tmx").contains(r#"<tileset firstgid="1" source="../art/own.tsx"/>"#)
    );

    folder.write("maps/own.tsj", set.to_string());
    folder.run("export map.txt --tile-set maps/own.tsj -o b.tmj -o b.tmx", 0);
    assert_eq!(folder.parsed("b.tmj")["tilesets"][0]["image"], "art/own.png");
    assert!(folder.read("b.tmx").contains(r#"source="art/own.png""#));
}

#[test]
fn a_damaged_tile_set_is_refused_with_the_cause() {
    let folder = Folder::with("map.txt", TYPED);
    for (name, content, cause) in [
        ("a.tsx", "", "no image"),
        ("a.tsx", "<map tilewidth=\"8\" tileheight=\"8\"/>", "no image"),
        ("a.tsx", OWN_TILE_SET.trim_end_matches("</tileset>"), "line 3"),
        ("a.tsx", &"<tile>".repeat(100_000), "deep"),
        ("a.tsj", "[]", "no image"),
        ("a.tsj", "{\"image\":", "line 1"),
    ] {
        folder.write(name, content);
        let err = folder.run(&format!("export map.txt -o a.tmj --tile-set {name}"), 2).err;
        assert!(err.contains(name) && err.contains(cause), "{err}");
    }
}
