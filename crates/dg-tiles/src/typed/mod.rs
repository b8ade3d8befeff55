//! Maps that come as text: drawn in characters, in the hex format, or from MovingAI's benchmarks.

mod drawn;
mod error;
mod hex;
mod moving_ai;

use std::str::FromStr;

pub use error::TypedMapError;

use crate::{Grid, Metrics, Tile, Violation};

/// A map that was read from text, and has no spec.
///
/// In a drawing `#` is wall and anything else floor, and `<` and `>` mark the start and exit. A
/// maze in the hex format and a MovingAI map are known by their first lines.
///
/// ```
/// use dg_tiles::{Metric, TypedMap};
///
/// let map: TypedMap = "#######\n#<...>#\n#######\n".parse()?;
/// assert_eq!(map.metrics().get(Metric::PathLength), Some(4.0));
/// assert_eq!(map.validate(), []);
/// assert_eq!(TypedMap::with_walls("+-----+\n|<...>|\n+-----+\n", "+-|")?, map);
/// # Ok::<(), dg_tiles::TypedMapError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypedMap {
    /// Its tiles.
    pub grid: Grid,
    /// Where `<` stands. Of several marks, the start and exit with the shortest path count.
    pub start: Option<Tile>,
    /// Where `>` stands.
    pub exit: Option<Tile>,
}

impl TypedMap {
    /// A grid of the game's own making, as from [`steps`](crate::steps), to validate or export.
    pub fn new(grid: Grid, start: Option<Tile>, exit: Option<Tile>) -> TypedMap {
        TypedMap { grid, start, exit }
    }

    /// Reads a map in which the characters of `walls` are wall, and all others floor. With `""` it
    /// has no wall.
    pub fn with_walls(text: &str, walls: &str) -> Result<TypedMap, TypedMapError> {
        only(TypedMap::floors(text, Some(walls))?)
    }

    /// Reads one floor, or several that empty lines part, as in a campaign's text. Without `walls`,
    /// they are `#` in a drawing and `@OTW` in a MovingAI map.
    pub fn floors(text: &str, walls: Option<&str>) -> Result<Vec<TypedMap>, TypedMapError> {
        let text = text.trim_start_matches('\u{feff}');
        let is_filled = |line: &str| !line.trim().is_empty();
        let first = text.lines().position(is_filled).ok_or(TypedMapError::Blank)?;
        let last = text.trim_end().lines().count();
        let lines = (1..=last).zip(text.lines()).skip(first);
        if let Some((line, _)) = lines.clone().next().filter(|(_, row)| row.trim().contains('\r')) {
            return Err(TypedMapError::Control { line, found: '\r' });
        }
        if moving_ai::begins(lines.clone()) {
            let grid = moving_ai::read(lines, walls)?;
            Ok(vec![TypedMap::new(grid, None, None)])
        } else if walls.is_none() && hex::begins(lines.clone()) {
            let (grid, [start, exit]) = hex::read(lines)?;
            Ok(vec![TypedMap::new(grid, start, exit)])
        } else {
            let floors = drawn::read(lines, walls)?.into_iter();
            Ok(floors.map(|(grid, [start, exit])| TypedMap::new(grid, start, exit)).collect())
        }
    }

    /// Its metrics.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics::new(&self.grid, self.start, self.exit)
    }

    /// How it breaks the rules that need no spec: M3, M4, and M2 for the ends that it marks.
    /// A start needs no exit, since a player's map has none.
    pub fn validate(&self) -> Vec<Violation> {
        crate::validate::typed(&self.grid, self.start, self.exit)
    }
}

/// The space round a map is no part of it: a byte order mark, blank lines before and after the
/// rows, and columns at either side that are blank in every row.
impl FromStr for TypedMap {
    type Err = TypedMapError;

    fn from_str(text: &str) -> Result<TypedMap, TypedMapError> {
        only(TypedMap::floors(text, None)?)
    }
}

fn only(floors: Vec<TypedMap>) -> Result<TypedMap, TypedMapError> {
    let only = <[TypedMap; 1]>::try_from(floors);
    only.map(|[map]| map).map_err(|floors| TypedMapError::SeveralFloors { floors: floors.len() })
}
