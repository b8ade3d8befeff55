//! The walkthrough of a world in which every move can be undone: of the [`Errands`] that are due
//! first, run the nearest, again and again. It takes one search, cut short, for each.

use std::collections::{BTreeSet, VecDeque};

use dg_graph::{EdgeId, Step, VertexId};
use fixedbitset::FixedBitSet;

use crate::budget::{Budget, STEPS_A_RECORD};
use crate::errands::{Errands, Stage};
use crate::player::Player;
use crate::zones::Zones;
use crate::{ItemId, ItemKind, Move, Walk, World, WorldError};

/// The doors of earlier stages at which a near search looks. Shortcuts bring all of those close,
/// so that without a bound each errand would search most of a large world.
const DOORS_BEHIND: usize = 4096;
/// The shortest way to an errand may pass a vertex that every way to the goal passes too.
const STAGES_AHEAD: Stage = 1;

/// How widely a search looks. Each is tried only if the one before finds nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Past nothing that is put off beyond the stage that is due, and not far from that stage.
    Near,
    Far,
    /// Also through secrets that no errand rests on. The way back from a drop may have one.
    AnySecret,
}

pub(crate) fn walk(
    zones: &Zones<'_>,
    errands: &Errands,
    budget: &mut Budget,
) -> Result<Walk, WorldError> {
    let mut guide = Guide::new(zones, errands);
    while !guide.wins_at(guide.player.at) {
        let mut way = None;
        for scope in [Scope::Near, Scope::Far, Scope::AnySecret] {
            if way.is_none() {
                way = guide.next_way(scope, budget)?;
            }
        }
        let way = way.expect("a way to win leaves something to do");
        budget.spend(way.len() * STEPS_A_RECORD)?;
        let errands_before = guide.pending.len();
        for edge in way.into_iter().rev() {
            guide.cross(edge);
            // What was found on the way may have made the rest of it needless.
            if guide.pending.len() < errands_before {
                break;
            }
        }
    }
    Ok(guide.player.walk)
}

struct Guide<'a> {
    world: &'a World<'a>,
    errands: &'a Errands,
    player: Player<'a>,
    /// The items still to fetch.
    pending: BTreeSet<(Stage, ItemId)>,
    /// The small keys that are meant for a door, fetched or not.
    is_counted_on: FixedBitSet,
    /// Those of them for which any other would do, the first needed first.
    replaceable: VecDeque<ItemId>,
    furthest: Stage,
    /// The latest search: a step toward the player from each vertex in `seen` but the first.
    way_back: Vec<Option<Step>>,
    seen: Vec<VertexId>,
}

