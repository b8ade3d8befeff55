//! Leads a parser through a text of any shape, and stops it at a value to learn where that stands.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::edit::span_of;
use super::ron_text::{self, passed_over};
use super::stop::line_start;
use super::{Path, Step, Stop, Syntax};

/// What to do with the value at a path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    Enter,
    Skip,
    Stop,
}

/// The last value that the parser came to.
#[derive(Default)]
pub(super) struct Reached {
    pub(super) path: Path,
    /// Its name in the text, with any quotes.
    pub(super) key: Option<Range<usize>>,
    /// Where it begins, if the guide stopped at it.
    pub(super) start: Option<usize>,
}

/// Reads until `guide` says to stop, the text ends, or the parser meets a mistake.
pub(super) fn walk(text: &str, syntax: Syntax, guide: &dyn Fn(&Path) -> Turn) -> Reached {
    let mut walk = Walk { text, syntax, guide, reached: Reached::default(), is_stopped: false };
    let unread = match syntax {
        Syntax::Ron => {
            let error = ron_text::options().from_str_seed(text, &mut walk).err();
            error.map(|error| Stop::in_ron(text, error).offset)
        }
        Syntax::Json => {
            let error =
                (&mut walk).deserialize(&mut serde_json::Deserializer::from_str(text)).err();
            error.map(|error| line_start(text, error.line()) + error.column())
        }
    };
    if walk.is_stopped {
        let rest = unread.and_then(|offset| text.get(offset..));
        walk.reached.start = rest.map(|rest| text.len() - rest.trim_start().len());
    }
    walk.reached
}

struct Walk<'a> {
    text: &'a str,
    syntax: Syntax,
    guide: &'a dyn Fn(&Path) -> Turn,
    reached: Reached,
    is_stopped: bool,
}

impl<'a> Walk<'a> {
    fn come_to(&mut self, depth: usize, step: Step, key: Option<Range<usize>>) {
        self.reached.path.0.truncate(depth);
        self.reached.path.0.push(step);
        self.reached.key = key;
    }

    fn depth(&self) -> usize {
        self.reached.path.0.len()
    }

    /// The `cave` of RON's `cave(...)`. It is a step of the path, as in JSON, but ron tells it only
    /// to a reader that expects it. A struct's name, which has a capital, is no step.
    fn kind(&self) -> Option<&'a str> {
        let value = match &self.reached.key {
            _ if self.syntax == Syntax::Json => return None,
            Some(key) => ron_text::trim_start(&self.text[key.end..]).strip_prefix(':')?,
            None if self.depth() == 0 => self.text,
            None => return None,
        };
        ron_text::name_before_parenthesis(value).filter(|name| name.starts_with(char::is_lowercase))
    }

    fn span_with_quotes(&self, name: &str) -> Range<usize> {
        let Range { start, end } = span_of(name, self.text);
        let is_quoted = self.text[..start].ends_with('"') && self.text[end..].starts_with('"');
        if is_quoted { start - 1..end + 1 } else { start..end }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        let mut turn = (self.guide)(&self.reached.path);
        if turn == Turn::Enter
            && let Some(kind) = self.kind()
        {
            self.come_to(self.depth(), Step::Name(kind.into()), Some(span_of(kind, self.text)));
            turn = (self.guide)(&self.reached.path);
        }
        match turn {
            Turn::Enter => input.deserialize_any(self),
            Turn::Skip => input.deserialize_ignored_any(IgnoredAny).map(drop),
            Turn::Stop => {
                self.is_stopped = true;
                Err(de::Error::custom("stopped"))
            }
        }
    }
}

/// An entry of a list, which is come to only if the parser finds that there is one.
struct Element<'w, 'a> {
    walk: &'w mut Walk<'a>,
    depth: usize,
    index: usize,
}

impl<'de> DeserializeSeed<'de> for Element<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        self.walk.come_to(self.depth, Step::Index(self.index), None);
        self.walk.deserialize(input)
    }
}

/// A slice of the text, unless it holds an escape.
#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    passed_over! {
        visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str),
        visit_bytes(&[u8]), visit_unit(), visit_none(),
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let depth = self.depth();
        let mut index = 0;
        while input.next_element_seed(Element { walk: self, depth, index })?.is_some() {
            index += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let depth = self.depth();
        while let Some(Key(name)) = input.next_key()? {
            let key = match name {
                Cow::Borrowed(name) => Some(self.span_with_quotes(name)),
                Cow::Owned(_) => None,
            };
            self.come_to(depth, Step::Name(name.into_owned()), key);
            input.next_value_seed(&mut *self)?;
        }
        Ok(())
    }
}
