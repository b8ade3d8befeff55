use dg_kit::Spec;

use crate::error::{Result, Status};
use crate::terminal;

/// Print the JSON Schema of specs, for editors and other tools
#[derive(clap::Args)]
pub(crate) struct Args;

pub(crate) fn run() -> Result {
    terminal::print_json(&Spec::schema())?;
    Ok(Status::Done)
}
