//! What an output may replace.

use std::fs;

use serde_json::json;

use super::Folder;

const TYPED: &str = "#######\n#<#...#\n#.#.#.#\n#...#>#\n#######\n";

impl Folder {
    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Makes it a new file, as a checkout does, and as editors do that save by renaming.
    fn write_anew(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::remove_file(self.path(name)).unwrap();
        self.write(name, content);
    }

    #[track_caller]
    fn is_silent(&self, line: &str) {
        assert_eq!(self.run(line, 0).err, "", "dg {line}");
    }

    /// The line is refused with those words and changes no file, until it is forced.
    #[track_caller]
    fn spares(&self, name: &str, line: &str, words: &str) {
        let all = || self.list(".").iter().map(|name| self.bytes(name)).collect::<Vec<_>>();
        let (before, old) = (all(), self.bytes(name));
        let err = self.run(line, 2).err;
        assert!(err.contains(words) && err.contains("--force"), "dg {line}\n{err}");
        assert!(all() == before, "dg {line}");
        self.is_silent(&format!("{line} --force"));
        assert!(self.bytes(name) != old, "dg {line}");
    }
}

fn painted(width: u32, height: u32, gray: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = [gray; 3].repeat((width * height) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn size(image: &[u8]) -> (u32, u32) {
    png::Decoder::new(std::io::Cursor::new(image)).read_header_info().unwrap().size()
}

#[test]
fn a_file_of_the_users_is_spared() {
    let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g/></svg>"#;
    for (name, content, words) in [
        ("a.ron", b"maze(cols: 3)".to_vec(), "holds a spec"),
        ("a.json", br#"{"maze": {}}"#.into(), "holds a spec"),
        ("a.ron", b"maze(cols: ".into(), "does not know"),
        ("a.json", br#"{"format": "dg-tiles", "version": 99}"#.into(), "does not know"),
        ("a.txt", TYPED.into(), "does not know"),
        ("a.svg", drawing.into(), "does not know"),
        ("a.png", painted(8, 8, 255), "does not know"),
        ("a.tmx", b"<map/>".into(), "does not know"),
        ("a.tscn", b"[gd_scene format=3]".into(), "does not know"),
        ("a.hex", b":00000001FF\n".into(), "does not know"),
    ] {
        for path in [name, &format!("new/../{name}")] {
            let line = format!("generate maze --seed 1 -o b.svg -o {path}");
            Folder::with(name, &content).spares(name, &line, words);
        }
    }
    for name in ["a.csv", "a.html"] {
        Folder::with(name, "mine").spares(name, &format!("sweep --seeds 0..1 -o {name}"), "know");
    }
    Folder::with("a.json", "").is_silent("generate maze --seed 1 -o a.json");
}

#[test]
fn our_own_outputs_are_replaced_in_silence_and_so_are_their_copies() {
    let all = "json ron svg png txt dd2vtt glb tmx tmj tscn ldtk";
    for (spec, extensions) in [
        ("--rooms 4", format!("{all} dot")),
        ("maze --set cols=8 --set rows=8", format!("{all} hex")),
        ("wfc-dungeon --set width=16 --set height=16", all.into()),
        ("--rooms 4 --theme player", all.replace("json ron", "dot")),
        ("--rooms 4 --theme plan", "svg png".into()),
        ("maze --set cols=5 --theme plan", "svg png".into()),
        ("wfc --theme plan", "svg png".into()),
        ("cave --format geometry", "json".into()),
        ("cave --format tiles", "json".into()),
    ] {
        let folder = Folder::new();
        let outputs: String = extensions.split(' ').map(|end| format!(" -o a.{end}")).collect();
        for seed in 1..=3 {
            folder.is_silent(&format!("generate {spec} --seed {seed} {outputs}"));
            folder.is_silent(&format!("sweep maze --seeds 0..{seed} -o s.csv -o s.html"));
            for name in folder.list(".").iter().filter(|_| seed == 2) {
                folder.write_anew(name, folder.bytes(name));
            }
        }
        assert!(folder.list(".").iter().all(|name| ["a.", "s."].contains(&&name[..2])));
    }
}

#[cfg(unix)]
#[test]
fn a_seal_tells_our_output_of_any_size_from_one_that_was_edited() {
    let folder = Folder::with("probe", "");
    if xattr::set(folder.path("probe"), "user.probe", b"1").is_err() {
        return eprintln!("this file system keeps no extended attributes");
    }
    for spec in ["maze", "cave", "wfc"] {
        folder.is_silent(&format!("generate {spec} --seed 1 -o a.txt -o a.json"));
    }
    folder.is_silent("sweep maze --seeds 0..1 -o a.csv");
    for name in ["a.txt", "a.json", "a.csv"] {
        folder.write(name, folder.read(name) + "\n");
        let command = if name == "a.csv" { "sweep --seeds 0..1" } else { "generate wfc --seed 1" };
        folder.spares(name, &format!("{command} -o {name}"), "has been changed");
    }
}

#[test]
fn a_map_that_an_editor_has_saved_is_spared() {
    for (name, from, to) in [
        ("a.tmx", "<map ", r#"<map tiledversion="1.11" "#),
        ("a.ldtk", r#""app":"dg""#, r#""app":"LDtk""#),
        ("a.tscn", "format=3", r#"format=3 uid="uid://b1""#),
    ] {
        let folder = Folder::new();
        folder.is_silent(&format!("generate maze --seed 1 -o {name}"));
        folder.write_anew(name, folder.read(name).replacen(from, to, 1));
        folder.spares(name, &format!("generate maze --seed 2 -o {name}"), "does not know");
    }
}

#[test]
fn a_stored_map_is_not_replaced_by_an_export() {
    let folder = Folder::new();
    folder.is_silent("generate maze --seed 1 -o a.json");
    folder.spares("a.json", "generate maze --seed 1 --format geometry -o a.json", "a stored map");
}

#[test]
fn a_games_fields_are_not_lost_with_their_map() {
    let folder = Folder::new();
    folder.is_silent("generate --rooms 4 --seed 1 -o a.json");
    let mut map = folder.parsed("a.json");
    map["nodes"][1]["x_monster"] = json!("orc");
    folder.write_anew("a.json", map.to_string());
    folder.is_silent("export a.json -o b.ron -o b.json");
    map["nodes"][1]["x_monster"] = json!("elf");
    folder.write("a.json", map.to_string());
    folder.is_silent("export a.json -o b.ron");
    folder.spares("a.json", "export b.json -o a.json", "`x_monster`");
    for name in ["a.json", "b.ron"] {
        folder.spares(name, &format!("generate --rooms 4 --seed 1 -o {name}"), "`x_monster`");
    }
}

#[test]
fn a_format_must_go_with_the_extension() {
    let folder = Folder::new();
    for (format, name) in [
        ("geometry", "a.PNG"),
        ("ron", "a.json"),
        ("png", "a.jpg"),
        ("png", "a.txt"),
        ("json", "a.html"),
    ] {
        let line = format!("generate maze --seed 1 --format {format} -o {name}");
        assert!(folder.run(&line, 2).err.contains("--force") && !folder.path(name).exists());
        folder.is_silent(&format!("{line} --force"));
    }
    for (format, name) in [
        ("tmj", "b.json"),
        ("hex", "b.txt"),
        ("json", "b.level"),
        ("svg", "b"),
        ("svg", "b.html"),
        ("ron", "c.txt"),
    ] {
        folder.is_silent(&format!("generate maze --seed 1 --format {format} -o {name}"));
    }
    folder.is_silent("generate --rooms 4 --seed 1 --format dot -o d.txt");
}

#[test]
fn a_repainted_tile_set_is_kept_and_the_map_is_written() {
    let folder = Folder::new();
    folder.is_silent("generate maze --seed 1 -o k.tmx");
    let (old, (width, height)) = (folder.read("k.tmx"), size(&folder.bytes("k.tiles.png")));
    folder.write("k.tiles.png", painted(width, height, 9));
    assert!(folder.run("generate maze --seed 2 -o k.tmx", 0).err.contains("is kept"));
    assert!(
        folder.bytes("k.tiles.png") == painted(width, height, 9) && folder.read("k.tmx") != old
    );

    folder.write("k.tiles.png", painted(2 * width, 2 * height, 9));
    folder.run("generate maze --seed 2 -o k.tmx --tile-pixels 32", 0);
    folder.spares("k.tiles.png", "generate maze --seed 2 -o k.tmx", "--tile-pixels 32 fits");
    folder.spares("k.tiles.png", "generate maze --seed 2 -o k.tiles.png", "a map's tile set");
}

#[test]
fn a_tile_set_is_not_resized_under_another_map() {
    let folder = Folder::new();
    folder.is_silent("generate maze --seed 1 -o k.tmx");
    folder.is_silent("generate maze --seed 1 -o k.tmx --tile-pixels 8");
    folder.is_silent("generate maze --seed 2 -o k.tscn --tile-pixels 8");
    folder.is_silent("generate maze --seed 1 -o k.tmx -o k.tscn");
    folder.spares(
        "k.tiles.png",
        "generate maze --seed 1 -o k.tscn --tile-pixels 32",
        "k.tmx relies",
    );
    fs::rename(folder.path("k.tmx"), folder.path("old.tmx")).unwrap();
    folder.spares("k.tiles.png", "generate maze --seed 1 -o k.tscn", "old.tmx relies");
}

/// Its tile set as release 0.1 wrote it.
fn without_a_sign(map: &dg_kit::Map) -> Vec<u8> {
    let image = map.tile_set_png(&dg_kit::ExportOptions::default()).unwrap();
    dg_kit::dg_export::tile_set_sign::unsigned(&image).unwrap()
}

#[test]
fn an_untouched_tile_set_without_a_sign_is_ours() {
    let folder = Folder::new();
    folder.is_silent("generate maze --seed 1 -o k.tmx");
    let map = dg_kit::Preset::named("maze").unwrap().spec().generate(1).unwrap();
    let bare = without_a_sign(&map);
    folder.write_anew("k.tiles.png", &bare);
    folder.is_silent("generate maze --seed 2 -o k.tmx --tile-pixels 32");
    assert_eq!(size(&folder.bytes("k.tiles.png")).0, 2 * size(&bare).0);
}

#[test]
fn a_tile_set_without_a_sign_is_not_kept_for_other_tiles() {
    let map = dg_kit::Preset::named("wfc").unwrap().spec().generate(1).unwrap();
    let bare = without_a_sign(&map);
    for spec in ["wfc --set tiles[0].color=#ff0000", "keep"] {
        let line = format!("generate {spec} --seed 1 -o w.tmx");
        Folder::with("w.tiles.png", &bare).spares("w.tiles.png", &line, "cannot tell");
    }
}

#[test]
fn a_stored_map_without_a_seal_is_made_again_to_find_edits() {
    for name in ["a.json", "a.ron"] {
        let folder = Folder::new();
        let again = format!("generate keep --seed 2 -o {name}");
        folder.is_silent(&format!("generate keep --seed 1 -o {name}"));
        let edited = folder.read(name).replace("red key", "Key of Doom");
        folder.write_anew(name, &edited);
        folder.spares(name, &again, "edited");

        folder.write_anew(name, edited.replace('\n', "\r\n"));
        folder.write(&format!("b{name}"), &edited);
        folder.is_silent(&format!("export b{name} -o {name}"));

        folder.write_anew(name, edited.replacen(env!("CARGO_PKG_VERSION"), "0.0.1", 1));
        folder.is_silent(&again);
    }
    let older = Folder::new().run("generate keep --seed 1 --format json", 0).out;
    let older = older.replacen(env!("CARGO_PKG_VERSION"), "0.0.1", 1);
    let folder =
        Folder::with("a.json", older.replacen("\"seed\"", "\"edited\": true, \"seed\"", 1));
    folder.spares("a.json", "generate keep --seed 2 -o a.json", "edited");

    let line = "generate maze --seed a//b --format ron";
    let folder = Folder::with("a.ron", Folder::new().run(line, 0).out);
    folder.is_silent("generate maze --seed 1 -o a.ron");
    folder.write_anew("a.ron", folder.read("a.ron") + "// The best so far.\n");
    folder.spares("a.ron", "generate maze --seed 2 -o a.ron", "has been changed");
}

#[test]
fn every_presets_copied_map_and_text_are_ours() {
    for preset in dg_kit::Preset::ALL {
        let folder = Folder::new();
        let line = |seed| format!("generate {} --seed {seed} -o a.json -o a.txt", preset.name());
        folder.is_silent(&line(1));
        for name in ["a.json", "a.txt"] {
            folder.write_anew(name, folder.bytes(name));
        }
        folder.is_silent(&line(2));
    }
}

#[test]
fn a_copy_is_ours_at_another_size_and_with_other_line_ends() {
    for (old, new, output) in [
        ("campaign", "campaign", "c{floor}.txt"),
        ("cave", "cave --set width=60", "a.txt"),
        ("cave --theme player", "cave --set width=60", "a.txt"),
        ("maze", "maze --set cols=30", "a.txt"),
        ("keep", "keep --theme player", "a.txt"),
        ("maze", "maze", "a.hex"),
        ("maze --theme player", "maze", "a.hex"),
        ("--rooms 4", "--rooms 4", "a.dot"),
    ] {
        let folder = Folder::new();
        folder.is_silent(&format!("generate {old} --seed 1 -o {output}"));
        for name in folder.list(".") {
            folder.write_anew(&name, folder.read(&name).replace('\n', "\r\n"));
        }
        folder.is_silent(&format!("generate {new} --seed 2 -o {output}"));
    }
}

#[test]
fn a_text_that_may_have_been_typed_is_spared() {
    let text = |spec| Folder::new().run(&format!("generate {spec} --seed 1 --format txt"), 0).out;
    for (old, spec) in [
        (text("maze").replacen('.', "K", 1), "maze"),
        (text("maze").replacen('.', "k", 1), "maze"),
        (text("keep").replacen('.', "T", 1), "keep"),
        (text("wfc").replacen('.', "<", 1), "wfc"),
        (text("wfc") + "\nmy notes\n", "wfc"),
        (text("cave").replace('<', ".").replacen('.', "<", 1), "cave --set width=60"),
        (TYPED.into(), "maze --set cols=3 --set rows=2"),
        (TYPED.into(), "keep"),
    ] {
        let line = format!("generate {spec} --seed 2 -o a.txt");
        Folder::with("a.txt", old).spares("a.txt", &line, "does not know");
    }
}

#[test]
fn a_graph_that_was_drawn_or_edited_is_spared() {
    let line = "generate --seed 2 -o a.dot";
    Folder::with("a.dot", "digraph { a -> b }").spares("a.dot", line, "did not write");
    let exported = Folder::new().run("generate --seed 1 --format dot", 0).out;
    for edited in [exported.replacen("}", "n0 -> cellar }", 1), exported + "// to do\n"] {
        Folder::with("a.dot", edited).spares("a.dot", line, "edited since");
    }
}

#[test]
fn a_players_text_is_valid() {
    for (spec, name) in [("keep", "a.txt"), ("campaign", "a.txt"), ("maze", "a.hex")] {
        let folder = Folder::new();
        folder.is_silent(&format!("generate {spec} --seed 1 --theme player -o {name}"));
        folder.run(&format!("validate {name}"), 0);
    }
}

#[test]
fn a_stored_map_is_no_players_file() {
    let folder = Folder::new();
    let err = folder.run("generate --seed 1 --theme player -o a.txt -o a.ron", 2).err;
    assert!(err.contains("holds everything") && folder.list(".").is_empty());
    folder.is_silent("generate --seed 1 --theme player -o a.txt");
    assert!(folder.run("generate --seed 1 --theme plan -o b.txt", 0).err.contains("warning"));
}
