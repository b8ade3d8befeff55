//! The parsers' errors, in one form.

/// Where a parser stopped, and why, in its own words.
pub(crate) struct Stop {
    pub(crate) offset: usize,
    pub(crate) reason: String,
}

impl Stop {
    /// Whether the whole value was read, and more text follows it.
    pub(crate) fn is_past_the_end(&self) -> bool {
        self.reason.ends_with("trailing characters")
    }

    /// At the last character that serde_json read.
    pub(super) fn in_json(text: &str, error: &serde_json::Error) -> Stop {
        let offset = line_start(text, error.line()) + error.column().saturating_sub(1);
        Stop { offset: text.floor_char_boundary(offset), reason: json_reason(error) }
    }

    /// At the first character that ron has not read.
    pub(super) fn in_ron(text: &str, error: ron::error::SpannedError) -> Stop {
        let start = line_start(text, error.span.end.line);
        let before = text[start..].chars().take(error.span.end.col - 1);
        let offset = start + before.map(char::len_utf8).sum::<usize>();
        Stop { offset, reason: ron_reason(error.code) }
    }
}

pub(super) fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

/// serde_json's complaint, without its place.
pub(crate) fn json_reason(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// ron's complaint, without the name of the Rust type that it was filling.
fn ron_reason(mut code: ron::Error) -> String {
    use ron::Error::{
        DuplicateStructField, MissingStructField, NoSuchEnumVariant, NoSuchStructField,
    };
    if let DuplicateStructField { outer, .. }
    | MissingStructField { outer, .. }
    | NoSuchEnumVariant { outer, .. }
    | NoSuchStructField { outer, .. } = &mut code
    {
        *outer = None;
    }
    lower_first(&code.to_string())
}

fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
