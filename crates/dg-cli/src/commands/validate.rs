use std::path::{Path, PathBuf};

use dg_core::text::printable;
use dg_kit::Map;

use crate::error::{Result, Status};
use crate::inputs::WallArgs;
use crate::{progress, reading, terminal};

/// Check stored maps by every rule
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stored maps in .json or .ron, typed ones in .txt, .hex or .map, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    walls: WallArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let statuses = args
        .files
        .iter()
        .map(|file| check(file, &args.walls).unwrap_or_else(|error| terminal::report(&error)));
    Ok(statuses.max().unwrap_or(Status::Done))
}

fn check(file: &Path, walls: &WallArgs) -> Result {
    let floors = walls.load(file)?;
    let name = reading::name(file);
    let violations: Vec<_> =
        progress::during("validating", || floors.iter().map(Map::validate).collect());
    let mut lines = String::new();
    for (floor, violations) in violations.iter().enumerate() {
        let place = if floors.len() > 1 { format!("{name}, floor {floor}") } else { name.clone() };
        for violation in violations {
            lines += &format!("{place}: {}\n", printable(&violation.message));
        }
    }
    if lines.is_empty() {
        return terminal::print(format!("{name}: valid\n")).map(|()| Status::Done);
    }
    terminal::print(lines).map(|()| Status::Unsound)
}
