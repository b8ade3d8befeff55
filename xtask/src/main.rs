//! The workspace's chores: `cargo xtask --help`.

mod api;
mod bindings;
mod ci;
#[cfg(test)]
mod circles;
mod docs;
mod figures;
mod fixtures;
mod fuzz;
#[cfg(test)]
mod layers;
mod lessons;
#[cfg(test)]
mod links;
mod names;
mod outside;
mod readers;
mod reference;
#[cfg(test)]
mod released;
mod result;
mod snapshots;
mod web;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use result::Result;

/// The workspace's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Regenerate the snapshots of the fixtures, and draw what changed in target/snapshots.html
    Snapshots {
        /// Change no snapshot, and fail if one is out of date
        #[arg(long)]
        check: bool,
    },
    /// Run `dg sweep`; without arguments, on every fixture
    #[command(disable_help_flag = true)]
    Sweep {
        #[arg(allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Regenerate docs/figures and docs/spec.md, and run the tutorial and the guides
    Figures {
        /// Change nothing, and fail if a file is out of date
        #[arg(long)]
        check: bool,
    },
    /// Rewrite fixtures/api, the listing of all that is public
    Api {
        /// Change nothing, and fail if the listing is out of date
        #[arg(long)]
        check: bool,
    },
    /// Fuzz one of dg's readers; what follows goes to libFuzzer, such as -max_total_time=60
    Fuzz {
        target: String,
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Install the last commit, depend on it and package it, as a stranger would
    Outside,
    /// Have the programs that our exports are for read them
    Readers,
    /// Use the libraries for C, C# and Python from those languages, and keep their generated files current
    Bindings,
    /// Build the lab, and serve it to this computer alone
    Lab {
        /// The port; 0 takes any that is free
        #[arg(long, default_value_t = 8040)]
        port: u16,
    },
    /// Build, test or time the npm package and the lab
    #[command(subcommand)]
    Web(web::Chore),
    /// Run `dg`, for the lessons and for the tests that compare WebAssembly with it
    #[command(hide = true, disable_help_flag = true)]
    Dg {
        #[arg(allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
    /// Run all that must pass before a change is merged
    Ci,
}

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Snapshots { check } => snapshots::run(check),
        Chore::Sweep { args } if args.is_empty() => sweep_fixtures(),
        Chore::Sweep { args } => return sweep(args),
        Chore::Figures { check } => docs::run(check),
        Chore::Api { check } => api::run(check),
        Chore::Fuzz { target, options } => fuzz::run(&target, options),
        Chore::Outside => outside::run(),
        Chore::Bindings => bindings::run(),
        Chore::Readers => readers::run(),
        Chore::Lab { port } => web::lab(port),
        Chore::Web(chore) => web::run(chore),
        Chore::Dg { args } => return dg_cli::run(["dg".into()].into_iter().chain(args)),
        Chore::Ci => ci::run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn sweep(args: Vec<OsString>) -> ExitCode {
    dg_cli::run(["dg".into(), "sweep".into()].into_iter().chain(args))
}

fn sweep_fixtures() -> Result {
    let mut failed = Vec::new();
    for fixture in fixtures::all()? {
        println!("== {} ==", fixture.name);
        if sweep(vec![fixture.path.into()]) != ExitCode::SUCCESS {
            failed.push(fixture.name);
        }
        println!();
    }
    if failed.is_empty() {
        Ok(())
    } else {
        Err(format!("seeds failed in {}", failed.join(", ")).into())
    }
}
