use std::path::PathBuf;

use crate::error::{Result, Status};
use crate::files::Files;
use crate::inputs;
use crate::outputs::OutputArgs;

/// Write a stored map in another format
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A stored map in .json or .ron, or a grid typed in .txt
    file: PathBuf,
    #[command(flatten)]
    outputs: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let outputs = args.outputs.check(Files::sparing([&*args.file]))?;
    outputs.write(&inputs::map(&args.file)?)?;
    Ok(Status::Done)
}
