//! Specs of any kind: reading, changing, printing and generating.

mod draft;
mod form;
mod generator;
#[cfg(feature = "wfc")]
mod image;
mod json;
mod preset;
mod print;
mod read;
mod schema;
mod set;

use dg_core::watch::{Watch, unwatched};
use dg_core::{FieldError, Seed};
use serde_json::Value;

pub use draft::Draft;
pub use generator::Generator;
pub use preset::Preset;
pub use print::FieldEntry;

use crate::{InputError, Map, Metric, Source, Spec};

/// Why no map was returned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The spec is wrong in itself, for every seed.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// Every attempt fell short of the spec.
    #[error("{message}")]
    #[non_exhaustive]
    Unmet {
        /// The field that asks for what could not be built. Sweeps group failures by it.
        cause: &'static str,
        /// The floor of a campaign whose spec holds that field.
        floor: Option<usize>,
        /// The requirement, the best that was reached, and a setting to change.
        message: String,
    },
    /// The watcher of [`Generator::generate_watched`] asked to stop.
    #[error("generation was cancelled")]
    Cancelled,
}

impl Spec {
    /// Reads a spec and checks it. To change it on the way, use a [`Draft`].
    pub fn read(source: Source) -> Result<Spec, InputError> {
        Draft::read(source)?.finish()
    }

    /// Checks every field against its limits and against the other fields.
    pub fn check(&self) -> Result<(), FieldError> {
        self.inner().check()
    }

    /// The map for a seed. It has passed [`Map::validate`]. For many seeds, take a [`Generator`].
    pub fn generate(&self, seed: impl Into<Seed>) -> Result<Map, GenerateError> {
        self.inner().generate(seed.into(), Watch(&mut unwatched))
    }

    /// What can be measured on its maps.
    pub fn metrics(&self) -> Vec<Metric> {
        self.inner().metrics()
    }

    /// The metric of that name, or an error that offers the nearest.
    pub fn metric(&self, name: &str) -> Result<Metric, InputError> {
        Metric::named(name, &self.metrics())
    }

    /// Its settings as a tree, without the kind's name above them.
    fn values(&self) -> Value {
        let mut tree = serde_json::to_value(self).expect("a spec is plain data");
        tree[self.kind()].take()
    }

    /// A spec of the same kind with other settings.
    fn with_values(&self, values: Value) -> Result<Spec, InputError> {
        let tree = Value::from_iter([(self.kind(), values)]);
        serde_json::from_value(tree).map_err(InputError::new)
    }
}
