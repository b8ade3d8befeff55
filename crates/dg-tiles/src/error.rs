use dg_core::FieldError;
use dg_core::watch::Cancelled;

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
        "count was not met: at best {fitted} of {wanted} rooms fitted; {}",
        choices((*fitted > 0).then(|| format!("lower count to {fitted}")), advice)
    )]
    #[non_exhaustive]
    TooFewRooms {
        /// The spec's `count`.
        wanted: usize,
        /// The most that an attempt placed.
        fitted: usize,
        /// Other changes that would help.
        advice: Vec<&'static str>,
    },
    /// There are no two joined floor tiles for a start and an exit.
    #[error(
        "{field} leaves no two joined floor tiles for a start and an exit; {}",
        choices(None, advice)
    )]
    #[non_exhaustive]
    NoFloor {
        /// The field that most decides how much floor there is.
        field: &'static str,
        /// Changes that would help.
        advice: Vec<&'static str>,
    },
    /// The walk ran out of steps.
    #[error(
        "coverage was not met: the walk opened {opened} of {wanted} tiles within its bound on steps; lower coverage"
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
        "min_loops was not met: at best {loops} of {wanted} loops fitted; {}",
        choices(Some(format!("lower min_loops to {loops}")), advice)
    )]
    #[non_exhaustive]
    TooFewLoops {
        /// The spec's `min_loops`.
        wanted: usize,
        /// The most that an attempt made.
        loops: usize,
        /// Other changes that would help.
        advice: Vec<&'static str>,
    },
    /// Wilson's random walks ran out of steps, as they can in long narrow passages.
    #[error(
        "algorithm wilson ran out of steps in the narrow passages of this maze; set algorithm to backtracker or prim"
    )]
    WalksTooLong,
    /// Every attempt broke a rule.
    #[error("every attempt broke a rule, lastly {0}")]
    Invalid(Violation),
    /// So much cannot fit, and the map is too large to try it all the same.
    #[error(
        "{field} was not met: {wanted} are asked for, but not even a perfect packing holds more than {most}; {}",
        choices(Some(format!("lower {field} to well below that")), advice)
    )]
    #[non_exhaustive]
    Hopeless {
        /// `count` or `min_loops`.
        field: &'static str,
        /// Its value.
        wanted: usize,
        /// More than this cannot fit.
        most: usize,
        /// Other changes that would help.
        advice: Vec<&'static str>,
    },
    /// The watcher asked to stop.
    #[error("generation was cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> GenerateError {
        GenerateError::Cancelled
    }
}

/// `a, b, or c`
fn choices(first: Option<String>, rest: &[&str]) -> String {
    let all: Vec<&str> = first.as_deref().into_iter().chain(rest.iter().copied()).collect();
    match all.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}, or {last}", others.join(", ")),
        _ => all.concat(),
    }
}

impl GenerateError {
    /// A name to group failures by: the field that was not met, or `spec` for a wrong one.
    pub fn cause(&self) -> &'static str {
        match self {
            GenerateError::Field(_) => "spec",
            GenerateError::TooFewRooms { .. } => "count",
            GenerateError::NoFloor { field, .. } | GenerateError::Hopeless { field, .. } => field,
            GenerateError::TooLittleCoverage { .. } => "coverage",
            GenerateError::TooFewLoops { .. } => "min_loops",
            GenerateError::WalksTooLong => "algorithm",
            GenerateError::Invalid(_) => "validation",
            GenerateError::Cancelled => "cancelled",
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
