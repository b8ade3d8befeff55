//! Our exports, read by the programs that they are for. `.ci/run` installs those.

mod gltf;
mod graphviz;
mod importers;
mod poppler;
mod samples;
mod tiled;
mod tools;

pub(crate) use tools::check_scripts;

use crate::Result;

pub(crate) fn run() -> Result {
    tiled::check()?;
    importers::check()?;
    gltf::check()?;
    poppler::check()?;
    graphviz::check()
}
