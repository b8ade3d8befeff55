mod outputs;
mod summary;

use std::ops::Range;
use std::path::PathBuf;

use dg_kit::{Metric, Spec, Sweep};

use crate::error::{Error, Result, Status};
use crate::files::ForceArgs;
use crate::inputs::{self, SpecArgs, ThreadArgs, seed_range};
use crate::progress::{self, ProgressLine};
use crate::terminal;
use outputs::{Format, Output};

/// Generate and validate a range of seeds, and report failures, metrics and the seeds that match
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    spec: SpecArgs,
    /// Every seed from A up to, but without, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, default_value = "0..1000")]
    seeds: Range<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The metrics to take, or `all` [default: those whose cost grows in step with the map]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    metrics: Vec<String>,
    /// Find the seeds whose map meets this, such as 'hops>=9'; of several, all must hold
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<String>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Also write a .csv with a row for each seed, or an .html report with charts and pictures
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    /// The two metrics that the .html report plots [default: the first two of --metrics, or
    /// hops or path_length, and dead_ends]
    #[arg(long, value_name = "X,Y")]
    plot: Option<String>,
    #[command(flatten)]
    force: ForceArgs,
}

pub(crate) fn run(args: &Args) -> Result {
    let (spec, files) = args.spec.load()?;
    let files = files.forced_by(&args.force);
    let conditions = args.conditions.iter().map(|text| Ok(spec.condition(text)?));
    let conditions = conditions.collect::<Result<Vec<_>>>()?;
    let formats = args.output.iter().map(|path| Format::of(path)).collect::<Result<Vec<_>>>()?;
    let mut metrics = inputs::metrics(spec.metrics(), &args.metrics)?;
    let plot = chosen_plot(&spec, args)?;
    metrics.extend(plot.iter().flatten());
    if args.plot.is_some() && !formats.contains(&Format::Html) {
        terminal::note("warning: --plot is for an .html report, and no output is one");
    }
    let seeds = args.threads.on(&args.seeds);
    let sweep = Sweep::new(&spec, seeds.clone(), &metrics, &conditions);

    // Opened first, so that a file that cannot be written does not cost a whole sweep.
    let open =
        |(path, format): (&PathBuf, _)| Output::open(format, files.begin(path)?, &sweep, plot);
    let mut outputs = args.output.iter().zip(formats).map(open).collect::<Result<Vec<_>>>()?;

    let progress = ProgressLine::of_seeds(&seeds);
    let report = sweep.run(
        || progress.count_seed(),
        |row| outputs.iter_mut().try_for_each(|output| output.add(row)),
    )?;
    drop(progress);
    let finish = |output: Output| output.finish(&args.spec.name(), &report);
    progress::during("reporting", || outputs.into_iter().try_for_each(finish))?;
    if args.json {
        terminal::print_json(&summary::as_json(&report, &conditions))?;
    } else {
        terminal::print_lines(summary::as_text(&report, &conditions))?;
    }
    Ok(if report.valid == report.seeds { Status::Done } else { Status::Unsound })
}

/// `None` leaves the choice to the report.
fn chosen_plot(spec: &Spec, args: &Args) -> Result<Option<[Metric; 2]>> {
    let Some(plot) = &args.plot else {
        let length = spec.metric("hops").or_else(|_| spec.metric("path_length"));
        let usual = || Some([length.ok()?, spec.metric("dead_ends").ok()?]);
        return Ok(usual().filter(|_| args.metrics.is_empty() || args.metrics == ["all"]));
    };
    match plot.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y] => Ok(Some([spec.metric(x)?, spec.metric(y)?])),
        _ => {
            Err(Error::Usage(format!("--plot takes two metrics, such as hops,loops, not `{plot}`")))
        }
    }
}
