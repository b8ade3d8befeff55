//! Small changes to a text, made before it is parsed.

use std::borrow::Cow;
use std::ops::Range;

/// Other words for a stretch of text.
pub(super) struct Edit {
    pub(super) span: Range<usize>,
    pub(super) new: String,
}

/// The text with those edits, which are in its order.
pub(super) fn apply<'a>(text: &'a str, edits: &[Edit]) -> Cow<'a, str> {
    if edits.is_empty() {
        return Cow::Borrowed(text);
    }
    let mut edited = String::with_capacity(text.len());
    let mut done = 0;
    for Edit { span, new } in edits {
        edited.extend([&text[done..span.start], new]);
        done = span.end;
    }
    Cow::Owned(edited + &text[done..])
}

/// Where a place in the edited text stood before the edits.
pub(super) fn original_offset(mut offset: usize, edits: &[Edit]) -> usize {
    for Edit { span, new } in edits {
        if offset < span.start + new.len() {
            return offset.min(span.end);
        }
        offset = offset - new.len() + span.len();
    }
    offset
}

/// Where `part`, which is a slice of `text`, stands in it.
pub(super) fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
