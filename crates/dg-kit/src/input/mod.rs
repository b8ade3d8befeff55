//! Text in RON or JSON, and errors that point into it.

mod error;
mod path;
mod scan;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

pub use error::{InputError, Place};
pub(crate) use path::{Path, Step};
pub(crate) use scan::{Entry, is_raw};

/// `count: 30` without `Some`, and `dungeon(grid: ...)` without a second pair of parentheses.
pub(crate) const RON_EXTENSIONS: Extensions =
    Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);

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
        match self.syntax {
            Syntax::Ron => {
                let options = ron::Options::default().with_default_extension(RON_EXTENSIONS);
                options.from_str(&self.text).map_err(|error| {
                    let start = self.line_start(error.span.end.line);
                    let before = self.text[start..].chars().take(error.span.end.col - 1);
                    let offset = start + before.map(char::len_utf8).sum::<usize>();
                    Stop { offset, reason: ron_reason(error.code) }
                })
            }
            Syntax::Json => serde_json::from_str(&scan::without_zero_fractions(&self.text))
                .map_err(|error| {
                    let (line, column) = (error.line(), error.column());
                    let offset = self.line_start(line) + column.saturating_sub(1);
                    let reason = error.to_string();
                    let reason =
                        reason.trim_end_matches(&format!(" at line {line} column {column}"));
                    Stop {
                        offset: self.text.floor_char_boundary(offset),
                        reason: reason.to_owned(),
                    }
                }),
        }
    }

    fn line_start(&self, line: usize) -> usize {
        self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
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
        let error = InputError::new(stop.reason).at(self, offset..offset);
        let (rest, is_json) = (&self.text[offset..], self.syntax == Syntax::Json);
        match rest.chars().next() {
            Some('/') if is_json => error.help("JSON has no comments, but RON has"),
            Some('}') if is_json && rest.replace(char::is_whitespace, "").starts_with("},}") => {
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
