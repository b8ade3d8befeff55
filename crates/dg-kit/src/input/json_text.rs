//! What people's JSON holds, and serde would refuse or round.

use std::borrow::Cow;
use std::fmt;

use dg_core::GameFields;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::edit::{Edit, span_of};
use super::verbatim;

/// Deeper than any field of dg's.
const DEEPEST: usize = 12;

/// Drops the `.0` of `5.0` in dg's own fields: JSON has one kind of number, and some tools write
/// every one so, but serde takes no fraction for a count or an index. A game's fields stay as they
/// are, or become [`verbatim`].
pub(super) fn edits(text: &str) -> Result<Vec<Edit>, serde_json::Error> {
    let mut edits = Vec::new();
    gather(text, text.trim_end(), DEEPEST, &mut edits)?;
    Ok(edits)
}

fn gather(text: &str, value: &str, levels: usize, edits: &mut Vec<Edit>) -> serde_json::Result<()> {
    if let Some(whole) = value.strip_suffix(".0").filter(|whole| whole.parse::<u32>().is_ok()) {
        edits.push(Edit { span: span_of(value, text), new: whole.to_owned() });
    }
    if levels == 0 || !value.trim_start().starts_with(['{', '[']) || !may_need_edits(value) {
        return Ok(());
    }
    for (name, member) in serde_json::from_str::<Members<'_>>(value)?.0 {
        let member = member.get();
        if !GameFields::takes(&name) {
            // The syntax is sound by now, and any other fault is for the reader of fields to place.
            let _ = gather(text, member, levels - 1, edits);
            continue;
        }
        let meant = verbatim::unwrap(member);
        let new = if verbatim::is_plain(&meant) { meant } else { verbatim::wrap(&meant).into() };
        if let Cow::Owned(new) = new {
            edits.push(Edit { span: span_of(member, text), new });
        }
    }
    Ok(())
}

/// Spares the files that dg wrote a second parsing.
fn may_need_edits(json: &str) -> bool {
    let ends_a_number = |after: &str| !after.starts_with(|c: char| c.is_ascii_digit());
    json.contains("\"x_")
        || json.contains("\"$schema\"")
        || (json.contains(".0") && json.split(".0").skip(1).any(ends_a_number))
}

/// The text of each value in a list or an object, with its name if it has one.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut input: A) -> Result<Self, A::Error> {
        while let Some(entry) = input.next_element()? {
            self.0.push((String::new(), entry));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut input: A) -> Result<Self, A::Error> {
        while let Some(member) = input.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
