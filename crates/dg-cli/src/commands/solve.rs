use dg_kit::{Solution, SolveError};
use serde_json::json;

use crate::error::{Error, Result, Status};
use crate::inputs::MapArgs;
use crate::{progress, reading, terminal};

/// Print a way to win a stored map
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// Print JSON instead of readable steps
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result {
    let map = args.map.load()?;
    let file = reading::name(&args.map.file);
    let hint = if map.is_grid() { "" } else { "; `dg validate` tells more" };
    let Solution { links, nodes, items, tiles, text, .. } =
        progress::during("solving", || map.solve()).map_err(|error| match error {
            SolveError::NoGoal => Error::Usage(format!("{file}: {error}")),
            error => Error::Solve { file, error, hint },
        })?;
    if args.json && map.is_grid() {
        // Not through `json!`, whose tree would be many times the size of a long path.
        let tiles = serde_json::to_string(&tiles).expect("a path is plain data");
        terminal::print(format!("{{\"tiles\":{tiles}}}\n"))?;
    } else if args.json {
        terminal::print(format!(
            "{}\n",
            json!({ "links": links, "nodes": nodes, "items": items })
        ))?;
    } else {
        terminal::print_lines(text)?;
    }
    Ok(Status::Done)
}
