use dg_geom::{Bounds, DVec2};
use dg_graph::VertexId;

use crate::DungeonSpec;
use crate::generate::topology::{LockCounts, Requirements};
use crate::spec::{PACED_HOPS, ROOMS_FOR_A_BOSS};

/// What one attempt at a floor is asked for beyond its spec.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// The places for locks to find, or as many as it can.
    pub(crate) locks: LockCounts,
    pub(crate) stairs: Stairs,
    /// The fewest rooms, leaves aside. With `rooms.count` it is just that many.
    pub(crate) rooms: usize,
    /// The most leaves.
    pub(crate) leaves: usize,
    /// Whether to end in a finale. It takes rooms from which loops and branches could start.
    pub(crate) finale: bool,
    /// The dead ends to keep free of loops for tags.
    pub(crate) tagged_dead_ends: usize,
    /// The dead ends to plan. At 0, vaults, secrets and tags take those that the floor happens to have.
    pub(crate) planned_dead_ends: usize,
    /// The bridges to plan. At 0, small-key doors take those that the floor happens to have.
    pub(crate) planned_bridges: usize,
    /// Whether each drawn link takes its `max_rooms`.
    pub(crate) longest_links: bool,
    /// The attempts that did not fit the floor's size.
    pub(crate) misses_of_space: usize,
    /// Whether to favour templates with sockets to spare.
    pub(crate) more_sockets: bool,
}

/// Where the floors above and below want the start and the exit.
#[derive(Clone, Copy)]
pub(crate) struct Stairs {
    /// Where the start should lie, as a share of the floor's width and height.
    pub(crate) share: Option<DVec2>,
    /// Where it must lie, in pixels, along each axis on which the floor cannot be shifted.
    pub(crate) start: [Option<f64>; 2],
    /// Where the exit must lie along those axes.
    pub(crate) exit: Bounds,
}

impl Stairs {
    pub(crate) const ANYWHERE: Stairs = Stairs {
        share: None,
        start: [None; 2],
        exit: Bounds { min: DVec2::NEG_INFINITY, max: DVec2::INFINITY },
    };
}

impl Needs {
    /// What the network of that many rooms, leaves aside, must be like.
    pub(super) fn requirements<'a>(
        &self,
        spec: &'a DungeonSpec,
        rooms: usize,
        entrance: Option<VertexId>,
    ) -> Requirements<'a> {
        let is_owed_a_boss = self.finale && rooms + self.leaves >= ROOMS_FOR_A_BOSS;
        Requirements {
            finale: self.finale && rooms > PACED_HOPS,
            boss_hops: if is_owed_a_boss { PACED_HOPS } else { 0 },
            locks: self.locks,
            bridges: self.planned_bridges,
            dead_ends: self.planned_dead_ends,
            entrance,
            ..Requirements::of(spec)
        }
    }
}
