//! Writes the generated files under `docs/`: the figures, the spec reference and the lessons' output.

use std::fs;
use std::path::{Path, PathBuf};

use crate::figures::FIGURES;
use crate::{Result, lessons, reference, workspace};

const FOLDER: &str = "docs/figures";

pub(crate) fn run(check: bool) -> Result {
    let root = workspace::root();
    let mut wanted = vec![(root.join("docs/spec.md"), reference::page().into_bytes())];
    for figure in FIGURES {
        let bytes = figure.draw().map_err(|error| format!("{}: {error}", figure.file))?;
        wanted.push((root.join(FOLDER).join(figure.file), bytes));
    }
    wanted.extend(lessons::files()?);
    let mut orphans = workspace::files(FOLDER)?;
    orphans.retain(|file| wanted.iter().all(|(path, _)| path != file));
    wanted.retain(|(path, bytes)| fs::read(path).ok().as_ref() != Some(bytes));

    let shown =
        |path: &PathBuf| Path::strip_prefix(path, &root).unwrap_or(path).display().to_string();
    let stale: Vec<String> =
        wanted.iter().map(|(path, _)| path).chain(&orphans).map(shown).collect();
    if check && !stale.is_empty() {
        return Err(format!("run `cargo xtask figures` to update {}", stale.join(", ")).into());
    }
    fs::create_dir_all(root.join(FOLDER))?;
    orphans.iter().try_for_each(fs::remove_file)?;
    wanted.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))?;
    stale.iter().for_each(|path| println!("updated {path}"));
    Ok(())
}
