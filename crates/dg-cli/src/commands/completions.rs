use clap_complete::Shell;

use crate::error::{Result, Status};
use crate::terminal;

/// Print a script that completes dg's commands and flags in a shell
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut command: clap::Command) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "dg", &mut script);
    terminal::print(script)?;
    Ok(Status::Done)
}
