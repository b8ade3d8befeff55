//! Parses a spec. When that fails, the declared forms say better than the parser what is wrong.

use dg_core::setting::Form;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::form::{descend, mismatch, required};
use super::json::{JsonSpec, SCHEMA_KEY};
use crate::input::{Entry, Path, Step, Stop};
use crate::{InputError, Source, Spec, Syntax};

const FIELD_HELP: &str = "a field is `name: value`, and a decimal number has a point";

pub(super) fn parse(source: &Source) -> Result<Spec, InputError> {
    if source.syntax == Syntax::Ron {
        return source.parse().map_err(|stop| explained(source, &stop));
    }
    let JsonSpec(spec) = source.parse().map_err(|stop| explained(source, &stop))?;
    // serde takes a JSON list for a group, and fills the fields in order.
    let tree: Value = source.parse().map_err(|stop| explained(source, &stop))?;
    let kind = spec.kind();
    let list = list_for_group(&spec.form(), &tree[kind]).map(|path| Path::of(kind).join(&path.0));
    match list.and_then(|path| fault(source, &source.entry(&path)?)) {
        Some(error) => Err(error),
        None => Ok(spec),
    }
}

/// The path of a list that stands where `form` has a group.
fn list_for_group(form: &Form, value: &Value) -> Option<Path> {
    let below = |step: Step, path: Path| Path(vec![step]).join(&path.0);
    match (required(form), value) {
        (Form::Group(_), Value::Array(_)) => Some(Path::default()),
        (Form::Group(fields), Value::Object(members)) => fields.iter().find_map(|field| {
            let path = list_for_group(&field.form, members.get(field.name)?)?;
            Some(below(Step::Name(field.name.into()), path))
        }),
        (Form::List(form), Value::Array(entries)) => {
            (entries.iter().enumerate()).find_map(|(index, entry)| {
                list_for_group(form, entry).map(|path| below(Step::Index(index), path))
            })
        }
        (Form::Tuple(forms), Value::Array(entries)) => (forms.iter().zip(entries).enumerate())
            .find_map(|(index, (form, entry))| {
                list_for_group(form, entry).map(|path| below(Step::Index(index), path))
            }),
        _ => None,
    }
}

fn explained(source: &Source, stop: &Stop) -> InputError {
    let path = source.path_at(stop);
    let entry = source.entry(&path).filter(|_| !follows_the_kind(source, &path));
    if let Some(error) = entry.and_then(|entry| fault(source, &entry)) {
        return error;
    }
    if let Some(error) = no_kind(source).or_else(|| second_kind(source, stop)) {
        return error.help(example(source));
    }
    let (before, rest) = source.text().split_at(stop.offset);
    if before.ends_with(',') && rest.starts_with(|c: char| c.is_ascii_digit()) && is_at_a_name(stop)
    {
        let error = InputError::new("a number stands where a field's name is expected");
        return error.help(FIELD_HELP).at(source, stop.offset..stop.offset);
    }
    let error = InputError::of_syntax(source, stop);
    let about_a_field = ["expected identifier", "expected colon", "unexpected char"];
    if about_a_field.iter().any(|words| stop.reason.starts_with(words)) {
        return error.help(FIELD_HELP);
    }
    error
}

/// Whether the path leads to something beside a kind that is known, and so not to a misspelt one.
fn follows_the_kind(source: &Source, path: &Path) -> bool {
    let Some(first) = source.outer_entry(|name| name != SCHEMA_KEY) else { return false };
    let is_known = Spec::defaults().iter().any(|spec| first.path == Path::of(spec.kind()));
    is_known && path.0.len() == 1 && *path != first.path
}

/// Whether ron or serde_json wanted a field's name, and found none.
fn is_at_a_name(stop: &Stop) -> bool {
    stop.reason.contains("identifier") || stop.reason == "key must be a string"
}

fn example(source: &Source) -> &'static str {
    match source.syntax {
        Syntax::Ron => "a spec looks like: dungeon(grid: (cols: 8, rows: 6))",
        Syntax::Json => r#"a spec looks like: {"dungeon": {"grid": {"cols": 8, "rows": 6}}}"#,
    }
}

fn names_schema(source: &Source, entry: &Entry) -> bool {
    source.syntax == Syntax::Json && entry.path == Path::of(SCHEMA_KEY)
}

fn no_kind(source: &Source) -> Option<InputError> {
    let is_empty_object = || {
        source.syntax == Syntax::Json
            && source.outer_entry(|name| name != SCHEMA_KEY).is_none()
            && source.parse::<IgnoredAny>().is_ok()
    };
    (source.is_blank() || is_empty_object())
        .then(|| InputError::new("the file holds no spec").within(&source.name))
}

