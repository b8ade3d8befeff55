//! The libraries for C, C# and Python, used from those languages. `.ci/run` installs their tools.

mod c;
mod csharp;
mod python;

use crate::Result;

pub(crate) fn run() -> Result {
    c::check()?;
    csharp::check()?;
    python::check()
}
