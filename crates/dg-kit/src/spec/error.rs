use dg_core::FieldError;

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
    /// The watcher of [`generate_watched`](crate::Generator::generate_watched) asked to stop.
    #[error("generation was cancelled")]
    Cancelled,
}