/// The file has a second name beside its kind.
fn second_kind(source: &Source, stop: &Stop) -> Option<InputError> {
    let kind = source.outer_entry(|name| name != SCHEMA_KEY)?.path.to_string();
    let span = if stop.is_past_the_end() {
        source.token_after(stop)?
    } else {
        source.outer_entry(|name| name != SCHEMA_KEY && name != kind)?.key?
    };
    let name = source.text()[span.clone()].trim_matches('"');
    let message = format!("`{name}` stands outside `{kind}`, which must be the whole spec");
    name.starts_with(char::is_alphabetic).then(|| InputError::new(message).at(source, span))
}

/// What is wrong with this name or value, if anything is.
fn fault(source: &Source, entry: &Entry) -> Option<InputError> {
    if names_schema(source, entry) {
        return None;
    }
    let name_span = entry.key.clone().unwrap_or(entry.value.clone());
    let token = source.token(entry);
    let (kind, steps) = match (&entry.path.0[..], source.syntax, token) {
        ([Step::Name(kind), steps @ ..], ..) => (kind.as_str(), steps),
        (_, Syntax::Json, "{") => return None,
        _ => (&source.text()[name_span.clone()], &[][..]),
    };
    let kinds = Spec::defaults();
    let Some(spec) = kinds.iter().find(|spec| spec.kind() == kind) else {
        let error = if source.entry(&Path::of("format")).is_some() {
            InputError::new("this is a stored map, where a spec is needed")
        } else if kind.starts_with(char::is_alphabetic) {
            let names: Vec<&str> = kinds.iter().map(Spec::kind).collect();
            InputError::unknown("kind of map", kind, &names).help(example(source))
        } else {
            InputError::new("a spec begins with its kind of map").help(example(source))
        };
        return Some(error.at(source, name_span));
    };

    let root = spec.form();
    let path = Path(steps.to_vec());
    let form = match descend(&root, &path) {
        Ok(form) => form,
        Err(error) if matches!(steps.last(), Some(Step::Index(_))) => {
            return Some(error.help(FIELD_HELP).at(source, name_span));
        }
        Err(error) => return Some(error.at(source, name_span)),
    };
    if fits(form, token, source.syntax) {
        return None;
    }
    let found = match token {
        "(" => "(...)",
        "[" => "[...]",
        "{" => "{...}",
        _ => token,
    };
    if steps.is_empty() {
        let error = InputError::new(format_args!("`{kind}` must be followed by its settings"));
        return Some(error.help(example(source)).at(source, entry.value.clone()));
    }
    let error = mismatch(&path, found, form).at(source, entry.value.clone());
    Some(match (form, required(form), source.syntax) {
        (_, Form::Choice(_), Syntax::Ron) if token.starts_with('"') => {
            error.help("in RON a choice has no quotes")
        }
        (_, Form::Tuple(_), Syntax::Ron) if token == "[" => {
            error.help("in RON a tuple stands in `( )`, and only a list in `[ ]`")
        }
        (_, Form::Whole(_), _) if token.ends_with(".0") => error.help("write it without `.0`"),
        (Form::Optional(_), _, Syntax::Json) => error.help("none is written `null`"),
        _ => error,
    })
}

/// Whether a value of that form can begin with this token.
fn fits(form: &Form, token: &str, syntax: Syntax) -> bool {
    let either = |ron, json| token == if syntax == Syntax::Ron { ron } else { json };
    let alone = Source::new("", syntax, token);
    // Of a number that is only misspelt, such as JSON's `.5`, the parser says more.
    let is_misspelt =
        || token.parse().is_ok_and(f64::is_finite) && alone.parse::<IgnoredAny>().is_err();
    match form {
        Form::Whole(_) | Form::Number(_) if is_misspelt() => true,
        Form::Flag => alone.parse::<bool>().is_ok(),
        Form::Whole(_) => alone.parse::<u32>().is_ok(),
        Form::Number(_) => alone.parse().is_ok_and(f64::is_finite),
        Form::Text(_) => alone.parse::<String>().is_ok(),
        Form::Choice(names) if syntax == Syntax::Ron => names.contains(&token),
        Form::Choice(names) => names.contains(&token.trim_matches('"')),
        Form::Optional(inner) => {
            either("None", "null") || either("none", "null") || fits(inner, token, syntax)
        }
        Form::List(_) => token == "[",
        Form::Map(_) => token == "{",
        Form::Scalar => !["(", "[", "{", "null", "None"].contains(&token),
        Form::Tuple(_) => either("(", "["),
        Form::Group(_) => either("(", "{"),
        _ => true,
    }
}
