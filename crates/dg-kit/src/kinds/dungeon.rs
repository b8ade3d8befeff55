use dg_core::watch::Watch;
use dg_core::{FieldError, IdleField, Seed};
use dg_export::{Catalogue, Export, OneFloor};
use dg_gen::{CampaignSpec, Dungeon, DungeonSpec};

use super::{MapKind, SpecKind, metrics_of};
use crate::{ExportError, GenerateError, Map, Metric, Solution, SolveError, Spec, Violation};

fn metrics() -> Vec<Metric> {
    metrics_of!(dg_gen::Metric, dg_gen::Metric::is_costly)
}

fn outcome(made: Result<Dungeon, dg_gen::GenerateError>) -> Result<Map, GenerateError> {
    made.map(Map::Dungeon).map_err(|error| {
        let floor = match error {
            dg_gen::GenerateError::Field(error) => return error.into(),
            dg_gen::GenerateError::Unmet(ref unmet) => unmet.floor,
            dg_gen::GenerateError::Cancelled => return GenerateError::Cancelled,
            _ => None,
        };
        GenerateError::Unmet { cause: error.cause(), floor, message: error.to_string() }
    })
}

impl Spec {
    /// Its templates as they were understood, to print or draw. `None` if it has none.
    pub fn catalogue(&self) -> Result<Option<Catalogue>, FieldError> {
        let catalogue = match self {
            Spec::Dungeon(spec) => Catalogue::of_dungeon(spec)?,
            Spec::Campaign(spec) => Catalogue::of_campaign(spec)?,
            #[cfg(any(feature = "tiles", feature = "wfc"))]
            _ => return Ok(None),
        };
        Ok((!catalogue.is_empty()).then_some(catalogue))
    }
}

impl SpecKind for DungeonSpec {
    fn check(&self) -> Result<(), FieldError> {
        DungeonSpec::check(self)
    }

    fn idle_fields(&self) -> Vec<IdleField> {
        DungeonSpec::idle_fields(self)
    }

    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
        outcome(dg_gen::generate_watched(self, seed, watch.0))
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }

    fn set_rooms(&mut self, count: u32) -> Option<&'static str> {
        DungeonSpec::set_rooms(self, count);
        Some("rooms.count")
    }
}

impl SpecKind for CampaignSpec {
    fn check(&self) -> Result<(), FieldError> {
        CampaignSpec::check(self)
    }

    fn idle_fields(&self) -> Vec<IdleField> {
        CampaignSpec::idle_fields(self)
    }

    fn generate(&self, seed: Seed, watch: Watch<'_>) -> Result<Map, GenerateError> {
        outcome(dg_gen::generate_campaign_watched(self, seed, watch.0))
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }
}

impl MapKind for Dungeon {
    fn seed(&self) -> Option<&Seed> {
        Some(Dungeon::seed(self))
    }

    fn attempts(&self) -> u32 {
        self.floors().iter().map(|floor| floor.attempts).max().unwrap_or(0)
    }

    fn floors(&self) -> Option<usize> {
        Some(Dungeon::floors(self).len())
    }

    fn validate(&self) -> Vec<Violation> {
        let describe = |found: &dg_gen::Violation| Violation {
            rule: found.rule().to_string(),
            message: found.to_string(),
            floor: Some(found.floor),
            at: Some(found.at.into()),
        };
        dg_gen::validate(self).iter().map(describe).collect()
    }

    fn metrics(&self) -> Vec<Metric> {
        metrics()
    }

    fn solve(&self) -> Result<Solution, SolveError> {
        let walk = self.walkthrough().map_err(|error| match error {
            dg_gen::SolveError::Unwinnable => SolveError::Unwinnable(error.to_string()),
            _ => SolveError::Undecided(error.to_string()),
        })?;
        let start = Dungeon::floors(self)[0].start;
        let steps = walk.steps().iter();
        let gained =
            walk.gained_at_start().iter().chain(steps.clone().flat_map(|step| &step.gained));
        Ok(Solution {
            links: steps.clone().map(|step| step.link.index()).collect(),
            nodes: [start.index()].into_iter().chain(steps.map(|step| step.to.index())).collect(),
            items: gained.map(|item| item.index()).collect(),
            tiles: Vec::new(),
            text: dg_export::walkthrough::of_dungeon(self, &walk),
        })
    }

    fn measure(&self, metrics: &[Metric]) -> Vec<Vec<Option<f64>>> {
        let ours = |metric: &Metric| {
            dg_gen::Metric::ALL.get(metric.position).filter(|ours| ours.name() == metric.name)
        };
        (0..self.floors().len())
            .filter_map(|floor| Dungeon::metrics(self, floor))
            .map(|floor| metrics.iter().map(|metric| floor.get(*ours(metric)?)).collect())
            .collect()
    }

    fn floor(&self, floor: usize) -> Result<Box<dyn Export + '_>, ExportError> {
        Ok(Box::new(OneFloor::new(self, floor)?))
    }
}
