//! A spec as people write it: with only what differs from the defaults.

use dg_core::setting::Form;
use serde_json::{Value, json};

use super::form::required;
use super::print::{LINE_WIDTH, inline};
use crate::Spec;
use crate::input::{Path, Step};

/// Lists whose entries draw a picture, and so stand below each other however short they are.
const PICTURES: [&str; 3] = ["rows", "mask", "pixels"];

impl Spec {
    /// The spec in RON, with only the fields that differ from their defaults.
    ///
    /// ```
    /// use dg_kit::{Source, Spec, Syntax};
    ///
    /// let spec = Spec::read(Source::new("a.ron", Syntax::Ron, "cave(width: 30, height: 50)"))?;
    /// assert_eq!(spec.to_short_ron(), "cave(\n    width: 30,\n)\n");
    /// # Ok::<(), dg_kit::InputError>(())
    /// ```
    pub fn to_short_ron(&self) -> String {
        let (form, mut values) = (self.form(), self.values());
        self.drop_defaults(&mut values, &form, &Path::default());
        format!("{}{}\n", self.kind(), spread(&form, &values, ""))
    }

    /// In `path` every position in a list is 0.
    fn drop_defaults(&self, value: &mut Value, form: &Form, path: &Path) {
        match (required(form), value) {
            (Form::Group(fields), Value::Object(members)) => {
                let default = self.default_at(path);
                members.retain(|name, member| *member != default[name]);
                for field in fields {
                    if let Some(member) = members.get_mut(field.name) {
                        let path = path.join(&[Step::Name(field.name.into())]);
                        self.drop_defaults(member, &field.form, &path);
                    }
                }
            }
            (Form::List(form), Value::Array(entries)) => {
                let path = path.join(&[Step::Index(0)]);
                entries.iter_mut().for_each(|entry| self.drop_defaults(entry, form, &path));
            }
            _ => {}
        }
    }

    /// What an empty group stands for there.
    fn default_at(&self, path: &Path) -> Value {
        let empty = path.0.iter().rfold(json!({}), |inner, step| match step {
            Step::Name(name) => json!({ name: inner }),
            Step::Index(_) => json!([inner]),
        });
        let values = self.with_values(empty).map(|spec| spec.values()).unwrap_or_default();
        values.pointer(&path.pointer()).cloned().unwrap_or_default()
    }
}

/// With each member on a line of its own.
fn spread(form: &Form, value: &Value, indent: &str) -> String {
    let inner = format!("{indent}    ");
    let line = |name: &str, form: &Form, value: &Value| {
        let start = if name.is_empty() { inner.clone() } else { format!("{inner}{name}: ") };
        let whole = inline(form, value);
        let fits = start.len() + whole.len() < LINE_WIDTH && !has_a_picture(name, value);
        format!("{start}{},\n", if fits { whole } else { spread(form, value, &inner) })
    };
    match (required(form), value) {
        (Form::Group(fields), Value::Object(members)) if !members.is_empty() => {
            let lines =
                fields.iter().filter_map(|it| Some(line(it.name, &it.form, members.get(it.name)?)));
            format!("(\n{}{indent})", lines.collect::<String>())
        }
        (Form::List(form), Value::Array(entries)) => {
            let lines = entries.iter().map(|entry| line("", form, entry));
            format!("[\n{}{indent}]", lines.collect::<String>())
        }
        _ => inline(form, value),
    }
}

fn has_a_picture(name: &str, value: &Value) -> bool {
    match value {
        Value::Array(_) if PICTURES.contains(&name) => true,
        Value::Array(entries) => entries.iter().any(|entry| has_a_picture("", entry)),
        Value::Object(members) => members.iter().any(|(name, member)| has_a_picture(name, member)),
        _ => false,
    }
}
