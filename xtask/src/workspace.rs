//! The checkout, and cargo run in it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde::Deserialize;

use crate::Result;

pub(crate) fn root() -> PathBuf {
    // Cargo sets this again when it runs the program, so a checkout that was moved still works.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask lies in the workspace").to_owned()
}

/// The files of a folder below the root, by name. A missing folder has none.
pub(crate) fn files(folder: &str) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(root().join(folder)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

/// Cargo with those words, at the root.
pub(crate) fn command(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args.split_whitespace()).current_dir(root());
    command
}

/// Runs cargo with those words and environment variables, and fails if it does.
pub(crate) fn cargo(args: &str, variables: &[(&str, &str)]) -> Result {
    run(command(args).envs(variables.iter().copied()))
}

/// Shows a command and runs it, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy());
    let line = words.collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().map_err(|error| format!("cannot run `{line}`: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("`{line}` failed").into()) }
}

/// A member of the workspace.
#[derive(Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) features: BTreeMap<String, Vec<String>>,
    /// The registries that may take it. `None` is any.
    publish: Option<Vec<String>>,
    #[cfg(test)]
    pub(crate) dependencies: Vec<Dependency>,
    #[cfg(test)]
    manifest_path: PathBuf,
}

#[cfg(test)]
impl Package {
    pub(crate) fn folder(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest lies in a folder")
    }
}

#[cfg(test)]
#[derive(Deserialize)]
pub(crate) struct Dependency {
    pub(crate) name: String,
    pub(crate) features: Vec<String>,
}

pub(crate) fn packages() -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let output =
        command("metadata --no-deps --format-version 1").stderr(Stdio::inherit()).output()?;
    Ok(serde_json::from_slice::<Metadata>(&output.stdout)?.packages)
}

/// The members that users get: the libraries and the command.
pub(crate) fn published() -> Result<Vec<Package>> {
    Ok(packages()?.into_iter().filter(|package| package.publish.is_none()).collect())
}

/// The flags with which cargo takes just those.
pub(crate) fn flags(packages: &[Package]) -> String {
    packages.iter().map(|package| format!(" --package {}", package.name)).collect()
}
