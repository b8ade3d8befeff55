//! P1 to P4: the game can be won, from everywhere, and no gate can be skipped. And the part of
//! P5 that needs the proof: where the spec asks for secrets, a player who finds none is never stuck.

use dg_graph::{VertexId, breadth_first};
use dg_progress::Verdict;

use super::locks::drawn_links;
use super::{Fault, Report, Violation};
use crate::{Dungeon, ItemId, ItemKind, Link, NodeId, Walkthrough};

pub(super) fn check(dungeon: &Dungeon, report: &mut Report) {
    // With nothing in the way, these rules follow from V1 and C1.
    let is_plain = |link: &Link| !link.is_locked() && !link.one_way && !link.secret;
    if dungeon.items.is_empty() && dungeon.links.iter().all(is_plain) {
        return;
    }
    let (start, world) = (dungeon.floors[0].start, dungeon.world());
    let verdict = match world.check() {
        Ok(verdict) => verdict,
        Err(reason) => return report.add_at_node(dungeon, start, Fault::Unproved { reason }),
    };
    // A program's own key may guard a side room, but must guard something.
    let skippable = if dungeon.is_edited() { &verdict.pointless } else { &verdict.skippable };
    let skippable = if report.has_drawn_items() { &[][..] } else { skippable };
    for &id in skippable.iter().take(Violation::MOST_OF_A_RULE) {
        let way = world.way_round(id).ok().flatten().expect("a skippable gate has a way round");
        let fault = Fault::GateSkippable { item: ItemId(id.0), way: Walkthrough::along(&way) };
        report.add_at_node(dungeon, dungeon.items[id.index()].node, fault);
    }
    if !verdict.winnable {
        let (node, fault) = obstacle(dungeon, &verdict);
        report.add_at_node(dungeon, node, fault);
        let (nodes, items) = (verdict.unreachable_vertices.len(), verdict.unreachable_items.len());
        if nodes + items > 0 {
            report.add_at_node(dungeon, node, Fault::MuchUnreachable { nodes, items });
        }
        return;
    }
    let end_of = |moves: &Walkthrough| moves.steps().last().map_or(start.into(), |step| step.to);
    if let Some(moves) = verdict.soft_lock.map(Walkthrough::new) {
        let node = end_of(&moves);
        report.add_at_node(dungeon, node, Fault::SoftLock { node, moves });
    } else if let Some(moves) = verdict.soft_lock_without_secrets.map(Walkthrough::new)
        && dungeon.progression().secrets > 0
        && !drawn_links(dungeon).any(|link| link.secret)
    {
        let node = end_of(&moves);
        let fault = match moves.steps() {
            [] => Fault::SecretNeeded {},
            _ => Fault::StuckWithoutSecret { node, moves },
        };
        report.add_at_node(dungeon, node, fault);
    }
    for id in verdict.unreachable_items {
        let (item, room) = (ItemId(id.0), dungeon.items[id.index()].node);
        report.add_at_node(dungeon, room, Fault::ItemUnreachable { item, room });
    }
    for vertex in verdict.unreachable_vertices {
        report.add_at_node(dungeon, vertex, Fault::NodeUnreachable { node: vertex.into() });
    }
}

/// Why the game cannot be won, and where: the first shut door on the way to the exit or else to a
/// lost objective, if there is one.
fn obstacle(dungeon: &Dungeon, verdict: &Verdict) -> (NodeId, Fault) {
    let (start, exit) = (dungeon.floors[0].start, dungeon.floors[dungeon.floors.len() - 1].exit);
    let is_cut_off = |node: &VertexId| verdict.unreachable_vertices.binary_search(node).is_ok();
    let is_lost =
        |item: &ItemId| verdict.unreachable_items.binary_search(&ItemId(item.0).into()).is_ok();
    let objective =
        dungeon.items().find(|(id, item)| item.kind == ItemKind::Objective && is_lost(id));
    let first_walk = breadth_first(dungeon.graph(), [start.into()], |from, step| {
        dungeon.leads_from(step.edge.into(), from.into())
    });
    // Where no first walk arrives, a lever lies behind its own door.
    let any_walk = breadth_first(dungeon.graph(), [start.into()], |from, step| {
        let link = &dungeon.links[step.edge.index()];
        !link.one_way || link.from == from.into()
    });
    let goals = [exit].into_iter().chain(objective.map(|(_, item)| item.node));
    let shut_door = goals.map(VertexId::from).find(is_cut_off).and_then(|goal| {
        let way = first_walk.path_to(goal).or_else(|| any_walk.path_to(goal))?;
        let before = way.vertices.iter().position(is_cut_off)? - 1;
        let (link, node) = (way.edges[before].into(), way.vertices[before].into());
        let door = dungeon.link(link)?;
        let lost = door.requires.iter().copied().find(is_lost);
        let fault = match lost.or(door.requires.first().copied().filter(|_| !door.small_key)) {
            Some(item) => Fault::DoorStaysShut { link, node, item, room: dungeon.item(item)?.node },
            None => Fault::NoSmallKey { link, node },
        };
        Some((node, fault))
    });
    let lost = |(item, lying): (_, &crate::Item)| {
        (lying.node.into(), Fault::ObjectiveLost { item, room: lying.node })
    };
    shut_door.or(objective.map(lost)).unwrap_or((exit.into(), Fault::Unwinnable {}))
}
