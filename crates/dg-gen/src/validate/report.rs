//! Collects violations, and bounds both their number and the work spent on finding them.

use dg_geom::DVec2;

use super::excused::{is_a_designers_choice, is_a_programs_choice};
use super::{Fault, Rule, Violation, naming};
use crate::floor_graph::FloorGraph;
use crate::{Dungeon, Link, NodeId, Shape};

/// A step is about the cost of comparing two boxes. A part is a node, a link, a prop or a
/// corner of a cave.
const STEPS_A_PART: u64 = 2000;
const STEPS_FOR_ANY_DUNGEON: u64 = 20_000_000;
/// The cost of the exact distance between two pieces or walls.
pub(super) const STEPS_A_GAP: usize = 16;

pub(super) struct Report {
    found: Vec<Violation>,
    counts: [usize; Rule::ALL.len()],
    is_edited: bool,
    has_drawn_items: bool,
    floor: usize,
    middle: DVec2,
    /// `None` once they have run out.
    steps_left: Option<u64>,
}

impl Report {
    pub(super) fn new(dungeon: &Dungeon) -> Report {
        let within = |room: crate::Room<'_>| match room.shape() {
            Shape::Cave | Shape::Template => {
                let outline = room.outline();
                room.props().len()
                    + outline.corners().len()
                    + outline.holes().len()
                    + room.markers().len()
            }
            _ => room.props().len(),
        };
        let within: usize = dungeon.rooms().map(within).sum();
        let parts = (dungeon.nodes.len() + dungeon.links.len() + within) as u64;
        let mut graphs = dungeon.floor_specs().iter().filter_map(|spec| spec.graph.as_ref());
        Report {
            found: Vec::new(),
            counts: [0; Rule::ALL.len()],
            is_edited: dungeon.is_edited(),
            has_drawn_items: graphs.any(|graph| !graph.items.is_empty()),
            floor: 0,
            middle: DVec2::ZERO,
            steps_left: Some(STEPS_FOR_ANY_DUNGEON + STEPS_A_PART * parts),
        }
    }

    /// Whether a graph has items, so that the locks are a designer's and not those of `progression`.
    pub(super) fn has_drawn_items(&self) -> bool {
        self.has_drawn_items
    }

    /// Puts what follows down to that floor.
    pub(super) fn turn_to(&mut self, floor: &FloorGraph<'_>) {
        (self.floor, self.middle) = (floor.index, floor.record.bounds.center());
    }

    #[cold]
    pub(super) fn add(&mut self, at: DVec2, fault: Fault) {
        let is_excused = (self.is_edited && is_a_programs_choice(&fault))
            || (self.has_drawn_items && is_a_designers_choice(&fault));
        if self.has_room_for(fault.rule()) && !is_excused {
            self.counts[fault.rule() as usize] += 1;
            self.found.push(Violation { floor: self.floor, at, fault, message: String::new() });
        }
    }

    /// Adds a fault at a node of any floor, and turns to that floor.
    pub(super) fn add_at_node(&mut self, dungeon: &Dungeon, id: impl Into<NodeId>, fault: Fault) {
        let node = &dungeon.nodes[id.into().index()];
        self.floor = node.floor;
        self.add(node.center, fault);
    }

    /// Adds a fault where a link of any floor begins, and turns to that floor.
    pub(super) fn add_at_link(&mut self, dungeon: &Dungeon, link: &Link, fault: Fault) {
        self.floor = dungeon.nodes[link.from.index()].floor;
        self.add(link.path[0], fault);
    }

    /// Adds a fault that has no place of its own.
    pub(super) fn add_for_floor(&mut self, fault: Fault) {
        self.add(self.middle, fault);
    }

    /// Pays for work on pairs of parts, and tells whether it is still worth doing. A dungeon that
    /// runs out of steps is never called sound.
    #[inline]
    pub(super) fn affords(&mut self, rule: Rule, steps: usize) -> bool {
        let Some(left) = self.steps_left.filter(|_| self.has_room_for(rule)) else { return false };
        self.steps_left = left.checked_sub(steps as u64);
        if self.steps_left.is_none() {
            self.add_for_floor(Fault::TooCrowded {});
        }
        self.steps_left.is_some()
    }

    pub(super) fn finish(mut self, dungeon: &Dungeon) -> Vec<Violation> {
        for violation in &mut self.found {
            violation.message = naming::message(dungeon, &violation.fault);
        }
        self.found.sort_by_key(|violation| (violation.floor, violation.rule()));
        self.found
    }

    fn has_room_for(&self, rule: Rule) -> bool {
        self.counts[rule as usize] < Violation::MOST_OF_A_RULE
    }
}
