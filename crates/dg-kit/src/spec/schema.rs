//! The JSON Schema of specs, from the same declarations as their checks.

use dg_core::setting::{Form, Limits, UNLIMITED};
use serde_json::{Value, json};

use crate::Spec;

/// Leads to a setting: a name for each field, and `None` for each entry of a list.
type Way = [Option<&'static str>];

/// Groups that must be given at least one of these fields, each by its kind and its path.
const ONE_NEEDED: [(&str, &Way, &[&str]); 2] =
    [("wfc", &[], &["tiles", "sample"]), ("wfc", &[Some("sample")], &["rows", "image", "pixels"])];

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
            "oneOf": each_required(Spec::defaults().iter().map(Spec::kind)),
            "additionalProperties": false,
            // A pattern, so that `properties` lists the kinds and nothing else.
            "patternProperties": {
                r"^\$schema$": {"type": "string", "description": "Where an editor finds this schema."},
            },
            "properties": Spec::defaults().iter().map(kind).collect::<Value>(),
        })
    }
}

/// `path` is the [`Way`] to the setting.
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
        Form::Map(form) => json!({"type": "object", "additionalProperties": inner(None, form)}),
        Form::Scalar => json!({"type": ["boolean", "number", "string"]}),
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
            let mut required = Vec::new();
            for field in fields {
                properties[field.name]["description"] = field.description.as_str().into();
                match &defaults[field.name] {
                    // A group's defaults stand at its own fields.
                    Value::Object(_) if !matches!(field.form, Form::Map(_)) => {}
                    Value::String(text) if text.is_empty() && is_name(&field.form) => {
                        required.push(field.name)
                    }
                    default => properties[field.name]["default"] = default.clone(),
                }
            }
            let mut schema =
                json!({"type": "object", "additionalProperties": false, "properties": properties});
            if !required.is_empty() {
                schema["required"] = required.into();
            }
            if let Some((.., names)) =
                ONE_NEEDED.iter().find(|(kind, at, _)| *kind == spec.kind() && at == path)
            {
                // Wrapped, because a setting's own `anyOf` says that it is optional.
                schema["allOf"] = json!([{"anyOf": each_required(names.iter().copied())}]);
            }
            schema
        }
        _ => json!({}),
    }
}

/// Text that may not be empty.
fn is_name(form: &Form) -> bool {
    matches!(form, Form::Text(limits) if *limits.start() != 0.0)
}

fn each_required<'a>(names: impl Iterator<Item = &'a str>) -> Value {
    names.map(|name| json!({"required": [name]})).collect()
}

fn limited(kind: &str, [least, most]: [&str; 2], limits: &Limits) -> Value {
    let number = |value: f64| if value.fract() == 0.0 { json!(value as i64) } else { json!(value) };
    match limits {
        _ if *limits == UNLIMITED => json!({"type": kind}),
        _ => json!({"type": kind, least: number(*limits.start()), most: number(*limits.end())}),
    }
}

/// What the group at `path` holds when it is given empty.
fn defaults_at(spec: &Spec, path: &Way) -> Value {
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
