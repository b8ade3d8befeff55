//! What people's RON holds, and ron would refuse or round.

use std::collections::BTreeSet;
use std::fmt;

use ron::extensions::Extensions;
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::edit::{self, Edit, span_of};
use super::verbatim;

/// `count: 30` without `Some`, and `dungeon(grid: ...)` without a second pair of parentheses.
pub(crate) const EXTENSIONS: Extensions =
    Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);

/// ron counts a level of a game's field up to three times.
const RECURSION_LIMIT: usize = 400;

/// An arbitrary number, far from any that a file is likely to hold.
const FIRST_PROBE: u64 = 0xd6a1_93c7_0000_0000;

/// How dg reads RON.
pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(EXTENSIONS).with_recursion_limit(RECURSION_LIMIT)
}

/// The text from its first token on, past any space, comments and `#![enable(...)]`.
pub(super) fn trim_start(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |parser| parser.remainder())
}

/// The name in `name(`, if the text begins so.
pub(super) fn name_before_parenthesis(text: &str) -> Option<&str> {
    let mut parser = ron::Deserializer::from_str(text).ok()?;
    let start = parser.remainder();
    parser.deserialize_identifier(IgnoredAny).ok()?;
    let name = &start[..start.len() - parser.remainder().len()];
    trim_start(parser.remainder()).starts_with('(').then_some(name)
}

/// Makes `None` of the value `none`, and keeps an integer of more than 64 bits [`verbatim`].
pub(super) fn edits(text: &str) -> Vec<Edit> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_#\\".contains(c);
    let is_value = |&(at, word): &(usize, &str)| {
        let after = &text[at + word.len()..];
        !text[..at].ends_with(is_in_word)
            && !after.starts_with(is_in_word)
            && !after.trim_start().starts_with([':', '('])
    };
    let edit = |word, new| Edit { span: span_of(word, text), new };
    let nones = text.match_indices("none").filter(is_value);
    let mut edits: Vec<Edit> = nones.map(|(_, word)| edit(word, "None".to_owned())).collect();
    if text.contains("x_") {
        edits.extend(verbatim::long_integers(text).map(|word| edit(word, verbatim::wrap(word))));
        edits.sort_by_key(|edit| edit.span.start);
    }
    of_values(text, edits)
}

/// The edits that are not inside quotes or comments. The parser is asked: each place gets a number
/// of its own, and only those that stand as values come back as numbers.
fn of_values(text: &str, edits: Vec<Edit>) -> Vec<Edit> {
    if edits.is_empty() {
        return edits;
    }
    let probe =
        |(number, edit): (u64, &Edit)| Edit { span: edit.span.clone(), new: number.to_string() };
    let probes: Vec<Edit> = (FIRST_PROBE..).zip(&edits).map(probe).collect();
    let mut met = BTreeSet::new();
    // What was met before a mistake still counts, so that the mistake is the one reported.
    let _ = options().from_str_seed(&edit::apply(text, &probes), Probes(&mut met));
    (FIRST_PROBE..)
        .zip(edits)
        .filter(|(number, _)| met.contains(number))
        .map(|(_, edit)| edit)
        .collect()
}

/// Walks any value, and notes the probes in it.
struct Probes<'a>(&'a mut BTreeSet<u64>);

impl<'de> DeserializeSeed<'de> for Probes<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

/// Methods of a visitor that takes those values, and does nothing with them.
macro_rules! passed_over {
    ($($method:ident($($type:ty)?),)*) => {$(
        fn $method<E: de::Error>(self, $(_: $type)?) -> Result<(), E> {
            Ok(())
        }
    )*};
}
pub(super) use passed_over;

impl<'de> Visitor<'de> for Probes<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        if number >= FIRST_PROBE {
            self.0.insert(number);
        }
        Ok(())
    }

    passed_over! {
        visit_bool(bool), visit_i64(i64), visit_f64(f64), visit_str(&str), visit_bytes(&[u8]),
        visit_unit(), visit_none(),
    }

    fn visit_some<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        while input.next_element_seed(Probes(self.0))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        while input.next_key::<IgnoredAny>()?.is_some() {
            input.next_value_seed(Probes(self.0))?;
        }
        Ok(())
    }
}
