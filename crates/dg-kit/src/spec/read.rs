//! Parses a spec. When that fails, the declared forms say better than the parser what is wrong.

use dg_core::setting::Form;

use super::form::{descend, mismatch, required};
use super::json::{JsonSpec, SCHEMA_KEY};
use crate::input::{Entry, Path, Step, is_raw};
use crate::{InputError, Source, Spec, Syntax};

pub(super) fn parse(source: &Source) -> Result<Spec, InputError> {
    let parsed = match source.syntax {
        Syntax::Ron => source.parse(),
        Syntax::Json => source.parse().map(|JsonSpec(spec)| spec),
    };
    let spec = parsed.map_err(|stop| {
        let explained = source.entry_at(&stop).and_then(|entry| fault(source, &entry));
        // An unclosed comment hides the spec, and only the parser knows that.
        let no_kind = || not_one_kind(source).filter(|_| !stop.reason.contains("block comment"));
        explained.or_else(no_kind).unwrap_or_else(|| source.syntax_error(stop))
    })?;
    if source.syntax == Syntax::Ron {
        return Ok(spec);
    }
    // serde would take a JSON list for a group, and fill the fields in order.
    let mut lists = source.entries().filter(|entry| source.token(entry) == "[");
    lists.find_map(|entry| fault(source, &entry)).map_or(Ok(spec), Err)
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

/// The file is empty, or has a second name beside its kind.
fn not_one_kind(source: &Source) -> Option<InputError> {
    let entries = || source.entries().filter(|entry| !names_schema(source, entry));
    let error = if entries().all(|entry| source.token(&entry) == "{" && entry.key.is_none()) {
        InputError::new("the file holds no spec").within(&source.name)
    } else {
        let mut outermost = entries().filter(|entry| matches!(entry.path.0[..], [Step::Name(_)]));
        let (kind, second) = (outermost.next()?.path, outermost.next()?);
        let message =
            format!("`{}` stands outside `{kind}`, which must be the whole spec", second.path);
        InputError::new(message).at(source, second.key?)
    };
    Some(error.help(example(source)))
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

    let (root, path) = (spec.form(), Path(steps.to_vec()));
    let form = match descend(&root, &path) {
        Ok(form) => form,
        Err(error) if matches!(steps.last(), Some(Step::Index(_))) => {
            let error = error.help("a field is `name: value`, and a decimal number has a point");
            return Some(error.at(source, name_span));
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
    match form {
        Form::Flag => matches!(token, "true" | "false"),
        Form::Whole(_) if syntax == Syntax::Json => {
            token.trim_end_matches(".0").parse::<u32>().is_ok()
        }
        Form::Whole(_) => token.replace('_', "").parse::<u32>().is_ok(),
        Form::Number(_) => token.replace('_', "").parse().is_ok_and(f64::is_finite),
        Form::Text(_) => token.starts_with('"') || is_raw(token),
        Form::Choice(names) if syntax == Syntax::Ron => names.contains(&token),
        Form::Choice(names) => names.contains(&token.trim_matches('"')),
        Form::Optional(inner) => {
            either("None", "null") || either("none", "null") || fits(inner, token, syntax)
        }
        Form::List(_) => token == "[",
        Form::Tuple(_) => either("(", "["),
        Form::Group(_) => either("(", "{"),
        _ => true,
    }
}
