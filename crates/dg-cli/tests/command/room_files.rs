//! Hand-made rooms in files, and their art.

use std::fs;
use std::path::Path;

use crate::Folder;

/// With the example in `game/`.
fn example() -> Folder {
    let (folder, example) =
        (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/handmade"));
    for inner in ["", "rooms"] {
        fs::create_dir(folder.path("game").join(inner)).unwrap();
        let files = fs::read_dir(example.join(inner)).unwrap().map(Result::unwrap);
        for file in files.filter(|file| file.path().is_file()) {
            fs::copy(file.path(), folder.path("game").join(inner).join(file.file_name())).unwrap();
        }
    }
    folder
}

#[test]
fn the_example_has_one_tile_set_and_a_stored_map_exports_the_same() {
    let folder = example();
    let tiles = "--tile-set game/stone.tsx --tile-id floor=0,corridor=3,wall=4,door=5,lock=6";
    folder.run(
        &format!(
            "generate game/castle.ron --seed 1 -o game/a.json -o out/a.tmx -o out/a.tmj {tiles}"
        ),
        0,
    );
    let map = folder.read("out/a.tmx");
    assert_eq!(map.matches("<tileset").count(), 1);
    assert!(map.contains(r#"source="../game/stone.tsx""#) && map.contains(r#"name="Decor""#));
    assert_eq!(folder.parsed("out/a.tmj")["tilesets"][0]["image"], "../game/stone.png");
    assert_eq!(folder.run(&format!("export game/a.json -o out/b.tmx {tiles}"), 0).err, "");
    assert_eq!(folder.read("out/b.tmx"), map);
}

#[test]
fn a_room_that_has_gone_or_changed_is_named() {
    let folder = example();
    folder.run("generate game/castle.ron --seed 1 -o a.json", 0);
    let gone = folder.run("export a.json -o a.tmx", 2).err;
    assert!(gone.contains("rooms/cell.tmx") && gone.contains("--art-folder"), "{gone}");
    assert!(!gone.contains("\\n"), "{gone}");
    folder.run("export a.json -o plain.tmx --no-art", 0);
    assert!(!folder.read("plain.tmx").contains("Decor"));

    let (export, cell) =
        ("export a.json -o a.tmx --art-folder game", folder.read("game/rooms/cell.tmx"));
    let utf16 = "\u{feff}"
        .encode_utf16()
        .chain(cell.replace('\n', "\r\n").encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    folder.write("game/rooms/cell.tmx", utf16);
    assert_eq!(folder.run(export, 0).err, "");
    folder.write("game/rooms/cell.tmx", cell.replace("5,5,5,5,5", "5,5,5,5,11"));
    assert!(folder.run(export, 0).err.contains("warning: rooms/cell.tmx has changed"));
    folder.write("game/rooms/cell.tmx", cell.replacen("5,0,0,0,5", "5,5,0,0,5", 1));
    let changed = folder.run(export, 2).err;
    assert!(changed.contains("has changed since the map was stored, in its walls"), "{changed}");
    assert!(changed.contains("generate the map again") && changed.contains("--no-art"));
    assert!(!changed.contains("\\n") && !changed.contains("--art-folder"), "{changed}");
}

#[test]
fn a_campaign_that_mixes_layouts_has_the_rooms_squares_as_tiles_on_every_floor() {
    let folder = example();
    let floors = r#"(layout: grown, templates: [(file: "rooms")]), (grid: (cols: 4))"#;
    folder.write("game/mixed.ron", format!("campaign(floors: [{floors}])"));
    folder.run("generate game/mixed.ron --seed 1 -o {floor}.tmx", 0);
    assert!(folder.read("0.tmx").contains("Decor"));
    for floor in ["0.tmx", "1.tmx"] {
        assert!(folder.read(floor).contains(r#"name="tile_size" type="float" value="32"#));
    }
}

#[test]
fn an_export_among_the_rooms_is_no_room() {
    let folder = example();
    let before = folder.run("rules game/castle.ron", 0).out;
    folder.run("generate game/castle.ron --seed 1 -o game/rooms/a.tmx -o game/rooms/b.ldtk", 0);
    assert_eq!(folder.run("rules game/castle.ron", 0).out, before);
}

#[test]
fn set_names_a_file_and_no_room_is_overwritten() {
    let folder = example();
    let set = "generate handmade --seed 1 --set templates[0].file=game/rooms/cell.tmx";
    let map = folder.json(&format!("{set} --format json"), 0);
    assert_eq!(map["spec"]["dungeon"]["templates"][0]["source"]["file"], "game/rooms/cell.tmx");
    let refusal = folder.run(&format!("{set} -o game/rooms/cell.tmx --force"), 2).err;
    assert!(refusal.contains("never overwritten"), "{refusal}");
}
