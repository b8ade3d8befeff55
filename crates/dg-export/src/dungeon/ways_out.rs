//! The ways out of a room in words: where each leads, what it takes, and where that lies.

use std::collections::{BTreeSet, VecDeque};

use dg_gen::{Door, ItemId, ItemKind, Link, LinkId, LinkKind, NodeId, Room};

use super::ShownFloor;
use super::puzzle::Shaft;
use crate::room_key::MOST_NAMED;
use crate::words::{capitalised, listed};

const COMPASS: [&str; 8] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

pub(super) struct WaysOut<'a> {
    floor: &'a ShownFloor<'a>,
    numbers: &'a [usize],
    /// The rooms that hold small keys, those of this floor first.
    small_keys: Vec<NodeId>,
}

impl<'a> WaysOut<'a> {
    pub(super) fn new(floor: &'a ShownFloor<'a>, numbers: &'a [usize]) -> WaysOut<'a> {
        let items = floor.dungeon.items().filter(|(_, item)| item.kind == ItemKind::SmallKey);
        let mut rooms: Vec<_> =
            items.filter_map(|(_, item)| floor.dungeon.room(item.node)).collect();
        rooms.sort_by_key(|room| (room.floor() != floor.index, numbers[room.id().index()]));
        let mut small_keys: Vec<_> = rooms.into_iter().map(|room| room.id().into()).collect();
        small_keys.dedup();
        WaysOut { floor, numbers, small_keys }
    }

    /// Its doors clockwise from north, and then its stairs, lifts and tunnels.
    pub(super) fn of(&self, room: Room<'a>) -> Vec<String> {
        let mut doors: Vec<_> = room.doors().collect();
        doors.sort_by(|a, b| {
            let along = |door: &Door| door.outward.perp_dot(door.at);
            heading(a).cmp(&heading(b)).then(along(a).total_cmp(&along(b)))
        });
        let doors = doors.iter().map(|door| self.door(room.id().into(), door));
        doors.chain(self.floor.shafts_in(room).map(|shaft| self.shaft(shaft))).collect()
    }

    fn door(&self, here: NodeId, door: &Door) -> String {
        let kind = match self.floor.dungeon.link(door.link) {
            Some(link) if link.doorway && self.floor.is_gap(door.link, here) => "opening",
            Some(link) if link.doorway => "door",
            _ => "corridor",
        };
        let mut reached = self.reached(here, door.link, true);
        let from_there = self.reached(here, door.link, false).into_iter();
        let from_there: Vec<_> =
            from_there.filter(|(room, _)| reached.iter().all(|other| other.0 != *room)).collect();
        reached.extend(from_there);
        let is_all = reached.len() <= MOST_NAMED;
        reached.truncate(MOST_NAMED);
        let mut groups: Vec<(Vec<String>, Vec<NodeId>)> = Vec::new();
        for (room, terms) in reached {
            match groups.iter_mut().find(|group| group.0 == terms) {
                Some(group) => group.1.push(room),
                None => groups.push((terms, vec![room])),
            }
        }
        let group = |(terms, mut rooms): (Vec<String>, Vec<NodeId>)| {
            rooms.sort_by_key(|room| self.numbers[room.index()]);
            let rooms: Vec<_> = rooms.into_iter().map(|room| self.place(room)).collect();
            format!("to {}{}", listed(&rooms), bracketed(&terms))
        };
        let mut goals: Vec<_> = groups.into_iter().map(group).collect();
        if !is_all {
            goals.push("and on to others".into());
        } else if goals.is_empty() {
            goals.push("to no other room".into());
        }
        format!("{}: {kind} {}", capitalised(COMPASS[heading(door)]), goals.join("; "))
    }

    /// The rooms to which a corridor leads through junctions, each with the terms of the freest way
    /// there. Unless it `leads_out`, they are those from which it leads here. The list ends once it
    /// is too long to name.
    fn reached(&self, here: NodeId, first: LinkId, leads_out: bool) -> Vec<(NodeId, Vec<String>)> {
        let dungeon = self.floor.dungeon;
        let (mut rooms, mut seen) = (Vec::new(), BTreeSet::from([here]));
        let mut open = VecDeque::from([(here, first, Vec::new())]);
        // Ways with further terms wait until all freer ones have been followed.
        let mut later = VecDeque::new();
        while let Some((from, id, mut terms)) = open.pop_front().or_else(|| later.pop_front()) {
            let Some(link) = dungeon.link(id) else { continue };
            let node = if link.from == from { link.to } else { link.from };
            if link.one_way && (link.from == from) != leads_out || !seen.insert(node) {
                continue;
            }
            for term in self.terms(here, from, id, link) {
                if !terms.contains(&term) {
                    terms.push(term);
                }
            }
            if dungeon.room(node).is_some() {
                rooms.push((node, terms));
                if rooms.len() > MOST_NAMED {
                    break;
                }
                continue;
            }
            for step in dungeon.graph().steps(node.into()) {
                let is_free = |link: &Link| !(link.is_locked() || link.secret || link.one_way);
                let is_free = dungeon.link(step.edge.into()).is_some_and(is_free);
                let queue = if is_free { &mut open } else { &mut later };
                queue.push_back((node, step.edge.into(), terms.clone()));
            }
        }
        rooms
    }

    fn shaft(&self, shaft: Shaft) -> String {
        let kind = match shaft.link.kind {
            LinkKind::Stairs if shaft.other_floor < self.floor.index => "Stairs up",
            LinkKind::Stairs => "Stairs down",
            LinkKind::Lift => "Lift",
            _ => "Tunnel",
        };
        let terms = self.terms(shaft.here.into(), shaft.here.into(), shaft.id, shaft.link);
        format!("{kind} to {}{}", self.place(shaft.there), bracketed(&terms))
    }

    /// What it takes to pass a link from its end `from`, as told in the room `here`.
    fn terms(&self, here: NodeId, from: NodeId, id: LinkId, link: &Link) -> Vec<String> {
        let mut terms = Vec::new();
        if link.secret {
            terms.push("secret".into());
        }
        if link.one_way {
            terms.push(if link.from == from { "one-way, out" } else { "one-way, in only" }.into());
        }
        let is_bolt = self.floor.lever_end(id).is_some();
        for &item in &link.requires {
            terms.push(match link.kind {
                _ if !(is_bolt && self.floor.badges.get(item).is_plain_lever()) => {
                    format!("needs {}", self.item(here, item))
                }
                LinkKind::Lift => format!("called by the lever {}", self.whereabouts(here, item)),
                _ => format!("bolted, with the lever {}", self.whereabouts(here, item)),
            });
        }
        if link.small_key {
            let rooms = self.small_keys.iter().take(MOST_NAMED / 2);
            let mut rooms: Vec<_> =
                rooms.map(|room| self.numbers[room.index()].to_string()).collect();
            rooms.extend((self.small_keys.len() > rooms.len()).then(|| "others".into()));
            terms.push(match rooms.is_empty() {
                true => "takes a small key".into(),
                false => format!("takes a small key, found in {}", listed(&rooms)),
            });
        }
        terms
    }

    /// Its name, and where it lies.
    pub(super) fn item(&self, here: NodeId, item: ItemId) -> String {
        let name = self.floor.badges.name(self.floor.dungeon, item);
        format!("{name}, {}", self.whereabouts(here, item))
    }

    fn whereabouts(&self, here: NodeId, item: ItemId) -> String {
        match self.floor.dungeon.item(item).map(|item| NodeId::from(item.node)) {
            Some(room) if room != here => format!("in {}", self.place(room)),
            _ => "here".into(),
        }
    }

    /// A room's number, with its floor if that is another.
    fn place(&self, room: NodeId) -> String {
        let number = self.numbers[room.index()];
        match self.floor.dungeon.node(room).filter(|node| node.floor != self.floor.index) {
            Some(node) => format!("{number} on floor {}", node.floor),
            None => number.to_string(),
        }
    }
}

/// Its position in [`COMPASS`].
fn heading(door: &Door) -> usize {
    let eighths = libm::atan2(door.outward.x, -door.outward.y) / std::f64::consts::FRAC_PI_4;
    eighths.round().rem_euclid(8.0) as usize
}

fn bracketed(terms: &[String]) -> String {
    if terms.is_empty() { String::new() } else { format!(" ({})", terms.join("; ")) }
}
