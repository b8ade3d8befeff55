use std::fmt::Display;

use dg_kit::{ExportError, FieldError, GenerateError, InputError, Place, SolveError, Spec};
use serde::Serialize;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

pub(crate) type Result<T = String> = std::result::Result<T, Error>;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Input,
    Unmet,
    Unwinnable,
    Undecided,
    Export,
}

/// Every failure in one form, from which JavaScript makes a `DgError`.
#[derive(Debug, Serialize)]
pub struct Error {
    pub(crate) kind: Kind,
    pub(crate) message: String,
    pub(crate) field: Option<String>,
    pub(crate) place: Option<Position>,
    pub(crate) hints: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Position {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl From<Place> for Position {
    fn from(Place { line, column }: Place) -> Position {
        Position { line, column }
    }
}

impl Error {
    pub(crate) fn new(kind: Kind, message: impl Display) -> Error {
        Error { kind, message: message.to_string(), field: None, place: None, hints: Vec::new() }
    }

    /// `found` is not one of the `known` names of a `what`.
    pub(crate) fn unknown<'a>(
        what: &str,
        found: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Error {
        let hints = vec![format!("expected one of: {}", known.collect::<Vec<_>>().join(", "))];
        Error { hints, ..Error::new(Kind::Input, format_args!("unknown {what} `{found}`")) }
    }

    /// An option of an export that is wrong in itself.
    pub(crate) fn option(name: &str, message: impl Display) -> Error {
        Error { field: Some(name.into()), ..Error::new(Kind::Input, message) }
    }

    /// For a mistake in an object, whose text the caller never saw.
    pub(crate) fn unplaced(error: InputError) -> Error {
        Error { place: None, ..error.into() }
    }

    pub(crate) fn generating(spec: &Spec, error: GenerateError) -> Error {
        let field = match error {
            GenerateError::Field(error) => return error.into(),
            GenerateError::Unmet { cause, floor: Some(floor), .. } => {
                Some(format!("floors[{floor}].{cause}"))
            }
            // Some causes are no field.
            GenerateError::Unmet { cause, .. } => {
                spec.fields().into_iter().map(|field| field.path).find(|path| path == cause)
            }
            _ => None,
        };
        Error { field, ..Error::new(Kind::Unmet, error) }
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Error {
        Error {
            field: error.field().map(String::from),
            place: error.place().map(Position::from),
            hints: error.hints().into(),
            ..Error::new(Kind::Input, error.message())
        }
    }
}

impl From<FieldError> for Error {
    fn from(error: FieldError) -> Error {
        InputError::from(error).into()
    }
}

impl From<ExportError> for Error {
    fn from(error: ExportError) -> Error {
        Error::new(Kind::Export, error)
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Error {
        let kind = match error {
            SolveError::NoGoal => Kind::Input,
            SolveError::Undecided(_) => Kind::Undecided,
            _ => Kind::Unwinnable,
        };
        Error::new(kind, error)
    }
}

/// For arguments that are small objects, such as options.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        let place = format!(" at line {} column {}", error.line(), error.column());
        Error::new(Kind::Input, error.to_string().trim_end_matches(&place))
    }
}

#[cfg(target_arch = "wasm32")]
impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        crate::to_json(&error).into()
    }
}
