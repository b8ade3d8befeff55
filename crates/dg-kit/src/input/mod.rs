//! Text in RON or JSON, and errors that point into it.

mod edit;
mod error;
mod json_text;
mod path;
mod ron_text;
mod scan;
pub(crate) mod verbatim;

use serde::de::DeserializeOwned;

pub use error::{InputError, Place};
pub(crate) use path::{Path, Step};
pub(crate) use ron_text::EXTENSIONS as RON_EXTENSIONS;
pub(crate) use scan::{Entry, is_raw};

/// A language in which specs and maps are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Syntax {
    /// Rusty Object Notation.
    Ron,
    /// JSON.
    Json,
}

impl Syntax {
    /// The syntax of files with that extension, in any case.
    pub fn from_extension(extension: &str) -> Option<Syntax> {
        match extension.to_ascii_lowercase().as_str() {
            "ron" => Some(Syntax::Ron),
            "json" => Some(Syntax::Json),
            _ => None,
        }
    }
}

/// The text of a spec or a stored map.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) name: String,
    pub(crate) syntax: Syntax,
    text: String,
}

/// Where a parser stopped, and why, in its own words.
pub(crate) struct Stop {
    pub(crate) offset: usize,
    pub(crate) reason: String,
}

impl Source {
    /// Text that errors will call `name`. A byte order mark is dropped.
    pub fn new(name: impl Into<String>, syntax: Syntax, text: impl Into<String>) -> Source {
        let mut text = text.into();
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Source { name: name.into(), syntax, text }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Stop> {
        let edits = match self.syntax {
            Syntax::Ron => ron_text::edits(&self.text),
            Syntax::Json => json_text::edits(&self.text).map_err(|e| json_stop(&self.text, &e))?,
        };
        let text = &edit::apply(&self.text, &edits);
        let parsed = match self.syntax {
            Syntax::Ron => ron_text::options().from_str(text).map_err(|e| ron_stop(text, e)),
            Syntax::Json => serde_json::from_str(text).map_err(|e| json_stop(text, &e)),
        };
        parsed.map_err(|Stop { offset, reason }| {
            let offset = self.text.floor_char_boundary(edit::original_offset(offset, &edits));
            Stop { offset, reason }
        })
    }

    /// Every value in the text, as far as they can be made out.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        scan::Entries::new(&self.text)
    }

    pub(crate) fn entry(&self, path: &Path) -> Option<Entry> {
        self.entries().find(|entry| entry.path == *path)
    }

    /// The last value that a parser had begun to read when it stopped.
    pub(crate) fn entry_at(&self, stop: &Stop) -> Option<Entry> {
        self.entries()
            .take_while(|entry| match &entry.key {
                Some(key) => key.start < stop.offset,
                None => entry.value.start <= stop.offset,
            })
            .last()
    }

    /// A value as it was typed, or the bracket that opens it.
    pub(crate) fn token(&self, entry: &Entry) -> &str {
        &self.text[entry.value.clone()]
    }

    /// The parser's own complaint, at the place where it stopped.
    pub(crate) fn syntax_error(&self, stop: Stop) -> InputError {
        // At the end of the file, the last line with something on it is the one to show.
        let offset = stop.offset.min(self.text.trim_end().len());
        let has_last_comma = stop.reason.starts_with("trailing comma");
        let error = InputError::new(stop.reason).at(self, offset..offset);
        let (rest, is_json) = (&self.text[offset..], self.syntax == Syntax::Json);
        match rest.chars().next() {
            Some('/') if is_json => error.help("JSON has no comments, but RON has"),
            Some('}' | ']')
                if is_json
                    && (has_last_comma
                        || rest.replace(char::is_whitespace, "").starts_with("},}")) =>
            {
                error.help("JSON allows no comma before a closing bracket")
            }
            Some(odd) if !odd.is_ascii() => error.help(format_args!(
                "{odd:?} (U+{:04X}) can only stand inside plain double quotes",
                u32::from(odd)
            )),
            _ => error,
        }
    }
}

fn line_start(text: &str, line: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
}

fn json_stop(text: &str, error: &serde_json::Error) -> Stop {
    let (line, column) = (error.line(), error.column());
    let offset = text.floor_char_boundary(line_start(text, line) + column.saturating_sub(1));
    let reason = error.to_string();
    let reason = reason.trim_end_matches(&format!(" at line {line} column {column}"));
    Stop { offset, reason: reason.to_owned() }
}

fn ron_stop(text: &str, error: ron::error::SpannedError) -> Stop {
    let start = line_start(text, error.span.end.line);
    let before = text[start..].chars().take(error.span.end.col - 1);
    let offset = start + before.map(char::len_utf8).sum::<usize>();
    Stop { offset, reason: ron_reason(error.code) }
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
