use serde::de::DeserializeOwned;

use super::stop::Stop;
use super::{edit, json_text, ron_text};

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
            Syntax::Json => {
                json_text::edits(&self.text).map_err(|e| Stop::in_json(&self.text, &e))?
            }
        };
        let text = &edit::apply(&self.text, &edits);
        let parsed = match self.syntax {
            Syntax::Ron => ron_text::options().from_str(text).map_err(|e| Stop::in_ron(text, e)),
            Syntax::Json => serde_json::from_str(text).map_err(|e| Stop::in_json(text, &e)),
        };
        parsed.map_err(|Stop { offset, reason }| {
            let offset = self.text.floor_char_boundary(edit::original_offset(offset, &edits));
            Stop { offset, reason }
        })
    }
}
