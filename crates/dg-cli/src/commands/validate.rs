use std::path::{Path, PathBuf};

use crate::error::{Result, Status};
use crate::{inputs, terminal};

/// Check stored maps by every rule
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stored maps in .json or .ron, or grids typed in .txt
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result {
    let statuses = args.files.iter().map(|file| check(file).unwrap_or_else(|error| error.report()));
    Ok(statuses.max().unwrap_or(Status::Done))
}

fn check(file: &Path) -> Result {
    let violations = inputs::map(file)?.validate();
    let name = file.display();
    if violations.is_empty() {
        return terminal::print(format!("{name}: valid\n")).map(|()| Status::Done);
    }
    let lines = violations.iter().map(|violation| format!("{name}: {}\n", violation.message));
    terminal::print(lines.collect::<String>()).map(|()| Status::Unsound)
}
