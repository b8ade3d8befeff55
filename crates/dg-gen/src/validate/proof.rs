//! P1 to P4: the game can be won, from everywhere, and no gate can be skipped.

use super::{Fault, Report};
use crate::{Dungeon, ItemId, Link, Walkthrough};

pub(super) fn check(dungeon: &Dungeon, report: &mut Report) {
    // With nothing in the way, these rules follow from V1 and C1.
    let is_plain = |link: &Link| !link.is_locked() && !link.one_way;
    if dungeon.items.is_empty() && dungeon.links.iter().all(is_plain) {
        return;
    }
    let (start, exit) = (dungeon.floors[0].start, dungeon.floors[dungeon.floors.len() - 1].exit);
    let verdict = match dungeon.world().check() {
        Ok(verdict) => verdict,
        Err(reason) => return report.add_at_node(dungeon, start, Fault::Unproved { reason }),
    };
    if !verdict.winnable {
        report.add_at_node(dungeon, exit, Fault::Unwinnable {});
    } else if let Some(moves) = verdict.soft_lock.map(Walkthrough::new) {
        let node = moves.steps().last().map_or(start.into(), |step| step.to);
        report.add_at_node(dungeon, node, Fault::SoftLock { node, moves });
    }
    for id in verdict.skippable {
        let (item, room) = (ItemId(id.0), dungeon.items[id.index()].node);
        report.add_at_node(dungeon, room, Fault::GateSkippable { item });
    }
    for id in verdict.unreachable_items {
        let (item, room) = (ItemId(id.0), dungeon.items[id.index()].node);
        report.add_at_node(dungeon, room, Fault::ItemUnreachable { item, room });
    }
    for vertex in verdict.unreachable_vertices {
        report.add_at_node(dungeon, vertex, Fault::NodeUnreachable { node: vertex.into() });
    }
}
