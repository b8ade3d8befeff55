//! Puts on a floor what its graph draws: names, roles, tags, locks and items.

use dg_graph::Graph;

use super::furnished::{Furnished, drawn_lever, stand_lock};
use crate::generate::layout::{Drawn, DrawnDoor, NamedNode};
use crate::table::Table;
use crate::{NodeId, RoomId};

/// What later stages must leave as it is.
pub(super) struct Given {
    pub(super) has_role: Table<NodeId, bool>,
    pub(super) bosses: Vec<RoomId>,
}

pub(super) fn apply(floor: &mut Furnished, graph: &Graph, drawn: Drawn) -> Given {
    let Drawn { nodes, doors, items, bosses, .. } = drawn;
    let parts = &mut floor.parts;
    parts.items = items;
    let mut has_role: Table<NodeId, bool> = Table::filled(parts.nodes.len(), false);
    for NamedNode { id, name, role, tags } in nodes {
        has_role[id] = role.is_some();
        let node = &mut parts.nodes[id];
        node.name = Some(name);
        if let Some(room) = &mut node.room {
            room.role = role.unwrap_or(room.role);
            room.tags = tags;
        }
    }
    let ends_of_the_floor = [parts.floors[0].start, parts.floors[0].exit];
    for DrawnDoor { link: id, requires, small_key, one_way, secret } in doors {
        let link = &mut parts.links[id];
        let is_locked = small_key || !requires.is_empty();
        // `progression` may have put a small-key door on a drawn secret.
        link.small_key |= small_key;
        (link.requires, link.one_way, link.secret) = (requires, one_way, secret);
        let (from, to) = (link.from, link.to);
        if is_locked {
            stand_lock(parts, id, drawn_lever(parts, id).unwrap_or(to));
        }
        let dead_ends = [from, to].into_iter().filter(|&end| graph.degree(end.into()) == 1);
        floor.hidden.extend(dead_ends.map(RoomId::of).filter(|it| !ends_of_the_floor.contains(it)));
    }
    Given { has_role, bosses }
}
