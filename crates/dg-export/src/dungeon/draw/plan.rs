//! The `plan` theme: the graph over the geometry. Nodes carry their ids in the file.

use std::collections::BTreeSet;

use dg_gen::{LinkId, NodeId, Role, Room};
use dg_geom::DVec2;

use super::free_space::FreeSpace;
use super::furniture::{self, Furniture};
use super::style::Style;
use super::view::{Detail, View};
use super::{locks, secret_doors, zones};
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::plan::{self, FLOOR, INK, MAIN_PATH, WALL, WHITE};

const BRIDGE: Pen = Pen::round(INK, 3.5);
const ON_A_LOOP: Pen = Pen::round(Color(0x1877d2), 7.0);
const NODE: f64 = 23.0;
const WORDS: f64 = 22.0;

pub(super) const STYLE: Style = Style {
    stationery: plan::STATIONERY,
    layers: &[
        (Detail::Plain, geometry),
        (Detail::Plain, furniture::props),
        (Detail::Plain, main_path),
        (Detail::Plain, edges),
        (Detail::Plain, locks::arrows),
        (Detail::Plain, locks::locks),
        (Detail::Plain, |view| secret_doors::letters(view, 0.8 * NODE)),
        (Detail::Plain, nodes),
        (Detail::Plain, contents),
    ],
    legend,
};

fn tint(role: Role) -> Option<Color> {
    Some(Color(match role {
        Role::Start => plan::START.0,
        Role::Exit => plan::EXIT.0,
        Role::Boss => plan::BOSS.0,
        Role::Rest => 0xcdeeea,
        Role::Ambush => 0xfad7bd,
        Role::Trap => 0xdfcdf2,
        Role::Prize => 0xf7eeb4,
        _ => return None,
    }))
}

fn geometry(view: &View) -> Vec<Mark> {
    let tinted = Role::ALL.iter().filter_map(|&role| {
        let rooms = view.floor.rooms.iter().filter(|room| room.role() == role);
        let color = tint(role)?;
        // In a zone a role tints only a disc round the node, and leaves the floor to the zone.
        let (zoned, others): (Vec<Room>, Vec<Room>) = rooms.partition(|room| room.zone().is_some());
        let whole =
            others.into_iter().fold(Path::new(), |path, room| view.trace_room(path, room, 0.1));
        let discs = zoned.into_iter().map(move |room| {
            let radius = view.space_in(room).clamp(0.0, 2.0 * NODE);
            Path::new().circle(view.at(room.center()), radius).paint(color, WALL)
        });
        Some(std::iter::once(whole.fill(color)).chain(discs))
    });
    let floor = std::iter::once(view.floor_path().fill(FLOOR));
    // Rooms that share walls would run into each other.
    let outlined = view.floor.rooms.iter().filter(|_| view.floor.square.is_some());
    let outlines = outlined.fold(Path::new(), |path, &room| view.trace_room(path, room, 0.1));
    let walls = [outlines.stroke(Pen { width: 1.0, ..WALL }), view.floor_path().stroke(WALL)];
    floor.chain(zones::washes(view, FLOOR)).chain(tinted.flatten()).chain(walls).collect()
}

fn main_path(view: &View) -> Vec<Mark> {
    let edges = view.floor.main_path().map(|link| view.edge(link));
    vec![edges.fold(Path::new(), Path::line).stroke(MAIN_PATH)]
}

fn edges(view: &View) -> Vec<Mark> {
    let cuts = dg_gen::graph::cuts(view.floor.dungeon.graph());
    let bridges: BTreeSet<_> = cuts.bridges.into_iter().map(LinkId::from).collect();
    let draw = |(is_bridge, pen)| {
        let links = view.floor.corridors.iter().filter(|(id, _)| bridges.contains(id) == is_bridge);
        links.map(|(_, link)| view.edge(link)).fold(Path::new(), Path::line).stroke(pen)
    };
    let mut marks = Vec::from([(true, BRIDGE), (false, ON_A_LOOP)].map(draw));
    marks.extend(view.floor.tunnels().map(|(id, link)| {
        dashed(&view.edge(link)).stroke(if bridges.contains(&id) { BRIDGE } else { ON_A_LOOP })
    }));
    marks
}

