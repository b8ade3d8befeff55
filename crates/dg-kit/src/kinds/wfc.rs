use dg_core::watch::Watch;
use dg_core::{FieldError, IdleField, Seed};
use dg_wfc::{Rules, WfcMap, WfcSpec};

use super::{Compiled, MapKind, SpecKind, metrics_of};
use crate::{GenerateError, Map, Metric, Solution, SolveError, Violation};

fn metrics() -> Vec<Metric> {
    metrics_of!(dg_wfc::Metric, dg_wfc::Metric::is_costly)
}

impl SpecKind for WfcSpec {
    fn check(&self) -> Result<(), FieldError> {
        WfcSpec::check(self)
    }

    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
        Compiled::generate(&Rules::new(self)?, seed, watch)
    }

    fn idle_fields(&self) -> Vec<IdleField> {
        WfcSpec::idle_fields(self)
    }

    fn compile(&self) -> Result<Option<Box<dyn Compiled>>, FieldError> {
        Ok(Some(Box::new(Rules::new(self)?)))
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }
}

impl Compiled for Rules {
    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
        self.generate_watched(seed, watch.0).map(Map::Wfc).map_err(|error| match error {
            dg_wfc::GenerateError::Field(error) => error.into(),
            dg_wfc::GenerateError::Cancelled => GenerateError::Cancelled,
            _ => GenerateError::Unmet {
                cause: error.cause(),
                floor: None,
                message: error.to_string(),
            },
        })
    }

    fn warnings(&self) -> Vec<String> {
        Rules::warnings(self).iter().map(ToString::to_string).collect()
    }
}

fn cell_of(violation: &dg_wfc::Violation) -> Option<(usize, usize)> {
    use dg_wfc::Violation::*;
    match *violation {
        Neighbours { at, .. }
        | Window { at, .. }
        | Pin { at, .. }
        | Border { at, .. }
        | Ground { at, .. }
        | CutOff { at, .. } => Some(at),
        _ => None,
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
        let describe = |found: &dg_wfc::Violation| {
            Violation::on_grid(found.rule().to_string(), found.to_string(), cell_of(found))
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
        vec![metrics.iter().map(|metric| WfcMap::metrics(self).get(*ours(metric)?)).collect()]
    }
}
