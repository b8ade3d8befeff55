//! The validator. It judges a dungeon by its stored geometry alone, and shares none of the
//! generator's shortcuts: boxes only cull, and exact distances decide.
//!
//! To add a rule, name it in [`Rule`], list its faults in `fault.rs`, and put its check in
//! [`FLOOR_CHECKS`] or, if it spans floors, in [`DUNGEON_CHECKS`].

mod clearance;
mod connection;
mod corridors;
mod doors;
mod exit;
mod fault;
mod lattice;
mod locks;
mod proof;
mod props;
mod quotas;
mod report;
mod roles;
mod shafts;
mod shapes;
mod survey;
mod topology;

use std::fmt;

use dg_geom::DVec2;

pub use fault::Fault;
use report::Report;
use survey::Survey;

use crate::Dungeon;
use crate::floor_graph::FloorGraph;

dg_core::choices! {
    /// A rule that every dungeon obeys.
    pub enum Rule {
        /// Each floor is connected, by corridors that join two of its nodes and junctions of 3 or
        /// 4 arms.
        V1 = "V1",
        /// Rooms and corridors keep their distance.
        V2 = "V2",
        /// Doors are admissible, and their exit strips are clear.
        V3 = "V3",
        /// Corridors run on the alphabet, in long enough segments with gentle enough bends.
        V4 = "V4",
        /// The start, the exit and the main path between them are as the spec asks.
        V5 = "V5",
        /// Props keep clear of walls, doors, items, stairs, lifts and each other, and are no more
        /// than the spec allows.
        V6 = "V6",
        /// Axis-parallel walls and corridors lie on the lattice.
        G1 = "G1",
        /// Outlines are what their shape says, lie in bounds, and obey weights, quotas and counts.
        G2 = "G2",
        /// Roles and tags are as the spec asks.
        R1 = "R1",
        /// There are `topology.min_branches` deep enough branches.
        T1 = "T1",
        /// There are `topology.min_detours` detours.
        T2 = "T2",
        /// There are `topology.min_routes` ways to the exit that share no corridor.
        T3 = "T3",
        /// A room or junction has `topology.min_hub_degree` corridors.
        T4 = "T4",
        /// The stored ring is a simple cycle of `topology.min_ring` corridors.
        T5 = "T5",
        /// No cycle is shorter than `topology.min_girth`.
        T6 = "T6",
        /// Each of `topology.bottlenecks` is there.
        T7 = "T7",
        /// Stairs join each exit to the next start, and they and the lifts stand inside both rooms.
        C1 = "C1",
        /// The game can be won.
        P1 = "P1",
        /// It can still be won from every state that a player can reach.
        P2 = "P2",
        /// The doors of each key or switch part the start from the exit.
        P3 = "P3",
        /// Every room and item can be reached.
        P4 = "P4",
        /// Items, vaults and shortcuts are as many as the spec asks, and each is in its place.
        P5 = "P5",
    }
}

/// A broken rule, and where it is broken.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Violation {
    /// The floor.
    pub floor: usize,
    /// The place on it. For a fault of the whole floor, its middle.
    pub at: DVec2,
    /// What is wrong, and by how much.
    pub fault: Fault,
}

impl Violation {
    /// [`validate`] reports no more than this many violations of one rule.
    pub const MOST_OF_A_RULE: usize = 100;

    /// The rule that is broken.
    pub fn rule(&self) -> Rule {
        self.fault.rule()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Violation { floor, at: DVec2 { x, y }, fault } = self;
        write!(f, "{} on floor {floor} at ({x:.0}, {y:.0}): {fault}", self.rule())
    }
}

const FLOOR_CHECKS: &[fn(&Survey<'_>, &mut Report)] = &[
    connection::check,
    clearance::check,
    doors::check,
    corridors::check,
    exit::check,
    lattice::check,
    shapes::check,
    quotas::check,
    roles::check,
    topology::check,
    props::check,
    locks::shortcuts,
];

const DUNGEON_CHECKS: &[fn(&Dungeon, &mut Report)] = &[shafts::check, proof::check, locks::check];

/// The ways in which a dungeon breaks the [`Rule`]s or its own spec, by floor and then by rule.
/// A sound dungeon has none.
///
/// The time that it takes grows in step with the size of the dungeon, whatever is in it. Work that
/// would take longer is given up, and reported as [`Fault::Unproved`] or [`Fault::TooCrowded`].
pub fn validate(dungeon: &Dungeon) -> Vec<Violation> {
    let mut report = Report::new(dungeon);
    for floor in (0..).map_while(|index| FloorGraph::new(dungeon, index)) {
        report.turn_to(&floor);
        let survey = Survey::new(floor);
        for check in FLOOR_CHECKS {
            check(&survey, &mut report);
        }
    }
    for check in DUNGEON_CHECKS {
        check(dungeon, &mut report);
    }
    report.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_floor_may_not_reach_into_another() {
        let sample = include_str!("../../tests/stored/floor.json");
        let mut dungeon: Dungeon = serde_json::from_str(sample).unwrap();
        dungeon.floors.push(dungeon.floors[0].clone());
        dungeon.nodes[4].floor = 1;
        let found: Vec<_> = validate(&dungeon).iter().map(|v| v.fault.to_string()).collect();
        assert_eq!(
            found,
            [
                "corridor 3 ends on floor 1",
                "the exit is node 4, which is on another floor",
                "no stairs lead from the exit, node 4, to the next floor's start"
            ]
        );
    }
}
