//! Random specs of every kind, from the declarations of their fields. A new field takes part by itself.

use arbitrary::{Arbitrary, Result, Unstructured};
use dg_core::setting::{Form, Limits};
use dg_kit::Preset;
use serde_json::{Value, json};

const MOST_CHANGES: usize = 12;
/// Names that the presets' tiles have, labels, colours, masks and troublesome text.
pub(crate) const WORDS: &[&str] = &[
    "",
    "grass",
    "water",
    "a",
    "ab",
    "#",
    ".",
    "#.#.",
    "42",
    "#3a7d44",
    "<&\"'>\\\n",
    "é,\u{202e}",
];

/// A preset with a few of its fields changed, as JSON.
#[derive(Debug)]
pub struct ChangedSpec(pub String);

impl Arbitrary<'_> for ChangedSpec {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<ChangedSpec> {
        let spec = bytes.choose(Preset::ALL)?.spec();
        let form = spec.form();
        let mut tree = json!(spec);
        for _ in 0..bytes.int_in_range(1..=MOST_CHANGES)? {
            change(&mut tree[spec.kind()], &form, bytes)?;
        }
        Ok(ChangedSpec(tree.to_string()))
    }
}

/// Changes one thing inside `value`, or makes it if it is null.
fn change(value: &mut Value, form: &Form, bytes: &mut Unstructured<'_>) -> Result<()> {
    match form {
        Form::Flag => *value = json!(*value != true),
        Form::Whole(limits) => *value = json!(number(value, limits, bytes)? as u64),
        Form::Number(limits) => *value = json!(number(value, limits, bytes)?),
        Form::Text(_) => *value = json!(bytes.choose(WORDS)?),
        Form::Choice(names) => *value = json!(bytes.choose(names)?),
        Form::Optional(_) if !value.is_null() && bytes.ratio(1, 8)? => *value = Value::Null,
        Form::Optional(inner) => change(value, inner, bytes)?,
        Form::Group(fields) => {
            // Most often one that applies, as a field of the other layout is only refused.
            let written: Vec<_> = fields.iter().filter(|it| value.get(it.name).is_some()).collect();
            let field = match written.is_empty() || bytes.ratio(1, 16)? {
                true => bytes.choose(fields)?,
                false => bytes.choose(&written)?,
            };
            change(&mut value[field.name], &field.form, bytes)?;
        }
        Form::Tuple(members) => {
            *value = json!(vec![Value::Null; members.len()]);
            for (position, member) in members.iter().enumerate() {
                change(&mut value[position], member, bytes)?;
            }
        }
        Form::List(inner) => {
            let mut list = value.as_array().cloned().unwrap_or_default();
            let position = bytes.choose_index(list.len() + 1)?;
            if position == list.len() {
                list.push(Value::Null);
            }
            change(&mut list[position], inner, bytes)?;
            if bytes.ratio(1, 8)? {
                list.remove(position);
            }
            *value = json!(list);
        }
        Form::Map(inner) => change(&mut value[*bytes.choose(WORDS)?], inner, bytes)?,
        Form::Scalar => {
            *value = bytes.choose(&[json!(true), json!(-3), json!(0.5), json!("a")])?.clone()
        }
        _ => panic!("no way to change a {form:?}"),
    }
    Ok(())
}

/// Within the limits: one of their ends, a small number, or one near the old.
fn number(old: &Value, limits: &Limits, bytes: &mut Unstructured<'_>) -> Result<f64> {
    let low = *limits.start();
    let high = *limits.end();
    let old = old.as_f64().unwrap_or(1.0);
    let share = f64::from(bytes.arbitrary::<u8>()?) / 255.0;
    let choices =
        [low, high, share, 4.0 * share, 12.0 * share, old * share, old * (1.0 + share), old + 1.0];
    Ok(bytes.choose(&choices)?.clamp(low, high))
}
