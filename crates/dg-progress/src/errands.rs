//! What a winner must do in a world in which every move can be undone, and when.
//!
//! A winning [`Sweep`] shows what each zone and item rests on. Going back over it from the goal
//! leaves only what is needed. Going forward gives each such errand the stage at which it is due.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use dg_graph::{EdgeId, Step, Tree, VertexId, breadth_first, hops};
use fixedbitset::FixedBitSet;

use crate::budget::Budget;
use crate::dominators::Dominators;
use crate::sweep::{Find, Sweep};
use crate::zones::{Passage, Zones};
use crate::{ItemId, ItemKind, World, WorldError};

/// How far on a vertex lies: the fewest vertices on a first walk there that every way to the goal
/// passes or that are [put off](World::put_off), itself included.
pub(crate) type Stage = u32;

pub(crate) struct Errands {
    stages: Tree,
    pub(crate) is_put_off: FixedBitSet,
    /// For each item that is to be fetched, when. None is due before what it rests on.
    pub(crate) items: Vec<Option<Stage>>,
    /// The small-key doors to open, in order.
    pub(crate) doors: Vec<(EdgeId, Stage)>,
    /// A small key for each of those doors, in the same order.
    pub(crate) small_keys: Vec<ItemId>,
    /// The items that are needed for their own sake, so that no other small key would do.
    pub(crate) irreplaceable: FixedBitSet,
    /// The edges by which needed zones are entered. Any secret that is needed is among them.
    pub(crate) ways_in: FixedBitSet,
}

impl Errands {
    pub(crate) fn new(
        zones: &Zones<'_>,
        sweep: &Sweep<'_>,
        budget: &mut Budget,
    ) -> Result<Errands, WorldError> {
        let (world, finds) = (zones.world, &sweep.finds[..]);
        let mut needs = Needs::new(zones, finds, &[], &[]);
        let mut small_keys = Vec::new();
        if !needs.doors.is_empty() {
            let detours = detours(world, &needs);
            // The way to a small key may have a small-key door of its own.
            while small_keys.len() < needs.doors.len() {
                small_keys = choose_small_keys(zones, finds, &needs, &detours);
                needs = Needs::new(zones, finds, &small_keys, &needs.doors);
                budget.spend(zones.size())?;
            }
        }
        let mut is_put_off = FixedBitSet::with_capacity(world.graph.vertex_count());
        is_put_off.extend(world.put_off.iter().map(|vertex| vertex.index()));
        let mut errands = Errands {
            stages: stages(world, &is_put_off),
            is_put_off,
            items: vec![None; world.items.len()],
            doors: Vec::new(),
            small_keys,
            irreplaceable: needs.items.clone(),
            ways_in: FixedBitSet::with_capacity(world.graph.edge_count()),
        };
        errands.schedule(zones, finds, &needs);
        Ok(errands)
    }

    pub(crate) fn stage(&self, vertex: VertexId) -> Stage {
        self.stages.distance(vertex).unwrap_or(0)
    }

    fn schedule(&mut self, zones: &Zones<'_>, finds: &[Find], needs: &Needs) {
        let world = zones.world;
        let mut opens_at: Vec<Stage> = vec![0; zones.graph.vertex_count()];
        for &find in finds {
            match find {
                Find::Item(id) if needs.fetches(id) => {
                    let item = &world.items[id.index()];
                    let place = self.stage(item.at).max(opens_at[zones.of(item.at).index()]);
                    self.items[id.index()] = Some(place.max(self.due_after(&item.needs)));
                }
                Find::Zone(zone, Some((passage, before))) if needs.zones[zone.index()] => {
                    let (edge, door) = (zones.edge(passage), zones.door(passage));
                    self.ways_in.insert(edge.index());
                    let mut due = opens_at[before.index()].max(self.due_after(&door.requires));
                    if door.is_small {
                        due = self.add_door(world, edge, due);
                    }
                    opens_at[zone.index()] = due;
                }
                _ => {}
            }
        }
    }

    fn add_door(&mut self, world: &World<'_>, edge: EdgeId, earliest: Stage) -> Stage {
        let place = world.graph.ends(edge).map_or(0, |(a, b)| self.stage(a).max(self.stage(b)));
        let key = self.due_after(&[self.small_keys[self.doors.len()]]);
        let door_before = self.doors.last().map_or(0, |&(_, due)| due);
        let due = earliest.max(place).max(key).max(door_before);
        self.doors.push((edge, due));
        due
    }

