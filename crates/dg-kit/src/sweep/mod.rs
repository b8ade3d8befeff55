//! Generates a range of seeds and sums up how they went.

mod condition;
#[cfg(feature = "html")]
mod html;
mod report;

pub use condition::Condition;
#[cfg(feature = "html")]
pub use html::HtmlReport;
pub use report::{Failure, Report, Spread, Tally};

use crate::{FieldError, GenerateError, Generator, Metric, Seeds, Spec};

/// Generates and validates every seed of a range, in memory that does not grow with their number.
///
/// ```
/// use dg_kit::{Preset, Seeds, Sweep};
///
/// let spec = Preset::named("dungeon")?.spec();
/// let (metrics, conditions) = ([spec.metric("rooms")?], [spec.condition("hops >= 9")?]);
/// let report = Sweep::new(&spec, Seeds::new(0..20), &metrics, &conditions).report()?;
/// assert_eq!(report.valid, 20);
/// println!("long floors: {:?}", report.matches);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep<'a> {
    spec: &'a Spec,
    seeds: Seeds,
    metrics: Vec<Metric>,
    conditions: Vec<Condition>,
}

/// How one seed went.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The seed.
    pub seed: u64,
    /// Why it gave no map, if it gave none.
    pub failure: Option<Failure>,
    /// Whether it gave a map whose every floor meets every condition.
    pub matches: bool,
    /// For each floor, the values of [`Sweep::metrics`].
    pub floors: Vec<Vec<Option<f64>>>,
    at_first_attempt: bool,
}

impl<'a> Sweep<'a> {
    /// A sweep that takes those metrics, and looks for the seeds that meet all the conditions.
    pub fn new(spec: &'a Spec, seeds: Seeds, metrics: &[Metric], conditions: &[Condition]) -> Self {
        let mut taken = Vec::new();
        for metric in metrics.iter().chain(conditions.iter().map(|condition| &condition.metric)) {
            if !taken.contains(metric) {
                taken.push(*metric);
            }
        }
        Sweep { spec, seeds, metrics: taken, conditions: conditions.into() }
    }

    /// The metrics that were asked for, then those that the conditions need, each once.
    pub fn metrics(&self) -> &[Metric] {
        &self.metrics
    }

    /// What a seed's map must meet to match.
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// Runs it. The error is for a spec that is wrong in itself.
    pub fn report(&self) -> Result<Report, FieldError> {
        self.run(|| (), |_| Ok(()))
    }

    /// Runs it, and hands each row to `take` in seed order, until that fails. `tick` is called as
    /// each seed is done, from any thread.
    pub fn run<E: From<FieldError>>(
        &self,
        tick: impl Fn() + Sync,
        mut take: impl FnMut(&Row) -> Result<(), E>,
    ) -> Result<Report, E> {
        let mut report = Report::new(&self.metrics);
        let generator = self.spec.generator()?;
        let work = |seed| self.row(&generator, seed).inspect(|_| tick());
        self.seeds.for_each(work, |_, row| {
            let row = row?;
            report.add(&row);
            take(&row)
        })?;
        Ok(report)
    }

    fn row(&self, generator: &Generator, seed: u64) -> Result<Row, FieldError> {
        // `generate` has validated what it returns.
        match generator.generate(seed) {
            Ok(map) => {
                let floors = map.measure(&self.metrics);
                let matches = floors.iter().all(|values| self.is_match(values));
                let at_first_attempt = map.attempts() == 1;
                Ok(Row { seed, failure: None, matches, floors, at_first_attempt })
            }
            Err(GenerateError::Unmet { cause, message, .. }) => {
                let failure = Some(Failure { seed, cause, error: message });
                Ok(Row { seed, failure, ..Row::default() })
            }
            Err(GenerateError::Field(error)) => Err(error),
            Err(GenerateError::Cancelled) => unreachable!("a sweep has no watcher to cancel it"),
        }
    }

    fn is_match(&self, values: &[Option<f64>]) -> bool {
        self.conditions.iter().all(|condition| {
            let value = self.column(condition.metric).and_then(|column| values[column]);
            value.is_some_and(|value| condition.holds(value))
        })
    }

    fn column(&self, metric: Metric) -> Option<usize> {
        self.metrics.iter().position(|&taken| taken == metric)
    }
}
