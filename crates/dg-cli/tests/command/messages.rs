//! What the commands say.

use super::Folder;

/// Clears the screen in two ways, and forges a line.
const HOSTILE: &str = "a\x1b[2J\u{9b}2J\x07\r\nforged";

#[cfg(unix)]
#[test]
fn no_control_character_of_the_users_is_printed() {
    let folder = Folder::new();
    let quoted = serde_json::to_string(HOSTILE).unwrap();
    let tile = |name: &str, socket: &str| {
        format!(r#"{{"name": {name}, "sockets": [{socket}, "a", "a", "a"]}}"#)
    };
    let tiles = [tile(r#""b""#, r#""a""#), tile(&quoted, &quoted)].join(",");
    folder.write(
        "tiles.json",
        format!(r#"{{"wfc": {{"width": 3, "height": 3, "tiles": [{tiles}]}}}}"#),
    );
    folder.write("key.json", format!(r#"{{"maze": {{{quoted}: 1}}}}"#));
    folder.write(&format!("{HOSTILE}.txt"), "#<#>#");
    folder.write(&format!("{HOSTILE}.ron"), "maze(colz: 1)");
    folder.run("generate keep --seed 1 -o keep.json", 0);
    folder.write("keep.json", folder.read("keep.json").replace("\"red key\"", &quoted));
    for line in [
        "@",
        "generate --@",
        "generate @",
        "generate @.ron",
        "generate @.json",
        "generate key.json",
        "generate --format @",
        "generate --seeds @",
        "generate --set @",
        "generate --set @=1",
        "generate --set grid.cols=@",
        "generate --set network.proximity=@",
        "generate maze --set label=@",
        "generate wfc-dungeon --set sample.image=@",
        "generate rooms --set count=900 --seed @",
        "generate maze --seed @",
        "generate maze -o @",
        "generate maze -o a.@",
        "generate maze -o @.txt",
        "generate maze -o a.tmx --tile-set @",
        "generate maze -o a.tmx --tile-set res://@",
        "generate maze -o a.tscn --tile-set res://a.tres --tile-id @=1:1",
        "generate tiles.json --seed 1",
        "rules tiles.json",
        "presets @",
        "validate @.txt @.ron @.json keep.json",
        "validate @.txt --walls @",
        "validate keep.json --walls @",
        "solve @.txt",
        "solve keep.json",
        "export keep.json",
        "stats @.txt --metrics @",
        "sweep --where @",
        "sweep --plot @",
        "sweep -o @",
        "sweep tiles.json --seeds 0..2",
        "sweep --seeds 0..1 --set grid.cols=1 --set content.tags[0].name=@ --set content.tags[0].count=9",
        "sweep --seeds 0..1 --set grid.cols=1 --set content.tags[0].name=@ --set content.tags[0].count=9 --json",
    ] {
        let words = line.split(' ').map(|word| word.replace('@', HOSTILE));
        let output = folder.command("").args(words).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_raw =
            |line: &str| line.contains(char::is_control) || line.trim().starts_with("forged");
        assert!(!text.is_empty() && !text.split('\n').any(is_raw), "dg {line}\n{text:?}");
    }
}

#[test]
fn a_tile_field_without_effect_is_pointed_out() {
    let err = Folder::new().run("generate cave --seed 1 --set passes=0 --set birth=6", 0).err;
    assert_eq!(err, "warning: birth has no effect unless passes is above 0\n");
    for kind in ["walk", "rooms", "bsp", "cave", "hybrid", "maze", "pacman"] {
        assert_eq!(Folder::new().run(&format!("generate {kind} --seed 1"), 0).err, "");
    }
}
