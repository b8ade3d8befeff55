//! T5: a long cycle, made of an ear and the stretch of main path that it spans.

use dg_core::Stream;
use dg_graph::Path;

use super::Draft;
use crate::Requirement;
use crate::error::Shortfall;

/// How many rooms of the main path a new ear is tried from, for each span.
const FOOTHOLDS_A_SPAN: usize = 4;

pub(super) fn add(draft: &mut Draft<'_>, stream: &mut Stream) -> Result<(), Shortfall> {
    let wanted = draft.brief.wants.min_ring as usize;
    if wanted == 0 {
        return Ok(());
    }
    let mut best = 0;
    // A second route is a cycle already.
    for mut ear in std::mem::take(&mut draft.ears) {
        let (from, to) = draft.ends_of(&ear);
        if draft.sketch.lengthen(&mut ear, wanted.saturating_sub(from.abs_diff(to)), stream) {
            draft.ring = Some(closed(draft, ear));
            return Ok(());
        }
        best = best.max(ear.edges.len() + from.abs_diff(to));
    }
    // A wide span makes a round ring, and a narrow one has to meander.
    let mut span = (wanted * 2 / 5).clamp(1, draft.hops());
    while span > 0 {
        let mut tried = 0;
        for from in draft.footholds(stream) {
            match draft.take_ear(from, span, wanted, stream) {
                Ok(ear) => {
                    draft.ring = Some(closed(draft, ear));
                    return Ok(());
                }
                Err(0) => {}
                Err(reached) => (best, tried) = (best.max(reached), tried + 1),
            }
            if tried == FOOTHOLDS_A_SPAN {
                break;
            }
        }
        span = span * 2 / 3;
    }
    Err(Requirement::Ring.missed(wanted, best.min(wanted - 1)))
}

/// The ear, continued along the main path back to its beginning.
fn closed(draft: &Draft<'_>, mut ear: Path) -> Path {
    let (home, mut at) = draft.ends_of(&ear);
    while at != home {
        let next = if at < home { at + 1 } else { at - 1 };
        ear.edges.push(draft.main_path.edges[at.min(next)]);
        ear.vertices.push(draft.main_path.vertices[next]);
        at = next;
    }
    ear
}
