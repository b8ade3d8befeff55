use dg_core::FieldError;

/// What is wrong with a drawn graph, with the links that an editor can show it on. Both lists hold
/// positions in the graph's `links`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GraphFault {
    /// As [`DungeonSpec::check`](crate::DungeonSpec::check) tells it.
    pub error: FieldError,
    /// The links that must become tunnels, if the graph is not planar.
    pub crossing: Vec<usize>,
    /// The links along which a player loses the game, in walking order from the start.
    pub moves: Vec<usize>,
}

impl From<FieldError> for GraphFault {
    fn from(error: FieldError) -> GraphFault {
        GraphFault { error, crossing: Vec::new(), moves: Vec::new() }
    }
}
