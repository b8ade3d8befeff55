//! The walkthrough of a world in which every move can be undone: go to the nearest thing that is of
//! use, again and again. It takes one search, cut short, for each item and small-key door.

use dg_graph::{EdgeId, Step, VertexId};

use crate::budget::{Budget, STEPS_A_RECORD};
use crate::player::Player;
use crate::spending::DoorsToOpen;
use crate::zones::Zones;
use crate::{ItemId, ItemKind, Move, Walk, WorldError};

pub(crate) fn walk(
    zones: &Zones<'_>,
    to_open: &DoorsToOpen,
    budget: &mut Budget,
) -> Result<Walk, WorldError> {
    let way_back = vec![None; zones.world.graph.vertex_count()];
    let mut guide =
        Guide { zones, to_open, player: Player::new(zones), way_back, seen: Vec::new() };
    while !guide.wins_at(guide.player.at) {
        let errand = guide.next_errand(budget)?.expect("a way to win leaves something to do");
        budget.spend(errand.len() * STEPS_A_RECORD)?;
        for edge in errand.into_iter().rev() {
            guide.player.make(Move::Cross(edge));
        }
    }
    Ok(guide.player.walk)
}

struct Guide<'a> {
    zones: &'a Zones<'a>,
    to_open: &'a DoorsToOpen,
    player: Player<'a>,
    /// The latest search: a step toward the player from each vertex in `seen` but the first.
    way_back: Vec<Option<Step>>,
    seen: Vec<VertexId>,
}

impl Guide<'_> {
    /// The edges to the nearest thing of use, the last one first.
    fn next_errand(&mut self, budget: &mut Budget) -> Result<Option<Vec<EdgeId>>, WorldError> {
        let world = self.zones.world;
        let origin = self.player.at;
        self.seen.drain(..).for_each(|vertex| self.way_back[vertex.index()] = None);
        self.seen.push(origin);
        let mut done = 0;
        while let Some(&from) = self.seen.get(done) {
            done += 1;
            let ready = &self.player.ready[from.index()];
            budget.spend(world.graph.degree(from) + ready.len())?;
            if self.wins_at(from) || ready.iter().any(|&item| self.wants(item)) {
                return Ok(Some(self.edges_back(from).collect()));
            }
            for &Step { edge, to } in world.graph.steps(from) {
                // In such a world, plain edges lead round every toggle's door.
                let is_usable =
                    world.door(edge).leads_from(from) && world.door(edge).settings.is_empty();
                if !is_usable || self.player.edge_lacks[edge.index()] > 0 {
                    continue;
                }
                if self.player.is_shut[edge.index()] {
                    if self.should_open(edge) {
                        return Ok(Some([edge].into_iter().chain(self.edges_back(from)).collect()));
                    }
                } else if to != origin && self.way_back[to.index()].is_none() {
                    self.way_back[to.index()] = Some(Step { edge, to: from });
                    self.seen.push(to);
                }
            }
        }
        Ok(None)
    }

    fn edges_back(&self, from: VertexId) -> impl Iterator<Item = EdgeId> {
        std::iter::successors(self.way_back[from.index()], |step| self.way_back[step.to.index()])
            .map(|step| step.edge)
    }

    fn wins_at(&self, vertex: VertexId) -> bool {
        vertex == self.zones.world.goal && self.player.objectives_left == 0
    }

    fn wants(&self, item: ItemId) -> bool {
        let has_doors_left =
            self.to_open.then_any || self.player.doors_opened < self.to_open.doors.len();
        let is_small = self.zones.world.items[item.index()].kind == ItemKind::SmallKey;
        self.zones.matters(item) || (is_small && has_doors_left && self.player.spare_keys == 0)
    }

    fn should_open(&self, edge: EdgeId) -> bool {
        let next = self.to_open.doors.get(self.player.doors_opened);
        self.player.spare_keys > 0 && next.map_or(self.to_open.then_any, |&next| next == edge)
    }
}
