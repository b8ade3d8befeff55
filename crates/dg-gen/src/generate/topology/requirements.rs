//! What the planner is asked for, and what it has to choose from.

use dg_graph::{Graph, VertexId};

use crate::DungeonSpec;
use crate::spec::TopologySpec;
use crate::table::Table;

#[derive(Clone, Copy)]
pub(crate) struct Requirements<'a> {
    pub(crate) topology: &'a TopologySpec,
    /// The hops that `exit.min_hops` and the tags on the main path need.
    pub(crate) least_hops: usize,
    /// Those that `exit.min_hops` alone needs.
    pub(crate) exit_hops: usize,
    pub(crate) exit_doors: usize,
    /// Dead ends to plan for vaults and tags, as far as there is room.
    pub(crate) dead_ends: usize,
    /// The room at which the start should be, if it can.
    pub(crate) entrance: Option<VertexId>,
}

impl<'a> Requirements<'a> {
    pub(crate) fn new(spec: &'a DungeonSpec, dead_ends: usize, entrance: Option<VertexId>) -> Self {
        Requirements {
            topology: &spec.topology,
            least_hops: spec.least_hops(),
            exit_hops: spec.exit.min_hops as usize,
            exit_doors: spec.exit_doors(),
            dead_ends,
            entrance,
        }
    }

    /// Whether any tree would meet them, given a main path that is long enough.
    pub(crate) fn are_met_by_a_tree(&self) -> bool {
        !self.topology.needs_plan() && self.dead_ends == 0
    }
}

/// Rooms, and corridors of which any subset can be built.
#[derive(Clone, Copy)]
pub(crate) struct Buildable<'a> {
    pub(crate) graph: &'a Graph,
    /// How well each room would suit a boss: 0 to 1.
    pub(crate) boss_fitness: &'a Table<VertexId, f64>,
}
