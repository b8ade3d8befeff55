use std::fmt;

use dg_core::FieldError;

use crate::Violation;
use crate::spec::Side;

/// How many names a message lists before it counts the rest.
const MOST_NAMES: usize = 6;

/// Why no map was returned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The spec is wrong in itself, or its rules, border and pins contradict each other at once.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// The search tried everything: no map meets the spec.
    #[error("no map meets these rules; the last thing tried failed {0}; {advice}", advice = .0.advice())]
    Impossible(Conflict),
    /// The search ran out of steps. A map may still exist.
    #[error(
        "no map was found within steps_a_cell; the search last failed {0}; {advice}", advice = .0.advice()
    )]
    OutOfSteps(Conflict),
    /// The floor comes in pieces that the search could not join, so `connected` would erase most of it.
    #[error(
        "connected leaves only {floor} walkable cells, where there are {unconnected} without it: the floor comes in pieces that do not join; {advice}"
    )]
    #[non_exhaustive]
    LittleFloor {
        /// The most walkable cells that a connected map had.
        floor: usize,
        /// The walkable cells of a map that was made without `connected`.
        unconnected: usize,
        /// The changes to the spec that could help.
        advice: String,
    },
    /// The watcher asked to stop.
    #[error("the search was cancelled")]
    Cancelled,
    /// The result broke a rule, which is a fault in dg.
    #[error("this is a fault in dg, please report the spec and seed: {0}")]
    Invalid(Violation),
}

impl GenerateError {
    /// A name to group failures by: what was not met, or `spec` for a wrong one.
    pub fn cause(&self) -> &'static str {
        match self {
            GenerateError::Field(_) => "spec",
            GenerateError::Impossible(Conflict::Disconnected { .. }) => "connected",
            GenerateError::Impossible(_) => "rules",
            GenerateError::OutOfSteps(_) => "steps_a_cell",
            GenerateError::LittleFloor { .. } => "connected",
            GenerateError::Cancelled => "cancelled",
            GenerateError::Invalid(_) => "validation",
        }
    }
}

/// Where the search met a contradiction. In a chunk, a place can lie just outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// Nothing that one cell could still hold fits anything that its neighbour could.
    #[non_exhaustive]
    Neighbours {
        /// The first cell.
        at: (i64, i64),
        /// What it could still hold. With a sample, these begin its windows.
        tiles: Vec<String>,
        /// The side on which the neighbour lies.
        side: Side,
        /// What the neighbour could still hold.
        others: Vec<String>,
        /// The changes to the spec that could help.
        advice: String,
    },
    /// The walkable cells could not be one region.
    #[non_exhaustive]
    Disconnected {
        /// A cell that is cut off, or that cuts others off.
        at: (i64, i64),
        /// The changes to the spec that could help.
        advice: String,
    },
}

impl Conflict {
    pub(crate) fn with_advice(mut self, better: String) -> Conflict {
        let (Conflict::Neighbours { advice, .. } | Conflict::Disconnected { advice, .. }) =
            &mut self;
        *advice = better;
        self
    }

    fn advice(&self) -> &str {
        let (Conflict::Neighbours { advice, .. } | Conflict::Disconnected { advice, .. }) = self;
        advice
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |names: &[String]| match names.split_at_checked(MOST_NAMES) {
            Some((first, rest)) if !rest.is_empty() => format!("{first:?} and {} more", rest.len()),
            _ => format!("{names:?}"),
        };
        match self {
            Conflict::Neighbours { at, tiles, side, others, .. } => {
                write!(
                    f,
                    "at {at:?}, where none of {} may have any of {} to its {side}",
                    listed(tiles),
                    listed(others)
                )
            }
            Conflict::Disconnected { at, .. } => {
                write!(f, "at {at:?}, where the walkable cells could not stay connected")
            }
        }
    }
}
