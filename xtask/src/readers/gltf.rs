//! Khronos's validator must find no error and no warning in our scenes.

use dg_kit::Format;

use super::{samples, tools};
use crate::Result;

pub(super) fn check() -> Result {
    let samples = samples::write(
        &["dungeon", "campaign", "cave", "rooms", "maze", "wfc", "wfc-dungeon"],
        Format::Gltf,
    )?;
    eprintln!("$ gltf-validator, on {} scenes", samples.len());
    tools::output(tools::node("gltf.cjs").args(samples.iter().map(|sample| &sample.file))).map(drop)
}
