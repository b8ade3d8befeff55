//! Writes a stored map so that a diff reads well: a line for each node, link or group of settings.

use std::io::{self, Write};

use dg_core::GameFields;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use crate::Map;
use crate::input::{RON_EXTENSIONS, verbatim};

pub(super) fn ron(map: &Map) -> Vec<u8> {
    // The header that names the extensions lets a game read the file with plain `ron::from_str`.
    let config = PrettyConfig::new().extensions(RON_EXTENSIONS).depth_limit(2).new_line("\n");
    // The readers and `GameFields::set` have bounded the nesting.
    let options = ron::Options::default().without_recursion_limit();
    let text = options.to_string_pretty(map, config).expect("a map is plain data");
    (text + "\n").into_bytes()
}

pub(super) fn json(map: &Map) -> Vec<u8> {
    let mut serializer = Serializer::with_formatter(Vec::new(), Lines::default());
    map.serialize(&mut serializer).expect("a map is plain data");
    let mut text = String::from_utf8(serializer.into_inner()).expect("JSON is text") + "\n";
    if map.has_game_fields() {
        text = verbatim::unwrap(&text).into_owned();
    }
    text.into_bytes()
}

#[derive(Default)]
struct Lines {
    open: Vec<Bracket>,
    /// Whether the next text is the start of a member's name.
    at_name: bool,
}

struct Bracket {
    list: bool,
    /// Whether each member has a line of its own.
    spread: bool,
    empty: bool,
    /// Whether a game's fields have begun, here or further out. They come after dg's.
    games: bool,
}

impl Lines {
    fn in_games_field(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.games)
    }

    fn begin<W: Write + ?Sized>(&mut self, out: &mut W, list: bool) -> io::Result<()> {
        // The document, its lists, and the spec down to its groups.
        let deepest = if list { 2 } else { 3 };
        let spread = self.open.len() < deepest && self.open.iter().all(|outer| !outer.list);
        let games = self.in_games_field();
        self.open.push(Bracket { list, spread: spread && !games, empty: true, games });
        out.write_all(if list { b"[" } else { b"{" })
    }

    fn member<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        let Some(bracket) = self.open.last_mut() else { return Ok(()) };
        bracket.empty = false;
        match (bracket.spread, first) {
            (true, true) => self.new_line(out),
            (true, false) => out.write_all(b",").and_then(|()| self.new_line(out)),
            (false, true) => Ok(()),
            (false, false) => out.write_all(b", "),
        }
    }

    fn end<W: Write + ?Sized>(&mut self, out: &mut W, closer: &[u8]) -> io::Result<()> {
        if self.open.pop().is_some_and(|bracket| bracket.spread && !bracket.empty) {
            self.new_line(out)?;
        }
        out.write_all(closer)
    }

    fn new_line<W: Write + ?Sized>(&self, out: &mut W) -> io::Result<()> {
        write!(out, "\n{:1$}", "", 2 * self.open.len())
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, true)
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.member(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, false)
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.at_name = true;
        self.member(out, first)
    }

    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if std::mem::take(&mut self.at_name)
            && let Some(bracket) = self.open.last_mut()
        {
            bracket.games |= GameFields::takes(text);
        }
        out.write_all(text.as_bytes())
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"}")
    }

    /// `64` for `64.0`, wherever that reads back as the same bits. A game may tell the two apart.
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        let whole = value as i32;
        if f64::from(whole).to_bits() == value.to_bits() && !self.in_games_field() {
            CompactFormatter.write_i32(out, whole)
        } else {
            CompactFormatter.write_f64(out, value)
        }
    }
}
