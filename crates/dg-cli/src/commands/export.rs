use std::path::Path;

use crate::error::{Result, Status};
use crate::files::Files;
use crate::inputs::MapArgs;
use crate::outputs::OutputArgs;
use crate::progress;

/// Write a stored map in another format
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    map: MapArgs,
    #[command(flatten)]
    outputs: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let outputs = args.outputs.check(Files::sparing([&*args.map.file]))?;
    let outputs = outputs.at_home_in(args.map.file.parent().unwrap_or(Path::new("")));
    let map = args.map.load()?;
    let made = progress::during("exporting", || outputs.make(&map))?;
    outputs.write(made)?.tell();
    Ok(Status::Done)
}
