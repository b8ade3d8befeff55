use std::fmt::Display;
use std::ops::Range;

use crate::InputError;

/// A stretch of the text, in bytes.
pub(super) type Span = Range<usize>;

/// An error, and the text that caused it.
pub(super) struct Mistake {
    pub(super) error: InputError,
    pub(super) span: Span,
}

impl Mistake {
    pub(super) fn new(span: &Span, message: impl Display, help: impl Display) -> Mistake {
        Mistake { error: InputError::new(message).help(help), span: span.clone() }
    }
}
