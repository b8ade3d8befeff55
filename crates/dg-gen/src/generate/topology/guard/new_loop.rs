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

    /// Whether that holds for each of its rooms.
    #[inline(always)]
    pub(super) fn all_rooms(&self, holds: impl Fn(VertexId) -> bool) -> bool {
        holds(self.ends.0)
            && holds(self.ends.1)
            && self.earlier_arm.is_none_or(&holds)
            && self.arms.iter().all(|&room| holds(room))
    }
}
