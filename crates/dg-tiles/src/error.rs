use dg_core::FieldError;

use crate::Violation;

/// Why no map was returned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The spec is wrong in itself: a value is out of range, or two fields contradict each other.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// The rooms do not fit.
    #[error(
        "count was not met: at best {fitted} of {wanted} rooms fitted; lower it, the rooms' sizes, their margin or a hybrid's steps, or raise width and height"
    )]
    #[non_exhaustive]
    TooFewRooms {
        /// The spec's `count`.
        wanted: usize,
        /// The most that an attempt placed.
        fitted: usize,
    },
    /// There are no two joined floor tiles for a start and an exit.
    #[error(
        "{field} leaves no two joined floor tiles for a start and an exit; change it{}, or raise width and height",
        if *field == "passes" { ", birth or survive" } else { "" }
    )]
    #[non_exhaustive]
    NoFloor {
        /// The field that most decides how much floor there is.
        field: &'static str,
    },
    /// The walk ran out of steps.
    #[error(
        "coverage was not met: the walk opened {opened} of {wanted} tiles within its bound on steps; lower it"
    )]
    #[non_exhaustive]
    TooLittleCoverage {
        /// The tiles that `coverage` asks for.
        wanted: usize,
        /// The tiles that were opened.
        opened: usize,
    },
    /// No more walls can be opened without leaving 3x3 cells all open.
    #[error(
        "min_loops was not met: at best {loops} of {wanted} loops fitted; lower it, or raise cols and rows"
    )]
    #[non_exhaustive]
    TooFewLoops {
        /// The spec's `min_loops`.
        wanted: usize,
        /// The most that an attempt made.
        loops: usize,
    },
    /// Wilson's random walks ran out of steps, as they can in long narrow passages.
    #[error(
        "algorithm wilson ran out of steps in the narrow passages of this mask; choose another"
    )]
    WalksTooLong,
    /// Every attempt broke a rule.
    #[error("every attempt broke a rule, lastly {0}")]
    Invalid(Violation),
}

impl GenerateError {
    /// A name to group failures by: the field that was not met, or `spec` for a wrong one.
    pub fn cause(&self) -> &'static str {
        match self {
            GenerateError::Field(_) => "spec",
            GenerateError::TooFewRooms { .. } => "count",
            GenerateError::NoFloor { field } => field,
            GenerateError::TooLittleCoverage { .. } => "coverage",
            GenerateError::TooFewLoops { .. } => "min_loops",
            GenerateError::WalksTooLong => "algorithm",
            GenerateError::Invalid(_) => "validation",
        }
    }

    /// How far the attempt got, where that can be counted.
    pub(crate) fn reached(&self) -> usize {
        match *self {
            GenerateError::TooFewRooms { fitted: reached, .. }
            | GenerateError::TooFewLoops { loops: reached, .. } => reached,
            _ => 0,
        }
    }
}
