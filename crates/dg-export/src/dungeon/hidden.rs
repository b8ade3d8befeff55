//! What lies only behind secret doors.

use dg_gen::graph::breadth_first;
use dg_gen::{Dungeon, Link, LinkId, NodeId};

/// For each node, whether every way to it passes a secret link.
#[derive(Clone)]
pub(super) struct Hidden(Vec<bool>);

impl Hidden {
    /// `None` if no link is secret.
    pub(super) fn of(dungeon: &Dungeon) -> Option<Hidden> {
        dungeon.links().find(|(_, link)| link.secret)?;
        // A wing with a one-way door out is still hidden, so first walks count. But a broken map
        // may have parts that no first walk reaches, so walks that go either way count too.
        let [first, either_way] = [true, false].map(|is_first| behind_secrets(dungeon, is_first));
        Some(Hidden(first.into_iter().zip(either_way).map(|(a, b)| a || b).collect()))
    }

    pub(super) fn has_node(&self, node: NodeId) -> bool {
        self.0[node.index()]
    }

    pub(super) fn has_link(&self, link: &Link) -> bool {
        link.secret || self.has_node(link.from) || self.has_node(link.to)
    }
}

fn behind_secrets(dungeon: &Dungeon, is_first_walk: bool) -> Vec<bool> {
    let [with, without] = [true, false].map(|finds_secrets| {
        breadth_first(dungeon.graph(), [dungeon.floors()[0].start.into()], |from, step| {
            let id = LinkId::from(step.edge);
            dungeon.link(id).is_some_and(|link| {
                (finds_secrets || !link.secret)
                    && (!is_first_walk || opens_from(dungeon, id, link, from.into()))
            })
        })
    });
    let is_behind = |vertex| with.distance(vertex).is_some() && without.distance(vertex).is_none();
    dungeon.graph().vertices().map(is_behind).collect()
}

fn opens_from(dungeon: &Dungeon, id: LinkId, link: &Link, from: NodeId) -> bool {
    (!link.one_way || link.from == from)
        && dungeon.lever_end(id).is_none_or(|end| from == end.into())
}