    fn due_after(&self, items: &[ItemId]) -> Stage {
        items.iter().filter_map(|item| self.items[item.index()]).max().unwrap_or(0)
    }
}

/// All that the goal, the objectives and some small keys and doors rest on.
struct Needs {
    zones: FixedBitSet,
    /// The items that winning, a door or another item asks for.
    items: FixedBitSet,
    small_keys: FixedBitSet,
    /// The small-key doors, in the order of the sweep.
    doors: Vec<Passage>,
}

impl Needs {
    fn new(zones: &Zones<'_>, finds: &[Find], small_keys: &[ItemId], doors: &[Passage]) -> Needs {
        let world = zones.world;
        let mut needs = Needs {
            zones: FixedBitSet::with_capacity(zones.graph.vertex_count()),
            items: FixedBitSet::with_capacity(world.items.len()),
            small_keys: FixedBitSet::with_capacity(world.items.len()),
            doors: Vec::new(),
        };
        needs.zones.insert(zones.of(world.goal).index());
        let ends = doors.iter().filter_map(|&door| zones.graph.ends(door));
        needs.zones.extend(ends.flat_map(|(a, b)| [a.index(), b.index()]));
        needs.items.extend(world.items_of(ItemKind::Objective).map(ItemId::index));
        needs.small_keys.extend(small_keys.iter().map(|key| key.index()));
        for &find in finds.iter().rev() {
            match find {
                Find::Item(id) if needs.fetches(id) => {
                    let item = &world.items[id.index()];
                    needs.zones.insert(zones.of(item.at).index());
                    needs.items.extend(item.needs.iter().map(|item| item.index()));
                }
                Find::Zone(zone, Some((passage, before))) if needs.zones[zone.index()] => {
                    let door = zones.door(passage);
                    needs.zones.insert(before.index());
                    needs.items.extend(door.requires.iter().map(|item| item.index()));
                    if door.is_small {
                        needs.doors.push(passage);
                    }
                }
                _ => {}
            }
        }
        needs.doors.reverse();
        needs
    }

    fn fetches(&self, item: ItemId) -> bool {
        self.items[item.index()] || self.small_keys[item.index()]
    }
}

/// For each needed door, the small key before it that lies least out of the way.
fn choose_small_keys(
    zones: &Zones<'_>,
    finds: &[Find],
    needs: &Needs,
    detours: &Tree,
) -> Vec<ItemId> {
    let (mut on_offer, mut chosen) = (BinaryHeap::new(), Vec::new());
    for (turn, &find) in finds.iter().enumerate() {
        match find {
            Find::Item(id) if zones.world.items[id.index()].kind == ItemKind::SmallKey => {
                let detour = detours.distance(zones.world.items[id.index()].at);
                on_offer.push((Reverse(detour), turn, id));
            }
            Find::Zone(_, Some((door, _))) if needs.doors.get(chosen.len()) == Some(&door) => {
                let (.., key) = on_offer.pop().expect("the sweep had a key for each door");
                chosen.push(key);
            }
            _ => {}
        }
    }
    chosen
}

/// The distance of each vertex from the shortest ways to the goal and to the needed items.
fn detours(world: &World<'_>, needs: &Needs) -> Tree {
    let ways = breadth_first(world.graph, [world.start], first_walk(world));
    let mut is_on_the_way = FixedBitSet::with_capacity(world.graph.vertex_count());
    for mut at in needs.items.ones().map(|item| world.items[item].at).chain([world.goal]) {
        while !is_on_the_way.put(at.index())
            && let Some(back) = ways.step_back(at)
        {
            at = back.to;
        }
    }
    let sources = world.graph.vertices().filter(|vertex| is_on_the_way[vertex.index()]);
    // A shortcut or a bolt from further on must not make a key seem near.
    breadth_first(world.graph, sources, |from, step| {
        let door = world.door(step.edge);
        let is_first_way = ways.step_back(step.to).is_some_and(|back| back.edge == step.edge);
        let is_two_way = door.only_from.is_none() && door.lever_end.is_none();
        door.first_leads_from(from) && (is_two_way || is_first_way)
    })
}

fn stages(world: &World<'_>, is_put_off: &FixedBitSet) -> Tree {
    let dominators = Dominators::new(world.graph, world.start, first_walk(world));
    let counts = |at: VertexId| is_put_off[at.index()] || dominators.dominates(at, world.goal);
    hops(world.graph, [world.start], counts, first_walk(world))
}

fn first_walk(world: &World<'_>) -> impl Fn(VertexId, Step) -> bool {
    |from, step| world.door(step.edge).first_leads_from(from)
}
