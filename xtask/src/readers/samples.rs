//! Maps for the readers to read.

use std::fs;
use std::path::PathBuf;

use dg_kit::{ExportOptions, Format, Preset, Source, Spec, Syntax};

use crate::{Result, workspace};

/// A seed and a tag that a careless writer would turn into syntax.
pub(super) const AWKWARD: &str = r#"é "\N" <b>&lt;</b> ]; {x} \"#;
const SEEDS: [&str; 3] = ["crypt", "well", AWKWARD];

/// A file of an export, and the map in it.
pub(super) struct Sample {
    pub(super) file: PathBuf,
    pub(super) map: dg_kit::Map,
}

/// Writes some seeds of those presets, and of a rotated, locked and tagged dungeon, below `target`.
pub(super) fn write(presets: &[&str], format: Format) -> Result<Vec<Sample>> {
    let awkward = serde_json::json!({"dungeon": {
        "rooms": {"rotate": true},
        "progression": {"keys": 2},
        "content": {"tags": [{"name": AWKWARD}]},
    }});
    let awkward = Spec::read(Source::new("awkward.json", Syntax::Json, awkward.to_string()))?;
    let mut specs = vec![("awkward", awkward)];
    for &name in presets {
        specs.push((name, Preset::named(name)?.spec()));
    }
    let folder = workspace::root().join("target/readers/samples");
    fs::create_dir_all(&folder)?;
    let mut samples = Vec::new();
    for (name, spec) in specs {
        for (position, seed) in SEEDS.into_iter().enumerate() {
            let file = folder.join(format!("{name}-{position}.{}", format.extensions()[0]));
            let map = spec.generate(seed)?;
            fs::write(&file, map.export(format, &ExportOptions::default())?)?;
            samples.push(Sample { file, map });
        }
    }
    Ok(samples)
}
