//! Questions about the declared form of a setting.

use dg_core::FieldError;
use dg_core::setting::{Form, Limits, UNLIMITED};

use crate::InputError;
use crate::input::{Path, Step};

/// The form of an option's value; any other form as it is.
pub(super) fn required(form: &Form) -> &Form {
    match form {
        Form::Optional(inner) => required(inner),
        _ => form,
    }
}

/// The form of the setting at `path`, or why there is no such setting.
pub(super) fn descend<'a>(root: &'a Form, path: &Path) -> Result<&'a Form, InputError> {
    path.0.iter().enumerate().try_fold(root, |form, (depth, step)| {
        let parent = Path(path.0[..depth].to_vec());
        let here = parent.join(std::slice::from_ref(step));
        match (required(form), step) {
            (Form::Group(fields), Step::Name(name)) => {
                let found = fields.iter().find(|field| field.name == name);
                found.map(|field| &field.form).ok_or_else(|| {
                    let known: Vec<&str> = fields.iter().map(|field| field.name).collect();
                    let mut error = InputError::new(format_args!("unknown field `{here}`"));
                    error = match &homes_of(root, name, &parent)[..] {
                        [only] => error.help(format_args!("did you mean `{only}`?")),
                        _ => error.offer(name, &known),
                    };
                    error.help(format_args!("expected one of: {}", known.join(", "))).in_field(here)
                })
            }
            (Form::List(inner), Step::Index(_)) | (Form::Map(inner), Step::Name(_)) => Ok(&**inner),
            (Form::Tuple(parts), Step::Index(index)) if *index < parts.len() => Ok(&parts[*index]),
            _ => {
                let parent = if depth == 0 { "the spec".into() } else { format!("`{parent}`") };
                let message = format!("there is no `{here}`: {parent} is {}", allowed(form));
                Err(InputError::new(message).in_field(here))
            }
        }
    })
}

/// Where fields of that name are, for one that was put in the wrong group. If the spec has none of
/// its own, its floors are searched: the one in which `parent` lies, or else the first.
fn homes_of(root: &Form, name: &str, parent: &Path) -> Vec<String> {
    let own = paths_to(root, name, "");
    if !own.is_empty() {
        return own;
    }
    let Form::Group(fields) = root else { return Vec::new() };
    let index = if let [_, Step::Index(index), ..] = parent.0[..] { index } else { 0 };
    let within = fields.iter().flat_map(|field| match &field.form {
        Form::List(entry) => paths_to(entry, name, &format!("{}[{index}].", field.name)),
        _ => Vec::new(),
    });
    within.collect()
}

fn paths_to(form: &Form, name: &str, prefix: &str) -> Vec<String> {
    let Form::Group(fields) = required(form) else { return Vec::new() };
    let mut paths = Vec::new();
    for field in fields {
        let path = format!("{prefix}{}", field.name);
        paths.extend(paths_to(&field.form, name, &format!("{path}.")));
        if field.name == name {
            paths.push(path);
        }
    }
    paths
}

/// `found` is not of the form that the setting at `path` has.
pub(super) fn mismatch(path: &Path, found: &str, form: &Form) -> InputError {
    let error = InputError::from(FieldError::new(path.to_string(), found, allowed(form)));
    match required(form) {
        Form::Choice(names) => error.offer(found.trim_matches('"'), names),
        _ => error,
    }
}

/// What a setting may hold, worded to follow "must be".
pub(super) fn allowed(form: &Form) -> String {
    let range = |limits: &Limits| format!("from {} to {}", limits.start(), limits.end());
    match form {
        Form::Flag => "true or false".into(),
        Form::Whole(limits) => format!("a whole number {}", range(limits)),
        Form::Number(limits) if *limits == UNLIMITED => "a finite number".into(),
        Form::Number(limits) => format!("a number {}", range(limits)),
        Form::Text(limits) if *limits == UNLIMITED => "quoted text".into(),
        Form::Text(limits) => format!("quoted text of a length {}", range(limits)),
        Form::Choice(names) => format!("one of {}", names.join(", ")),
        Form::Optional(inner) => format!("{}, or none", allowed(inner)),
        Form::List(inner) => format!("a list, each entry {}", allowed(inner)),
        Form::Map(inner) => format!("quoted names in `{{ }}`, each with {}", allowed(inner)),
        Form::Scalar => "true, false, a number or quoted text".into(),
        Form::Tuple(parts) => {
            format!("({})", parts.iter().map(allowed).collect::<Vec<_>>().join("; "))
        }
        Form::Group(fields) => {
            let names: Vec<&str> = fields.iter().map(|field| field.name).collect();
            format!("a group with any of the fields {}", names.join(", "))
        }
        _ => "a value".into(),
    }
}
