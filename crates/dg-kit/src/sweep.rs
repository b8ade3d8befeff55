//! Generates a range of seeds and sums up how they went.

use std::collections::BTreeMap;

use crate::{FieldError, GenerateError, Metric, Seeds, Spec};

/// How a sweep went. It is the same for any number of threads.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The seeds tried.
    pub seeds: u64,
    /// Those that gave a valid map.
    pub valid: u64,
    /// Those that gave one at the first attempt.
    pub first_attempt: u64,
    /// The first [`Report::MOST_FAILURES`] seeds that gave none.
    pub failures: Vec<Failure>,
    /// For each cause of failure, how many seeds it stopped, and the first of them.
    pub causes: BTreeMap<&'static str, (u64, Failure)>,
    /// The spread of each metric over the valid maps' floors.
    pub metrics: Vec<(Metric, Spread)>,
}

/// A seed that gave no map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The seed.
    pub seed: u64,
    /// Why not.
    pub error: String,
}

/// The values that a metric took.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    count: u64,
    range: Option<(f64, f64)>,
    sum: f64,
    /// The sum of squared distances from the mean, by Welford's method.
    scatter: f64,
}

impl Spread {
    fn add(&mut self, value: f64) {
        let mean_before = self.mean().unwrap_or(value);
        let (min, max) = self.range.unwrap_or((value, value));
        self.range = Some((min.min(value), max.max(value)));
        self.count += 1;
        self.sum += value;
        self.scatter += (value - mean_before) * (value - self.sum / self.count as f64);
    }

    /// The floors on which the metric had a value.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The least value.
    pub fn min(&self) -> Option<f64> {
        self.range.map(|(min, _)| min)
    }

    /// The greatest value.
    pub fn max(&self) -> Option<f64> {
        self.range.map(|(_, max)| max)
    }

    /// The mean.
    pub fn mean(&self) -> Option<f64> {
        self.range.map(|(min, max)| (self.sum / self.count as f64).clamp(min, max))
    }

    /// The standard deviation.
    pub fn deviation(&self) -> Option<f64> {
        self.range.map(|_| (self.scatter.max(0.0) / self.count as f64).sqrt())
    }
}

/// What is kept of a map once it is measured.
struct Sample {
    attempts: u32,
    floors: Vec<Vec<Option<f64>>>,
}

/// Generates and validates every seed, in memory that does not grow with their number. `tick` is
/// called as each is done, from any thread.
///
/// ```
/// let spec = dg_kit::Preset::named("dungeon")?.spec();
/// let report = dg_kit::sweep(&spec, &dg_kit::Seeds::new(0..20), &[spec.metric("hops")?], || ())?;
/// assert_eq!(report.valid, 20);
/// assert!(report.metrics[0].1.min() >= Some(1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn sweep(
    spec: &Spec,
    seeds: &Seeds,
    metrics: &[Metric],
    tick: impl Fn() + Sync,
) -> Result<Report, FieldError> {
    let spreads = metrics.iter().map(|&metric| (metric, Spread::default())).collect();
    let mut report = Report { metrics: spreads, ..Report::default() };
    let sample = |seed: u64| {
        // `generate` has validated what it returns.
        let map = spec.generate(seed);
        let sample =
            map.map(|map| Sample { attempts: map.attempts(), floors: map.measure(metrics) });
        tick();
        sample
    };
    seeds.for_each(sample, |seed, sample| {
        report.seeds += 1;
        match sample {
            Ok(sample) => report.add_valid(&sample),
            Err(GenerateError::Field(error)) => return Err(error),
            Err(GenerateError::Unmet { cause, message }) => {
                report.add_failure(cause, Failure { seed, error: message });
            }
        }
        Ok(())
    })?;
    Ok(report)
}

impl Report {
    /// The most failures that are listed one by one. The rest are only counted.
    pub const MOST_FAILURES: usize = 1000;

    fn add_valid(&mut self, sample: &Sample) {
        self.valid += 1;
        self.first_attempt += u64::from(sample.attempts == 1);
        for floor in &sample.floors {
            for ((_, spread), value) in self.metrics.iter_mut().zip(floor) {
                if let Some(value) = value {
                    spread.add(*value);
                }
            }
        }
    }

    fn add_failure(&mut self, cause: &'static str, failure: Failure) {
        self.causes.entry(cause).or_insert_with(|| (0, failure.clone())).0 += 1;
        if self.failures.len() < Report::MOST_FAILURES {
            self.failures.push(failure);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_gives_the_textbook_figures() {
        let mut spread = Spread::default();
        assert_eq!((spread.min(), spread.mean(), spread.deviation()), (None, None, None));
        [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().for_each(|value| spread.add(value));
        assert_eq!((spread.min(), spread.mean(), spread.max()), (Some(2.0), Some(5.0), Some(9.0)));
        assert!((spread.deviation().unwrap() - 2.0).abs() < 1e-12);
    }
}
