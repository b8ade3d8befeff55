//! The `dg` command, which a build script or a chore can also run in its own process. A program that
//! wants values and not files should use `dg-kit`.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let file = folder.path().join("cave.svg");
//! let status = dg_cli::run(["dg", "generate", "cave", "--seed", "7", "-o", &file.to_string_lossy()]);
//! assert!(status == std::process::ExitCode::SUCCESS && file.exists());
//! # Ok::<(), std::io::Error>(())
//! ```

mod choice;
mod commands;
mod error;
mod files;
mod inputs;
mod outputs;
mod own_tile_set;
mod pictures;
mod progress;
mod reading;
mod room_files;
mod signals;
mod terminal;
mod tile_image;
mod tiling;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use commands::{
    completions, export, generate, presets, rules, schema, solve, stats, sweep, validate,
};
use error::Status;

/// Generates game levels from a spec and a seed, and proves them sound.
#[derive(Parser)]
#[command(
    name = "dg",
    version,
    after_help = "\
Start with:  dg generate crypt --seed 42 -o crypt.svg

Exit status: 0 done; 1 no map meets the spec, or a map is invalid; 2 bad input or usage."
)]
enum Command {
    Generate(generate::Args),
    Validate(validate::Args),
    Stats(stats::Args),
    Solve(solve::Args),
    Export(export::Args),
    Sweep(sweep::Args),
    Rules(rules::Args),
    Presets(presets::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

/// The commands and their flags.
#[doc(hidden)]
pub fn command() -> clap::Command {
    Command::command()
}

/// Makes the process's signals wait for a file that is being written. Only for `main` of `dg` itself.
#[doc(hidden)]
pub fn defer_signals() {
    signals::defer();
}

/// Runs a command line, whose first word is the program's name. It leaves the process's signals alone.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let outcome = match Command::try_parse_from(&args) {
        Ok(Command::Generate(args)) => generate::run(&args),
        Ok(Command::Validate(args)) => validate::run(&args),
        Ok(Command::Stats(args)) => stats::run(&args),
        Ok(Command::Solve(args)) => solve::run(&args),
        Ok(Command::Export(args)) => export::run(&args),
        Ok(Command::Sweep(args)) => sweep::run(&args),
        Ok(Command::Rules(args)) => rules::run(&args),
        Ok(Command::Presets(args)) => presets::run(&args),
        Ok(Command::Schema(schema::Args)) => schema::run(),
        Ok(Command::Completions(args)) => completions::run(&args, command()),
        Err(usage) => {
            let usage = with_printable_words(usage, &args);
            // With nowhere to print, the status is all that can be said.
            let _ = usage.print();
            Ok(if usage.use_stderr() { Status::BadInput } else { Status::Done })
        }
    };
    ExitCode::from(outcome.unwrap_or_else(|error| terminal::report(&error)) as u8)
}

/// clap quotes words as they are, so it is asked again about words that are safe to show.
fn with_printable_words(usage: clap::Error, args: &[OsString]) -> clap::Error {
    let words: Vec<_> = args.iter().map(|word| word.to_string_lossy()).collect();
    if !words.iter().any(|word| word.contains(char::is_control)) {
        return usage;
    }
    let again = Command::try_parse_from(words.iter().map(|word| dg_core::text::printable(word)));
    again.err().unwrap_or_else(|| clap::Error::new(usage.kind()))
}
