use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::input::json_reason;
use crate::{ExportError, FieldError, GenerateError, InputError, Place, SolveError, Spec};

/// What sort of failure an [`Error`] is. It serialises as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A spec, a map or another argument is wrong in itself, or names what the map lacks.
    Input,
    /// No map of this seed meets the spec.
    Unmet,
    /// The map has no solution.
    Unwinnable,
    /// The search for a solution gave up, so the map may have one or not.
    Undecided,
    /// The format cannot hold the map with these options.
    Export,
    /// A watcher asked to stop.
    Cancelled,
}

/// Any of dg's failures as plain data, from which a front end makes its language's kind of error.
///
/// ```
/// use dg_kit::{Error, ErrorKind, Source, Spec, Syntax};
///
/// let mistake = Spec::read(Source::new("a.ron", Syntax::Ron, "dungeon(grid: (cols: 0))"));
/// let error = Error::from(mistake.unwrap_err());
/// assert_eq!(error.kind, ErrorKind::Input);
/// assert_eq!(error.field.as_deref(), Some("grid.cols"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// What sort of failure it is.
    pub kind: ErrorKind,
    /// What is wrong.
    pub message: String,
    /// The field at fault, such as `floors[1].exit.min_hops`, or the option, such as `tileSize`.
    pub field: Option<String>,
    /// Where the mistake stands in the text that was read.
    pub place: Option<Place>,
    /// What might mend it.
    pub hints: Vec<String>,
}

impl Error {
    /// One with no field, place or hint.
    pub fn new(kind: ErrorKind, message: impl Display) -> Error {
        Error { kind, message: message.to_string(), field: None, place: None, hints: Vec::new() }
    }

    /// For a mistake in a value that the front end turned into text, which its caller never saw.
    pub fn unplaced(error: InputError) -> Error {
        Error { place: None, ..error.into() }
    }

    /// Why `spec` gave no map, with the field that asks for what could not be built.
    pub fn generating(spec: &Spec, error: GenerateError) -> Error {
        let field = match error {
            GenerateError::Field(error) => return error.into(),
            GenerateError::Cancelled => return Error::new(ErrorKind::Cancelled, error),
            GenerateError::Unmet { cause, floor: Some(floor), .. } => {
                Some(format!("floors[{floor}].{cause}"))
            }
            // Some causes are no field.
            GenerateError::Unmet { cause, .. } => {
                spec.fields().into_iter().map(|field| field.path).find(|path| path == cause)
            }
        };
        Error { field, ..Error::new(ErrorKind::Unmet, error) }
    }
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Error {
        Error {
            kind: ErrorKind::Input,
            message: error.message().into(),
            field: error.field().map(String::from),
            place: error.place(),
            hints: error.hints().into(),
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
        Error::new(ErrorKind::Export, error)
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Error {
        let kind = match error {
            SolveError::NoGoal => ErrorKind::Input,
            SolveError::Undecided(_) => ErrorKind::Undecided,
            SolveError::Unwinnable(_) => ErrorKind::Unwinnable,
        };
        Error::new(kind, error)
    }
}

/// For small arguments that a front end passes as JSON, such as a list of names.
impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        Error::new(ErrorKind::Input, json_reason(&error))
    }
}
