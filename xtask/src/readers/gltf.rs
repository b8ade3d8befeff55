//! Khronos's validator must find no error and no warning in our scenes.

use std::process::Command;

use dg_kit::Format;

use super::samples;
use crate::{Result, workspace};

pub(super) fn check() -> Result {
    let samples = samples::write(
        &["dungeon", "campaign", "cave", "rooms", "maze", "wfc", "wfc-dungeon"],
        Format::Gltf,
    )?;
    eprintln!("$ gltf-validator, on {} scenes", samples.len());
    let root = workspace::root();
    let status = Command::new("node")
        .arg(root.join("xtask/src/readers/gltf.cjs"))
        .args(samples.iter().map(|sample| &sample.file))
        .env("NODE_PATH", root.join("target/readers/node_modules"))
        .status()
        .map_err(|error| format!("cannot run node, which .ci/run installs: {error}"))?;
    if status.success() {
        Ok(())
    } else {
        Err("gltf-validator found faults, or is missing (.ci/run installs it)".into())
    }
}
