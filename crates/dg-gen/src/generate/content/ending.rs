//! Tells whether a floor ends as it should.

use dg_graph::Graph;

use super::whereabouts::Whereabouts;
use crate::generate::flaw::Flaw;
use crate::model::Parts;
use crate::spec::{ROOMS_FOR_A_BOSS, is_a_hall};
use crate::{DungeonSpec, RoomId};

pub(super) fn flaw(
    parts: &Parts,
    graph: &Graph,
    whereabouts: &Whereabouts,
    spec: &DungeonSpec,
) -> Option<Flaw> {
    let rooms = parts.rooms().count();
    if !spec.content.pacing {
        return None;
    }
    let bosses = &whereabouts.bosses;
    if bosses.is_empty() {
        return (rooms >= ROOMS_FOR_A_BOSS).then_some(Flaw::NoBoss);
    }
    // Routes that are to fork in the last room before the exit leave no choice.
    let hops = whereabouts.along.len() + 1;
    if spec.topology.fork(hops) == hops - 1 {
        return None;
    }
    let hub_degree = spec.topology.min_hub_degree as usize;
    let is_hub = |&boss: &RoomId| hub_degree > 2 && graph.degree(boss.into()) >= hub_degree;
    if whereabouts.rooms_before_bosses + bosses.len() + 1 < rooms || bosses.iter().any(is_hub) {
        return Some(Flaw::RoomsBehindTheBoss);
    }
    small_boss(parts, bosses)
}

pub(super) fn small_boss(parts: &Parts, bosses: &[RoomId]) -> Option<Flaw> {
    let &[boss] = bosses else { return None };
    let area = |room| parts.room(room).outline.area();
    (!is_a_hall(area(boss), parts.rooms().map(area))).then_some(Flaw::SmallBoss)
}
