//! The states that single moves lead to, for worlds in which their order matters, and for the
//! shortest way into a soft-lock. They can be exponentially many, so each is made only when a
//! [search](crate::search) asks for it.

use std::collections::BTreeMap;
use std::rc::Rc;

use dg_graph::{EdgeId, VertexId};
use fixedbitset::FixedBitSet;

use crate::budget::{Budget, STEPS_A_RECORD};
use crate::lists::Lists;
use crate::reach::Reach;
use crate::sweep::{STEPS_A_PART, Sweep};
use crate::zones::Zones;
use crate::{ItemId, ItemKind, Move, ToggleId, World, WorldError};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    at: VertexId,
    spare_keys: u32,
    objectives: u32,
    /// A bit for each item that is held and matters, each toggle that is on, and each small-key
    /// door that is open.
    bits: FixedBitSet,
}

/// The number of the state in which the game begins.
pub(crate) const START: usize = 0;

struct Record {
    state: Rc<State>,
    /// The moves from it and the states after them, once they have been asked for.
    moves: Option<Rc<[(Move, usize)]>>,
}

pub(crate) struct States<'a> {
    zones: &'a Zones<'a>,
    lying: Lists<ItemId>,
    levers: Lists<ToggleId>,
    /// The doors whose opening a state records.
    small_doors: Vec<EdgeId>,
    /// See [`has_only_empty_vaults`]. A state then records just whether a small key was found.
    merges_vaults: bool,
    objectives: usize,
    /// The items that a state records. Leaving out the others keeps states few.
    remembered: FixedBitSet,
    records: Vec<Record>,
    numbers: BTreeMap<Rc<State>, usize>,
    pub(crate) reach: Reach,
}

