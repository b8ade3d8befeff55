//! Why a file gives no room, and what might mend that.

use dg_core::FieldError;

/// Its hints stand apart, since a long message is cut short.
pub(crate) struct Refusal<Why = String> {
    pub(crate) why: Why,
    pub(crate) hints: Vec<String>,
}

impl<Why> Refusal<Why> {
    pub(super) fn new(why: Why) -> Refusal<Why> {
        Refusal { why, hints: Vec::new() }
    }

    pub(super) fn hint(mut self, hint: impl Into<String>) -> Refusal<Why> {
        self.hints.push(hint.into());
        self
    }

    pub(super) fn map<Other>(self, reword: impl FnOnce(Why) -> Other) -> Refusal<Other> {
        Refusal { why: reword(self.why), hints: self.hints }
    }
}

impl From<String> for Refusal {
    fn from(why: String) -> Refusal {
        Refusal::new(why)
    }
}

impl From<FieldError> for Refusal<FieldError> {
    fn from(why: FieldError) -> Refusal<FieldError> {
        Refusal::new(why)
    }
}
