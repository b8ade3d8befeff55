//! The npm package and the lab, both made from `crates/dg-web`.

mod build;
mod serve;
mod spec_types;

use std::process::Command;
use std::{env, thread};

use build::CRATE;
use serve::Server;

use crate::Result;
use crate::workspace::{self, root};

#[derive(clap::Subcommand)]
pub(crate) enum Chore {
    /// Build the package in crates/dg-web/package, and the lab in target/lab
    Build,
    /// Check the types, compare WebAssembly with the native build, and drive the lab in Chromium
    Test,
    /// Time the lab's redraws in Chromium, and weigh the module
    Bench,
    /// Retake docs/lab.png
    Screenshot,
}

pub(crate) fn run(chore: Chore) -> Result {
    match chore {
        Chore::Build => build::all().map(drop),
        Chore::Test => npm_script("test"),
        Chore::Bench => npm_script("bench"),
        Chore::Screenshot => npm_script("screenshot"),
    }
}

pub(crate) fn lab(port: u16) -> Result {
    let server = Server::listen(build::all()?, port)?;
    println!("The lab is at {} until you press Ctrl-C.", server.address);
    server.serve();
    Ok(())
}

/// Runs it with the lab's address in `DG_LAB`, and in `DG_XTASK` this program, which has `dg` in it.
fn npm_script(name: &str) -> Result {
    if !root().join(CRATE).join("node_modules").is_dir() {
        return Err(format!("run `npm ci` in {CRATE} first").into());
    }
    let server = Server::listen(build::all()?, 0)?;
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["run", name]).current_dir(root().join(CRATE));
    npm.env("DG_LAB", &server.address).env("DG_XTASK", env::current_exe()?);
    thread::spawn(move || server.serve());
    workspace::run(&mut npm)
}
