use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use dg_kit::{ExportError, GenerateError, Generator, Seed, Seeds};

use crate::error::{Error, Result, Status};
use crate::inputs::{SpecArgs, ThreadArgs, seed_range};
use crate::outputs::{OutputArgs, Outputs};
use crate::progress::ProgressLine;
use crate::terminal;

/// Make a map, or one for each seed of a range
#[derive(clap::Args)]
#[command(mut_arg("threads", |threads| threads.requires("seeds").conflicts_with("seed")))]
pub(crate) struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// A number or any phrase [default: a fresh number, which is printed]
    #[arg(long, allow_negative_numbers = true, conflicts_with = "seeds")]
    seed: Option<Seed>,
    /// Every seed from A up to, but without, B; each -o must hold {seed}
    #[arg(long, value_name = "A..B", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    outputs: OutputArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let (spec, files) = args.spec.load()?;
    let generator = spec.generator()?;
    let outputs = args.outputs.check(files)?.at_home_in(args.spec.folder());
    match &args.seeds {
        Some(range) => many(&generator, &args.threads.on(range), &outputs),
        None => one(&generator, args.seed.clone().unwrap_or_else(fresh_seed), &outputs),
    }
}

fn one(generator: &Generator, seed: Seed, outputs: &Outputs) -> Result {
    let progress = ProgressLine::of("generating");
    let map = generator.generate_watched(&seed, |reached| progress.watch(reached));
    let map = map.map_err(|error| failure(seed, error))?;
    progress.turn_to("exporting");
    let made = outputs.make(&map)?;
    drop(progress);
    outputs.write(made)?.tell();
    Ok(Status::Done)
}

fn failure(seed: Seed, error: GenerateError) -> Error {
    match error {
        GenerateError::Field(error) => Error::Field(error),
        error => Error::Generate(seed, error),
    }
}

fn many(generator: &Generator, seeds: &Seeds, outputs: &Outputs) -> Result {
    if !outputs.differ_by_seed() {
        let advice = "with --seeds each file needs {seed} in its name, as in -o 'out/{seed}.json'";
        return Err(Error::Usage(advice.into()));
    }
    let progress = ProgressLine::of_seeds(seeds);
    let mut failed = 0u64;
    let mut status = Status::Done;
    let work = |seed: u64| {
        let map = generator.generate(seed).map_err(|error| failure(seed.into(), error));
        let outcome = map.and_then(|map| outputs.write(outputs.make(&map)?));
        progress.count_seed();
        outcome
    };
    seeds.for_each(work, |seed, outcome| {
        let error = match outcome {
            Ok(remarks) => {
                if !remarks.is_empty() {
                    progress.aside(|| remarks.tell());
                }
                return Ok(());
            }
            Err(Error::Export(error)) if !holds_for_every_seed(&error) => {
                Error::Usage(format!("seed {seed}: {error}"))
            }
            Err(error @ Error::Spared(..)) => error,
            Err(error) if error.status() == Status::Unsound => error,
            Err(error) => return Err(error),
        };
        status = status.max(progress.aside(|| terminal::report(&error)));
        failed += 1;
        Ok(())
    })?;
    drop(progress);
    if failed > 0 {
        let all = seeds.range.end - seeds.range.start;
        terminal::note(format_args!("{failed} of {all} seeds failed"));
    }
    Ok(status)
}

fn holds_for_every_seed(error: &ExportError) -> bool {
    use ExportError::*;
    let is_choice = matches!(
        error,
        TileSet(_) | TileIds(_) | TilePixels(_) | TileSize(_) | RoomArt(_) | Title(_)
    );
    is_choice
        || matches!(error, Unsuited { .. } | SeveralFloors { .. } | NoFloors | HoldsSecrets(_))
}

fn fresh_seed() -> Seed {
    // The system seeds std's hasher. Nine digits are few enough to type again.
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    terminal::note(format_args!("seed {seed}"));
    seed.into()
}
