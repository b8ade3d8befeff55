/// A way to win a map. A dungeon's has links, nodes and items, which are positions in the stored
/// map's lists, and a grid's has tiles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The links, in the order walked.
    pub links: Vec<usize>,
    /// The start, then the node to which each link leads.
    pub nodes: Vec<usize>,
    /// The items, in the order gained.
    pub items: Vec<usize>,
    /// The `(x, y)` of each tile of a shortest path, from the start to the exit.
    pub tiles: Vec<(usize, usize)>,
    /// The same as numbered steps for people, a line each.
    pub text: String,
}

/// Why a map has no [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// It cannot be won, for this reason. A generated map always can.
    #[error("{0}")]
    Unwinnable(String),
    /// The search gave up, for this reason. The map may be winnable or not.
    #[error("{0}")]
    Undecided(String),
    /// Its kind has nothing to win.
    #[error("a wfc map has no start and no exit, so there is nothing to solve")]
    NoGoal,
}
