use crate::GridError;

/// Why a text is no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TypedMapError {
    /// It has no rows.
    #[error("there is no map: the text is blank")]
    Blank,
    /// A line is shorter than another.
    #[error(
        "line {line} has {found} tiles, but line {longest} has {expected}; pad short rows with wall, since a space is floor"
    )]
    #[non_exhaustive]
    Ragged {
        /// The first short line, counted from 1.
        line: usize,
        /// Its tiles.
        found: usize,
        /// The first of the longest lines.
        longest: usize,
        /// Its tiles.
        expected: usize,
    },
    /// A row holds a character that has no width of its own, such as a tab.
    #[error("line {line} holds {found:?}, which is no tile; lines end in LF or CRLF")]
    #[non_exhaustive]
    Control {
        /// The line, counted from 1.
        line: usize,
        /// The character.
        found: char,
    },
    /// It is too large for a grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// None of the characters that stand for wall occurs.
    #[error("the map has no wall: it holds none of {walls:?}")]
    #[non_exhaustive]
    NoWall {
        /// Those characters.
        walls: String,
    },
    /// The walls were not named, and a character may be one.
    #[error("line {line} holds {found:?}, which may be wall or floor")]
    #[non_exhaustive]
    UnclearWall {
        /// The line, counted from 1.
        line: usize,
        /// The character.
        found: char,
    },
    /// It holds several floors, where one is needed.
    #[error("the text holds {floors} floors, which empty lines part, but one is needed")]
    #[non_exhaustive]
    SeveralFloors {
        /// How many.
        floors: usize,
    },
    /// A line does not keep to the text's format.
    #[error("line {line}: {reason}")]
    #[non_exhaustive]
    Malformed {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        reason: String,
    },
}

pub(super) fn malformed(line: usize, reason: impl ToString) -> TypedMapError {
    TypedMapError::Malformed { line, reason: reason.to_string() }
}
