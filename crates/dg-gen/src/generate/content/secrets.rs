//! Makes some doors secret, none of which the game needs.

use dg_core::Stream;
use dg_graph::{Graph, VertexId};

use super::furnished::Furnished;
use crate::generate::layout::FloorLayout;
use crate::spec::LeafRoles;
use crate::{LinkId, RoomId};

/// What a layout has kept for secrets.
pub(super) struct Places {
    dead_ends: Vec<VertexId>,
    loops: Vec<LinkId>,
    /// Whether no other dead end may be hidden.
    are_all: bool,
}

impl Places {
    pub(super) fn take_from(layout: &mut FloorLayout) -> Places {
        Places {
            dead_ends: std::mem::take(&mut layout.lock_places.hidden),
            loops: std::mem::take(&mut layout.spare_loops),
            are_all: layout.drawn.is_some(),
        }
    }
}

/// Hides up to `wanted` links: those to the dead ends that were kept, then loops, and then those to
/// any other dead ends.
pub(super) fn hide(
    floor: &mut Furnished,
    graph: &Graph,
    Places { dead_ends, mut loops, are_all }: Places,
    wanted: usize,
    leaf_roles: &LeafRoles,
    stream: &mut Stream,
) {
    if wanted == 0 {
        return;
    }
    let parts = &floor.parts;
    let ends = [parts.floors[0].start, parts.floors[0].exit];
    let door = |room: RoomId| {
        let [step] = graph.steps(room.into()) else { return None };
        let may_be_a_prize = !parts.room(room).leaf || leaf_roles.prize > 0.0;
        let is_plain = parts.nodes[step.to].is_room() && !parts.links[step.edge].small_key;
        (may_be_a_prize && is_plain && !ends.contains(&room))
            .then_some((step.edge.into(), Some(room)))
    };
    let mut others: Vec<(LinkId, Option<RoomId>)> =
        parts.rooms().filter(|_| !are_all).filter_map(door).collect();
    stream.shuffle(&mut others);
    stream.shuffle(&mut loops);
    let mut doors: Vec<_> = dead_ends.into_iter().map(RoomId::of).filter_map(door).collect();
    doors.extend(loops.into_iter().map(|link| (link, None)));
    doors.extend(others);

    for (id, room) in doors {
        let link = &mut floor.parts.links[id];
        if floor.found.secrets < wanted && !link.secret {
            link.secret = true;
            floor.hidden.extend(room);
            floor.found.secrets += 1;
        }
    }
}
