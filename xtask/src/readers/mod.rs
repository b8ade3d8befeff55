//! Our exports, read by the programs that they are for. `.ci/run` installs those.

mod gltf;
mod graphviz;
mod samples;
mod tiled;

use crate::Result;

pub(crate) fn run() -> Result {
    tiled::check()?;
    gltf::check()?;
    graphviz::check()
}
