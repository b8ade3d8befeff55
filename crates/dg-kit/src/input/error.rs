use std::fmt::{self, Display};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use dg_core::text::printable;
use serde::{Deserialize, Serialize};

use super::{Source, Stop, Syntax};

/// The most that is quoted of a mistake, and of its line after it. The renderer trims the rest.
const REACH: usize = 80;
/// The most characters of what dg tells of a value.
const ACCOUNT: usize = 2000;

/// A mistake in a spec, a stored map or a name. `Display` quotes the line and marks the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    message: String,
    help: Vec<String>,
    field: Option<String>,
    origin: Option<String>,
    excerpt: Option<Excerpt>,
}

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in the line.
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    place: Place,
    text: String,
    marked: Range<usize>,
}

impl InputError {
    /// What is wrong, in one line. A control character that it quotes is written as an escape.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What might mend it.
    pub fn hints(&self) -> &[String] {
        &self.0.help
    }

    /// The field, such as `content.tags[0].count`, if the mistake lies in one.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// Where the mistake stands, if it stands in a text.
    pub fn place(&self) -> Option<Place> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.place)
    }

    pub(crate) fn new(message: impl Display) -> InputError {
        let message = printable(&shortened(message, 400));
        InputError(Box::new(Details { message, ..Details::default() }))
    }

    /// The parser's own complaint, at the place where it stopped.
    pub(crate) fn of_syntax(source: &Source, stop: &Stop) -> InputError {
        // At the end of the file, the last line with something on it is the one to show.
        let offset = stop.offset.min(source.text().trim_end().len());
        let error = InputError::new(&stop.reason).at(source, offset..offset);
        let rest = &source.text()[offset..];
        let is_json = source.syntax == Syntax::Json;
        let has_last_comma = || {
            stop.reason.starts_with("trailing comma")
                || rest.replace(char::is_whitespace, "").starts_with("},}")
        };
        match rest.chars().next() {
            Some('/') if is_json => error.help("JSON has no comments, but RON has"),
            Some('}' | ']') if is_json && has_last_comma() => {
                error.help("JSON allows no comma before a closing bracket")
            }
            Some(odd) if !odd.is_ascii() => error.help(format_args!(
                "{odd:?} (U+{:04X}) can only stand inside plain double quotes",
                u32::from(odd)
            )),
            _ => error,
        }
    }

    /// `name` is not one of the `known` names of a `what`.
    pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> InputError {
        InputError::new(format_args!("unknown {what} `{}`", shortened(name, REACH)))
            .offer(name, known)
            .help(format_args!("expected one of: {}", known.join(", ")))
    }

    /// Adds the known name that is nearest to `name`, if one is near.
    pub(crate) fn offer(self, name: &str, known: &[&str]) -> InputError {
        let name = shortened(name, REACH).to_lowercase();
        let scored = known.iter().map(|known| (strsim::jaro_winkler(&name, known), known));
        match scored.filter(|(score, _)| *score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, nearest)) => self.help(format_args!("did you mean `{nearest}`?")),
            None => self,
        }
    }

    pub(crate) fn help(mut self, help: impl Display) -> InputError {
        self.0.help.push(printable(&help.to_string()));
        self
    }

    pub(crate) fn in_field(mut self, field: impl Display) -> InputError {
        self.0.field = Some(field.to_string());
        self
    }

    /// The same mistake, for a value that belongs at the path `to` and was read at `from`.
    pub(crate) fn moved(mut self, from: &str, to: &str) -> InputError {
        self.0.message = self.0.message.replacen(from, to, 1);
        self.0.field = self.0.field.take().map(|field| field.replacen(from, to, 1));
        self
    }

    /// Names where the mistake came from, without a place in it.
    pub(crate) fn within(mut self, origin: impl Display) -> InputError {
        self.0.origin = Some(printable(&origin.to_string()));
        self.0.excerpt = None;
        self
    }

    pub(crate) fn at(self, source: &Source, span: Range<usize>) -> InputError {
        self.at_text(&source.name, source.text(), span)
    }

    pub(crate) fn at_text(self, name: &str, text: &str, span: Range<usize>) -> InputError {
        let (before, after) = text.split_at(span.start);
        let line = 1 + before.matches('\n').count();
        let before = before.rsplit('\n').next().unwrap_or("");
        let place = Place { line, column: 1 + before.chars().count() };
        let after = after.lines().next().unwrap_or("");
        let after = &after[..after.floor_char_boundary(span.len().min(REACH) + REACH)];
        let marked = before.len()..before.len() + span.len().min(after.len());

        let mut error = self.within(name);
        let text = format!("{before}{after}");
        error.0.excerpt = Some(Excerpt { place, text, marked });
        error
    }
}

fn shortened(text: impl Display, most: usize) -> String {
    let text = text.to_string();
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

impl From<dg_core::FieldError> for InputError {
    fn from(mut error: dg_core::FieldError) -> InputError {
        // A user's text is cut short. dg's own account, such as the moves that lose a game, stays whole.
        let part = |(position, part): (usize, &str)| {
            shortened(part, if position % 2 == 1 { REACH } else { ACCOUNT })
        };
        let parts: Vec<_> = error.found.split('"').enumerate().map(part).collect();
        error.found = shortened(parts.join("\""), ACCOUNT);
        InputError::new(&error).in_field(&error.path)
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, help, origin, excerpt, .. } = &*self.0;
        let mut group = Group::with_title(Level::ERROR.no_name().primary_title(message));
        match (origin, excerpt) {
            (Some(origin), Some(Excerpt { place, text, marked })) => {
                let snippet = Snippet::source(text)
                    .line_start(place.line)
                    .annotation(AnnotationKind::Primary.span(marked.clone()));
                group = group.element(snippet.path(origin));
            }
            (Some(origin), None) => group = group.element(Origin::path(origin)),
            (None, _) => {}
        }
        let group = group.elements(help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

impl std::error::Error for InputError {}
