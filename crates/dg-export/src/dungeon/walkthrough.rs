//! A walkthrough in words, with the room numbers and letters of the `ink` picture, and the names
//! of a drawn graph.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::{Dungeon, ItemId, ItemKind, Link, LinkKind, NodeId, Role, Step, Walkthrough};

use super::badges::Badges;
use super::room_numbers;
use crate::words::{capitalised, counted, listed, printable};

/// Of a longer run of rooms, only the ends are named.
const MOST_PASSED: usize = 6;
/// If a lever opens more links, they are only counted.
const MOST_OPENED: usize = 3;

/// Numbered steps that win the dungeon. One ends wherever something is gained or opened, or another
/// floor is reached; the rooms between are only listed. Another dungeon's `walk` gives nonsense.
pub fn of_dungeon(dungeon: &Dungeon, walk: &Walkthrough) -> String {
    let start = dungeon.floors()[0].start.into();
    let mut opened_by = BTreeMap::<_, Vec<_>>::new();
    for (_, link) in dungeon.links() {
        link.requires.iter().for_each(|&item| opened_by.entry(item).or_default().push(link));
    }
    let mut teller = Teller {
        dungeon,
        numbers: room_numbers(dungeon),
        badges: Badges::of(dungeon),
        opened_by,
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
        teller.tell(here, step, link, used.insert(step.link));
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
    opened_by: BTreeMap<ItemId, Vec<&'a Link>>,
    /// The nodes reached since the last line.
    passed: Vec<NodeId>,
    lines: Vec<String>,
}

impl Teller<'_> {
    fn tell(&mut self, from: NodeId, step: &Step, link: &Link, is_first_use: bool) {
        let way = match link.kind {
            LinkKind::Corridor if link.one_way && link.doorway => Some("one-way door"),
            LinkKind::Tunnel if link.one_way => Some("one-way tunnel"),
            LinkKind::Tunnel => Some("tunnel"),
            LinkKind::Corridor if link.one_way => Some("one-way corridor"),
            LinkKind::Stairs => Some("stairs"),
            LinkKind::Lift => Some("lift"),
            _ => None,
        };
        let is_news = is_first_use && (link.is_locked() || link.secret);
        if !is_news && way.is_none() {
            self.passed.push(step.to);
            if !step.gained.is_empty() {
                self.walk_on(&self.gains(&step.gained));
            }
            return;
        }
        self.walk_on("");
        let goal = self.place_from(from, step.to);
        let action = match way {
            _ if is_news => self.first_passage(link, way, &goal),
            way => format!("take the {} to {goal}", way.unwrap_or_default()),
        };
        self.lines.push(format!("{}{}.", capitalised(&action), self.gains(&step.gained)));
    }

    /// What it takes to pass a link that is locked or secret. Its levers have done their work.
    fn first_passage(&self, link: &Link, way: Option<&str>, goal: &str) -> String {
        let (levers, keys): (Vec<ItemId>, Vec<ItemId>) =
            link.requires.iter().partition(|&&item| self.badges.get(item).kind == ItemKind::Lever);
        let mut deeds = Vec::new();
        if link.secret {
            deeds.push("find the secret door".into());
        }
        if !keys.is_empty() {
            deeds.push("open the lock".into());
        }
        if link.small_key {
            deeds.push("spend a small key".into());
        }
        let is_bolt = levers.iter().any(|&lever| self.stands_beside(lever, link));
        deeds.push(match way {
            Some(way) => format!("take the {way} to {goal}"),
            None if is_bolt => format!("go through the unbolted door to {goal}"),
            None if !levers.is_empty() => format!("go through the opened gate to {goal}"),
            None => format!("enter {goal}"),
        });
        let names: Vec<_> = keys.into_iter().map(|key| self.name(key)).collect();
        if names.is_empty() {
            listed(&deeds)
        } else {
            format!("with {}, {}", listed(&names), listed(&deeds))
        }
    }

    /// Ends the run of rooms so far, if there is one, with a line.
    fn walk_on(&mut self, then: &str) {
        let mut passed = std::mem::take(&mut self.passed);
        let Some(goal) = passed.pop() else { return };
        let rooms = passed.iter().filter(|&&node| self.dungeon.room(node).is_some());
        let brief = |&node: &NodeId| {
            self.quoted_name(node).unwrap_or_else(|| self.numbers[node.index()].to_string())
        };
        let rooms: Vec<_> = rooms.map(brief).collect();
        let through = match &rooms[..] {
            [] => String::new(),
            [first, second, .., last] if rooms.len() > MOST_PASSED => {
                format!(" through {} rooms ({first}, {second}, ..., {last})", rooms.len())
            }
            _ => format!(" through {}", listed(&rooms)),
        };
        self.lines.push(format!("Go{through} to {}{then}.", self.place(goal)));
    }

    fn quoted_name(&self, node: NodeId) -> Option<String> {
        Some(format!("\"{}\"", printable(self.dungeon.node(node)?.name.as_ref()?)))
    }

    fn place(&self, node: NodeId) -> String {
        let name = self.quoted_name(node);
        let Some(room) = self.dungeon.room(node) else {
            return format!("{} (node {node})", name.as_deref().unwrap_or("the junction"));
        };
        let number = self.numbers[node.index()];
        let role = match room.role() {
            role @ (Role::Exit | Role::Boss) => format!(", the {role}"),
            _ => String::new(),
        };
        match name {
            Some(name) => format!("{name} (room {number}, node {node}{role})"),
            None => format!("room {number} (node {node}{role})"),
        }
    }

    /// With its floor, if that is another.
    fn place_from(&self, here: NodeId, node: NodeId) -> String {
        let floor = |node| self.dungeon.node(node).map_or(0, |node| node.floor);
        if floor(here) == floor(node) {
            self.place(node)
        } else {
            format!("{} on floor {}", self.place(node), floor(node))
        }
    }

    fn gains(&self, items: &[ItemId]) -> String {
        let deed = |&id: &ItemId| match self.badges.get(id).kind {
            ItemKind::Switch => format!("throw {}", self.name(id)),
            ItemKind::Lever => format!("pull {}{}", self.name(id), self.work_of(id)),
            ItemKind::Objective => format!("complete {}", self.name(id)),
            _ => format!("pick up {}", self.name(id)),
        };
        let deeds: Vec<_> = items.iter().map(deed).collect();
        if deeds.is_empty() { String::new() } else { format!(": {}", listed(&deeds)) }
    }

    fn stands_beside(&self, lever: ItemId, link: &Link) -> bool {
        self.dungeon
            .item(lever)
            .is_some_and(|item| [link.from, link.to].contains(&item.node.into()))
    }

    /// Why a lever is pulled, after a space. Empty if it opens nothing.
    fn work_of(&self, lever: ItemId) -> String {
        let Some((item, links)) = self.dungeon.item(lever).zip(self.opened_by.get(&lever)) else {
            return String::new();
        };
        if links.len() > MOST_OPENED {
            return format!(" to open {}", counted(links.len(), "way"));
        }
        let here = NodeId::from(item.node);
        let work = |link: &&Link| {
            let verb = match link.kind {
                LinkKind::Lift => "call the lift that runs",
                LinkKind::Stairs => "open the stairs",
                LinkKind::Tunnel => "open the tunnel",
                _ if self.stands_beside(lever, link) => "draw back the bolt on the way",
                _ => "open the gate",
            };
            let [from, to] = [link.from, link.to].map(|end| self.place_from(here, end));
            match (link.from == here, link.to == here) {
                (true, _) => format!("{verb} to {to}"),
                (_, true) => format!("{verb} to {from}"),
                _ => format!("{verb} between {from} and {to}"),
            }
        };
        format!(" to {}", listed(&links.iter().map(work).collect::<Vec<_>>()))
    }

    fn name(&self, id: ItemId) -> String {
        self.badges.name(self.dungeon, id)
    }
}
