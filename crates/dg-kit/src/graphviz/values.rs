//! An attribute's text as a field's value.

use dg_core::setting::{Field, Form};
use serde_json::{Map, Value};

use super::attributes::{Attribute, Attributes, near_miss};
use super::mistake::Mistake;
use crate::InputError;

/// The fields that those attributes give. As in Graphviz, an empty attribute is one not given.
pub(super) fn of_fields(
    fields: &[Field],
    attributes: &Attributes,
) -> Result<Map<String, Value>, Mistake> {
    let mut values = Map::new();
    for Field { name, form, .. } in fields {
        let given = attributes.get(*name).filter(|it| !it.value.trim().is_empty());
        if let Some(attribute) = given.filter(|it| !is_graphviz_own(name, form, &it.value)) {
            values.insert((*name).into(), value(name, form, attribute)?);
        }
    }
    Ok(values)
}

/// Such as `shape=box` and `size="4,4"`.
fn is_graphviz_own(name: &str, form: &Form, text: &str) -> bool {
    match (name, form) {
        (_, Form::Optional(inner)) => is_graphviz_own(name, inner, text),
        // Only the grid has stars.
        ("shape", Form::Choice(names)) => near_miss(text, names).is_none_or(|it| it == "star"),
        ("size", _) => text.starts_with(|c: char| c.is_ascii_digit() || c == '.'),
        _ => false,
    }
}

fn value(name: &str, form: &Form, attribute: &Attribute) -> Result<Value, Mistake> {
    let text = attribute.value.trim();
    let wrong = |allowed: &str| Mistake {
        error: InputError::new(format_args!("`{name}` must be {allowed}, but is `{text}`")),
        span: attribute.span.clone(),
    };
    match form {
        Form::Optional(inner) => value(name, inner, attribute),
        Form::Flag => flag(text).map(Value::from).ok_or_else(|| wrong("true or false")),
        Form::Whole(_) => text.parse::<u32>().map(Value::from).map_err(|_| wrong("a whole number")),
        Form::Number(_) => (text.parse().ok().filter(|number: &f64| number.is_finite()))
            .map(Value::from)
            .ok_or_else(|| wrong("a number such as 0.5")),
        Form::Choice(names) => {
            names.iter().find(|it| it.eq_ignore_ascii_case(text)).map(|&it| it.into()).ok_or_else(
                || {
                    let Mistake { error, span } = wrong(&format!("one of {}", names.join(", ")));
                    Mistake { error: error.offer(text, names), span }
                },
            )
        }
        Form::List(_) => Ok(list(text).into()),
        _ => Ok(unescaped(text).into()),
    }
}

pub(super) fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// Entries are parted by commas or lines.
pub(super) fn list(text: &str) -> Vec<String> {
    // First, so that the `n` of `\\n` stays a letter.
    let text = text.replace("\\\\", "&#92;").replace("\\n", ",");
    let entries = text.split([',', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
    entries.map(unescaped).collect()
}

/// The text that [`list`] and [`unescaped`] read as `plain`, and that needs no escape in quotes.
pub(super) fn escaped(plain: &str) -> String {
    // An item that is called "yes" or "2" would be taken for a flag or a count.
    let is_mistakable = flag(plain).is_some() || plain.parse::<u32>().is_ok();
    let character = |(offset, c): (usize, char)| {
        let is_outermost = offset == 0 || offset + c.len_utf8() == plain.len();
        let is_trimmed = is_outermost && c.is_whitespace();
        if ",&\\\"".contains(c) || c.is_control() || is_trimmed || is_mistakable && offset == 0 {
            format!("&#{};", u32::from(c))
        } else {
            c.into()
        }
    };
    plain.char_indices().map(character).collect()
}

/// With `\\`, `\n`, `&amp;` and `&#44;` as the characters that Graphviz draws for them.
pub(super) fn unescaped(text: &str) -> String {
    let text = text.replace("\\\\", "&#92;").replace("\\n", "\n");
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let entity = part.split_once(';').and_then(|(name, rest)| match name {
            "amp" => Some(('&', rest)),
            _ => Some((char::from_u32(name.strip_prefix('#')?.parse().ok()?)?, rest)),
        });
        let (character, rest) = entity.unwrap_or(('&', part));
        plain.push(character);
        plain += rest;
    }
    plain
}
