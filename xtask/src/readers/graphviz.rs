//! Graphviz must draw every node and link of our graphs without a warning, and text as it was typed.

use std::path::Path;
use std::process::Command;

use dg_kit::{Format, Map};
use serde_json::Value;

use super::samples::{self, AWKWARD, Sample};
use crate::Result;

pub(super) fn check() -> Result {
    let samples = samples::write(&["dungeon", "campaign", "hub"], Format::Graphviz)?;
    eprintln!("$ dot, on {} graphs", samples.len());
    for Sample { file, map } in samples {
        compare(&file, &map).map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(())
}

fn compare(file: &Path, map: &Map) -> Result {
    let Map::Dungeon(dungeon) = map else { return Err("it is no dungeon".into()) };
    let output = (Command::new("dot").arg("-Tjson").arg(file).output())
        .map_err(|error| format!("cannot run dot, which .ci/run installs: {error}"))?;
    if !output.status.success() || !output.stderr.is_empty() {
        return Err(format!("dot says: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let drawing: Value = serde_json::from_slice(&output.stdout)?;
    let nodes: Vec<_> = list(&drawing["objects"]).filter(|node| node["pos"].is_string()).collect();
    let drawn = [
        nodes.len(),
        list(&drawing["edges"]).count(),
        nodes.iter().filter(|node| says_awkward(node)).count(),
        says_awkward(&drawing).into(),
    ];
    let expected = [
        dungeon.nodes().len(),
        dungeon.links().len(),
        dungeon.rooms().filter(|room| room.tags() == [AWKWARD]).count(),
        (dungeon.seed().to_string() == AWKWARD).into(),
    ];
    if drawn == expected {
        return Ok(());
    }
    Err(format!("dot drew {drawn:?} nodes, edges, tags and phrases, not {expected:?}").into())
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn says_awkward(object: &Value) -> bool {
    let mut lines = list(&object["_ldraw_"]).filter_map(|operation| operation["text"].as_str());
    lines.any(|line| line.contains(AWKWARD))
}
