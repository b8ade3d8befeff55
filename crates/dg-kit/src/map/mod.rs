//! Maps of any kind: reading, judging, measuring and exporting.

mod export;
mod game_fields;
mod metric;
mod read;
mod solution;
mod store;
#[cfg(feature = "tiles")]
mod typed;
mod violation;

use dg_core::Seed;

pub use export::{ExportOptions, Exported, Format};
pub use metric::Metric;
pub use solution::{Solution, SolveError};
pub use violation::Violation;

use crate::Map;

impl Map {
    /// The seed that it was made from. A typed map has none.
    pub fn seed(&self) -> Option<&Seed> {
        self.inner().seed()
    }

    /// The attempts that it took, counting the one that succeeded.
    pub fn attempts(&self) -> u32 {
        self.inner().attempts()
    }

    /// How many floors it has.
    pub fn floor_count(&self) -> usize {
        self.inner().floors().unwrap_or(1)
    }

    /// Whether it is one grid, and not floors of rooms and corridors.
    pub fn is_grid(&self) -> bool {
        self.inner().floors().is_none()
    }

    /// Every violation of its kind's rules. A generated map has none.
    pub fn validate(&self) -> Vec<Violation> {
        self.inner().validate()
    }

    /// A way to win it, though not always the shortest.
    pub fn solve(&self) -> Result<Solution, SolveError> {
        self.inner().solve()
    }

    /// What can be measured on it.
    pub fn metrics(&self) -> Vec<Metric> {
        self.inner().metrics()
    }

    /// For each floor, the value of each of `metrics`. It is `None` where the floor has no such
    /// thing, like the girth of a tree.
    pub fn measure(&self, metrics: &[Metric]) -> Vec<Vec<Option<f64>>> {
        self.inner().measure(metrics)
    }
}
