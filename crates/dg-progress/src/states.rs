//! The breadth-first search of single moves, for worlds in which their order matters, and for the
//! shortest way into a soft-lock. Its cost can grow exponentially with the items.

use std::collections::BTreeMap;
use std::rc::Rc;

use dg_graph::{EdgeId, VertexId};
use fixedbitset::FixedBitSet;

use crate::budget::{Budget, STEPS_A_RECORD};
use crate::lists::Lists;
use crate::solve::Reach;
use crate::zones::Zones;
use crate::{Error, ItemId, ItemKind, Move, ToggleId};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    at: VertexId,
    spare_keys: u32,
    objectives: u32,
    /// A bit for each item that is held and matters, each toggle that is on, and each small-key
    /// door that is open.
    bits: FixedBitSet,
}

/// A state, and the move that first led to it from an earlier one.
struct Record {
    state: Rc<State>,
    reached_by: Option<(usize, Move)>,
}

pub(crate) struct States<'a> {
    zones: &'a Zones<'a>,
    lying: Lists<ItemId>,
    levers: Lists<ToggleId>,
    small_doors: Vec<EdgeId>,
    objectives: usize,
    /// The items that a state records. Leaving out the others keeps states few.
    remembered: FixedBitSet,
    /// By the number of moves from the start.
    records: Vec<Record>,
    numbers: BTreeMap<Rc<State>, usize>,
    /// Each move, as the state after it and the state before.
    moves: Vec<(usize, usize)>,
    pub(crate) reach: Reach,
}

