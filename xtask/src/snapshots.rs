//! Pins a few seeds of every fixture, so that a change to any map is a visible decision.

use std::fs;
use std::path::PathBuf;

use crate::{Result, fixtures, workspace};

const FOLDER: &str = "fixtures/snapshots";
const SEEDS: [u64; 3] = [1, 2, 3];

pub(crate) fn run(check: bool) -> Result {
    if !check {
        orphans()?.iter().try_for_each(fs::remove_file)?;
    }
    let update = if check { "no" } else { "always" };
    let variables =
        [("INSTA_UPDATE", update), ("INSTA_OUTPUT", if check { "diff" } else { "none" })];
    workspace::cargo("test --quiet --package xtask snapshots::", &variables)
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
    use dg_kit::{ExportOptions, Format, Map, Source, Spec, Syntax};

    use super::*;

    /// A drawing that shows at a glance what moved, then the stored map, which shows by how much.
    fn snapshot(map: &Map) -> String {
        let json = map.export(Format::Json, &ExportOptions::default()).unwrap();
        let json = String::from_utf8(json).unwrap();
        // A new release or a new field of the spec is no change to the map.
        let (_, from_spec) = json.split_once("\n  \"spec\": {").unwrap();
        let (_, after_spec) = from_spec.split_once("\n  },\n").unwrap();
        format!("seed {}\n{}\n{{\n{after_spec}", map.seed(), map.drawing(100, false).unwrap())
    }

    #[test]
    fn every_fixture_gives_the_maps_that_it_gave() {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(workspace::root().join(FOLDER));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        let _bound = settings.bind_to_scope();
        for fixture in fixtures::all().unwrap() {
            let text = fs::read_to_string(&fixture.path).unwrap();
            let spec = Spec::read(Source::new(&fixture.name, Syntax::Ron, text));
            let spec = spec.unwrap_or_else(|error| panic!("{error}"));
            for seed in SEEDS {
                let name = name(&fixture, seed);
                let map = spec.generate(seed).unwrap_or_else(|error| panic!("{name}: {error}"));
                insta::assert_snapshot!(name, snapshot(&map));
            }
        }
    }

    #[test]
    fn every_snapshot_has_its_fixture() {
        let mut orphans = orphans().unwrap();
        orphans.retain(|file| file.extension().is_some_and(|extension| extension == "snap"));
        assert!(orphans.is_empty(), "run `cargo xtask snapshots` to remove {orphans:?}");
    }
}
