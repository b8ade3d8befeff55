//! One module for each command, with its arguments and its `run`.

pub(crate) mod completions;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod presets;
pub(crate) mod rules;
pub(crate) mod schema;
pub(crate) mod solve;
pub(crate) mod stats;
pub(crate) mod sweep;
pub(crate) mod validate;
