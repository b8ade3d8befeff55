//! What the planner is asked for, and what it has to choose from.

use dg_graph::{Graph, VertexId};

use super::lock_counts::LockCounts;
use crate::DungeonSpec;
use crate::spec::{PACED_HOPS, TopologySpec};
use crate::table::Table;

#[derive(Clone, Copy)]
pub(crate) struct Requirements<'a> {
    pub(crate) topology: &'a TopologySpec,
    /// The hops that `exit.min_hops` and the tags on the main path need.
    pub(crate) least_hops: usize,
    /// Those that `exit.min_hops` alone needs.
    pub(crate) exit_hops: usize,
    pub(crate) exit_doors: usize,
    pub(crate) pacing: bool,
    /// Whether to end in a finale, if the rest allows.
    pub(crate) finale: bool,
    /// The hops to reach, if the rest allows, so that the floor has a boss.
    pub(crate) boss_hops: usize,
    /// The places for locks to leave room for.
    pub(crate) locks: LockCounts,
    /// Corridors of the main path to keep as bridges for small-key doors, as far as there is room.
    pub(crate) bridges: usize,
    /// Dead ends to plan for vaults, secrets and tags, as far as there is room.
    pub(crate) dead_ends: usize,
    /// The room at which the start should be, if it can.
    pub(crate) entrance: Option<VertexId>,
}

impl<'a> Requirements<'a> {
    /// Only what every floor of that spec must meet.
    pub(crate) fn of(spec: &'a DungeonSpec) -> Self {
        Requirements {
            topology: &spec.topology,
            least_hops: spec.least_hops(),
            exit_hops: spec.exit.min_hops as usize,
            exit_doors: spec.exit_doors(),
            pacing: spec.content.pacing,
            finale: false,
            boss_hops: 0,
            locks: LockCounts::default(),
            bridges: 0,
            dead_ends: 0,
            entrance: None,
        }
    }

    /// Whether any tree would meet them, given a main path that is long enough.
    pub(crate) fn are_met_by_a_tree(&self) -> bool {
        !self.topology.needs_plan() && self.dead_ends == 0
    }

    /// Whether a main path of that many hops ends in a boss.
    pub(crate) fn has_boss(&self, hops: usize) -> bool {
        self.pacing && hops >= PACED_HOPS
    }

    /// The hops at which a floor of that many rooms has a place for each small-key door, and if it
    /// can a room between two locks.
    pub(crate) fn lock_hops(&self, rooms: usize) -> usize {
        let LockCounts { gates, small_keys, .. } = self.locks;
        if small_keys == 0 {
            return 0;
        }
        // Besides, one hop leads to the first key, one to the boss and one to the exit.
        let least = small_keys + 3;
        // Several routes have no bridge, so all doors stand before the fork.
        let before_the_fork = match self.topology.routes_from {
            0.0 => 0,
            share => ((small_keys + 1) as f64 / share).ceil() as usize,
        };
        (2 * (gates + small_keys)).min(rooms / 2).max(least).max(before_the_fork).min(rooms)
    }
}

/// Rooms, and corridors of which any subset can be built.
#[derive(Clone, Copy)]
pub(crate) struct Buildable<'a> {
    pub(crate) graph: &'a Graph,
    /// For each room, the root of its area as a share of the largest room's.
    pub(crate) sizes: &'a Table<VertexId, f64>,
}
