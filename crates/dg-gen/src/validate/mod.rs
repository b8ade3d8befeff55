//! The validator. It judges a dungeon by its stored geometry alone, and shares none of the
//! generator's shortcuts: boxes only cull, and exact distances decide.
//!
//! To add a rule, name it in [`Rule`], list its faults in `fault.rs`, and put its check in
//! [`FLOOR_CHECKS`] or, if it spans floors, in [`DUNGEON_CHECKS`].

mod clearance;
mod connection;
mod corridors;
mod doors;
mod drawn_links;
mod drawn_rooms;
mod excused;
mod exit;
mod extent;
mod fault;
mod lattice;
mod locks;
mod naming;
mod proof;
mod props;
mod quotas;
mod report;
mod roles;
mod rule;
mod shafts;
mod shapes;
mod small_keys;
mod survey;
mod template_rooms;
mod templates;
mod topology;
mod violation;
mod zones;

pub use fault::Fault;
use report::Report;
pub use rule::Rule;
use survey::Survey;
pub use violation::Violation;

use crate::Dungeon;
use crate::floor_graph::FloorGraph;

const FLOOR_CHECKS: &[fn(&Survey<'_>, &mut Report)] = &[
    connection::check,
    clearance::check,
    doors::check,
    corridors::check,
    exit::check,
    lattice::check,
    shapes::check,
    extent::check,
    quotas::check,
    templates::check,
    zones::check,
    drawn_rooms::check,
    roles::check,
    topology::check,
    props::check,
    locks::shortcuts,
];

const DUNGEON_CHECKS: &[fn(&Dungeon, &mut Report)] = &[shafts::check, proof::check, locks::check];

/// The ways in which a dungeon breaks the [`Rule`]s or its own spec, by floor and then by rule.
/// A sound dungeon has none. The roles, tags, items and locks of an [edited](Dungeon::is_edited)
/// one need not be those of its spec, and its keys may guard side rooms. So may those of a drawn
/// graph.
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
    report.finish(dungeon)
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
