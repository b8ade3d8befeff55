//! P1, P2 and P4 for one outcome of `chance`, and why they fail.

use dg_core::FieldError;
use dg_graph::{EdgeId, Tree, VertexId, breadth_first};
use dg_progress::{Move, Verdict, Walk, World};

use super::chance::present_without;
use super::fault::GraphFault;
use crate::spec::drawing::{Drawing, graph_of};
use crate::table::{Id, Table};
use crate::{ItemId, ItemKind};

/// A message tells no more than the last so many moves.
const MOST_MOVES: usize = 24;

/// What is there of a drawing. Its world numbers the rooms as the drawing does.
struct Mission<'a> {
    drawing: &'a Drawing<'a>,
    present: Tree,
    /// The drawn link for each edge of the world, and the drawn item for each of its items.
    links: Table<EdgeId, EdgeId>,
    items: Vec<ItemId>,
}

/// The work on all the `outcomes` together is bounded.
pub(super) fn prove(
    drawing: &Drawing<'_>,
    left_out: &[VertexId],
    outcomes: usize,
) -> Result<(), GraphFault> {
    let mission = Mission::new(drawing, left_out);
    mission.check_items_are_there()?;
    let verdict = mission.verdict(World::DEFAULT_BUDGET / outcomes as u64).map_err(|_| {
        let allowed = "simpler, with fewer small-key doors and one-way links to choose among";
        FieldError::new("", "too intricate to prove", allowed)
    })?;
    let mut is_reached: Table<VertexId, bool> = Table::filled(drawing.rooms.len(), true);
    for &room in &verdict.unreachable_vertices {
        is_reached[room] = false;
    }
    let mut is_lost: Table<ItemId, bool> = Table::filled(drawing.items.len(), false);
    for item in &verdict.unreachable_items {
        is_lost[mission.items[item.index()]] = true;
    }
    let rooms = [drawing.exit].into_iter().chain(mission.present.order().iter().copied());
    if let Some(room) = rooms.into_iter().find(|&room| !is_reached[room]) {
        return Err(mission.obstacle(room, &is_reached, &is_lost).into());
    }
    if let Some(item) = is_lost.ids().find(|&item| is_lost[item]) {
        return Err(mission.unmet_needs(item, &is_lost).into());
    }
    let Some(walk) = verdict.soft_lock else { return Ok(()) };
    let moves = walk.steps.iter().filter_map(|step| match step.action {
        Move::Cross(edge) => Some(mission.links[edge].index()),
        _ => None,
    });
    Err(GraphFault { moves: moves.collect(), ..mission.trap(&walk).into() })
}

