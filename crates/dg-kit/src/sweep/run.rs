use std::ops::ControlFlow;

use dg_core::watch::Watch;

use super::{Condition, Failure, Report, Row};
use crate::{FieldError, GenerateError, Map, Metric, Seeds, Spec};

/// Generates and validates every seed of a range, in memory that does not grow with their number.
///
/// ```
/// use dg_kit::{Preset, Seeds, Sweep};
///
/// let spec = Preset::named("dungeon")?.spec();
/// let metrics = [spec.metric("rooms")?];
/// let conditions = [spec.condition("hops >= 9")?];
/// let report = Sweep::new(&spec, Seeds::new(0..20), &metrics, &conditions).report()?;
/// assert_eq!(report.valid, 20);
/// println!("long floors: {:?}", report.matches);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep<'a> {
    pub(super) spec: &'a Spec,
    pub(super) seeds: Seeds,
    pub(super) metrics: Vec<Metric>,
    pub(super) conditions: Vec<Condition>,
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
        let work = |seed| {
            self.row(seed, |watch| generator.generate_watched(seed, watch.0)).inspect(|_| tick())
        };
        self.seeds.for_each(work, |_, row| {
            let row = row?;
            report.add(&row);
            take(&row)
        })?;
        Ok(report)
    }

    fn row(
        &self,
        seed: u64,
        generate: impl FnOnce(Watch<'_>) -> Result<Map, GenerateError>,
    ) -> Result<Row, FieldError> {
        let mut invalid = 0;
        let made = generate(Watch(&mut |progress| {
            invalid += u64::from(progress.invalid);
            ControlFlow::Continue(())
        }));
        // A generator has validated what it returns.
        match made {
            Ok(map) => {
                let floors = map.measure(&self.metrics);
                let matches = floors.iter().all(|values| self.is_match(values));
                let at_first_attempt = map.attempts() == 1;
                Ok(Row { seed, failure: None, matches, floors, invalid, at_first_attempt })
            }
            Err(GenerateError::Unmet { cause, message, .. }) => {
                let failure = Some(Failure { seed, cause, error: message });
                Ok(Row { seed, failure, invalid, ..Row::default() })
            }
            Err(GenerateError::Field(error)) => Err(error),
            Err(GenerateError::Cancelled) => unreachable!("a sweep's watcher never cancels"),
        }
    }

    fn is_match(&self, values: &[Option<f64>]) -> bool {
        self.conditions.iter().all(|condition| {
            let value = self.column(condition.metric).and_then(|column| values[column]);
            value.is_some_and(|value| condition.holds(value))
        })
    }

    pub(super) fn column(&self, metric: Metric) -> Option<usize> {
        self.metrics.iter().position(|&taken| taken == metric)
    }
}

#[cfg(all(test, feature = "tiles"))]
mod tests {
    use dg_core::Progress;

    use super::*;

    #[test]
    fn invalid_maps_are_counted_on_valid_and_on_failed_seeds() {
        let spec = Spec::from(dg_tiles::spec::MazeSpec::default());
        let sweep = Sweep::new(&spec, Seeds::new(0..3), &[], &[]);
        let unmet = GenerateError::Unmet { cause: "cols", floor: None, message: String::new() };
        let mut report = Report::new(&[]);
        for (seed, invalid, made) in
            [(0, 0, spec.generate(0)), (1, 2, Err(unmet)), (2, 1, spec.generate(2))]
        {
            let generate = |mut watch: Watch<'_>| {
                for attempt in 0..4 {
                    let mut progress = Progress::new("attempts", attempt, 4);
                    progress.invalid = attempt < invalid;
                    watch.report(progress).unwrap();
                }
                made
            };
            let row = sweep.row(seed, generate).unwrap();
            assert_eq!(row.invalid, invalid);
            report.add(&row);
        }
        assert_eq!((report.valid, report.invalid, report.first_invalid), (2, 3, Some(1)));
    }
}
