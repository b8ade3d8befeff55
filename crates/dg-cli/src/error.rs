use std::io;
use std::path::PathBuf;

use dg_kit::{ExportError, FieldError, GenerateError, InputError, Seed, SolveError};

/// The exit status. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    /// No map meets the spec, or a map is invalid.
    Unsound = 1,
    BadInput = 2,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("seed {0}: {1}")]
    Generate(Seed, GenerateError),
    #[error("{0}{hint}", hint = export_hint(.0))]
    Export(#[from] ExportError),
    #[error("{file}: {error}{hint}")]
    Solve { file: String, error: SolveError, hint: &'static str },
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
    #[error("{0} is not replaced: {1}. Choose another name, or replace it with --force")]
    Spared(PathBuf, String),
}

fn export_hint(error: &ExportError) -> &'static str {
    match error {
        ExportError::SeveralFloors { .. } => ", by putting {floor} in the file's name",
        _ => "",
    }
}

pub(crate) type Result<T = Status> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn status(&self) -> Status {
        match self {
            Error::Generate(_, GenerateError::Unmet { .. }) | Error::Solve { .. } => {
                Status::Unsound
            }
            _ => Status::BadInput,
        }
    }
}
