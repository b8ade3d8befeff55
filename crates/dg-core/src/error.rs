use std::fmt::Display;

/// A field of a spec holds a value that is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path} is {found}, but must be {allowed}")]
#[non_exhaustive]
pub struct FieldError {
    /// The field, such as `grid.cols` or `content.tags[0].count`.
    pub path: String,
    /// What the field holds.
    pub found: String,
    /// What it may hold, worded to follow "must be".
    pub allowed: String,
}

impl FieldError {
    /// An error for the field at `path`.
    pub fn new(path: impl Into<String>, found: impl Display, allowed: impl Display) -> Self {
        FieldError { path: path.into(), found: found.to_string(), allowed: allowed.to_string() }
    }

    /// The same error, seen from the group or list position (`"[2]"`) that holds the field.
    #[must_use]
    pub fn within(mut self, parent: &str) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{parent}{dot}{}", self.path);
        self
    }
}
