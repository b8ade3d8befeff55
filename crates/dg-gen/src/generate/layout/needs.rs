use dg_geom::DVec2;

use crate::generate::topology::LockCounts;

/// What one attempt at a floor is asked for beyond its spec.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// The places for locks to find, or as many as it can.
    pub(crate) locks: LockCounts,
    /// Where the start should lie, as a share of the floor's width and height.
    pub(crate) entrance: Option<DVec2>,
    /// The fewest rooms, leaves aside. With `rooms.count` it is just that many.
    pub(crate) rooms: usize,
    /// The most leaves.
    pub(crate) leaves: usize,
    /// The dead ends to keep free of loops for tags.
    pub(crate) tagged_dead_ends: usize,
    /// The dead ends to plan. At 0, vaults and tags take those that the floor happens to have.
    pub(crate) planned_dead_ends: usize,
}