impl<'a> Guide<'a> {
    fn new(zones: &'a Zones<'a>, errands: &'a Errands) -> Guide<'a> {
        let world = zones.world;
        let due = |(id, _): (ItemId, _)| Some((errands.items[id.index()]?, id));
        let small_keys = errands.small_keys.iter().copied();
        let mut guide = Guide {
            world,
            errands,
            player: Player::new(zones),
            pending: world.items().filter_map(due).collect(),
            is_counted_on: small_keys.clone().map(ItemId::index).collect(),
            replaceable: small_keys.filter(|key| !errands.irreplaceable[key.index()]).collect(),
            furthest: 0,
            way_back: vec![None; world.graph.vertex_count()],
            seen: Vec::new(),
        };
        guide.tick_off(&guide.player.walk.gained_at_start.clone());
        guide
    }

    fn cross(&mut self, edge: EdgeId) {
        let gained = self.player.make(Move::Cross(edge)).gained.clone();
        self.furthest = self.furthest.max(self.errands.stage(self.player.at));
        self.tick_off(&gained);
    }

    /// A small key that is found in passing saves the trip to another.
    fn tick_off(&mut self, gained: &[ItemId]) {
        gained.iter().for_each(|&item| _ = self.drop_errand(item));
        for &item in gained {
            let is_small = self.world.items[item.index()].kind == ItemKind::SmallKey;
            if is_small && !self.is_counted_on.contains(item.index()) {
                while let Some(key) = self.replaceable.pop_front() {
                    if self.drop_errand(key) {
                        self.is_counted_on.remove(key.index());
                        break;
                    }
                }
            }
        }
    }

    /// Tells whether the item was still to be fetched.
    fn drop_errand(&mut self, item: ItemId) -> bool {
        self.errands.items[item.index()].is_some_and(|due| self.pending.remove(&(due, item)))
    }

    /// The edges to the nearest errand of those that are due first, the last edge first.
    fn next_way(
        &mut self,
        scope: Scope,
        budget: &mut Budget,
    ) -> Result<Option<Vec<EdgeId>>, WorldError> {
        let (world, errands, origin) = (self.world, self.errands, self.player.at);
        let door = errands.doors.get(self.player.doors_opened).copied();
        let dues = [self.pending.first().map(|&(due, _)| due), door.map(|(_, due)| due)];
        let due = dues.into_iter().flatten().min().unwrap_or(Stage::MAX);
        let door = door.filter(|&(_, stage)| stage == due && self.player.spare_keys > 0);
        let (earliest, latest) = match scope {
            // A door is due at its far end, and begins a stage before.
            Scope::Near => {
                (due.min(errands.stage(origin)).saturating_sub(1), due.max(self.furthest))
            }
            Scope::Far | Scope::AnySecret => (0, Stage::MAX),
        };

        let stages_ahead =
            |to: VertexId| if errands.is_put_off[to.index()] { 0 } else { STAGES_AHEAD };

        self.seen.drain(..).for_each(|vertex| self.way_back[vertex.index()] = None);
        self.seen.push(origin);
        let (mut done, mut doors_behind) = (0, 0);
        while let Some(&from) = self.seen.get(done) {
            done += 1;
            if errands.stage(from) < earliest {
                doors_behind += world.graph.degree(from);
                if doors_behind > DOORS_BEHIND {
                    continue;
                }
            }
            let ready = &self.player.ready[from.index()];
            budget.spend(world.graph.degree(from) + ready.len())?;
            if self.wins_at(from) || ready.iter().any(|&it| self.pending.contains(&(due, it))) {
                return Ok(Some(self.edges_back(from).collect()));
            }
            for &Step { edge, to } in world.graph.steps(from) {
                if !self.may_take(from, edge, scope) {
                    continue;
                }
                if self.player.is_shut[edge.index()] {
                    if door.is_some_and(|(next, _)| next == edge) {
                        return Ok(Some([edge].into_iter().chain(self.edges_back(from)).collect()));
                    }
                } else if to != origin
                    && self.way_back[to.index()].is_none()
                    && errands.stage(to).saturating_sub(stages_ahead(to)) <= latest
                {
                    self.way_back[to.index()] = Some(Step { edge, to: from });
                    self.seen.push(to);
                }
            }
        }
        Ok(None)
    }

    /// Whether an edge may be taken, small keys aside.
    fn may_take(&self, from: VertexId, edge: EdgeId, scope: Scope) -> bool {
        let door = self.world.door(edge);
        let is_known = !door.is_secret || self.errands.ways_in[edge.index()];
        // In such a world, plain edges lead round every toggle's door.
        door.leads_from(from)
            && door.settings.is_empty()
            && self.player.edge_lacks[edge.index()] == 0
            && (is_known || scope == Scope::AnySecret)
    }

    fn edges_back(&self, from: VertexId) -> impl Iterator<Item = EdgeId> {
        std::iter::successors(self.way_back[from.index()], |step| self.way_back[step.to.index()])
            .map(|step| step.edge)
    }

    fn wins_at(&self, vertex: VertexId) -> bool {
        vertex == self.world.goal && self.player.objectives_left == 0
    }
}
