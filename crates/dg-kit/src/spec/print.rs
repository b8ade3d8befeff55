//! A spec with all its fields explained: as commented RON, and as entries for a reference.

use dg_core::setting::{Field, Form};
use serde_json::{Value, json};

use super::form::{allowed, required};
use crate::Spec;
use crate::input::{Path, Step};

pub(super) const LINE_WIDTH: usize = 100;

/// One field or group of fields, as a reference lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
#[non_exhaustive]
pub struct FieldEntry {
    /// Its path, such as `grid.cols` or `content.tags[0].count`.
    pub path: String,
    /// What it means, as one line of Markdown.
    pub description: String,
    /// Its value in RON. `None` for a group, whose fields follow it.
    pub value: Option<String>,
    /// What it may hold.
    pub allowed: String,
}

impl Spec {
    /// The spec in RON, with every field that applies and a comment on its meaning and limits. A
    /// campaign's floors and a graph's entries show only what differs from the default.
    pub fn to_commented_ron(&self) -> String {
        let mut text = self.kind().to_owned();
        #[allow(unused_mut, reason = "only dungeons have floors")]
        let mut values = self.written_values();
        #[cfg(feature = "dungeon")]
        self.suit_floors_to_print(&mut values);
        commented(&mut text, &self.form(), &self.brief(values), "");
        text + "\n"
    }

    /// Every field, each group before its members. A list of groups is followed by the fields of
    /// one new entry.
    #[doc(hidden)]
    pub fn fields(&self) -> Vec<FieldEntry> {
        let mut entries = Vec::new();
        list_fields(&mut entries, self, &self.form(), &Path::default());
        entries
    }

    /// Its settings, with the entries of its outermost lists cut down to what is not a default.
    fn brief(&self, mut values: Value) -> Value {
        for (name, value) in values.as_object_mut().into_iter().flatten() {
            if let Value::Array(entries) = value
                && let Ok(blank) = self.with_values(json!({ name: [{}] }))
            {
                let default = &blank.values()[name][0];
                entries.iter_mut().for_each(|entry| drop_defaults(entry, default));
            }
        }
        values
    }
}

fn drop_defaults(value: &mut Value, default: &Value) {
    if let Value::Object(fields) = value {
        fields.retain(|name, value| *value != default[name]);
        fields.iter_mut().for_each(|(name, value)| drop_defaults(value, &default[name]));
    }
}

fn list_fields(entries: &mut Vec<FieldEntry>, spec: &Spec, form: &Form, path: &Path) {
    let mut values = if path.0.is_empty() { spec.brief(spec.values()) } else { spec.values() };
    let Some(value) = values.pointer_mut(&path.pointer()) else { return };
    match required(form) {
        Form::Group(fields) if value.is_object() => {
            for Field { name, description, form, .. } in fields {
                let path = path.join(&[Step::Name((*name).to_owned())]);
                entries.push(FieldEntry {
                    path: path.to_string(),
                    description: description.clone(),
                    value: (!matches!(form, Form::Group(_))).then(|| inline(form, &value[name])),
                    allowed: allowed(form),
                });
                list_fields(entries, spec, form, &path);
            }
        }
        // Only by reading an empty group can its defaults be learnt.
        inner @ (Form::Group(_) | Form::List(_)) => {
            let (empty, form, path) = match inner {
                Form::List(entry) => (json!([{}]), &**entry, path.join(&[Step::Index(0)])),
                group => (json!({}), group, path.clone()),
            };
            *value = empty;
            if let Ok(spec) = spec.with_values(values) {
                list_fields(entries, &spec, form, &path);
            }
        }
        _ => {}
    }
}

fn commented(text: &mut String, form: &Form, value: &Value, indent: &str) {
    let inner = format!("{indent}    ");
    match (required(form), value) {
        (Form::Group(fields), Value::Object(_)) => {
            *text += "(\n";
            // A spec leaves out the fields that do not apply to it.
            let applies = |field: &&Field| value.get(field.name).is_some();
            for Field { name, description, form, .. } in fields.iter().filter(applies) {
                match form {
                    Form::Group(_) | Form::Flag => comment(text, description, &inner),
                    _ => comment(text, &format!("{description} Takes {}.", allowed(form)), &inner),
                }
                *text += &format!("{inner}{name}: ");
                commented(text, form, &value[name], &inner);
                *text += ",\n";
            }
            *text += &format!("{indent})");
        }
        (Form::List(entry), Value::Array(list)) if !list.is_empty() => {
            *text += "[\n";
            text.extend(list.iter().map(|value| format!("{inner}{},\n", inline(entry, value))));
            *text += &format!("{indent}]");
        }
        _ => *text += &inline(form, value),
    }
}

fn comment(text: &mut String, words: &str, indent: &str) {
    let start = format!("{indent}//");
    let mut line = start.clone();
    for word in words.split_whitespace() {
        if line.chars().count() + 1 + word.chars().count() > LINE_WIDTH {
            *text += &(std::mem::replace(&mut line, start.clone()) + "\n");
        }
        line = format!("{line} {word}");
    }
    *text += &(line + "\n");
}

/// A value in RON, on one line.
pub(super) fn inline(form: &Form, value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match (required(form), value) {
        (_, Value::Null) => "None".into(),
        (Form::Choice(_), Value::String(name)) => name.clone(),
        (_, Value::String(text)) => ron::to_string(text).expect("text is plain data"),
        (Form::Number(_), Value::Number(number)) => number.as_f64().unwrap_or(0.0).to_string(),
        (Form::List(entry), Value::Array(list)) => {
            format!("[{}]", joined(list.iter().map(|value| inline(entry, value)).collect()))
        }
        (Form::Map(entry), Value::Object(members)) => {
            let member = |(name, value): (&String, &Value)| {
                format!("{}: {}", inline(entry, &name.as_str().into()), inline(entry, value))
            };
            format!("{{{}}}", joined(members.iter().map(member).collect()))
        }
        (Form::Tuple(parts), Value::Array(list)) => {
            format!("({})", joined(parts.iter().zip(list).map(|(f, v)| inline(f, v)).collect()))
        }
        (Form::Group(fields), _) => {
            let field =
                |f: &Field| Some(format!("{}: {}", f.name, inline(&f.form, value.get(f.name)?)));
            format!("({})", joined(fields.iter().filter_map(field).collect()))
        }
        _ => value.to_string(),
    }
}
