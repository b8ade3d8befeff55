//! A walkthrough in words, with the room numbers and letters of the `ink` picture.

use std::collections::BTreeSet;

use dg_gen::{Dungeon, ItemId, ItemKind, Link, LinkKind, NodeId, Role, Step, Walkthrough};

use super::badges::Badges;
use super::room_numbers;
use crate::words::{counted, printable};

/// Of a longer run of rooms, only the ends are named.
const MOST_PASSED: usize = 6;

/// Numbered steps that win the dungeon. One ends wherever something is gained or opened, or another
/// floor is reached; the rooms between are only listed. Another dungeon's `walk` gives nonsense.
pub fn of_dungeon(dungeon: &Dungeon, walk: &Walkthrough) -> String {
    let start = dungeon.floors()[0].start.into();
    let mut teller = Teller {
        dungeon,
        numbers: room_numbers(dungeon),
        badges: Badges::of(dungeon),
        passed: Vec::new(),
        lines: Vec::new(),
    };
    teller.lines.push(format!(
        "Start in {}{}.",
        teller.place(start),
        teller.gains(walk.gained_at_start())
    ));
    let (mut here, mut used) = (start, BTreeSet::new());
    for step in walk.steps() {
        let Some(link) = dungeon.link(step.link) else { continue };
        teller.tell(here, step, link, used.insert(step.link) && link.is_locked());
        here = step.to;
    }
    teller.walk_on("");

    let width = teller.lines.len().to_string().len();
    let lines =
        teller.lines.iter().zip(1..).map(|(line, number)| format!("{number:>width$}. {line}\n"));
    let hops = walk.steps().iter().filter(|step| dungeon.room(step.to).is_some()).count();
    lines.chain([format!("Won after {}.\n", counted(hops, "hop"))]).collect()
}

struct Teller<'a> {
    dungeon: &'a Dungeon,
    numbers: Vec<usize>,
    badges: Badges,
    /// The nodes reached since the last line.
    passed: Vec<NodeId>,
    lines: Vec<String>,
}

impl Teller<'_> {
    fn tell(&mut self, from: NodeId, step: &Step, link: &Link, unlocks: bool) {
        let way = match link.kind {
            LinkKind::Corridor if link.one_way => Some("the one-way corridor"),
            LinkKind::Stairs => Some("the stairs"),
            LinkKind::Lift => Some("the lift"),
            _ => None,
        };
        if !unlocks && way.is_none() {
            self.passed.push(step.to);
            if !step.gained.is_empty() {
                self.walk_on(&self.gains(&step.gained));
            }
            return;
        }
        self.walk_on("");
        let floor = |node| self.dungeon.node(node).map_or(0, |node| node.floor);
        let mut goal = self.place(step.to);
        if floor(from) != floor(step.to) {
            goal += &format!(" on floor {}", floor(step.to));
        }
        let action = match way {
            Some(way) if unlocks => {
                format!("With {}, open and take {way} to {goal}", self.openers(link))
            }
            Some(way) => format!("Take {way} to {goal}"),
            None => format!("With {}, open the lock and enter {goal}", self.openers(link)),
        };
        self.lines.push(format!("{action}{}.", self.gains(&step.gained)));
    }

    /// Ends the run of rooms so far, if there is one, with a line.
    fn walk_on(&mut self, then: &str) {
        let mut passed = std::mem::take(&mut self.passed);
        let Some(goal) = passed.pop() else { return };
        let rooms = passed.iter().filter(|&&node| self.dungeon.room(node).is_some());
        let rooms: Vec<_> = rooms.map(|node| self.numbers[node.index()].to_string()).collect();
        let through = match &rooms[..] {
            [] => String::new(),
            [first, second, between @ .., last] if rooms.len() > MOST_PASSED => {
                format!(" through {first}, {second}, {} more and {last}", between.len())
            }
            _ => format!(" through {}", listed(&rooms)),
        };
        self.lines.push(format!("Go{through} to {}{then}.", self.place(goal)));
    }

    fn place(&self, node: NodeId) -> String {
        let Some(room) = self.dungeon.room(node) else {
            return format!("the junction (node {node})");
        };
        let number = self.numbers[node.index()];
        match room.role() {
            role @ (Role::Exit | Role::Boss) => format!("room {number} (node {node}, the {role})"),
            _ => format!("room {number} (node {node})"),
        }
    }

    fn gains(&self, items: &[ItemId]) -> String {
        let deed = |&id: &ItemId| match self.badges.get(id).kind {
            ItemKind::Switch => format!("throw {}", self.name(id)),
            ItemKind::Objective => format!("complete {}", self.name(id)),
            _ => format!("pick up {}", self.name(id)),
        };
        let deeds: Vec<_> = items.iter().map(deed).collect();
        if deeds.is_empty() { String::new() } else { format!(": {}", listed(&deeds)) }
    }

    fn openers(&self, link: &Link) -> String {
        let required = link.requires.iter().map(|&item| self.name(item));
        listed(&required.chain(link.small_key.then(|| "a small key".into())).collect::<Vec<_>>())
    }

    fn name(&self, id: ItemId) -> String {
        let name = self.dungeon.item(id).map(|item| printable(&item.name)).unwrap_or_default();
        match self.badges.get(id) {
            badge if matches!(badge.kind, ItemKind::Key | ItemKind::Switch) => {
                format!("{name} [{}]", badge.label)
            }
            _ => name,
        }
    }
}

fn listed(parts: &[String]) -> String {
    match parts {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => parts.concat(),
    }
}