impl<'a> States<'a> {
    pub(crate) fn new(zones: &'a Zones<'a>) -> States<'a> {
        let world = zones.world;
        let vertices = world.graph.vertex_count();
        // A door within a zone changes no verdict, but may shorten a walk.
        let required = world.doors.iter().flat_map(|door| &door.requires).copied();
        let mattering = world.items().map(|(id, _)| id).filter(|&id| zones.matters(id));
        let small_keys = world.items_of(ItemKind::SmallKey);
        States {
            zones,
            remembered: required.chain(mattering).chain(small_keys).map(ItemId::index).collect(),
            lying: Lists::new(vertices, world.items().map(|(id, item)| (item.at.index(), id))),
            levers: Lists::new(vertices, world.levers.iter().map(|&(at, id)| (at.index(), id))),
            small_doors: world.graph.edges().filter(|&edge| world.door(edge).is_small).collect(),
            objectives: world.items_of(ItemKind::Objective).count(),
            records: Vec::new(),
            numbers: BTreeMap::new(),
            moves: Vec::new(),
            reach: Reach {
                zones: FixedBitSet::with_capacity(zones.graph.vertex_count()),
                order: Vec::new(),
                items: FixedBitSet::with_capacity(world.items.len()),
            },
        }
    }

    /// Searches from the start, and gives the fewest moves to a state that `is_wanted`. If there is
    /// none, all states have been seen.
    pub(crate) fn search(
        &mut self,
        budget: &mut Budget,
        is_wanted: impl Fn(&Self, &State, Option<Move>) -> bool,
    ) -> Result<Option<Vec<Move>>, Error> {
        let world = self.zones.world;
        let bits = FixedBitSet::with_capacity(self.first_door_bit() + self.small_doors.len());
        self.arrive(State { at: world.start, spare_keys: 0, objectives: 0, bits }, None, budget)?;
        let mut done = 0;
        while let Some(record) = self.records.get(done) {
            let state = Rc::clone(&record.state);
            if is_wanted(self, &state, record.reached_by.map(|(_, action)| action)) {
                return Ok(Some(self.moves_to(done)));
            }
            for step in world.graph.steps(state.at) {
                let door = world.door(step.edge);
                budget.spend(1 + door.requires.len() + door.settings.len())?;
                if let Some(next) = self.cross(&state, step.edge, step.to) {
                    self.arrive(next, Some((done, Move::Cross(step.edge))), budget)?;
                }
            }
            for toggle in self.levers.of(state.at.index()).to_vec() {
                let mut next = State::clone(&state);
                next.bits.toggle(self.toggle_bit(toggle));
                self.arrive(next, Some((done, Move::Flip(toggle))), budget)?;
            }
            done += 1;
        }
        Ok(None)
    }

    /// After a whole search, the fewest moves to a state from which the game cannot be won.
    pub(crate) fn shortest_soft_lock(&self) -> Option<Vec<Move>> {
        let before = Lists::new(self.records.len(), self.moves.iter().copied());
        let mut can_win: Vec<bool> = self.records.iter().map(|it| self.wins(&it.state)).collect();
        let mut pending: Vec<usize> = (0..can_win.len()).filter(|&state| can_win[state]).collect();
        while let Some(state) = pending.pop() {
            let is_new = |&&earlier: &&usize| !std::mem::replace(&mut can_win[earlier], true);
            pending.extend(before.of(state).iter().filter(is_new));
        }
        can_win.iter().position(|can_win| !can_win).map(|stuck| self.moves_to(stuck))
    }

    pub(crate) fn wins(&self, state: &State) -> bool {
        state.at == self.zones.world.goal && state.objectives as usize == self.objectives
    }

    /// The small-key doors that are open, in ascending order.
    pub(crate) fn opened(&self, state: &State) -> impl Iterator<Item = EdgeId> {
        let doors = state.bits.ones().filter_map(|bit| bit.checked_sub(self.first_door_bit()));
        doors.map(|door| self.small_doors[door])
    }

    fn cross(&self, state: &State, edge: EdgeId, to: VertexId) -> Option<State> {
        let door = self.zones.world.door(edge);
        let is_passable = door.leads_from(state.at)
            && door.requires.iter().all(|item| state.bits[item.index()])
            && door.settings.iter().all(|&(id, is_on)| state.bits[self.toggle_bit(id)] == is_on);
        let unopened = self.door_bit(edge).filter(|&bit| !state.bits[bit]);
        let spare_keys = state.spare_keys.checked_sub(unopened.is_some().into())?;
        let mut next = is_passable.then(|| State { at: to, spare_keys, ..state.clone() })?;
        next.bits.extend(unopened);
        Some(next)
    }

    fn arrive(
        &mut self,
        mut state: State,
        reached_by: Option<(usize, Move)>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        budget.spend(STEPS_A_RECORD + state.bits.len() / 8)?;
        while self.pick_up(&mut state, budget)? {}
        let zone = self.zones.of(state.at);
        if !self.reach.zones.put(zone.index()) {
            self.reach.order.push(zone);
        }
        let number = match self.numbers.get(&state) {
            Some(&number) => number,
            None => {
                budget.spend(2 * STEPS_A_RECORD)?;
                let state = Rc::new(state);
                self.numbers.insert(Rc::clone(&state), self.records.len());
                self.records.push(Record { state, reached_by });
                self.records.len() - 1
            }
        };
        self.moves.extend(reached_by.map(|(before, _)| (number, before)));
        Ok(())
    }

    /// Gains what can be gained here, and tells whether that changed the state.
    fn pick_up(&mut self, state: &mut State, budget: &mut Budget) -> Result<bool, Error> {
        let mut has_changed = false;
        for &id in self.lying.of(state.at.index()) {
            let item = &self.zones.world.items[id.index()];
            budget.spend(1 + item.needs.len())?;
            if !state.bits[id.index()] && item.needs.iter().all(|need| state.bits[need.index()]) {
                self.reach.items.insert(id.index());
                if self.remembered.contains(id.index()) {
                    state.bits.insert(id.index());
                    state.spare_keys += u32::from(item.kind == ItemKind::SmallKey);
                    state.objectives += u32::from(item.kind == ItemKind::Objective);
                    has_changed = true;
                }
            }
        }
        Ok(has_changed)
    }

    fn moves_to(&self, state: usize) -> Vec<Move> {
        let earlier = |&(state, _): &(usize, Move)| self.records[state].reached_by;
        let back = std::iter::successors(self.records[state].reached_by, earlier);
        let mut moves: Vec<Move> = back.map(|(_, action)| action).collect();
        moves.reverse();
        moves
    }

    fn toggle_bit(&self, toggle: ToggleId) -> usize {
        self.zones.world.items.len() + toggle.index()
    }

    fn first_door_bit(&self) -> usize {
        self.zones.world.items.len() + self.zones.world.toggles
    }

    fn door_bit(&self, edge: EdgeId) -> Option<usize> {
        self.small_doors.binary_search(&edge).ok().map(|door| self.first_door_bit() + door)
    }
}
