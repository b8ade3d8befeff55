//! A value that no [`GameValue`] can hold, kept as its JSON text: `{"$dg_json": "1e400"}`.
//!
//! JSON sets no limit to numbers or to nesting, and a game's field must not be lost for that.

use std::borrow::Cow;

use dg_core::{GameFields, GameValue};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::edit::{self, Edit};

const KEY: &str = "\"$dg_json\"";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrapper {
    #[serde(rename = "$dg_json")]
    json: String,
}

/// Whether a field reads as a [`GameValue`] without loss.
pub(super) fn is_plain(json: &str) -> bool {
    let Ok(value) = serde_json::from_str::<GameValue>(json) else { return false };
    // An integer of more than 64 bits is read as the nearest float.
    let is_rounded = has_huge_float(&value) && long_integers(json).next().is_some();
    !is_rounded && GameFields::default().set("x_", value).is_ok()
}

fn has_huge_float(value: &GameValue) -> bool {
    match value {
        GameValue::Float(number) => number.abs() >= i64::MAX as f64,
        GameValue::List(entries) => entries.iter().any(has_huge_float),
        GameValue::Object(members) => members.iter().any(|(_, value)| has_huge_float(value)),
        _ => false,
    }
}

/// The words that spell an integer of more than 64 bits, inside quotes or not.
pub(super) fn long_integers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || "._-\\".contains(c))).filter(|word| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let fits = || word.parse::<i64>().is_ok() || word.parse::<u64>().is_ok();
        digits.len() > 18 && digits.bytes().all(|c| c.is_ascii_digit()) && !fits()
    })
}

/// The object that stands for that JSON. It is RON too.
pub(super) fn wrap(json: &str) -> String {
    format!("{{{KEY}: {}}}", serde_json::Value::from(json))
}

/// JSON in which each such object has given way to what it stands for.
pub(crate) fn unwrap(json: &str) -> Cow<'_, str> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, _) in json.match_indices(KEY) {
        let Some(before) = json[..at].trim_end().strip_suffix('{') else { continue };
        let start = before.len();
        let mut values = serde_json::Deserializer::from_str(&json[start..]).into_iter();
        if let Some(Ok(Wrapper { json: new })) = values.next()
            && serde_json::from_str::<IgnoredAny>(&new).is_ok()
            && edits.last().is_none_or(|last| last.span.end <= start)
        {
            edits.push(Edit { span: start..start + values.byte_offset(), new });
        }
    }
    edit::apply(json, &edits)
}
