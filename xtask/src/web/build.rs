//! From Rust to the package, and from that and the page's files to a static site.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::spec_types;
use crate::Result;
use crate::workspace::{self, root};

pub(super) const CRATE: &str = "crates/dg-web";
const TARGET: &str = "wasm32-unknown-unknown";
/// Where `.ci/run` puts a toolchain if rustup cannot add the target.
const SPARE_TOOLCHAIN: &str = "target/wasm-toolchain/bin";
/// Apart from the native builds, which another toolchain would invalidate.
const BUILD: &str = "target/wasm";
const SITE: &str = "target/lab";
/// The ways in which Node and development servers load the module.
const NOT_FOR_THE_LAB: [&str; 3] = ["node.js", "development.js", "embedded.js"];
/// They go wherever the module goes, each under its name and from its source.
const LICENCES: [(&str, &str); 2] =
    [("LICENSE", "LICENSE"), ("LICENSE-FONT", "crates/dg-export/font/OFL.txt")];
/// Small, since it is downloaded. And a `usize` has 32 bits: what overflows it must be an error,
/// never another map.
const PROFILE: [(&str, &str); 4] =
    [("OPT_LEVEL", "s"), ("LTO", "fat"), ("CODEGEN_UNITS", "1"), ("OVERFLOW_CHECKS", "true")];

/// The content of each of the site's files, by its path.
pub(super) type Files = BTreeMap<String, Vec<u8>>;

pub(super) fn all() -> Result<Files> {
    let package = root().join(CRATE).join("package");
    compile()?;
    let mut bindgen = workspace::command(
        "run --package xtask-bindgen --example xtask-bindgen --features bindgen --",
    );
    bindgen.arg(format!("{BUILD}/{TARGET}/release/dg_web.wasm")).arg(package.join("built"));
    workspace::run(&mut bindgen)?;
    let module = BASE64_STANDARD.encode(fs::read(package.join("built/dg_bg.wasm"))?);
    fs::write(package.join("built/embedded.js"), format!("export default \"{module}\";\n"))?;
    fs::write(package.join("built/spec.d.ts"), spec_types::declarations())?;
    for (name, source) in LICENCES {
        fs::copy(root().join(source), package.join(name))?;
    }
    site()
}

fn compile() -> Result {
    let spare = root().join(SPARE_TOOLCHAIN);
    let mut cargo = workspace::command("");
    if spare.is_dir() {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([spare.clone()].into_iter().chain(env::split_paths(&path)))?;
        cargo = Command::new(spare.join("cargo"));
        cargo.current_dir(root()).env("PATH", path);
    } else if !has_target()? {
        return Err(format!("WebAssembly needs a target: run `rustup target add {TARGET}`").into());
    }
    cargo.args(["rustc", "--package", "dg-web", "--release", "--crate-type", "cdylib"]);
    cargo.envs(PROFILE.map(|(name, value)| (format!("CARGO_PROFILE_RELEASE_{name}"), value)));
    workspace::run(cargo.args(["--target", TARGET, "--target-dir", BUILD]))
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new("rustc");
    let folder = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    Ok(Path::new(str::from_utf8(&folder)?.trim()).is_dir())
}

fn site() -> Result<Files> {
    let (source, site) = (root().join(CRATE), root().join(SITE));
    let mut files = Files::from([("index.html".into(), fs::read(source.join("index.html"))?)]);
    for (name, source) in LICENCES {
        files.insert(name.into(), fs::read(root().join(source))?);
    }
    let lab =
        ["", "/graph", "/map", "/panels", "/rooms", "/spec", "/work"].map(|it| format!("lab{it}"));
    for folder in lab.iter().map(String::as_str).chain(["package", "package/built"]) {
        for file in workspace::files(&format!("{CRATE}/{folder}"))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if media_type(&name).is_some() && !NOT_FOR_THE_LAB.contains(&&*name) {
                files.insert(format!("{folder}/{name}"), fs::read(&file)?);
            }
        }
    }
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    for (path, content) in &files {
        let path = site.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&site))?;
        fs::write(path, content)?;
    }
    Ok(files)
}

/// `None` for a file that no page loads.
pub(super) fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css"),
        "js" => Some("text/javascript"),
        "svg" => Some("image/svg+xml"),
        "wasm" => Some("application/wasm"),
        _ => None,
    }
}
