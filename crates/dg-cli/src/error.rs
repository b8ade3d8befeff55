use std::io;
use std::path::PathBuf;

use dg_kit::{ExportError, FieldError, GenerateError, InputError, Seed, SolveError};

use crate::terminal;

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
    Solve { file: PathBuf, error: SolveError, hint: &'static str },
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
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

    /// Tells the user, and gives the status that it calls for.
    pub(crate) fn report(&self) -> Status {
        let label = console::style("error:").for_stderr().red().bold();
        let lines: Vec<String> = self.to_string().lines().map(dg_core::text::printable).collect();
        terminal::note(format_args!("{label} {}", lines.join("\n")));
        self.status()
    }
}
