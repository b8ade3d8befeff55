//! DOT's words and signs.

use super::mistake::{Mistake, Span};

const KEYWORDS: [&str; 6] = ["digraph", "edge", "graph", "node", "strict", "subgraph"];
const SIGNS: [&str; 10] = ["->", "--", "{", "}", "[", "]", ";", ",", "=", ":"];
/// DOT takes these for letters, so a name between them would fall into several.
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
pub(super) const QUOTE_HELP: &str =
    "a name or value with more than letters, digits and `_` stands in plain double quotes";

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    /// A name or a value, without its quotes.
    Text(String),
    Keyword(&'static str),
    Sign(&'static str),
    End,
}

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, at: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Token, Mistake> {
        let end_of_last = self.at;
        self.skip_space()?;
        let (start, rest) = (self.at, self.rest());
        let kind = if rest.is_empty() {
            return Ok(Token { kind: Kind::End, span: end_of_last..end_of_last });
        } else if let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
            self.at += sign.len();
            Kind::Sign(sign)
        } else if rest.starts_with('"') {
            Kind::Text(self.joined_quotes()?)
        } else if rest.starts_with('<') {
            Kind::Text(self.html()?)
        } else {
            self.word()?
        };
        Ok(Token { kind, span: start..self.at })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_space(&mut self) -> Result<(), Mistake> {
        // There it begins a colour that lacks its quotes.
        let follows_equals = self.text[..self.at].ends_with('=');
        loop {
            let rest = self.rest().trim_start();
            self.at = self.text.len() - rest.len();
            if rest.starts_with("//") || rest.starts_with('#') && !follows_equals {
                self.at += rest.find(['\n', '\r']).unwrap_or(rest.len());
            } else if let Some(comment) = rest.strip_prefix("/*") {
                self.at += 4 + comment.find("*/").ok_or_else(|| self.unclosed("comment", "*/"))?;
            } else {
                return Ok(());
            }
        }
    }

    fn unclosed(&self, what: &str, closing: &str) -> Mistake {
        let span = self.at..self.at + 1;
        Mistake::new(&span, format!("this {what} never ends"), format!("close it with `{closing}`"))
    }

    /// `"a" + "b"` is `ab`.
    fn joined_quotes(&mut self) -> Result<String, Mistake> {
        let mut text = String::new();
        loop {
            self.quoted(&mut text)?;
            let end = self.at;
            self.skip_space()?;
            if !self.rest().starts_with('+') {
                self.at = end;
                return Ok(text);
            }
            let plus = self.at..self.at + 1;
            self.at += 1;
            self.skip_space()?;
            if !self.rest().starts_with('"') {
                return Err(Mistake::new(&plus, "`+` joins only quoted text", QUOTE_HELP));
            }
        }
    }

    /// DOT itself undoes only `\"`, and a backslash that ends a line.
    fn quoted(&mut self, text: &mut String) -> Result<(), Mistake> {
        let mut rest = &self.rest()[1..];
        while let Some(stop) = rest.find(['"', '\\']) {
            *text += &rest[..stop];
            rest = &rest[stop..];
            if let Some(after) = rest.strip_prefix('"') {
                self.at = self.text.len() - after.len();
                return Ok(());
            }
            let escapes = [("\\\"", "\""), ("\\\\", "\\\\"), ("\\\r\n", ""), ("\\\n", "")];
            let escape = escapes.into_iter().find(|(typed, _)| rest.starts_with(typed));
            let (typed, meant) = escape.unwrap_or(("\\", "\\"));
            *text += meant;
            rest = &rest[typed.len()..];
        }
        Err(self.unclosed("quoted text", "\""))
    }

    fn html(&mut self) -> Result<String, Mistake> {
        let (rest, mut depth) = (self.rest(), 0);
        for (offset, bracket) in rest.match_indices(['<', '>']) {
            depth += if bracket == "<" { 1 } else { -1 };
            if depth == 0 {
                self.at += offset + 1;
                return Ok(rest[1..offset].into());
            }
        }
        Err(self.unclosed("HTML label", ">"))
    }

    /// All up to the next space or sign, so that `boss-room` and `2nd` are not read as two names.
    fn word(&mut self) -> Result<Kind, Mistake> {
        let rest = self.rest();
        let ends_here = |&(offset, c): &(usize, char)| {
            let mut stops = SIGNS.iter().chain(&["\"", "<", "//", "/*"]);
            c.is_whitespace()
                || c == '#' && offset > 0
                || stops.any(|stop| rest[offset..].starts_with(stop))
        };
        let word = &rest[..rest.char_indices().find(ends_here).map_or(rest.len(), |end| end.0)];
        let span = self.at..self.at + word.len();
        self.at = span.end;
        if let Some(keyword) = KEYWORDS.into_iter().find(|it| it.eq_ignore_ascii_case(word)) {
            Ok(Kind::Keyword(keyword))
        } else if is_name(word) || is_number(word) {
            Ok(Kind::Text(word.into()))
        } else if word.contains('>') || word == "-" {
            let help = "a link is `a -> b` in a digraph, and `a -- b` in a graph";
            Err(Mistake::new(&span, format_args!("`{word}` is neither a link nor a name"), help))
        } else {
            Err(Mistake::new(&span, format_args!("`{word}` cannot stand bare"), QUOTE_HELP))
        }
    }
}

fn is_name(word: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_' || !c.is_ascii();
    !word.starts_with(|c: char| c.is_ascii_digit())
        && word.chars().all(is_letter)
        && !word.contains(CURLY_QUOTES)
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word).replacen('.', "", 1);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
