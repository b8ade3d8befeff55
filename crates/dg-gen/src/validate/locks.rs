//! P5: items, locks, ways back and secrets are as many as the spec asks, and each is in its place.

use std::collections::{BTreeMap, BTreeSet};

use dg_geom::{Piece, TOLERANCE};

use super::{Fault, Report, Survey, small_keys};
use crate::spec::DrawnLink;
use crate::{Dungeon, ItemKind, Link, LinkId, NodeId};

pub(super) fn check(dungeon: &Dungeon, report: &mut Report) {
    counts(dungeon, report);
    items(dungeon, report);
    names(dungeon, report);
    small_keys::check(dungeon, report);
    for (id, link) in dungeon.links() {
        levers(dungeon, id, link, report);
        let is_drawn = || {
            let floor = dungeon.nodes[link.from.index()].floor;
            dungeon.floor_specs().get(floor).is_some_and(|spec| spec.graph.is_some())
        };
        let has_no_room = || [link.from, link.to].iter().all(|&end| dungeon.room(end).is_none());
        if link.secret && !is_drawn() && has_no_room() {
            report.add_at_link(dungeon, link, Fault::SecretWithoutRoom { link: id });
        }
        if link.one_way && !is_drawn() && !link.requires.is_empty() {
            report.add_at_link(dungeon, link, Fault::ShortcutCrossesGate { link: id });
        }
        if link.requires.len() > 1 {
            let mut required = BTreeSet::new();
            if let Some(&item) = link.requires.iter().find(|&&item| !required.insert(item)) {
                report.add_at_link(dungeon, link, Fault::RequiredTwice { link: id, item });
            }
        }
        lock_place(dungeon, id, link, report);
    }
}

/// The links of all drawn graphs, less those to a room that chance has left out.
pub(super) fn drawn_links(dungeon: &Dungeon) -> impl Iterator<Item = &DrawnLink> {
    let names: BTreeSet<_> =
        dungeon.nodes.iter().filter_map(|node| Some((node.floor, node.name.as_ref()?))).collect();
    let graphs = dungeon
        .floor_specs()
        .iter()
        .enumerate()
        .filter_map(|(floor, spec)| Some((floor, spec.graph.as_ref()?)));
    let links = graphs.flat_map(|(floor, graph)| graph.links.iter().map(move |link| (floor, link)));
    links
        .filter(move |&(floor, link)| {
            [&link.from, &link.to].iter().all(|&end| names.contains(&(floor, end)))
        })
        .map(|(_, link)| link)
}

/// The part that is judged floor by floor. A drawn one-way link may lead anywhere.
pub(super) fn shortcuts(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    if floor.spec.graph.is_some() {
        return;
    }
    let mut one_way = floor.graph.edges().filter(|&edge| floor.link(edge).one_way).peekable();
    let Some(start) = one_way.peek().and(floor.vertex(floor.record.start)) else { return };
    let hops = floor.hops_from(start);
    for edge in one_way {
        let [from, to] = floor.ends(edge);
        if hops.distance(to) > hops.distance(from) {
            let fault = Fault::ShortcutLeadsAway { link: floor.link_id(edge) };
            report.add(floor.link(edge).path[0], fault);
        }
    }
    for &id in &floor.record.main_path {
        let link = &floor.dungeon.links[id.index()];
        if link.one_way {
            report.add(link.path[0], Fault::ShortcutOnMainPath { link: id });
        }
    }
}