impl<'a> Mission<'a> {
    fn new(drawing: &'a Drawing<'a>, left_out: &[VertexId]) -> Mission<'a> {
        let present = present_without(drawing, left_out);
        let is_there = |room| present.distance(room).is_some();
        let has_both_ends = |&id: &EdgeId| {
            let (from, to) = drawing.links[id].ends;
            is_there(from) && is_there(to)
        };
        let links = drawing.links.ids().filter(has_both_ends).collect();
        let items = drawing.items.ids().filter(|&id| is_there(drawing.items[id].room)).collect();
        Mission { drawing, present, links, items }
    }

    fn check_items_are_there(&self) -> Result<(), FieldError> {
        let drawing = self.drawing;
        let missing = |wanted: &[ItemId]| {
            wanted.iter().copied().find(|item| self.items.binary_search(item).is_err())
        };
        let refuse = |item: ItemId, user: String| {
            let spec = drawing.items[item].spec;
            let found = format_args!("{:?} in {:?}, which is missing", spec.name, spec.room);
            let allowed = format_args!("there whenever {user}");
            Err(FieldError::new(format!("items[{item}]"), found, allowed))
        };
        for &id in self.links.iter() {
            if let Some(item) = missing(&drawing.links[id].requires) {
                return refuse(item, format!("the link {} requires it", drawing.ends_in_words(id)));
            }
        }
        for user in self.items.iter().map(|&id| &drawing.items[id]) {
            if let Some(item) = missing(&user.needs) {
                return refuse(item, format!("{:?} needs it", user.spec.name));
            }
        }
        Ok(())
    }

    fn verdict(&self, budget: u64) -> Result<Verdict, dg_progress::WorldError> {
        let drawing = self.drawing;
        let graph = graph_of(drawing.rooms.len(), self.links.iter().map(|&id| &drawing.links[id]));
        let mut world = World::new(&graph, drawing.start, drawing.exit);
        world.set_budget(budget);
        let in_world = |item: ItemId| {
            dg_progress::ItemId::from(ItemId::at(self.items.partition_point(|&it| it < item)))
        };
        for item in self.items.iter().map(|&id| &drawing.items[id]) {
            let kind = match item.spec.kind {
                ItemKind::Objective => dg_progress::ItemKind::Objective,
                ItemKind::SmallKey => dg_progress::ItemKind::SmallKey,
                ItemKind::Key | ItemKind::Switch => dg_progress::ItemKind::Key,
                ItemKind::Lever => dg_progress::ItemKind::Lever,
            };
            world.add_item(kind, item.room);
        }
        for &id in &self.items {
            for &needed in &drawing.items[id].needs {
                world.add_need(in_world(id), in_world(needed));
            }
        }
        for (edge, &id) in self.links.entries() {
            let link = &drawing.links[id];
            for &item in &link.requires {
                world.lock(edge, in_world(item));
            }
            if link.spec.small_key {
                world.lock_small(edge);
            }
            if link.spec.one_way {
                world.one_way(edge, link.ends.0);
            }
        }
        world.check()
    }

    /// Why no play reaches the `room`. Where its door lacks an item that is out of reach too, the
    /// cause is sought there.
    fn obstacle(
        &self,
        mut room: VertexId,
        is_reached: &Table<VertexId, bool>,
        is_lost: &Table<ItemId, bool>,
    ) -> FieldError {
        let drawing = self.drawing;
        let sources = drawing.rooms.ids().filter(|&room| is_reached[room]);
        let onward = breadth_first(&drawing.graph, sources, |from, step| {
            let link = &drawing.links[step.edge];
            self.present.distance(step.to).is_some() && (!link.spec.one_way || link.ends.0 == from)
        });
        let mut was_blamed: Table<EdgeId, bool> = Table::filled(drawing.links.len(), false);
        loop {
            let Some(door) = onward.path_to(room).map(|way| way.edges[0]) else {
                let found = format_args!("{:?}, which cannot be entered", drawing.name(room));
                let allowed = "within reach: every way there runs against a one-way link";
                return FieldError::new(format!("rooms[{}]", room.index()), found, allowed);
            };
            let link = &drawing.links[door];
            let cause = match link.requires.iter().copied().find(|&item| is_lost[item]) {
                Some(item) if is_reached[drawing.items[item].room] => {
                    return self.unmet_needs(item, is_lost);
                }
                Some(item) if !std::mem::replace(&mut was_blamed[door], true) => {
                    room = drawing.items[item].room;
                    continue;
                }
                Some(item) => {
                    let item = drawing.items[item].spec;
                    format!(
                        "it requires {:?}, which lies in {:?}, out of reach until then",
                        item.name, item.room
                    )
                }
                None if link.spec.small_key => "no small key is left for it".into(),
                None => format!("no play arrives there holding {:?}", link.spec.requires),
            };
            let found = format_args!("a door {} that never opens", drawing.ends_in_words(door));
            let allowed = format_args!("one that can be opened: {cause}");
            return FieldError::new(format!("links[{}]", door.index()), found, allowed);
        }
    }

    /// Why no play gains an item whose room is within reach.
    fn unmet_needs(&self, id: ItemId, is_lost: &Table<ItemId, bool>) -> FieldError {
        let item = &self.drawing.items[id];
        let cause = match item.needs.iter().find(|&&needed| is_lost[needed]) {
            Some(&needed) => {
                let needed = self.drawing.items[needed].spec;
                format!(
                    "it needs {:?} in {:?}, which no play gains first",
                    needed.name, needed.room
                )
            }
            None => format!("no play comes to {:?} holding {:?}", item.spec.room, item.spec.needs),
        };
        let found = format_args!("{:?}, which can never be taken", item.spec.name);
        FieldError::new(format!("items[{id}]"), found, format_args!("within reach: {cause}"))
    }

    /// The moves after which the game cannot be won.
    fn trap(&self, walk: &Walk) -> FieldError {
        let drawing = self.drawing;
        if walk.steps.is_empty() {
            let allowed = format_args!(
                "winnable: no one play gains every objective and then reaches {:?}",
                drawing.name(drawing.exit)
            );
            return FieldError::new("", "a mission that cannot be won", allowed);
        }
        let mut is_opened: Table<EdgeId, bool> = Table::filled(drawing.links.len(), false);
        let mut remedy = "";
        let mut moves = vec![format!("{:?}", drawing.name(drawing.start))];
        for step in &walk.steps {
            let Move::Cross(edge) = step.action else { continue };
            let id = self.links[edge];
            let spec = drawing.links[id].spec;
            let mut notes = Vec::new();
            if spec.one_way {
                notes.push("one way".to_owned());
                remedy = ": add a way back from there, or put a lock before it";
            }
            if spec.small_key && !std::mem::replace(&mut is_opened[id], true) {
                notes.push("spends a small key".to_owned());
                remedy = ": add a small key within reach from there, or unlock a door";
            }
            let name =
                |item: &dg_progress::ItemId| &drawing.items[self.items[item.index()]].spec.name;
            notes.extend(step.gained.iter().map(|item| format!("takes {:?}", name(item))));
            let notes =
                if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
            moves.push(format!("{:?}{notes}", drawing.name(step.at)));
        }
        if moves.len() > MOST_MOVES {
            moves.splice(1..moves.len() - MOST_MOVES + 1, ["...".to_owned()]);
        }
        let found = format_args!("lost after the moves {}", moves.join(" -> "));
        FieldError::new("", found, format_args!("winnable after any moves{remedy}"))
    }
}
