//! The JSON Schema of specs, from the same declarations as their checks.

use dg_core::setting::{Form, Limits, UNLIMITED};
use serde_json::{Value, json};

use crate::Spec;

impl Spec {
    /// A JSON Schema (draft 2020-12) of the specs of every kind, with each field's description,
    /// default and limits. It cannot say what fields must satisfy together; [`Spec::check`] does.
    pub fn schema() -> Value {
        let kind = |spec: &Spec| {
            let mut schema = describe(spec, &spec.form(), &mut Vec::new());
            schema["description"] = spec.description().into();
            (spec.kind(), schema)
        };
        json!({
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": "A dg spec",
            "description": "The name of one kind of map, with its settings.",
            "type": "object",
            "minProperties": 1,
            "maxProperties": 1,
            "additionalProperties": false,
            "properties": Spec::defaults().iter().map(kind).collect::<Value>(),
        })
    }
}

/// `path` leads to the setting: a name for each field, and `None` for each entry of a list.
fn describe(spec: &Spec, form: &Form, path: &mut Vec<Option<&'static str>>) -> Value {
    let mut inner = |step, form| {
        path.push(step);
        let schema = describe(spec, form, path);
        path.pop();
        schema
    };
    match form {
        Form::Flag => json!({"type": "boolean"}),
        Form::Whole(limits) => limited("integer", ["minimum", "maximum"], limits),
        Form::Number(limits) => limited("number", ["minimum", "maximum"], limits),
        Form::Text(limits) => limited("string", ["minLength", "maxLength"], limits),
        Form::Choice(names) => json!({"enum": names}),
        Form::Optional(form) => json!({"anyOf": [describe(spec, form, path), {"type": "null"}]}),
        Form::List(form) => json!({"type": "array", "items": inner(None, form)}),
        Form::Tuple(parts) => {
            let items: Value = parts.iter().map(|part| inner(None, part)).collect();
            json!({"type": "array", "prefixItems": items, "minItems": parts.len(), "maxItems": parts.len()})
        }
        Form::Group(fields) => {
            let mut properties: Value = fields
                .iter()
                .map(|field| (field.name, inner(Some(field.name), &field.form)))
                .collect();
            let defaults = defaults_at(spec, path);
            for field in fields {
                properties[field.name]["description"] = field.description.as_str().into();
                // A group's defaults stand at its own fields.
                if !defaults[field.name].is_object() {
                    properties[field.name]["default"] = defaults[field.name].clone();
                }
            }
            json!({"type": "object", "additionalProperties": false, "properties": properties})
        }
        _ => json!({}),
    }
}

fn limited(kind: &str, [least, most]: [&str; 2], limits: &Limits) -> Value {
    let number = |value: f64| if value.fract() == 0.0 { json!(value as i64) } else { json!(value) };
    match limits {
        _ if *limits == UNLIMITED => json!({"type": kind}),
        _ => json!({"type": kind, least: number(*limits.start()), most: number(*limits.end())}),
    }
}

/// What the group at `path` holds when it is given empty.
fn defaults_at(spec: &Spec, path: &[Option<&str>]) -> Value {
    let given = path.iter().rfold(json!({}), |inner, step| match *step {
        Some(name) => json!({name: inner}),
        None => json!([inner]),
    });
    let filled = spec.with_values(given).expect("every field has a default").values();
    path.iter().fold(filled, |mut outer, step| match *step {
        Some(name) => outer[name].take(),
        None => outer[0].take(),
    })
}
