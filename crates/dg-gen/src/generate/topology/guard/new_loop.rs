use dg_graph::{EdgeId, VertexId};

use crate::table::Pair;

/// A loop as the graph sees it: a corridor between two rooms, or arms onto such a corridor.
#[derive(Clone, Copy)]
pub(crate) struct Loop<'a> {
    pub(crate) ends: Pair,
    /// That corridor, if there are arms.
    pub(crate) host: Option<EdgeId>,
    /// The room of the arm that the corridor has already, when a T becomes an X.
    pub(crate) earlier_arm: Option<VertexId>,
    pub(crate) arms: &'a [VertexId],
}

impl Loop<'_> {
    pub(crate) fn direct(ends: Pair) -> Self {
        Loop { ends, host: None, earlier_arm: None, arms: &[] }
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = VertexId> {
        let (a, b) = self.ends;
        [a, b].into_iter().chain(self.earlier_arm).chain(self.arms.iter().copied())
    }
}