fn counts(dungeon: &Dungeon, report: &mut Report) {
    let spec = dungeon.progression();
    let items = |kind| dungeon.items.iter().filter(|item| item.kind == kind).count();
    let links =
        |is_one: fn(&Link) -> bool| dungeon.links.iter().filter(|link| is_one(link)).count();
    let is_bolt =
        |&(id, link): &(LinkId, &Link)| !link.kind.is_shaft() && dungeon.lever_end(id).is_some();
    // Most graphs have neither, and then their names need no look.
    let drawn = |is_one: fn(&DrawnLink) -> bool| {
        let mut graphs = dungeon.floor_specs().iter().filter_map(|spec| spec.graph.as_ref());
        let has_any = graphs.any(|graph| graph.links.iter().any(is_one));
        if has_any { drawn_links(dungeon).filter(|link| is_one(link)).count() as u32 } else { 0 }
    };
    let [one_way, secret] = [drawn(|link| link.one_way), drawn(|link| link.secret)];
    let shortcuts = if one_way == 0 { "shortcuts" } else { "shortcuts plus the drawn ones" };
    let secrets = if secret == 0 { "secrets" } else { "secrets plus the drawn ones" };
    let small = if spec.small_keys == 0 { "vaults" } else { "vaults plus progression.small_keys" };
    for (things, found, field, wanted) in [
        ("keys", items(ItemKind::Key), "keys", spec.keys),
        ("switches", items(ItemKind::Switch), "switches", spec.switches),
        ("objectives", items(ItemKind::Objective), "objectives", spec.objectives),
        ("small keys", items(ItemKind::SmallKey), small, spec.vaults + spec.small_keys),
        ("small-key doors", links(|link| link.small_key), small, spec.vaults + spec.small_keys),
        ("one-way links", links(|link| link.one_way), shortcuts, spec.shortcuts + one_way),
        ("bolts", dungeon.links().filter(is_bolt).count(), "bolts", spec.bolts),
        ("secret links", links(|link| link.secret), secrets, spec.secrets + secret),
    ] {
        if found != wanted as usize {
            let fault = Fault::ProgressionCount { things, found, field, wanted };
            report.add_at_node(dungeon, dungeon.floors[0].start, fault);
        }
    }
}

fn items(dungeon: &Dungeon, report: &mut Report) {
    for (id, item) in dungeon.items() {
        let (room, kind) = (item.node, item.kind);
        let mut add = |fault| report.add_at_node(dungeon, room, fault);
        if matches!(kind, ItemKind::Key | ItemKind::Switch) && room == dungeon.floors[0].start {
            add(Fault::ItemInStart { item: id, kind });
        }
        if kind != ItemKind::SmallKey && small_keys::is_vault(dungeon, room.into()) {
            add(Fault::ItemInVault { item: id, room });
        }
        let depth = item.at.zip(dungeon.room(room)).map(|(at, room)| room.outline().depth(at));
        if let Some(depth) = depth.filter(|&depth| depth <= 0.0) {
            add(Fault::ItemOutsideRoom { item: id, room, distance: depth.abs() });
        }
    }
}

/// Small keys are all alike, and may share a name with each other. A drawn item opens only
/// doors of its own floor, so its name may come again on another.
fn names(dungeon: &Dungeon, report: &mut Report) {
    let mut first_of_a_name = BTreeMap::new();
    for (id, item) in dungeon.items() {
        let room = &dungeon.nodes[item.node.index()];
        let scope = (report.has_drawn_items() && room.name.is_some()).then_some(room.floor);
        let (other, kind) = *first_of_a_name.entry((scope, &item.name)).or_insert((id, item.kind));
        let are_alike = kind == ItemKind::SmallKey && item.kind == ItemKind::SmallKey;
        if other != id && !are_alike {
            report.add_at_node(dungeon, item.node, Fault::SameName { item: id, other });
        }
    }
}

/// A link has one lever, which lies at one of its ends: for a lift, on the later floor.
fn levers(dungeon: &Dungeon, id: LinkId, link: &Link, report: &mut Report) {
    let floor_of = |node: NodeId| dungeon.nodes[node.index()].floor;
    let last_floor = floor_of(link.from).max(floor_of(link.to));
    for &item in &link.requires {
        let lever = &dungeon.items[item.index()];
        let is_in_place = || {
            dungeon.lever_end(id) == Some(lever.node) && floor_of(lever.node.into()) == last_floor
        };
        if lever.kind == ItemKind::Lever && !is_in_place() {
            report.add_at_link(dungeon, link, Fault::LeverAstray { item, link: id });
        }
    }
}

fn lock_place(dungeon: &Dungeon, id: LinkId, link: &Link, report: &mut Report) {
    let Some(at) = link.lock_at else { return };
    if !link.is_locked() {
        return report.add_at_link(dungeon, link, Fault::LockAtWithoutLock { link: id });
    }
    let segments = link.path.windows(2).map(|ends| Piece::between(ends[0], ends[1], 0.0));
    let distance =
        segments.map(|line| line.gap_to_point(at)).fold(link.path[0].distance(at), f64::min);
    if distance > TOLERANCE {
        report.add_at_link(dungeon, link, Fault::LockOffLink { link: id, distance });
    }
}
