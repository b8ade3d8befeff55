//! Specs of any kind: reading, changing, printing and generating.

mod draft;
mod error;
mod form;
mod generator;
#[cfg(feature = "wfc")]
mod image;
mod json;
#[cfg(feature = "dungeon")]
mod layouts;
mod preset;
mod print;
mod read;
mod schema;
mod set;
mod short;
mod values;

use dg_core::watch::{Watch, unwatched};
use dg_core::{FieldError, Seed};

pub use draft::Draft;
pub use error::GenerateError;
pub use generator::Generator;
pub use preset::Preset;
pub use print::FieldEntry;

use crate::{InputError, Map, Metric, Spec};

impl Spec {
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
}
