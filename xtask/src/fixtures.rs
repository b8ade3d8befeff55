//! The specs in `fixtures/`.

use std::path::PathBuf;

use crate::{Result, workspace};

pub(crate) struct Fixture {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

pub(crate) fn all() -> Result<Vec<Fixture>> {
    let fixture = |path: PathBuf| {
        let name = path.file_name()?.to_str()?.strip_suffix(".ron")?.to_owned();
        Some(Fixture { name, path })
    };
    Ok(workspace::files("fixtures")?.into_iter().filter_map(fixture).collect())
}
