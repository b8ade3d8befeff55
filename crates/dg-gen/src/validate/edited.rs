//! What is no fault in a dungeon that a program has edited.

use super::{Fault, Rule};

/// Whether a fault says only that roles, tags, items or locks are not as the generator would have
/// made them for the spec. Such a dungeon can still be built and played.
pub(super) fn is_a_programs_choice(fault: &Fault) -> bool {
    match fault {
        Fault::ItemOutsideRoom { .. }
        | Fault::LockOffLink { .. }
        | Fault::LockAtWithoutLock { .. }
        | Fault::RequiredTwice { .. }
        | Fault::SameName { .. }
        | Fault::SecretWithoutRoom { .. }
        | Fault::SecretNeeded { .. }
        | Fault::StuckWithoutSecret { .. } => false,
        Fault::LeafRoleForbidden { .. } => true,
        _ => matches!(fault.rule(), Rule::R1 | Rule::P5),
    }
}
