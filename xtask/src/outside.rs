//! Uses dg as a stranger would: installs the command from the last commit and from its packages, and
//! depends on one library.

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
    install(folder.path(), &["--locked", "--git", &repository])?;
    for (library, program) in GAMES {
        depend(&folder.path().join(format!("game-on-{library}")), &repository, library, program)?;
    }
    install_packages(&folder.path().join("packages"))
}

/// Unpacks what `cargo package` makes, and lets each crate stand in for the registry's.
fn install_packages(folder: &Path) -> Result {
    let packages = workspace::published()?;
    cargo(
        &format!("package --locked --allow-dirty --no-verify{}", workspace::flags(&packages)),
        &[],
    )?;
    fs::create_dir_all(folder.join(".cargo"))?;
    let mut patches = String::from("[patch.crates-io]\n");
    for package in packages {
        let name = format!("{}-{}", package.name, env!("CARGO_PKG_VERSION"));
        let archive = workspace::root().join(format!("target/package/{name}.crate"));
        workspace::run(Command::new("tar").arg("xzf").arg(archive).current_dir(folder))?;
        if package.name != "dg-cli" {
            patches += &format!("{}.path = \"{name}\"\n", package.name);
        }
    }
    fs::write(folder.join(".cargo/config.toml"), patches)?;
    install(folder, &["--path", concat!("dg-cli-", env!("CARGO_PKG_VERSION"))])
}

fn install(folder: &Path, source: &[&str]) -> Result {
    workspace::run(cargo_in(folder).args(["install", "--debug", "--root", "."]).args(source))?;
    let dg = |args: &[&str]| {
        workspace::run(Command::new(folder.join("bin/dg")).args(args).current_dir(folder))
    };
    for preset in Preset::ALL {
        dg(&["generate", preset.name(), "--seed", "1", "-o", "map.json"])?;
        dg(&["validate", "map.json"])?;
    }
    dg(&["generate", "crypt", "--seed", "1", "--rooms", "6", "-o", "map.png", "-o", "map.pdf"])?;
    dg(&["sweep", "crypt", "--seeds", "0..3", "-o", "sweep.html"])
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

/// Not optimised, which builds in half the time. The README's command tries the release profile.
fn cargo_in(folder: &Path) -> Command {
    let mut command = workspace::command("");
    command.current_dir(folder).env("CARGO_TARGET_DIR", workspace::root().join("target/outside"));
    command.envs([("CARGO_PROFILE_DEV_OPT_LEVEL", "0"), ("CARGO_PROFILE_DEV_DEBUG", "false")]);
    command.env("CARGO_INCREMENTAL", "0");
    command
}
