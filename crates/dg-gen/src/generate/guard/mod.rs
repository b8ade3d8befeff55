//! Refuses loops that would break a requirement. It knows the graph, and no geometry.

mod girth;
mod levels;
mod lists;

use dg_graph::{Graph, breadth_first};
use smallvec::SmallVec;

use super::backbone::Backbone;
use super::plan::Zone;
use girth::Girth;
use levels::Levels;
use lists::Lists;

/// A loop as the graph sees it: a corridor between two rooms, or arms onto such a corridor.
#[derive(Clone, Copy)]
pub(super) struct Loop<'a> {
    pub(super) ends: (usize, usize),
    /// The number of that corridor, if there are arms.
    pub(super) host: Option<usize>,
    /// The room of the arm that the corridor has already, when a T becomes an X.
    pub(super) stem: Option<usize>,
    pub(super) arms: &'a [usize],
}

impl Loop<'_> {
    pub(super) fn direct(a: usize, b: usize) -> Self {
        Loop { ends: (a, b), host: None, stem: None, arms: &[] }
    }

    fn rooms(&self) -> impl Iterator<Item = usize> {
        [self.ends.0, self.ends.1].into_iter().chain(self.stem).chain(self.arms.iter().copied())
    }
}

#[derive(Clone)]
pub(super) struct Guard {
    levels: Levels,
    zones: Vec<Zone>,
    girth: Option<Girth>,
    exit: usize,
    spare_exit_doors: usize,
}

impl Guard {
    /// A guard for the floor whose rooms and corridors are `graph`.
    pub(super) fn new(
        graph: &Graph,
        backbone: &Backbone,
        zones: Vec<Zone>,
        min_girth: usize,
    ) -> Guard {
        let mut pinned = vec![false; graph.vertex_count()];
        backbone.main_path.vertices.iter().for_each(|room| pinned[room.index()] = true);
        let mut neighbours = Lists::new(graph.vertex_count());
        for (a, b) in graph.edges().filter_map(|edge| graph.ends(edge)) {
            neighbours.join(a.index(), b.index());
        }

        // Side trees lie flat, at the level of their root, which leaves them the most play.
        let search = breadth_first(graph, [backbone.start()], |_, _| true);
        let mut level = vec![0; graph.vertex_count()];
        for &room in search.order() {
            let Some(back) = search.step_back(room) else { continue };
            let climbed = level[back.to.index()] + i32::from(backbone.zone(room).is_some());
            level[room.index()] = climbed.min(backbone.hops() as i32);
        }

        let exit = backbone.exit();
        Guard {
            // No loop is shorter than three corridors.
            girth: (min_girth > 3)
                .then(|| Girth::new(min_girth, graph.vertex_count(), neighbours.clone())),
            levels: Levels::new(level, pinned, neighbours),
            zones,
            exit: exit.index(),
            spare_exit_doors: backbone.exit_doors.saturating_sub(graph.degree(exit)),
        }
    }

    /// The quick part of [`try_add`](Self::try_add), to be asked before any geometry.
    ///
    /// A junction on the exit's corridor counts as a door, since it too would lead round the boss.
    pub(super) fn may_allow(&self, new: Loop<'_>) -> bool {
        let zone = self.zones[new.ends.0];
        let is_open =
            |room| self.zones[room] == zone && (room != self.exit || self.spare_exit_doors > 0);
        !zone.is_sealed() && new.rooms().all(is_open)
    }

    /// The rooms, with an edge between each two that are one hop apart.
    pub(super) fn hop_graph(&self) -> Graph {
        let rooms = self.zones.len();
        let later = |a| self.levels.neighbours.of(a).filter(move |&b| a < b);
        let pairs = (0..rooms).flat_map(|a| later(a).map(move |b| (a as u32, b as u32)));
        Graph::from_pairs(rooms, pairs).expect("neighbours are rooms")
    }

    /// Records the loop, unless it breaks a requirement or `is_wanted`, which is asked last, refuses.
    pub(super) fn try_add(&mut self, new: Loop<'_>, is_wanted: impl FnOnce() -> bool) -> bool {
        // A junction puts all its rooms one hop apart.
        let mut pairs = SmallVec::<[(usize, usize); 5]>::new();
        for &arm in new.arms {
            pairs.extend(new.rooms().take_while(|&room| room != arm).map(|room| (arm, room)));
        }
        if new.arms.is_empty() {
            pairs.push(new.ends);
        }
        let edges = if new.arms.is_empty() { 1 } else { 2 };
        let allowed = self.may_allow(new)
            && self.girth.as_mut().is_none_or(|girth| girth.allows(&pairs, edges))
            && self.levels.try_join(&pairs, is_wanted);
        if allowed {
            self.girth.iter_mut().for_each(|girth| girth.record(new));
            self.spare_exit_doors -= usize::from(new.rooms().any(|room| room == self.exit));
        }
        allowed
    }
}
