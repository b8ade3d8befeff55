//! What is no fault where a program or a designer has chosen the roles, items or locks.

use super::{Fault, Rule};

/// Whether a fault says only that roles, tags, items or locks are not as the generator would have
/// made them for the spec. Such a dungeon can still be built and played.
pub(super) fn is_a_programs_choice(fault: &Fault) -> bool {
    match fault {
        Fault::SecretWithoutRoom { .. }
        | Fault::SecretNeeded { .. }
        | Fault::StuckWithoutSecret { .. } => false,
        Fault::LeafRoleForbidden { .. }
        | Fault::TemplateNotForIt { .. }
        | Fault::TemplateForOthers { .. }
        | Fault::LeftByItsEntrance { .. }
        | Fault::NotEnteredByItsEntrance { .. }
        | Fault::RoleNotAsDrawn { .. }
        | Fault::DrawnTagMissing { .. }
        | Fault::ItemNotAsDrawn { .. } => true,
        _ => matches!(fault.rule(), Rule::R1 | Rule::P5) && !is_malformed(fault),
    }
}

/// Whether a fault says only that items and locks are not as `progression` would have placed them.
pub(super) fn is_a_designers_choice(fault: &Fault) -> bool {
    matches!(fault.rule(), Rule::P3 | Rule::P5) && !is_malformed(fault)
}

/// The faults of P5 that nobody can have meant.
fn is_malformed(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::ItemOutsideRoom { .. }
            | Fault::LockOffLink { .. }
            | Fault::LockAtWithoutLock { .. }
            | Fault::RequiredTwice { .. }
            | Fault::SameName { .. }
    )
}
