use serde::{Deserialize, Serialize};

/// A rule that a map breaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Violation {
    /// The rule's name, such as `V2`.
    pub rule: String,
    /// The rule, the place and the amount.
    pub message: String,
    /// The floor of a dungeon, counted from 0. A grid has none.
    pub floor: Option<usize>,
    /// The `(x, y)` of the fault: in a dungeon's pixels, or a grid's tiles or cells. For a whole
    /// floor it is the middle, and for a grid's room the top left tile. A whole grid has none.
    pub at: Option<(f64, f64)>,
}

impl Violation {
    /// One on a grid, at that tile or cell.
    #[cfg(any(feature = "tiles", feature = "wfc"))]
    pub(crate) fn on_grid(rule: String, message: String, at: Option<(usize, usize)>) -> Violation {
        Violation { rule, message, floor: None, at: at.map(|(x, y)| (x as f64, y as f64)) }
    }
}
