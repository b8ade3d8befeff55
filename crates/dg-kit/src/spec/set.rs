//! Changes one setting, given its path and its value as text.

use dg_core::setting::Form;
use serde_json::Value;

use super::form::{descend, mismatch, required};
use super::read;
use crate::input::{Path, Step};
use crate::{InputError, Source, Spec, Syntax};

pub(super) fn set(spec: &Spec, path: &Path, text: &str) -> Result<Spec, InputError> {
    let root = spec.form();
    let form = descend(&root, path)?;
    let found = if text.is_empty() { "empty" } else { text };
    let value = match required(form) {
        _ if is_none(form, text) => Some(Value::Null),
        Form::List(_) | Form::Map(_) | Form::Tuple(_) | Form::Group(_) => {
            compound(spec, path, text)?
        }
        plain => scalar(plain, text),
    };
    let value = value.ok_or_else(|| mismatch(path, found, form))?;
    let mut values = spec.values();
    *slot(&mut values, path)? = value;
    spec.with_values(values)
}

fn is_none(form: &Form, text: &str) -> bool {
    matches!(form, Form::Optional(_)) && matches!(text, "none" | "None" | "null")
}

/// A shell has already taken one pair of quotes, so text and choices need none.
fn scalar(form: &Form, text: &str) -> Option<Value> {
    let unquoted = || serde_json::from_str(text).unwrap_or_else(|_| text.to_owned());
    match form {
        Form::Flag => text.parse::<bool>().ok().map(Value::from),
        Form::Whole(_) => text.parse::<u32>().ok().map(Value::from),
        Form::Number(_) => text.parse().ok().filter(|n: &f64| n.is_finite()).map(Value::from),
        Form::Text(_) => Some(unquoted().into()),
        Form::Scalar => match serde_json::from_str(text) {
            Ok(value @ (Value::Bool(_) | Value::Number(_))) => Some(value),
            _ => Some(unquoted().into()),
        },
        Form::Choice(names) => Some(unquoted()).filter(|n| names.contains(&&**n)).map(Value::from),
        _ => None,
    }
}

/// A list or a group in RON or JSON. It is read inside a spec that holds nothing else, so that it
/// gets the same defaults and errors as in a file.
fn compound(spec: &Spec, path: &Path, text: &str) -> Result<Option<Value>, InputError> {
    if !text.starts_with(['(', '[', '{']) {
        return Ok(None);
    }
    let is_json = serde_json::from_str::<Value>(text).is_ok();
    let syntax = if is_json { Syntax::Json } else { Syntax::Ron };
    // Anything after the closing bracket would set other fields of the holder, and be lost.
    if !is_json
        && ron::value::RawValue::from_ron(text)
            .is_err_and(|error| error.code == ron::Error::TrailingCharacters)
    {
        return Ok(None);
    }
    let root = spec.form();
    let mut nested = text.to_owned();
    for (depth, step) in path.0.iter().enumerate().rev() {
        nested = match step {
            Step::Index(_) => format!("[{nested}]"),
            Step::Name(name) => {
                group_round(descend(&root, &Path(path.0[..depth].to_vec()))?, name, &nested, syntax)
            }
        };
    }
    let whole = match syntax {
        Syntax::Ron => format!("{}{nested}", spec.kind()),
        Syntax::Json => format!("{{\"{}\": {nested}}}", spec.kind()),
    };
    let first = |step: &Step| match step {
        Step::Index(_) => Step::Index(0),
        name => name.clone(),
    };
    let held_at = Path(path.0.iter().map(first).collect());
    let moved = |error: InputError| error.moved(&held_at.to_string(), &path.to_string());
    let holder = read::parse(&Source::new("", syntax, whole)).map_err(moved)?;
    // Checked here, since a tree of values cannot carry a NaN to the later checks.
    holder.check_limits().map_err(|error| moved(error.into()))?;
    Ok(holder.values().pointer(&held_at.pointer()).cloned())
}

/// A group that holds `value`, and stand-ins for the names without which it would be refused.
fn group_round(form: &Form, name: &str, value: &str, syntax: Syntax) -> String {
    let fields = if let Form::Group(fields) = required(form) { &fields[..] } else { &[] };
    let names = fields
        .iter()
        .filter(|field| matches!(&field.form, Form::Text(limits) if *limits.start() == 1.0));
    let members = names.map(|field| (field.name, "\"_\"")).chain([(name, value)]);
    let members = members.map(|(name, value)| match syntax {
        Syntax::Ron => format!("{name}: {value}"),
        Syntax::Json => format!("\"{name}\": {value}"),
    });
    let members = members.collect::<Vec<_>>().join(", ");
    match syntax {
        Syntax::Ron => format!("({members})"),
        Syntax::Json => format!("{{{members}}}"),
    }
}

/// The value at `path`. An index just past the end of a list adds an entry.
fn slot<'a>(values: &'a mut Value, path: &Path) -> Result<&'a mut Value, InputError> {
    path.0.iter().enumerate().try_fold(values, |value, (depth, step)| {
        let length = value.as_array().map(Vec::len);
        match (step, value) {
            (Step::Name(name), group) => Ok(&mut group[name]),
            (&Step::Index(index), Value::Array(list)) if Some(index) <= length => {
                list.resize(list.len().max(index + 1), Value::Null);
                Ok(&mut list[index])
            }
            _ => {
                let parent = Path(path.0[..depth].to_vec());
                let error =
                    InputError::new(format_args!("there is no `{path}` yet")).in_field(path);
                Err(error.help(match length {
                    Some(length) => format!("the next new entry is `{parent}[{length}]`"),
                    None => format!("set all of `{parent}` at once"),
                }))
            }
        }
    })
}