impl<'a> States<'a> {
    pub(crate) fn new(zones: &'a Zones<'a>, budget: &mut Budget) -> Result<States<'a>, WorldError> {
        let world = zones.world;
        let vertices = world.graph.vertex_count();
        // A door within a zone changes no verdict, but may shorten a walk.
        let required = world.doors.iter().flat_map(|door| &door.requires).copied();
        let mattering = world.items().map(|(id, _)| id).filter(|&id| zones.matters(id));
        let mut remembered = FixedBitSet::with_capacity(world.items.len());
        remembered.extend(required.chain(mattering).map(ItemId::index));
        let mut small_doors: Vec<EdgeId> =
            world.graph.edges().filter(|&edge| world.door(edge).is_small).collect();
        let merges_vaults = has_only_empty_vaults(world, &small_doors, &remembered);
        if merges_vaults {
            small_doors.clear();
        } else {
            remembered.extend(world.items_of(ItemKind::SmallKey).map(ItemId::index));
        }
        let mut states = States {
            zones,
            remembered,
            small_doors,
            merges_vaults,
            lying: Lists::new(vertices, world.items().map(|(id, item)| (item.at.index(), id))),
            levers: Lists::new(vertices, world.levers.iter().map(|&(at, id)| (at.index(), id))),
            objectives: world.items_of(ItemKind::Objective).count(),
            records: Vec::new(),
            numbers: BTreeMap::new(),
            reach: Reach::empty(zones),
        };
        let bits = FixedBitSet::with_capacity(states.first_door_bit() + states.small_doors.len());
        states.arrive(State { at: world.start, spare_keys: 0, objectives: 0, bits }, budget)?;
        Ok(states)
    }

    /// How many have been made. They are numbered from [`START`].
    pub(crate) fn count(&self) -> usize {
        self.records.len()
    }

    /// The moves from a state, each with the state after it.
    pub(crate) fn moves(
        &mut self,
        number: usize,
        budget: &mut Budget,
    ) -> Result<Rc<[(Move, usize)]>, WorldError> {
        if let Some(moves) = &self.records[number].moves {
            return Ok(Rc::clone(moves));
        }
        let (world, state) = (self.zones.world, Rc::clone(&self.records[number].state));
        let mut moves = Vec::new();
        for step in world.graph.steps(state.at) {
            let door = world.door(step.edge);
            budget.spend(1 + door.requires.len() + door.settings.len())?;
            if let Some(next) = self.cross(&state, step.edge, step.to) {
                moves.push((Move::Cross(step.edge), self.arrive(next, budget)?));
            }
        }
        for toggle in self.levers.of(state.at.index()).to_vec() {
            let mut next = State::clone(&state);
            next.bits.toggle(self.toggle_bit(toggle));
            moves.push((Move::Flip(toggle), self.arrive(next, budget)?));
        }
        Ok(Rc::clone(self.records[number].moves.insert(moves.into())))
    }

    pub(crate) fn wins(&self, number: usize) -> bool {
        let state = &self.records[number].state;
        state.at == self.zones.world.goal && state.objectives as usize == self.objectives
    }

    /// A bound on all that can still be reached from a state.
    pub(crate) fn outlook(
        &self,
        number: usize,
        budget: &mut Budget,
    ) -> Result<Sweep<'a>, WorldError> {
        budget.spend(STEPS_A_PART * self.zones.size())?;
        let (zones, state) = (self.zones, &self.records[number].state);
        let held = zones.world.items().map(|(id, _)| id).filter(|id| state.bits[id.index()]);
        Ok(Sweep::relaxed(zones, zones.of(state.at), held))
    }

    /// Whether a move goes one way from zone to zone. No other can narrow the outlook.
    pub(crate) fn is_drop(&self, action: Move) -> bool {
        matches!(action, Move::Cross(edge)
            if self.zones.world.door(edge).only_from.is_some() && self.zones.passage(edge).is_some())
    }

    /// The small-key doors that are open, in ascending order.
    pub(crate) fn opened(&self, number: usize) -> impl Iterator<Item = EdgeId> {
        let bits = self.records[number].state.bits.ones();
        bits.filter_map(|bit| bit.checked_sub(self.first_door_bit()))
            .map(|door| self.small_doors[door])
    }

    fn cross(&self, state: &State, edge: EdgeId, to: VertexId) -> Option<State> {
        let door = self.zones.world.door(edge);
        let is_passable = door.leads_from(state.at)
            && !(self.merges_vaults && door.is_small && state.spare_keys == 0)
            && door.requires.iter().all(|item| state.bits[item.index()])
            && door.settings.iter().all(|&(id, is_on)| state.bits[self.toggle_bit(id)] == is_on);
        let unopened = self.door_bit(edge).filter(|&bit| !state.bits[bit]);
        let spare_keys = state.spare_keys.checked_sub(unopened.is_some().into())?;
        let mut next = is_passable.then(|| State { at: to, spare_keys, ..state.clone() })?;
        next.bits.extend(unopened);
        Some(next)
    }

    fn arrive(&mut self, mut state: State, budget: &mut Budget) -> Result<usize, WorldError> {
        budget.spend(STEPS_A_RECORD + state.bits.len() / 8)?;
        while self.pick_up(&mut state, budget)? {}
        let zone = self.zones.of(state.at);
        if !self.reach.zones.put(zone.index()) {
            self.reach.order.push(zone);
        }
        if let Some(&number) = self.numbers.get(&state) {
            return Ok(number);
        }
        budget.spend(3 * STEPS_A_RECORD)?;
        let state = Rc::new(state);
        self.numbers.insert(Rc::clone(&state), self.records.len());
        self.records.push(Record { state, moves: None });
        Ok(self.records.len() - 1)
    }

    /// Gains what can be gained here, and tells whether that changed the state.
    fn pick_up(&mut self, state: &mut State, budget: &mut Budget) -> Result<bool, WorldError> {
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
                } else if item.kind == ItemKind::SmallKey {
                    state.spare_keys = 1;
                }
            }
        }
        Ok(has_changed)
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

/// Whether small keys are good for nothing but empty dead ends. Then it makes no difference which
/// were found or where they were spent, and no shortest walk opens a door before its last move.
fn has_only_empty_vaults(
    world: &World<'_>,
    small_doors: &[EdgeId],
    asked_for: &FixedBitSet,
) -> bool {
    let mut is_of_use = FixedBitSet::with_capacity(world.graph.vertex_count());
    let things =
        world.items.iter().map(|item| item.at).chain(world.levers.iter().map(|&(at, _)| at));
    is_of_use.extend(things.chain([world.start, world.goal]).map(VertexId::index));
    let is_empty = |end: VertexId| world.graph.degree(end) == 1 && !is_of_use[end.index()];
    let mut doors = small_doors.iter().filter_map(|&door| world.graph.ends(door));
    doors.all(|(a, b)| is_empty(a) || is_empty(b))
        && world.items_of(ItemKind::SmallKey).all(|key| !asked_for[key.index()])
}
