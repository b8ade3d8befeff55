//! Maps of any kind: reading, judging, measuring and exporting.

mod export;
mod game_fields;
mod read;
mod store;
#[cfg(feature = "tiles")]
mod typed;

use dg_core::Seed;

pub use export::{ExportOptions, Format};
pub(crate) use read::parse;

use crate::{InputError, Map};

/// Something that can be measured on a kind of map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metric {
    /// Its name in reports.
    pub name: &'static str,
    /// What it measures.
    pub description: &'static str,
    /// Whether its cost grows faster than the map.
    pub costly: bool,
    /// In its kind's list, so that measuring looks up no names.
    pub(crate) position: usize,
}

impl Metric {
    /// The one of `all` that has that name, or an error that offers the nearest.
    pub fn named(name: &str, all: &[Metric]) -> Result<Metric, InputError> {
        all.iter().copied().find(|metric| metric.name == name).ok_or_else(|| {
            let names: Vec<&str> = all.iter().map(|metric| metric.name).collect();
            InputError::unknown("metric", name, &names)
        })
    }

    /// A value for people: three decimals at most, unless it would then look like 0.
    #[doc(hidden)]
    pub fn readable(value: Option<f64>) -> String {
        match value {
            None => "-".into(),
            Some(value) if value != 0.0 && value.abs() < 0.01 => format!("{value:.2e}"),
            Some(value) => ((value * 1000.0).round() / 1000.0).to_string(),
        }
    }
}

/// A rule that a map breaks.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's name, such as `V2`.
    pub rule: String,
    /// The rule, the place and the amount.
    pub message: String,
}

/// A way to win a map. A dungeon's has links, nodes and items, which are positions in the stored
/// map's lists, and a grid's has tiles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The links, in the order walked.
    pub links: Vec<usize>,
    /// The start, then the node to which each link leads.
    pub nodes: Vec<usize>,
    /// The items, in the order gained.
    pub items: Vec<usize>,
    /// The `(x, y)` of each tile of a shortest path, from the start to the exit.
    pub tiles: Vec<(usize, usize)>,
    /// The same as numbered steps for people, a line each.
    pub text: String,
}

/// Why a map has no [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It cannot be won, for this reason. A generated map always can.
    #[error("{0}")]
    Unwinnable(String),
    /// The search gave up, for this reason. The map may be winnable or not.
    #[error("{0}")]
    Undecided(String),
    /// Its kind has nothing to win.
    #[error("a wfc map has no start and no exit, so there is nothing to solve")]
    NoGoal,
}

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
