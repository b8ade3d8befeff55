//! The sum of how a sweep went.

use std::collections::BTreeMap;

use super::{Failure, Row};
use crate::Metric;

/// How a sweep went. It is the same for any number of threads.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The seeds tried.
    pub seeds: u64,
    /// Those that gave a valid map.
    pub valid: u64,
    /// The floors of their maps, in all. A grid counts as one.
    pub floors: u64,
    /// The seeds that gave a valid map at the first attempt.
    pub first_attempt: u64,
    /// Those that gave a map which meets every condition.
    pub matching: u64,
    /// The first [`Report::MOST_LISTED`] of them.
    pub matches: Vec<u64>,
    /// The first [`Report::MOST_LISTED`] seeds that gave none.
    pub failures: Vec<Failure>,
    /// The failures, by their [`cause`](Failure::cause).
    pub causes: BTreeMap<&'static str, Tally>,
    /// The maps that failed their own validation and were thrown away, on all seeds. Each is a
    /// fault in dg, though the maps that it returned are sound.
    pub invalid: u64,
    /// The first seed that had one.
    pub first_invalid: Option<u64>,
    /// The spread of each metric over the valid maps' floors.
    pub metrics: Vec<(Metric, Spread)>,
}

/// The seeds that one cause stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many there are.
    pub count: u64,
    /// The first of them.
    pub first: Failure,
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

impl Report {
    /// The most failures, and the most matches, that are listed. The rest are only counted.
    pub const MOST_LISTED: usize = 1000;

    pub(super) fn new(metrics: &[Metric]) -> Report {
        let metrics = metrics.iter().map(|&metric| (metric, Spread::default())).collect();
        Report { metrics, ..Report::default() }
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.seeds += 1;
        self.invalid += row.invalid;
        if row.invalid > 0 {
            self.first_invalid.get_or_insert(row.seed);
        }
        if let Some(failure) = &row.failure {
            return self.add_failure(failure);
        }
        self.valid += 1;
        self.floors += row.floors.len() as u64;
        self.first_attempt += u64::from(row.at_first_attempt);
        self.matching += u64::from(row.matches);
        if row.matches && self.matches.len() < Report::MOST_LISTED {
            self.matches.push(row.seed);
        }
        for floor in &row.floors {
            for ((_, spread), value) in self.metrics.iter_mut().zip(floor) {
                if let Some(value) = value {
                    spread.add(*value);
                }
            }
        }
    }

    fn add_failure(&mut self, failure: &Failure) {
        self.causes
            .entry(failure.cause)
            .or_insert_with(|| Tally { count: 0, first: failure.clone() })
            .count += 1;
        if self.failures.len() < Report::MOST_LISTED {
            self.failures.push(failure.clone());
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
