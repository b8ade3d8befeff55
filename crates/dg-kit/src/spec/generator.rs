use std::fmt;
use std::ops::ControlFlow;

use dg_core::watch::{Watch, unwatched};
use dg_core::{FieldError, Progress, Seed};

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
        self.generate_watched(seed, unwatched)
    }

    /// The same map, telling `watch` how far it has come. If that breaks, the work ends with
    /// [`GenerateError::Cancelled`].
    pub fn generate_watched(
        &self,
        seed: impl Into<Seed>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Map, GenerateError> {
        match &self.compiled {
            Some(compiled) => compiled.generate(seed.into(), Watch(&mut watch)),
            None => self.spec.inner().generate(seed.into(), Watch(&mut watch)),
        }
    }

    /// What the spec may hold but is unlikely to mean: a field without effect, or a tile that can
    /// never be placed.
    pub fn warnings(&self) -> Vec<String> {
        let idle_fields = self.spec.inner().idle_fields();
        let mut warnings: Vec<String> = idle_fields.iter().map(ToString::to_string).collect();
        warnings.extend(self.compiled.iter().flat_map(|compiled| compiled.warnings()));
        warnings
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
