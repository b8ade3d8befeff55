//! The programs that `.ci/run` installs below `target/readers`, and the checks of our scripts for them.

use std::path::PathBuf;
use std::process::Command;

use crate::{Result, workspace};

/// A file or folder below `target/readers`.
pub(super) fn place(name: &str) -> PathBuf {
    workspace::root().join("target/readers").join(name)
}

/// One of them, to be run in the folder of the scripts.
fn tool(program: impl Into<PathBuf>) -> Command {
    let mut command = Command::new(program.into());
    command.current_dir(workspace::root().join("xtask/src/readers"));
    command
}

pub(super) fn node(script: &str) -> Command {
    let mut command = tool("node");
    command.arg(script).env("NODE_PATH", place("node_modules"));
    command
}

pub(super) fn python(words: &str) -> Command {
    let mut command = tool(place("python/bin/python"));
    command.args(words.split(' '));
    command.env("RUFF_NO_CACHE", "true").env("MYPY_CACHE_DIR", place("mypy"));
    command
}

/// What it prints, if it succeeds.
pub(super) fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = (command.output())
        .map_err(|error| format!("cannot run {program}, which .ci/run installs: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} says: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

pub(crate) fn check_scripts() -> Result {
    for words in ["-m ruff format --check", "-m ruff check", "-m mypy ."] {
        workspace::run(&mut python(words))?;
    }
    let checks = [
        ("prettier", "--check --print-width 110 ."),
        ("oxlint", "--deny-warnings"),
        ("tsc", "--project ."),
    ];
    checks.into_iter().try_for_each(|(program, words)| {
        workspace::run(tool(place("node_modules/.bin").join(program)).args(words.split(' ')))
    })
}
