use dg_core::{FieldError, Seed};
use dg_wfc::{Conflict, Rules, WfcMap, WfcSpec};

use super::{Compiled, MapKind, SpecKind, metrics_of};
use crate::{GenerateError, Map, Metric, Solution, SolveError, Violation};

fn metrics() -> Vec<Metric> {
    metrics_of!(dg_wfc::Metric, |_| false)
}

impl SpecKind for WfcSpec {
    fn check(&self) -> Result<(), FieldError> {
        Rules::new(self).map(drop)
    }

    fn generate(&self, seed: Seed) -> Result<Map, GenerateError> {
        Compiled::generate(&Rules::new(self)?, seed)
    }

    fn compile(&self) -> Result<Option<Box<dyn Compiled>>, FieldError> {
        Ok(Some(Box::new(Rules::new(self)?)))
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }
}

impl Compiled for Rules {
    fn generate(&self, seed: Seed) -> Result<Map, GenerateError> {
        use dg_wfc::GenerateError::{Field, Impossible, OutOfSteps};

        Rules::generate(self, seed).map(Map::Wfc).map_err(|error| {
            let cause = match error {
                Field(error) => return error.into(),
                Impossible(Conflict::Disconnected { .. }) => "connected",
                Impossible(_) => "rules",
                OutOfSteps(_) => "steps_a_cell",
                _ => "generation",
            };
            GenerateError::Unmet { cause, message: error.to_string() }
        })
    }

    fn warnings(&self) -> Vec<String> {
        Rules::warnings(self).iter().map(ToString::to_string).collect()
    }
}

impl MapKind for WfcMap {
    fn seed(&self) -> Option<&Seed> {
        Some(WfcMap::seed(self))
    }

    /// Restarts belong to the one search.
    fn attempts(&self) -> u32 {
        1
    }

    fn validate(&self) -> Vec<Violation> {
        let describe = |found: &dg_wfc::Violation| Violation {
            rule: found.rule().to_string(),
            message: format!("{}: {found}", found.rule()),
        };
        dg_wfc::validate(self).iter().map(describe).collect()
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }

    fn solve(&self) -> Result<Solution, SolveError> {
        Err(SolveError::NoGoal)
    }

    fn measure(&self, metrics: &[Metric]) -> Vec<Vec<Option<f64>>> {
        let ours = |metric: &Metric| {
            dg_wfc::Metric::ALL.get(metric.position).filter(|ours| ours.name() == metric.name)
        };
        vec![metrics.iter().map(|metric| Some(WfcMap::measure(self, *ours(metric)?))).collect()]
    }
}
