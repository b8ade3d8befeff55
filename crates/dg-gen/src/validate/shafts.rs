//! C1: stairs and lifts.

use super::{Fault, Report};
use crate::{Dungeon, Link, LinkId, LinkKind, NodeId, Role};

pub(super) fn check(dungeon: &Dungeon, report: &mut Report) {
    let mut has_stairs = vec![false; dungeon.floors.len() - 1];
    let mut lifts = 0;
    for (id, link) in dungeon.links().filter(|(_, link)| link.kind.is_shaft()) {
        ends(dungeon, id, link, report);
        if link.kind == LinkKind::Lift {
            lifts += 1;
        } else if floor_left_by(dungeon, link)
            .is_none_or(|floor| std::mem::replace(&mut has_stairs[floor], true))
        {
            report.add_at_link(dungeon, link, Fault::StrayStairs { link: id });
        }
    }
    for (floor, _) in dungeon.floors.iter().zip(has_stairs).filter(|(_, has_stairs)| !has_stairs) {
        report.add_at_node(dungeon, floor.exit, Fault::NoStairs { room: floor.exit });
    }
    let wanted = dungeon.campaign().map_or(0, |campaign| campaign.lifts);
    if lifts != wanted {
        report.add_at_node(dungeon, dungeon.floors[0].start, Fault::LiftCount { lifts, wanted });
    }
}

fn ends(dungeon: &Dungeon, id: LinkId, link: &Link, report: &mut Report) {
    let mut add = |fault| report.add_at_link(dungeon, link, fault);
    let [from, to] = [link.from, link.to].map(|end| dungeon.nodes[end.index()].floor);
    if from.abs_diff(to) != 1 {
        add(Fault::FloorsNotNeighbours { kind: link.kind, link: id, from, to });
    }
    for node in [link.from, link.to] {
        match dungeon.room(node).filter(|room| room.outline().depth(link.path[0]) > 0.0) {
            None => add(Fault::ShaftOutsideRoom { kind: link.kind, link: id, node }),
            Some(room) => {
                let role = room.role();
                if link.kind == LinkKind::Lift && matches!(role, Role::Start | Role::Exit) {
                    add(Fault::LiftInStartOrExit { link: id, room: room.id(), role });
                }
            }
        }
    }
}

/// The floor whose exit the link joins to the next floor's start.
fn floor_left_by(dungeon: &Dungeon, link: &Link) -> Option<usize> {
    let floor = dungeon.nodes[link.from.index()].floor.min(dungeon.nodes[link.to.index()].floor);
    let ends = [dungeon.floors[floor].exit, dungeon.floors.get(floor + 1)?.start].map(NodeId::from);
    (ends == [link.from, link.to] || ends == [link.to, link.from]).then_some(floor)
}
