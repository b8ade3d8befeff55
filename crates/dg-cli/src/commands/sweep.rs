use std::ops::Range;

use dg_kit::{Failure, Metric, Report, Spec, Spread};
use serde_json::{Value, json};

use crate::error::{Result, Status};
use crate::inputs::{SpecArgs, ThreadArgs, seed_range};
use crate::terminal::{self, json_number, number};

/// Generate and validate a range of seeds, and report failures and each metric's spread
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
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result {
    let spec = args.spec.load()?;
    let metrics = chosen_metrics(&spec, &args.metrics)?;
    let seeds = args.threads.on(&args.seeds);
    let progress = terminal::progress(&seeds);
    let report = dg_kit::sweep(&spec, &seeds, &metrics, || progress.inc(1))?;
    progress.finish_and_clear();
    if args.json {
        terminal::print_json(&as_json(&report))?;
    } else {
        terminal::print(as_text(&report))?;
    }
    Ok(if report.valid == report.seeds { Status::Done } else { Status::Unsound })
}

fn chosen_metrics(spec: &Spec, names: &[String]) -> Result<Vec<Metric>> {
    Ok(match names {
        [] => spec.metrics().into_iter().filter(|metric| !metric.costly).collect(),
        [only] if only == "all" => spec.metrics(),
        _ => names.iter().map(|name| Ok(spec.metric(name.trim())?)).collect::<Result<_>>()?,
    })
}

fn as_json(report: &Report) -> Value {
    let failure = |failure: &Failure| json!({ "seed": failure.seed, "error": failure.error });
    let spread = |spread: &Spread| {
        json!({
            "min": json_number(spread.min()),
            "mean": json_number(spread.mean()),
            "max": json_number(spread.max()),
            "deviation": json_number(spread.deviation()),
            "count": spread.count(),
        })
    };
    json!({
        "seeds": report.seeds,
        "valid": report.valid,
        "first_attempt": report.first_attempt,
        "causes": report.causes.iter().map(|(&cause, (count, _))| (cause, *count)).collect::<Value>(),
        "failures": report.failures.iter().map(failure).collect::<Value>(),
        "metrics": report.metrics.iter().map(|(m, s)| (m.name, spread(s))).collect::<Value>(),
    })
}

fn as_text(report: &Report) -> String {
    let Report { seeds, valid, first_attempt, .. } = report;
    let mut text =
        format!("{valid} of {seeds} seeds valid, {first_attempt} at the first attempt\n");
    for (cause, (count, Failure { seed, error, .. })) in &report.causes {
        text += &format!("\n{count} failed on {cause}, first seed {seed}:\n  {error}\n");
    }
    if *valid == 0 {
        return text;
    }
    let mut rows = vec![["metric", "min", "mean", "max", "deviation", ""].map(String::from).into()];
    for (metric, spread) in &report.metrics {
        let mut row = vec![metric.name.to_owned()];
        row.extend([spread.min(), spread.mean(), spread.max(), spread.deviation()].map(number));
        let partial = spread.count() < *valid;
        row.push(if partial { format!("on {} maps", spread.count()) } else { String::new() });
        rows.push(row);
    }
    text + "\n" + &terminal::table(&rows)
}
