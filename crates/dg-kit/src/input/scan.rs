//! Finds where each value stands in RON or JSON, which neither parser can tell.
//!
//! It judges nothing and takes any text, so it also serves for files that do not parse.

use std::iter::Peekable;
use std::ops::Range;

use super::{Path, Step};

/// Deeper than any spec or map.
const DEEPEST: usize = 32;
const PUNCTUATION: &str = "()[]{}:,";

/// One value in the text.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) path: Path,
    pub(crate) key: Option<Range<usize>>,
    /// Its first token: all of a number, name or text, or the bracket that opens anything else.
    pub(crate) value: Range<usize>,
}

/// Punctuation, quoted text and bare words, without comments and RON's `#![...]` attributes.
struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        loop {
            let rest = self.text[self.offset..].trim_start();
            let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            let (length, skipped) = match rest.chars().next()? {
                '/' if rest.starts_with("//") => (through("\n"), true),
                '/' if rest.starts_with("/*") => (comment_length(rest), true),
                '#' if rest.starts_with("#!") => (through("]"), true),
                '"' | '\'' => (quoted_length(rest), false),
                'r' if is_raw(rest) => (raw_length(rest), false),
                first if PUNCTUATION.contains(first) => (1, false),
                _ => (word_length(rest), false),
            };
            let start = self.text.len() - rest.len();
            self.offset = start + length;
            if !skipped {
                return Some(start..self.offset);
            }
        }
    }
}

fn quoted_length(text: &str) -> usize {
    let (quote, mut escaped) = (text.as_bytes()[0], false);
    let end = text.bytes().skip(1).position(|byte| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map_or(text.len(), |end| end + 2)
}

/// Whether it begins with RON's `r"..."` or `r#"..."#`.
pub(crate) fn is_raw(text: &str) -> bool {
    text.strip_prefix('r').is_some_and(|rest| rest.trim_start_matches('#').starts_with('"'))
}

fn raw_length(text: &str) -> usize {
    let Some((opening, rest)) = text.split_once('"') else { return text.len() };
    let closing = opening.replace('r', "\"");
    rest.split_once(&closing).map_or(text.len(), |(_, after)| text.len() - after.len())
}

/// RON's block comments nest.
fn comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2) {
            Some(b"/*") => (depth + 1, at + 2),
            Some(b"*/") => (depth - 1, at + 2),
            Some(_) => (depth, at + 1),
            None => return text.len(),
        };
    }
    at
}

fn word_length(text: &str) -> usize {
    let ends = |c: char| c.is_whitespace() || c == '/' || PUNCTUATION.contains(c);
    text.char_indices().skip(1).find(|&(_, c)| ends(c)).map_or(text.len(), |(at, _)| at)
}

/// A bracket that is not yet closed.
struct Open {
    path: Path,
    values: usize,
    /// Each `Some(` has a parenthesis to close, but adds no step to a path.
    somes: usize,
}

pub(super) struct Entries<'a> {
    text: &'a str,
    tokens: Peekable<Tokens<'a>>,
    open: Vec<Open>,
    /// The name just read, whose value comes next.
    key: Option<Range<usize>>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Entries { text, tokens: Tokens { text, offset: 0 }.peekable(), open: Vec::new(), key: None }
    }

    fn next_is(&mut self, token: &str) -> bool {
        self.tokens.peek().is_some_and(|next| &self.text[next.clone()] == token)
    }

    fn entry(&mut self, value: Range<usize>) -> Entry {
        let key = self.key.take();
        let name = key.clone().map(|key| Step::Name(self.text[key].trim_matches('"').to_owned()));
        let path = match self.open.last_mut() {
            Some(open) => {
                open.values += 1;
                open.path.join(&[name.unwrap_or(Step::Index(open.values - 1))])
            }
            None => Path(Vec::from_iter(name)),
        };
        Entry { path, key, value }
    }

    fn enter(&mut self, path: Path) {
        self.open.push(Open { path, values: 0, somes: 0 });
    }
}

impl Iterator for Entries<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.open.len() < DEEPEST {
            let span = self.tokens.next()?;
            match &self.text[span.clone()] {
                ":" | "," => {}
                ")" | "]" | "}" => match self.open.last_mut() {
                    Some(open) if open.somes > 0 => open.somes -= 1,
                    _ => drop(self.open.pop()),
                },
                "(" | "[" | "{" => {
                    let entry = self.entry(span);
                    self.enter(entry.path.clone());
                    return Some(entry);
                }
                "Some" if self.next_is("(") => {
                    self.tokens.next();
                    self.open.last_mut()?.somes += 1;
                }
                _ if self.next_is(":") => self.key = Some(span),
                // RON's `name(`: a kind is a step of the path, as in JSON; a struct's name is not.
                word if self.next_is("(") => {
                    let mut entry = self.entry(span.clone());
                    entry.value = self.tokens.next()?;
                    if word.starts_with(char::is_lowercase) {
                        entry.path.0.push(Step::Name(word.to_owned()));
                    }
                    entry.key = Some(span);
                    self.enter(entry.path.clone());
                    return Some(entry);
                }
                _ => return Some(self.entry(span)),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(text: &str) -> String {
        let line = |entry: Entry| format!("{}={}", entry.path, &text[entry.value]);
        Entries::new(text).map(line).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn brackets_in_raw_text_characters_and_nested_comments_do_not_count() {
        assert_eq!(
            listing(r##"(a: r"[\", /* ( /* ) */ [ */ b: r#"("]"#, c: '(', r: '\'')"##),
            r##"=( a=r"[\" b=r#"("]"# c='(' r='\''"##
        );
    }

    #[test]
    fn ron_and_json_give_the_same_paths() {
        assert_eq!(
            listing(r#"#![enable(x)] a(/* b: 1 */ b: Some(2), c: [(d: "),\""), e]) // f"#),
            r#"a=( a.b=2 a.c=[ a.c[0]=( a.c[0].d="),\"" a.c[1]=e"#
        );
        assert_eq!(
            listing(r#"{"a": {"b": 2, "c": [{"d": null}, "e"]}}"#),
            r#"={ a={ a.b=2 a.c=[ a.c[0]={ a.c[0].d=null a.c[1]="e""#
        );
    }
}
