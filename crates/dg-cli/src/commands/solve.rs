use std::path::PathBuf;

use dg_kit::Solution;
use serde_json::json;

use crate::error::{Error, Result, Status};
use crate::{inputs, terminal};

/// Print a way to win a stored map
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A stored map, in .json or .ron
    file: PathBuf,
    /// Print JSON instead of readable steps
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result {
    let solved = inputs::map(&args.file)?.solve();
    let Solution { links, nodes, items, text, .. } =
        solved.map_err(|error| Error::Solve(args.file.clone(), error))?;
    if args.json {
        terminal::print(format!(
            "{}\n",
            json!({ "links": links, "nodes": nodes, "items": items })
        ))?;
    } else {
        terminal::print(text)?;
    }
    Ok(Status::Done)
}
