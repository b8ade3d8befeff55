//! T5: a long cycle, made of an ear and the stretch of main path that it spans.

use dg_core::Stream;
use dg_graph::Path;

use super::state::{NoEar, Planner};
use crate::Requirement;
use crate::error::Shortfall;

/// How many rooms of the main path a new ear is tried from, for each span.
const ROOMS_A_SPAN: usize = 4;

pub(super) fn add(planner: &mut Planner<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let wanted = planner.requirements.topology.min_ring as usize;
    if wanted == 0 {
        return Ok(());
    }
    let mut best = 0;
    // A second route is a cycle already.
    for mut ear in std::mem::take(&mut planner.ears) {
        let (from, to) = planner.ends_of(&ear);
        if planner.taken.lengthen(&mut ear, wanted.saturating_sub(from.abs_diff(to)), stream) {
            planner.ring = Some(closed(planner, ear));
            return Ok(());
        }
        best = best.max(ear.edges.len() + from.abs_diff(to));
    }
    // A wide span makes a round ring, and a narrow one has to meander.
    let mut span = (wanted * 2 / 5).clamp(1, planner.hops());
    while span > 0 {
        let mut tried = 0;
        for from in planner.open_rooms(stream) {
            match planner.take_ear(from, span, wanted, stream) {
                Ok(ear) => {
                    planner.ring = Some(closed(planner, ear));
                    return Ok(());
                }
                Err(NoEar::NoWay) => {}
                Err(NoEar::TooShort { cycle }) => {
                    best = best.max(cycle);
                    tried += 1;
                }
            }
            if tried == ROOMS_A_SPAN {
                break;
            }
        }
        span = span * 2 / 3;
    }
    Err(Requirement::Ring.missed(wanted, best.min(wanted - 1)))
}

/// The ear, continued along the main path back to its beginning.
fn closed(planner: &Planner<'_>, mut ear: Path) -> Path {
    let (home, mut at) = planner.ends_of(&ear);
    while at != home {
        let next = if at < home { at + 1 } else { at - 1 };
        ear.edges.push(planner.main_path.edges[at.min(next)]);
        ear.vertices.push(planner.main_path.vertices[next]);
        at = next;
    }
    ear
}
