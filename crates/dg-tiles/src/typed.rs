use std::str::FromStr;

use crate::{Grid, GridError, Metrics, Tile, Violation};

/// A map typed by hand: `#` is wall and anything else floor, and `<` and `>` mark the start and exit.
///
/// ```
/// use dg_tiles::{Metric, TypedMap};
///
/// let map: TypedMap = "#######\n#<...>#\n#######\n".parse()?;
/// assert_eq!(map.metrics().get(Metric::PathLength), Some(4.0));
/// assert_eq!(map.validate(), []);
/// # Ok::<(), dg_tiles::TypedMapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedMap {
    /// Its tiles.
    pub grid: Grid,
    /// Where `<` stands.
    pub start: Option<Tile>,
    /// Where `>` stands.
    pub exit: Option<Tile>,
}

/// Why a text is no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TypedMapError {
    /// It has no rows.
    #[error("there is no map: the text is blank")]
    Blank,
    /// A line is shorter than another.
    #[error(
        "line {line} has {found} tiles, but line {longest} has {expected}; pad short rows with #, since a space is floor"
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
    /// It has two starts or two exits.
    #[error("{mark:?} stands at {first} and again at {second}, but a map has only one")]
    #[non_exhaustive]
    Repeated {
        /// `<` or `>`.
        mark: char,
        /// Its first place.
        first: Tile,
        /// Its second place.
        second: Tile,
    },
}

impl TypedMap {
    /// A grid of the game's own making, as from [`steps`](crate::steps), to validate or export.
    pub fn new(grid: Grid, start: Option<Tile>, exit: Option<Tile>) -> TypedMap {
        TypedMap { grid, start, exit }
    }

    /// Its metrics.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics::new(&self.grid, self.start, self.exit)
    }

    /// How it breaks the rules that need no spec: M3, M4, and M2 if it marks a start or an exit.
    pub fn validate(&self) -> Vec<Violation> {
        crate::validate::typed(self)
    }
}

/// The space round a map is no part of it: a byte order mark, blank lines before and after the
/// rows, and columns at either side that are blank in every row.
impl FromStr for TypedMap {
    type Err = TypedMapError;

    fn from_str(text: &str) -> Result<TypedMap, TypedMapError> {
        let rows = rows(text)?;
        let grid = Grid::from_rows(&rows)?;
        let find = |mark: char| {
            let marked = rows.iter().enumerate().filter(|(_, row)| row.contains(mark));
            let mut places = marked.flat_map(|(y, row)| {
                row.chars()
                    .enumerate()
                    .filter(move |&(_, found)| found == mark)
                    .map(move |(x, _)| Tile::new(x, y))
            });
            match (places.next(), places.next()) {
                (Some(first), Some(second)) => Err(TypedMapError::Repeated { mark, first, second }),
                (place, _) => Ok(place),
            }
        };
        Ok(TypedMap { grid, start: find('<')?, exit: find('>')? })
    }
}

fn rows(text: &str) -> Result<Vec<&str>, TypedMapError> {
    let text = text.trim_start_matches('\u{feff}');
    let filled = |line: &str| !line.trim().is_empty();
    let first = text.lines().position(filled).ok_or(TypedMapError::Blank)?;
    let height = text.trim_end().lines().count() - first;
    let lines = || (1..).zip(text.lines()).skip(first).take(height);
    let blanks = |line: &str| line.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let (mut indent, mut end, mut longest) = (usize::MAX, 0, 0);
    for (number, line) in lines().filter(|(_, line)| filled(line)) {
        indent = indent.min(blanks(line));
        let length = line.trim_end().chars().count();
        if length > end {
            (end, longest) = (length, number);
        }
    }
    let expected = end - indent;
    if expected.max(height) > Grid::MAX_SIDE {
        return Err(GridError::Size { width: expected, height }.into());
    }
    let rows = lines().map(|(line, row)| {
        let row = &row[blanks(row).min(indent)..];
        let row = row.char_indices().nth(expected).map_or(row, |(end, _)| &row[..end]);
        match (row.chars().find(|tile| tile.is_control()), row.chars().count()) {
            (Some(found), _) => Err(TypedMapError::Control { line, found }),
            (_, found) if found < expected => {
                Err(TypedMapError::Ragged { line, found, longest, expected })
            }
            _ => Ok(row),
        }
    });
    rows.collect()
}