fn dashed(line: &[DVec2]) -> Path {
    const PERIOD: f64 = 26.0;
    const MOST_DASHES: f64 = 500.0;
    let dashes = line.windows(2).flat_map(|ends| {
        let count = (ends[0].distance(ends[1]) / PERIOD).ceil().min(MOST_DASHES);
        let dash = move |dash: u32| {
            [0.25, 0.7].map(|part| ends[0].lerp(ends[1], (f64::from(dash) + part) / count))
        };
        (0..count as u32).map(dash)
    });
    dashes.fold(Path::new(), Path::line)
}

fn nodes(view: &View) -> Vec<Mark> {
    let floor = &view.floor;
    let on_floor = floor.dungeon.nodes().filter(|(_, node)| node.floor == floor.index);
    let mut marks = Vec::new();
    for (id, node) in on_floor {
        let (at, room) = (view.at(node.center), floor.dungeon.room(id));
        marks.extend(self::node(&id.to_string(), at, room.is_some()));
        let width = room.map_or(0.0, |room| 2.0 * view.space_in(room)).max(140.0);
        let tags = room.map(|room| room.tags().join(", ")).unwrap_or_default();
        let lines = [floor.name(id).unwrap_or_default(), &tags].into_iter();
        for (words, line) in lines.filter(|words| !words.is_empty()).zip(0..) {
            marks.extend(plate(words, at + DVec2::Y * below_node(line), width));
        }
    }
    marks
}

fn contents(view: &View) -> Vec<Mark> {
    let name = |node: NodeId| format!("node {node}");
    let furniture = Furniture::new(view, &name);
    let arrange = |&room: &Room| {
        let (mut space, center) = (FreeSpace::new(view, room), view.at(room.center()));
        space.reserve(center, NODE + 4.0);
        if view.floor.name(room.id().into()).is_some() {
            for x in [-WORDS, WORDS] {
                space.reserve(center + DVec2::new(x, below_node(0)), WORDS);
            }
        }
        // Along the edges that run from its doors to its middle.
        for door in room.doors() {
            for step in 0..4 {
                space.reserve(view.at(door.at).lerp(center, f64::from(step) / 4.0), 8.0);
            }
        }
        furniture.arrange(room, &mut space)
    };
    view.floor.rooms.iter().flat_map(arrange).collect()
}

fn node(id: &str, at: DVec2, is_room: bool) -> [Mark; 2] {
    let (radius, fill, ink) = if is_room { (NODE, WHITE, INK) } else { (0.7 * NODE, INK, WHITE) };
    let size = (1.15 * radius).min(1.6 * radius / font::width(id, 1.0));
    let disc = Path::new().circle(at, radius).paint(fill, Pen::sharp(INK, 3.0));
    [disc, Mark::centered_text(id, at, size, ink)]
}

/// From a node's middle to that of a line of words.
fn below_node(line: u32) -> f64 {
    NODE + WORDS * (1.0 + 1.3 * f64::from(line))
}

/// A name or tags, on a plate since edges may run beneath.
fn plate(words: &str, at: DVec2, width: f64) -> [Mark; 2] {
    let text = font::shortened(words, WORDS, width);
    let half = DVec2::new(font::width(&text, WORDS) / 2.0 + 6.0, 0.65 * WORDS);
    [Path::new().rect(at - half, at + half).fill(WHITE), Mark::centered_text(&text, at, WORDS, INK)]
}

fn legend(views: &[View]) -> Vec<Key> {
    let line = |pen| vec![Path::new().line([[-18.0, 0.0], [18.0, 0.0]]).stroke(pen)];
    let mut keys = vec![
        Key::new(line(MAIN_PATH), "main path"),
        Key::new(line(BRIDGE), "bridge"),
        Key::new(line(ON_A_LOOP), "on a loop"),
        Key::new(node("id", DVec2::ZERO, true).into(), "room"),
        Key::new(node("id", DVec2::ZERO, false).into(), "junction"),
    ];
    let rooms = || views.iter().flat_map(|view| &view.floor.rooms);
    let present = Role::ALL.iter().filter(|&&role| rooms().any(|room| room.role() == role));
    keys.extend(present.filter_map(|&role| {
        let swatch = Path::new().rect([-20.0, -20.0], [20.0, 20.0]).paint(tint(role)?, WALL);
        Some(Key::new(vec![swatch], role.name()))
    }));
    keys.extend(zones::legend(views, |shades| shades.floor));
    keys.extend(furniture::legend(views, str::to_lowercase));
    keys
}
