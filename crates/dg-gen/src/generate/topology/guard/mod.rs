//! Refuses loops that would break a requirement.

mod girth;
mod levels;
mod lists;
mod new_loop;

use dg_graph::{Graph, VertexId, breadth_first};
use smallvec::SmallVec;

use super::plan::Plan;
use super::requirements::Requirements;
use super::section::Section;
use crate::table::{Pair, Table};
use girth::Girth;
use levels::Levels;
use lists::Lists;
pub(crate) use new_loop::Loop;

/// No loop is shorter than this many corridors.
const SHORTEST_CYCLE: usize = 3;

#[derive(Clone)]
pub(crate) struct Guard {
    levels: Levels,
    sections: Table<VertexId, Section>,
    girth: Option<Girth>,
    pub(super) start: VertexId,
    pub(super) exit: VertexId,
    spare_exit_doors: usize,
    /// Whether each way into the exit comes from one room, which is then a boss.
    has_bosses: bool,
}

impl Guard {
    /// A guard for the floor whose rooms and corridors are `graph`.
    pub(crate) fn new(
        graph: &Graph,
        plan: &Plan,
        sections: Table<VertexId, Section>,
        requirements: &Requirements<'_>,
    ) -> Guard {
        let rooms = graph.vertex_count();
        let mut neighbours = Lists::new(rooms);
        for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)) {
            neighbours.join(a, b);
        }

        // Side trees lie flat, at the level of their root, which leaves them the most play.
        let search = breadth_first(graph, [plan.start()], |_, _| true);
        let mut level: Table<VertexId, i32> = Table::filled(rooms, 0);
        for &room in search.order() {
            let Some(back) = search.step_back(room) else { continue };
            let climbed = level[back.to] + i32::from(plan.section(room).is_some());
            level[room] = climbed.min(plan.hops() as i32);
        }

        let min_girth = requirements.topology.min_girth as usize;
        Guard {
            girth: (min_girth > SHORTEST_CYCLE)
                .then(|| Girth::new(min_girth, rooms, neighbours.clone())),
            levels: Levels::new(&level, &plan.main_path.vertices, neighbours),
            sections,
            start: plan.start(),
            exit: plan.exit(),
            spare_exit_doors: requirements.exit_doors.saturating_sub(graph.degree(plan.exit())),
            has_bosses: !plan.bosses.is_empty(),
        }
    }

    /// The quick part of [`try_add`](Self::try_add), to be asked before any geometry.
    ///
    /// A junction on the exit's corridor counts as a door, since it too would lead round the boss.
    #[inline(always)]
    pub(crate) fn may_allow(&self, new: Loop<'_>) -> bool {
        let section = self.sections[new.ends.0];
        let may_reach_the_exit =
            self.spare_exit_doors > 0 && (new.arms.is_empty() || !self.has_bosses);
        let is_open = |room: VertexId| {
            self.sections[room] == section && (room != self.exit || may_reach_the_exit)
        };
        section != Section::Sealed && new.all_rooms(is_open)
    }

    /// The rooms, with an edge between those that are one hop apart as the floor is now.
    pub(super) fn graph(&self) -> Graph {
        let neighbours = &self.levels.neighbours;
        let later = |a| neighbours.of(a).filter(move |&b| a < b).map(move |b| (a, b));
        let graph = Graph::new(self.sections.len(), self.sections.ids().flat_map(later));
        graph.expect("neighbours are rooms")
    }

    /// The regions of two rooms, if a way back may lead from the first to the second. It may cross
    /// cuts, since it does so backward.
    pub(super) fn regions_of_way_back(&self, (deep, near): Pair) -> Option<(u32, u32)> {
        let (Section::Open { part, region: from }, Section::Open { part: near_part, region: to }) =
            (self.sections[deep], self.sections[near])
        else {
            return None;
        };
        (part == near_part && to <= from && deep != self.exit && near != self.exit)
            .then_some((from, to))
    }

    /// Like [`try_add`](Self::try_add), for a loop that opens only toward the start. That shortens no
    /// way out. No other kind of loop may follow it.
    pub(super) fn try_add_way_back(
        &mut self,
        ends: Pair,
        is_wanted: impl FnOnce() -> bool,
    ) -> bool {
        let allowed = self.girth.as_mut().is_none_or(|it| it.allows(&[ends], 1)) && is_wanted();
        if allowed && let Some(girth) = &mut self.girth {
            girth.record(Loop::direct(ends));
        }
        allowed
    }

    /// Records the loop, unless it breaks a requirement or `is_wanted`, which is asked last, refuses.
    pub(crate) fn try_add(&mut self, new: Loop<'_>, is_wanted: impl FnOnce() -> bool) -> bool {
        // A junction puts all its rooms one hop apart.
        let mut pairs = SmallVec::<[Pair; 5]>::new();
        for (position, &arm) in new.arms.iter().enumerate() {
            pairs.push((arm, new.ends.0));
            pairs.push((arm, new.ends.1));
            for &other in new.earlier_arm.as_slice().iter().chain(&new.arms[..position]) {
                pairs.push((arm, other));
            }
        }
        if new.arms.is_empty() {
            pairs.push(new.ends);
        }
        let edges = if new.arms.is_empty() { 1 } else { 2 };
        let allowed = self.may_allow(new)
            && self.girth.as_mut().is_none_or(|girth| girth.allows(&pairs, edges))
            && self.levels.try_join(&pairs, is_wanted);
        if !allowed {
            return false;
        }
        if let Some(girth) = &mut self.girth {
            girth.record(new);
        }
        if !new.all_rooms(|room| room != self.exit) {
            self.spare_exit_doors -= 1;
        }
        true
    }
}
