use std::fmt;

use dg_geom::DVec2;

use super::fault::Fault;
use super::rule::Rule;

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
    /// The fault in words, with the names that a drawn graph gives its rooms and items.
    pub message: String,
}

impl Violation {
    /// [`validate`](crate::validate()) reports no more than this many violations of one rule.
    pub const MOST_OF_A_RULE: usize = 100;

    /// The rule that is broken.
    pub fn rule(&self) -> Rule {
        self.fault.rule()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Violation { floor, at: DVec2 { x, y }, message, .. } = self;
        write!(f, "{} on floor {floor} at ({x:.0}, {y:.0}): {message}", self.rule())
    }
}
