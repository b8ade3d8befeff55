//! Pins a few seeds of every fixture, so that a change to any map is a visible decision.

mod grid;
mod layout;
mod sheet;

use std::fs;
use std::path::PathBuf;

use dg_kit::{ExportOptions, Format, Map, Source, Spec, Syntax};
use sheet::Snapshots;

use crate::{Result, fixtures, workspace};

const FOLDER: &str = "fixtures/snapshots";
const SEEDS: [u64; 3] = [1, 2, 3];

pub(crate) fn run(check: bool) -> Result {
    let sheet = workspace::root().join("target/snapshots.html");
    let (before, after) = (stored()?, fresh()?);
    fs::create_dir_all(workspace::root().join("target"))?;
    fs::write(&sheet, sheet::page(&before, &after))?;
    println!("changed layouts: {}; see {}", sheet::changed(&before, &after).len(), sheet.display());
    if !check {
        orphans()?.iter().try_for_each(fs::remove_file)?;
    }
    let update = if check { "no" } else { "always" };
    let variables =
        [("INSTA_UPDATE", update), ("INSTA_OUTPUT", if check { "diff" } else { "none" })];
    workspace::cargo("test --quiet --package xtask snapshots::", &variables)
}

fn stored() -> Result<Snapshots> {
    let mut snapshots = Snapshots::new();
    for file in workspace::files(FOLDER)? {
        let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".snap"));
        let Some(name) = name else { continue };
        let text = fs::read_to_string(&file)
            .map_err(|error| format!("cannot read {}: {error}", file.display()))?
            .replace("\r\n", "\n");
        let below_header = text.split_once("\n---\n").map_or(&*text, |(_, body)| body);
        snapshots.insert(name.into(), below_header.trim_end().into());
    }
    Ok(snapshots)
}

fn fresh() -> Result<Snapshots> {
    let mut snapshots = Snapshots::new();
    for fixture in fixtures::all()? {
        let text = fs::read_to_string(&fixture.path)?;
        let spec = Spec::read(Source::new(&fixture.name, Syntax::Ron, text))?;
        for seed in SEEDS {
            let name = name(&fixture, seed);
            let map = spec.generate(seed).map_err(|error| format!("{name}: {error}"))?;
            snapshots.insert(name, snapshot(&map)?);
        }
    }
    Ok(snapshots)
}

/// A drawing that shows at a glance what moved, then the stored map, which shows by how much.
fn snapshot(map: &Map) -> Result<String> {
    let json = String::from_utf8(map.export(Format::Json, &ExportOptions::default())?)?;
    // A new release or a new field of the spec is no change to the map.
    let (_, from_spec) = json.split_once("\n  \"spec\": {").ok_or("the map holds no spec")?;
    let (_, after_spec) = from_spec.split_once("\n  },\n").ok_or("the spec has no end")?;
    let seed = map.seed().ok_or("the map has no seed")?;
    Ok(format!("seed {seed}\n{}\n{{\n{}", map.to_terminal(100, false)?, after_spec.trim_end()))
}

fn name(fixture: &fixtures::Fixture, seed: u64) -> String {
    format!("{}-{seed}", fixture.name)
}

/// Files in the folder that no fixture and seed give.
fn orphans() -> Result<Vec<PathBuf>> {
    let wanted: Vec<String> = (fixtures::all()?.iter())
        .flat_map(|fixture| SEEDS.map(|seed| name(fixture, seed) + ".snap"))
        .collect();
    let mut files = workspace::files(FOLDER)?;
    files.retain(|file| !wanted.iter().any(|name| file.ends_with(name)));
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fixture_gives_the_maps_that_it_gave() {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(workspace::root().join(FOLDER));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let _bound = settings.bind_to_scope();
        for (name, snapshot) in fresh().unwrap_or_else(|error| panic!("{error}")) {
            insta::assert_snapshot!(name, snapshot);
        }
    }

    #[test]
    fn every_snapshot_has_its_fixture() {
        let mut orphans = orphans().unwrap();
        orphans.retain(|file| file.extension().is_some_and(|extension| extension == "snap"));
        assert!(orphans.is_empty(), "run `cargo xtask snapshots` to remove {orphans:?}");
    }
}
