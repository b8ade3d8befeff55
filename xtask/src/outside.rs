//! Uses the last commit as a stranger would: installs the command, depends on one library, and
//! packages them all.

use std::fs;
use std::path::Path;
use std::process::Command;

use dg_kit::Preset;

use crate::Result;
use crate::workspace::{self, cargo};

/// A game that takes one generator must not pay for any of these.
const HEAVY: &[&str] = &["clap", "rayon", "resvg", "tiny-skia", "serde_json", "ron"];
/// Each library with a program that uses it, and fails if it does not work.
const GAMES: &[(&str, &str)] = &[
    (
        "dg-gen",
        "assert_eq!(dg_gen::generate(&dg_gen::DungeonSpec::with_rooms(9), 1).unwrap().rooms().count(), 9)",
    ),
    (
        "dg-tiles",
        "assert_eq!(dg_tiles::generate(dg_tiles::spec::CaveSpec::default(), 1).unwrap().grid().regions().count(), 1)",
    ),
];

pub(crate) fn run() -> Result {
    let (folder, repository) =
        (tempfile::tempdir()?, format!("file://{}", workspace::root().display()));
    install(folder.path(), &repository)?;
    for (library, program) in GAMES {
        depend(&folder.path().join(format!("game-on-{library}")), &repository, library, program)?;
    }
    let packages = workspace::flags(&workspace::published()?);
    cargo(&format!("package --locked --allow-dirty{packages}"), &[])
}

fn install(folder: &Path, repository: &str) -> Result {
    workspace::run(
        cargo_in(folder)
            .args(["install", "--locked", "--git", repository, "dg-cli", "--root", "."]),
    )?;
    let dg = |args: &[&str]| {
        workspace::run(Command::new(folder.join("bin/dg")).args(args).current_dir(folder))
    };
    for preset in Preset::ALL {
        dg(&["generate", preset.name(), "--seed", "1", "-o", "map.json", "-o", "map.png"])?;
        dg(&["validate", "map.json"])?;
    }
    Ok(())
}

fn depend(game: &Path, repository: &str, library: &str, program: &str) -> Result {
    let package = "[package]\nname = \"game\"\nedition = \"2024\"\n";
    fs::create_dir_all(game.join("src"))?;
    fs::write(
        game.join("Cargo.toml"),
        format!("{package}[dependencies]\n{library}.git = {repository:?}\n"),
    )?;
    fs::write(game.join("src/main.rs"), format!("fn main() {{ {program} }}"))?;
    workspace::run(cargo_in(game).arg("run"))?;

    let lock = fs::read_to_string(game.join("Cargo.lock"))?;
    match HEAVY.iter().find(|name| lock.contains(&format!("name = \"{name}\""))) {
        Some(name) => Err(format!("a game that depends on {library} alone gets {name} too").into()),
        None => Ok(()),
    }
}

/// It shares the checkout's build folder, where the other crates' dependencies are built already.
fn cargo_in(folder: &Path) -> Command {
    let mut command = workspace::command("");
    command.current_dir(folder).env("CARGO_TARGET_DIR", workspace::root().join("target"));
    command
}
