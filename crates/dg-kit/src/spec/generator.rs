use std::fmt;

use dg_core::{FieldError, Seed};

use crate::kinds::Compiled;
use crate::{GenerateError, Map, Spec};

/// A spec that is ready for many seeds: what does not depend on the seed has been worked out once.
pub struct Generator<'a> {
    spec: &'a Spec,
    compiled: Option<Box<dyn Compiled>>,
}

impl Spec {
    /// Readies it for many seeds.
    pub fn generator(&self) -> Result<Generator<'_>, FieldError> {
        Ok(Generator { spec: self, compiled: self.inner().compile()? })
    }
}

impl Generator<'_> {
    /// The same as [`Spec::generate`].
    pub fn generate(&self, seed: impl Into<Seed>) -> Result<Map, GenerateError> {
        match &self.compiled {
            Some(compiled) => compiled.generate(seed.into()),
            None => self.spec.generate(seed),
        }
    }

    /// What the spec may hold but is unlikely to mean, such as a tile that can never be placed.
    pub fn warnings(&self) -> Vec<String> {
        self.compiled.as_ref().map_or(Vec::new(), |compiled| compiled.warnings())
    }

    /// The rules of a `wfc` spec as expanded. Other kinds have none.
    pub fn rules(&self) -> Option<impl fmt::Display> {
        self.compiled.as_ref()
    }
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").field("spec", self.spec).finish_non_exhaustive()
    }
}
