//! T2: side ways that rejoin the main path.

use dg_core::Stream;

use super::state::Planner;
use crate::Requirement;
use crate::error::Shortfall;

pub(super) fn add(planner: &mut Planner<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let wanted = planner.requirements.topology.min_detours as usize;
    if wanted == 0 {
        return Ok(());
    }
    let parts = planner.side_parts();
    let mut count = parts.iter().filter(|part| part.is_detour()).count();
    // A detour that skips a room is the better one, but takes the place of two that do not.
    let spans = if planner.hops() >= 2 * wanted { [2, 1, 1] } else { [1; 3] };
    for span in spans {
        for from in planner.open_rooms(stream) {
            if count < wanted && planner.take_ear(from, span, 0, stream).is_ok() {
                count += 1;
            }
        }
    }
    Requirement::Detours.demand(wanted, count)
}
