//! Measures the maps of many seeds. It is built on `Seeds`, since `dg_kit::Sweep` can be stopped
//! only between batches of hundreds of maps.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use dg_kit::{GenerateError, Metric, Seeds};
use pyo3::prelude::*;

use crate::error::{Error, Result, in_argument};
use crate::interrupt;
use crate::spec::Spec;

/// For each floor the values of the metrics, or else the JSON of the error.
type Row = (Vec<Vec<Option<f64>>>, Option<String>);

/// The names of the metrics, and a row for each seed.
#[pyfunction]
pub(crate) fn sweep(
    py: Python<'_>,
    spec: &Spec,
    seeds: Vec<String>,
    names: Option<Vec<String>>,
    threads: Option<NonZeroUsize>,
) -> PyResult<(Vec<&'static str>, Vec<Row>)> {
    let metrics = metrics(&spec.0, names)?;
    let rows =
        interrupt::on_other_threads(py, |go_on| rows(&spec.0, &seeds, &metrics, threads, go_on))??;
    Ok((metrics.iter().map(|metric| metric.name).collect(), rows))
}

/// Without names, those that are not costly, as in `dg sweep`.
fn metrics(spec: &dg_kit::Spec, names: Option<Vec<String>>) -> Result<Vec<Metric>> {
    match names {
        None => Ok(spec.metrics().into_iter().filter(|metric| !metric.costly).collect()),
        Some(names) if names == ["all"] => Ok(spec.metrics()),
        Some(names) => {
            names.iter().map(|name| spec.metric(name).map_err(in_argument("metrics"))).collect()
        }
    }
}

fn rows(
    spec: &dg_kit::Spec,
    seeds: &[String],
    metrics: &[Metric],
    threads: Option<NonZeroUsize>,
    go_on: &(dyn Fn() -> ControlFlow<()> + Sync),
) -> Result<Vec<Row>> {
    let generator = spec.generator()?;
    let measure = |position: u64| {
        if go_on().is_break() {
            return Err(GenerateError::Cancelled);
        }
        let map = generator.generate_watched(seeds[position as usize].as_str(), |_| go_on())?;
        Ok(map.measure(metrics))
    };
    let failure = |error| Error::from(dg_kit::Error::generating(spec, error));
    let mut positions = Seeds::new(0..seeds.len() as u64);
    positions.threads = threads;
    let mut rows = Vec::new();
    positions.for_each(measure, |_, measured| {
        rows.push(match measured {
            Ok(floors) => (floors, None),
            Err(unmet @ GenerateError::Unmet { .. }) => {
                (Vec::new(), Some(failure(unmet).to_json()))
            }
            Err(error) => return Err(failure(error)),
        });
        Ok(())
    })?;
    Ok(rows)
}
