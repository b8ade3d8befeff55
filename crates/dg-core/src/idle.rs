use std::fmt::{self, Display};

/// A field that is set, but has no effect under the rest of its spec.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IdleField {
    /// The field, such as `network.radius`.
    pub path: String,
    /// What it waits on, worded to follow "unless".
    pub unless: String,
}

impl IdleField {
    /// The field at `path` has no effect `unless` something else holds.
    #[doc(hidden)]
    pub fn new(path: impl Into<String>, unless: impl Display) -> Self {
        IdleField { path: path.into(), unless: unless.to_string() }
    }
}

impl Display for IdleField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no effect unless {}", self.path, self.unless)
    }
}
