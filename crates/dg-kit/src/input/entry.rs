//! Where a value stands in a text, and which value stands at a place.
//!
//! The parsers are asked, so a value is found as long as no mistake of syntax comes before it.

use std::ops::Range;

use dg_core::GameFields;
use serde::Deserialize;

use super::edit::span_of;
use super::walk::{Reached, Turn, walk};
use super::{Path, Source, Step, Stop, Syntax, ron_text};

/// Ends RON that was cut short: a value that cannot be read, and brackets for ron's look ahead.
const RON_ENDING: &str = "?))))))))))))))))";

/// One value in the text.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) path: Path,
    pub(crate) key: Option<Range<usize>>,
    /// All of a number, name or text, or the bracket that opens anything else.
    pub(crate) value: Range<usize>,
}

impl Source {
    /// Whether it holds nothing but space and comments.
    pub(crate) fn is_blank(&self) -> bool {
        ron_text::trim_start(self.text()).is_empty()
    }

    pub(crate) fn entry(&self, wanted: &Path) -> Option<Entry> {
        self.find(&|path| match wanted.0.strip_prefix(&path.0[..]) {
            Some([]) => Turn::Stop,
            Some(_) => Turn::Enter,
            None => Turn::Skip,
        })
    }

    /// The value at `path`, or else the nearest group round it.
    pub(crate) fn nearest_entry(&self, path: &Path) -> Option<Entry> {
        (0..=path.0.len()).rev().find_map(|depth| self.entry(&Path(path.0[..depth].to_vec())))
    }

    /// The first of the outermost fields whose name is wanted.
    pub(crate) fn outer_entry(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Entry> {
        self.find(&|path| match &path.0[..] {
            [] => Turn::Enter,
            [Step::Name(name)] if is_wanted(name) => Turn::Stop,
            _ => Turn::Skip,
        })
    }

    /// The last value that a parser had begun to read when it stopped. The text is cut there, and
    /// walked to its end.
    pub(crate) fn path_at(&self, stop: &Stop) -> Path {
        let text = self.text();
        let (read, rest) = text.split_at(stop.offset);
        let cut = match self.syntax {
            Syntax::Json => text[..text.ceil_char_boundary(stop.offset + 1)].to_owned(),
            // Only its colon tells a field's name from a tuple's first value.
            Syntax::Ron if ron_text::trim_start(rest).starts_with(':') => {
                [read, ":", RON_ENDING].concat()
            }
            Syntax::Ron => [read, RON_ENDING].concat(),
        };
        // A game's field may hold what the parsers can only skip.
        let guide = |path: &Path| match path.0.last() {
            Some(Step::Name(name)) if GameFields::takes(name) => Turn::Skip,
            _ => Turn::Enter,
        };
        walk(&cut, self.syntax, &guide).path
    }

    /// A value as it was typed, or the bracket that opens it.
    pub(crate) fn token(&self, entry: &Entry) -> &str {
        &self.text()[entry.value.clone()]
    }

    /// What follows a whole value at which a parser stopped, past any comma.
    pub(crate) fn token_after(&self, stop: &Stop) -> Option<Range<usize>> {
        let rest = &self.text()[stop.offset..];
        let rest = ron_text::trim_start(rest.strip_prefix(',').unwrap_or(rest));
        Some(span_of(first_token(rest, self.syntax)?, self.text()))
    }

    fn find(&self, guide: &dyn Fn(&Path) -> Turn) -> Option<Entry> {
        let text = self.text();
        let Reached { path, mut key, start } = walk(text, self.syntax, guide);
        let mut rest = &text[start?..];
        if self.syntax == Syntax::Ron
            && let Some(name) = ron_text::name_before_parenthesis(rest)
        {
            let name_span = span_of(name, text);
            rest = ron_text::trim_start(&text[name_span.end..]);
            if name == "Some" {
                rest = ron_text::trim_start(&rest[1..]);
            } else {
                key.get_or_insert(name_span);
            }
        }
        Some(Entry { path, key, value: span_of(first_token(rest, self.syntax)?, text) })
    }
}

/// The bracket, quoted text or bare word with which `text` begins. A word need be no valid value,
/// since it is wanted for a message.
fn first_token(text: &str, syntax: Syntax) -> Option<&str> {
    let length = if text.starts_with(['(', '[', '{']) {
        1
    } else if ["\"", "r\"", "r#\"", "r##"].iter().any(|quote| text.starts_with(quote)) {
        quoted_length(text, syntax)?
    } else {
        text.find(|c: char| c.is_whitespace() || "()[]{}:,/".contains(c)).unwrap_or(text.len())
    };
    Some(&text[..length]).filter(|token| !token.is_empty())
}

fn quoted_length(text: &str, syntax: Syntax) -> Option<usize> {
    match syntax {
        Syntax::Ron => {
            let mut parser = ron::Deserializer::from_str(text).ok()?;
            String::deserialize(&mut parser).ok()?;
            Some(text.len() - parser.remainder().len())
        }
        Syntax::Json => {
            let mut values = serde_json::Deserializer::from_str(text).into_iter::<String>();
            values.next()?.ok()?;
            Some(values.byte_offset())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tokens(syntax: Syntax, text: &str, paths: &str) -> String {
        let source = Source::new("", syntax, text);
        let token = |path| {
            let entry = source.entry(&Path::parse(path).unwrap());
            entry.map_or("-", |entry| source.token(&entry))
        };
        paths.split(' ').map(token).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn brackets_in_raw_text_characters_and_nested_comments_do_not_count() {
        let text = r##"(a: r"[\", /* ( /* ) */ [ */ b: r#"("]"#, c: '(', r: 7)"##;
        assert_eq!(tokens(Syntax::Ron, text, "a b r"), r##"r"[\" r#"("]"# 7"##);
    }

    #[test]
    fn ron_and_json_have_the_same_paths() {
        let paths = "a.b a.c a.c[0].d a.c[1] a.c[2] b";
        let ron =
            r#"#![enable(implicit_some)] a(/* b: 1 */ b: Some(2), c: [D(d: "),\""), e]) // f"#;
        assert_eq!(tokens(Syntax::Ron, ron, paths), r#"2 [ "),\"" e - -"#);
        let json = "{\"a\": {\"b\"\r\n:\n2, \"c\": [ {\"d\": null},\n \"é\"]}}";
        assert_eq!(tokens(Syntax::Json, json, paths), r#"2 [ null "é" - -"#);
    }

    #[test]
    fn a_stop_lies_in_the_value_that_was_begun_last() {
        for (syntax, marked, path) in [
            (Syntax::Ron, "(a: cave(b§: 1))", "a.cave.b"),
            (Syntax::Ron, "(a: [(b§, c)])", "a[0][0]"),
            (Syntax::Ron, "(a: Some([[1], [2, §x]]))", "a[1][1]"),
            (Syntax::Ron, "(a: 1 §b: 2)", "a"),
            (Syntax::Json, r#"{"x_a": [1e999], "b": [1, §2]}"#, "b[1]"),
        ] {
            let stop = Stop { offset: marked.find('§').unwrap(), reason: String::new() };
            let source = Source::new("", syntax, marked.replace('§', ""));
            assert_eq!(source.path_at(&stop).to_string(), path, "{marked}");
        }
    }
}
