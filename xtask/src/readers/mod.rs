//! Our exports, read by the programs that they are for. `.ci/run` installs those.

mod gltf;
mod graphviz;
mod samples;

use crate::Result;

pub(crate) fn run() -> Result {
    gltf::check()?;
    graphviz::check()
}
