//! pytmx and Phaser must find our tiles and objects, with any tile set. And a tile set that we embed
//! must be, to Tiled, the one that the user saved.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::{Value, json};

use super::samples::AWKWARD;
use super::tools::{self, output};
use crate::Result;

/// Presets, with flags.
const MAPS: [&str; 7] = [
    "keep",
    "keep --theme player",
    "campaign",
    "tabletop --set content.props.rocks=3",
    "bsp",
    "cave",
    "wfc",
];
const OWN_TILE_SETS: [&str; 2] = ["art/own.tsx", "art/own.tsj"];

pub(super) fn check() -> Result {
    let folder = tools::place("importers");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    save_tile_sets(&folder)?;
    for (position, map) in MAPS.into_iter().enumerate() {
        let mark = if map == "campaign" { "{floor}" } else { "" };
        export(&folder.join(format!("maps/{position}{mark}")), map, None)?;
    }
    for (position, tile_set) in OWN_TILE_SETS.into_iter().enumerate() {
        let map = folder.join(format!("maps/own-{position}"));
        export(&map, "keep --tile-id floor=2,wall=1", Some(&folder.join(tile_set)))?;
    }
    for entry in fs::read_dir(folder.join("maps"))? {
        let file = entry?.path();
        let mut reader = match file.extension().and_then(|extension| extension.to_str()) {
            Some("tmx") => tools::python("read_with_pytmx.py"),
            Some("tmj") => tools::node("phaser.cjs"),
            _ => continue,
        };
        compare(&file, &mut reader).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    compare_tile_sets(&folder)?;
    eprintln!("pytmx and Phaser read every map, and Tiled finds an embedded tile set whole");
    Ok(())
}

/// One with all that Tiled can put in it, in both formats.
fn save_tile_sets(folder: &Path) -> Result {
    fs::create_dir_all(folder.join("art/images"))?;
    let mut image = png::Encoder::new(fs::File::create(folder.join("art/images/own.png"))?, 20, 20);
    image.set_color(png::ColorType::Grayscale);
    image.write_header()?.write_image_data(&[128; 400])?;
    let [tsx, tsj] = OWN_TILE_SETS.map(|name| folder.join(name));
    fs::write(&tsx, include_str!("own.tsx.xml"))?;
    output(tiled("--export-tileset json").args([tsx, tsj])).map(drop)
}

fn tiled(words: &str) -> Command {
    let mut command = Command::new("tiled");
    command.args(words.split(' ')).env("QT_QPA_PLATFORM", "offscreen");
    command.env("XDG_CONFIG_HOME", tools::place("settings"));
    command
}

fn export(stem: &Path, words: &str, tile_set: Option<&Path>) -> Result {
    let fixed = ["dg", "generate", "--seed", AWKWARD].into_iter().chain(words.split(' '));
    let files = ["tmx", "tmj"].map(|extension| ("-o", stem.with_extension(extension)));
    let files = files.into_iter().chain(tile_set.map(|file| ("--tile-set", file.into())));
    let args = fixed
        .map(Into::into)
        .chain(files.flat_map(|(flag, file)| [flag.into(), file.into_os_string()]));
    if dg_cli::run(args) == ExitCode::SUCCESS {
        Ok(())
    } else {
        Err(format!("cannot write {words}").into())
    }
}

fn parsed(file: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(file)?)?)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> + Clone {
    value.as_array().into_iter().flatten()
}

fn compare(file: &Path, reader: &mut Command) -> Result {
    let found: Value = serde_json::from_slice(&output(reader.arg(file))?)?;
    let map = parsed(&file.with_extension("tmj"))?;
    let layers: Vec<_> = list(&map["layers"]).filter_map(|layer| layer.get("data")).collect();
    let objects = list(&map["layers"]).flat_map(|layer| list(&layer["objects"])).map(|object| {
        let id = list(&object["properties"]).find(|property| property["name"] == "dg_id");
        json!([object["type"], object["name"], id.map(|id| &id["value"])])
    });
    let used: BTreeSet<_> =
        layers.iter().copied().flat_map(list).filter_map(Value::as_u64).collect();
    let solid = list(&map["tilesets"][0]["tiles"]).filter(|tile| tile.get("objectgroup").is_some());
    let colliding =
        solid.filter_map(|tile| Some(tile["id"].as_u64()? + 1)).filter(|gid| used.contains(gid));
    let expected = [
        ("layers", json!(layers)),
        ("objects", objects.collect()),
        ("colliding", colliding.collect()),
    ];
    if let Some((part, _)) = expected.iter().find(|(part, expected)| found[part] != *expected) {
        return Err(format!("`{part}` is not read as it was written").into());
    }
    match found["image"].as_str().zip(file.parent()) {
        Some((image, folder)) if folder.join(image).is_file() => Ok(()),
        _ => Err(format!("there is no image {}", found["image"]).into()),
    }
}

/// Tiled embeds the tile set itself where a map refers to it, and writes ours again where it does not.
fn compare_tile_sets(folder: &Path) -> Result {
    let as_tiled_has_it = |map: &str| {
        let (map, again) = (folder.join("maps").join(map), folder.join("again.json"));
        output(tiled("--embed-tilesets --export-map json").args([&map, &again]))?;
        Result::Ok(parsed(&again)?["tilesets"].take())
    };
    let saved = as_tiled_has_it("own-0.tmx")?;
    for map in ["own-0.tmj", "own-1.tmx", "own-1.tmj"] {
        let embedded = as_tiled_has_it(map)?;
        if embedded != saved {
            return Err(format!("in {map} Tiled finds the tile set {embedded}, not {saved}").into());
        }
    }
    Ok(())
}
