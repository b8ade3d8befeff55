//! All that must pass before a change is merged. `.ci/run` installs the tools and runs this.

use std::thread;

use crate::workspace::{self, cargo};
use crate::{Result, api, bindings, docs, outside, readers, web};

pub(crate) fn run() -> Result {
    // Builds leave a core idle for much of their time. The two lanes mostly build in different folders.
    thread::scope(|scope| {
        let other_lane = scope.spawn(|| as_users_build().map_err(|error| error.to_string()));
        in_the_workspace()?;
        Result::Ok(other_lane.join().expect("building does not panic")?)
    })?;
    // Alone, as its browsers would take a busy machine for a page that hangs.
    web::run(web::Chore::Test)
}

fn in_the_workspace() -> Result {
    lint()?;
    cargo("test --workspace", &[])?;
    readers::check_scripts()?;
    readers::run()?;
    bindings::run()
}

fn as_users_build() -> Result {
    web::run(web::Chore::Build)?;
    cargo(&first_readme_command()?, &[])?;
    outside::run()
}

fn lint() -> Result {
    cargo("fmt --all --check", &[])?;
    cargo("clippy --workspace --locked --all-targets --all-features -- -D warnings", &[])?;
    each_feature_alone()?;
    cargo("doc --workspace --no-deps --all-features", &[("RUSTDOCFLAGS", "-D warnings")])?;
    api::run(true)?;
    docs::run(true)
}

/// A workspace build turns on every feature that any crate asks for, and so hides a missing one.
fn each_feature_alone() -> Result {
    for package in workspace::packages()?.iter().filter(|package| !package.features.is_empty()) {
        // Clippy is `cargo check` that can also deny warnings.
        let bare = format!("clippy --package {} --no-default-features", package.name);
        cargo(&format!("{bare} -- -D warnings"), &[])?;
        for feature in package.features.keys().filter(|&feature| feature != "default") {
            cargo(&format!("{bare} --features {feature} -- -D warnings"), &[])?;
        }
    }
    Ok(())
}

/// Its words after `cargo`, taken from the README itself so that the two cannot drift apart.
fn first_readme_command() -> Result<String> {
    let readme = std::fs::read_to_string(workspace::root().join("README.md"))
        .map_err(|error| format!("cannot read README.md: {error}"))?;
    let line = readme.lines().find_map(|line| line.trim().strip_prefix("cargo "));
    let line = line.ok_or("README.md has no line that begins with `cargo`")?;
    Ok(line.split_once('#').map_or(line, |(command, _)| command).trim().to_owned())
}
