use std::iter::once;

use dg_kit::Metric;
use serde_json::{Value, json};

use crate::error::{Result, Status};
use crate::inputs::{self, MapArgs};
use crate::{progress, terminal};

/// Measure a stored map
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    map: MapArgs,
    /// The metrics to take, or `all` [default: all of a dungeon's, and a grid's without diameter]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    metrics: Vec<String>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result {
    let maps = args.map.load_floors()?;
    let map = &maps[0];
    let metrics = if args.metrics.is_empty() && !map.is_grid() {
        map.metrics()
    } else {
        inputs::metrics(map.metrics(), &args.metrics)?
    };
    let floors = progress::during("measuring", || {
        maps.iter().flat_map(|map| map.measure(&metrics)).collect::<Vec<_>>()
    });
    if args.json && map.is_grid() && floors.len() == 1 {
        terminal::print_json(&named(&metrics, &floors[0]))?;
    } else if args.json {
        let floors: Value = floors.iter().map(|values| named(&metrics, values)).collect();
        terminal::print_json(&json!({ "floors": floors }))?;
    } else {
        terminal::print(table(&metrics, &floors))?;
    }
    Ok(Status::Done)
}

fn named(metrics: &[Metric], values: &[Option<f64>]) -> Value {
    let pairs = metrics.iter().zip(values);
    pairs.map(|(metric, &value)| (metric.name, terminal::json_number(value))).collect()
}

/// A row for each metric, and a column for each floor.
fn table(metrics: &[Metric], floors: &[Vec<Option<f64>>]) -> String {
    let row = |(position, metric): (usize, &Metric)| {
        let values = floors.iter().map(|floor| Metric::readable(floor[position]));
        once(metric.name.into()).chain(values).chain([metric.description.into()]).collect()
    };
    let numbers = (0..floors.len()).map(|floor| floor.to_string());
    let head = once("floor".into()).chain(numbers).chain([String::new()]).collect();
    let rows = (floors.len() > 1).then_some(head).into_iter();
    terminal::table(&rows.chain(metrics.iter().enumerate().map(row)).collect::<Vec<_>>())
}
