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
    /// Its lines make no grid.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// It has two starts or two exits.
    #[error("{mark:?} stands at {first} and again at {second}, but a map has only one")]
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
    /// Its metrics.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics::new(&self.grid, self.start, self.exit)
    }

    /// How it breaks the rules that need no spec: M3, M4, and M2 if it marks a start or an exit.
    pub fn validate(&self) -> Vec<Violation> {
        crate::validate::typed(self)
    }
}

/// Blank lines before and after the rows are passed over.
impl FromStr for TypedMap {
    type Err = TypedMapError;

    fn from_str(text: &str) -> Result<TypedMap, TypedMapError> {
        let mut rows: Vec<&str> = text.lines().skip_while(|line| line.trim().is_empty()).collect();
        while rows.pop_if(|line| line.trim().is_empty()).is_some() {}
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
