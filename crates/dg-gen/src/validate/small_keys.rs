//! P5: a small-key door leads to a vault, or is one of those that every way to the exit passes.

use dg_graph::{Path, Step, VertexId, breadth_first};

use super::{Fault, Report};
use crate::{Dungeon, Link, LinkId, NodeId};

pub(super) fn check(dungeon: &Dungeon, report: &mut Report) {
    let is_on_the_way = |(_, link): &(LinkId, &Link)| {
        link.small_key && !is_vault(dungeon, link.from) && !is_vault(dungeon, link.to)
    };
    let wanted = dungeon.progression().small_keys as usize;
    let unavoidable = if wanted > 0 { unavoidable_links(dungeon) } else { Some(Vec::new()) };
    // P1 reports an exit that no way leads to.
    let Some(unavoidable) = unavoidable else { return };
    let mut found = 0;
    for (id, link) in dungeon.links().filter(is_on_the_way) {
        found += 1;
        if found > wanted {
            report.add_at_link(dungeon, link, Fault::NoVault { link: id });
        } else if unavoidable.binary_search(&id).is_err() {
            report.add_at_link(dungeon, link, Fault::SmallKeyDoorAvoidable { link: id });
        }
    }
    if found < wanted {
        let (things, field) = ("small-key doors on the way to the exit", "small_keys");
        let fault = Fault::ProgressionCount { things, found, field, wanted: wanted as u32 };
        report.add_at_node(dungeon, dungeon.floors[0].start, fault);
    }
}

/// Whether it is a dead end behind a small-key door, and neither where the game begins nor ends.
pub(super) fn is_vault(dungeon: &Dungeon, node: NodeId) -> bool {
    matches!(dungeon.graph().steps(node.into()), [door] if dungeon.links[door.edge.index()].small_key)
        && !ends_of_the_game(dungeon).contains(&node.into())
}

fn ends_of_the_game(dungeon: &Dungeon) -> [VertexId; 2] {
    [dungeon.floors[0].start.into(), dungeon.floors[dungeon.floors.len() - 1].exit.into()]
}

/// The links that every first walk to the exit passes, in ascending order. They are those of any one
/// such walk that nothing leads round.
fn unavoidable_links(dungeon: &Dungeon) -> Option<Vec<LinkId>> {
    let graph = dungeon.graph();
    let leads = |from: VertexId, step: Step| dungeon.leads_from(step.edge.into(), from.into());
    let [start, exit] = ends_of_the_game(dungeon);
    let Path { vertices, edges } = breadth_first(graph, [start], leads).path_to(exit)?;
    let mut position_of = vec![None; graph.vertex_count()];
    for (position, vertex) in vertices.iter().enumerate() {
        position_of[vertex.index()] = Some(position);
    }

    let mut is_seen = vec![false; graph.vertex_count()];
    let (mut unavoidable, mut farthest) = (Vec::new(), 0);
    for (position, &edge) in edges.iter().enumerate() {
        let mut open = vec![vertices[position]];
        while let Some(at) = open.pop() {
            for step in graph.steps(at).iter().filter(|&&step| step.edge != edge && leads(at, step))
            {
                match position_of[step.to.index()] {
                    Some(reached) => farthest = farthest.max(reached),
                    None if !std::mem::replace(&mut is_seen[step.to.index()], true) => {
                        open.push(step.to)
                    }
                    None => {}
                }
            }
        }
        if farthest <= position {
            unavoidable.push(edge.into());
        }
    }
    unavoidable.sort();
    Some(unavoidable)
}
