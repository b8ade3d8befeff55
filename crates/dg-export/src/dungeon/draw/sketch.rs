//! The lightest drawing of a floor, for thumbnails and for floors too large for more.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::{ItemKind, LinkKind, NodeId, Role};
use dg_geom::DVec2;

use super::tokens::SECRET;
use super::view::View;
use super::zones;
use crate::dungeon::badges::Badge;
use crate::dungeon::puzzle::Station;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::Panel;
use crate::picture::path::Path;

const MAIN_PATH: Color = Color(0xf2a93b);
const RIM: Color = Color(0xffffff);
/// A room needs about this many square units to be told from its neighbours.
const LEAST_AREA_A_ROOM: f64 = 200.0;
/// Readers of XML limit the length of an attribute, and short paths also fill faster.
const SHAPES_A_PATH: usize = 2000;

pub(super) fn panel(view: &View, color: Color) -> Panel {
    let floor = &view.floor;
    let area_a_room = view.size.element_product() / floor.rooms.len().max(1) as f64;
    let is_crowded = area_a_room < LEAST_AREA_A_ROOM && floor.rooms.len() > 100;
    let mut marks = if is_crowded {
        vec![silhouette(view, area_a_room).fill(color)]
    } else {
        rooms_and_corridors(view, color)
    };
    let dot = (view.size.max_element() / 120.0).max(6.5);
    marks.push(main_path(view, dot / 3.0).stroke(Pen::round(MAIN_PATH, dot / 3.0)));
    if !is_crowded {
        marks.extend(puzzle(view, dot));
    }
    marks.extend(floor.landmarks().map(|(role, room)| landmark(role, view.at(room.center()), dot)));
    Panel { size: view.size, marks }
}

pub(super) fn legend(views: &[View]) -> Vec<Key> {
    let key = |role: Role| Key::new(vec![landmark(role, DVec2::ZERO, 16.0)], role.name());
    let line = Path::new().line([[-22.0, 0.0], [22.0, 0.0]]).stroke(Pen::round(MAIN_PATH, 7.0));
    let shown: BTreeSet<_> =
        views.iter().flat_map(|view| view.floor.landmarks()).map(|(role, _)| role).collect();
    let mut keys: Vec<_> = shown.into_iter().map(key).collect();
    if views.iter().any(|view| view.floor.main_path().next().is_some()) {
        keys.push(Key::new(vec![line], "main path"));
    }
    let color = Badge::blank(ItemKind::Objective).color;
    if views.iter().any(|view| view.floor.locks().next().is_some()) {
        keys.push(Key::new(vec![bar(DVec2::ZERO, DVec2::X, 20.0, color)], "lock"));
    }
    if views.iter().any(|view| view.floor.items().next().is_some()) {
        keys.push(Key::new(vec![diamond(DVec2::ZERO, 20.0, color)], "item"));
    }
    if views.iter().any(|view| view.floor.secret_mouths().next().is_some()) {
        keys.push(Key::new(vec![secret(DVec2::ZERO, 24.0)], "secret door"));
    }
    keys.extend(zones::legend(views, |shades| shades.dark));
    keys
}

/// A bar for each lock, a diamond in the same colour for each item, a square for each lift or
/// end of a tunnel, and a dot for each secret door. Levers, which are optional and may be many, are
/// small.
fn puzzle(view: &View, size: f64) -> Vec<Mark> {
    let floor = &view.floor;
    let locks = floor.locks().map(|lock| {
        let Station { at, onward } = lock.station();
        bar(view.at(at), onward, size, lock.badges[0].color)
    });
    let items = floor.items().map(|(id, item, at)| {
        let size = if item.kind == ItemKind::Lever { 0.6 * size } else { size };
        diamond(view.at(at), size, floor.badges.get(id).color)
    });
    let secrets = floor.secret_doors().map(|mouth| secret(view.at(mouth.middle()), size));
    let lifts = floor.shafts().filter(|shaft| shaft.link.kind != LinkKind::Stairs).map(|shaft| {
        let at = view.at(shaft.at).round();
        Path::new().rect(at - 0.6 * size, at + 0.6 * size).stroke(Pen::sharp(RIM, size / 4.0))
    });
    lifts.chain(secrets).chain(locks).chain(items).collect()
}

fn secret(at: DVec2, size: f64) -> Mark {
    Path::new().circle(at.round(), 0.45 * size).paint(SECRET, Pen::sharp(RIM, size / 6.0))
}

fn bar(at: DVec2, onward: DVec2, size: f64, color: Color) -> Mark {
    let corners = [[-0.36, -1.1], [0.36, -1.1], [0.36, 1.1], [-0.36, 1.1]];
    let corners = corners.map(|corner| at.round() + onward.rotate(corner.into()) * size);
    Path::new().polygon(corners).paint(color, Pen::sharp(RIM, size / 6.0))
}

fn diamond(at: DVec2, size: f64, color: Color) -> Mark {
    let corners = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| at.round() + way * size);
    Path::new().polygon(corners).paint(color, Pen::sharp(RIM, size / 6.0))
}

fn rooms_and_corridors(view: &View, color: Color) -> Vec<Mark> {
    let pen = Pen::sharp(color, view.corridor_width().max(1.0));
    let corridors = view.floor.corridors.chunks(SHAPES_A_PATH).map(|corridors| {
        let lines = corridors.iter().map(|(_, link)| {
            let mut points: Vec<_> = link.path.iter().map(|&point| view.at(point)).collect();
            for node in [link.to, link.from] {
                lead_on(view, &mut points, node, (pen.width / 2.0).max(1.0));
                points.reverse();
            }
            points.into_iter().map(DVec2::round)
        });
        lines.fold(Path::new(), Path::line).stroke(pen)
    });
    let (numbers, mut by_zone) = (view.floor.zone_numbers(), BTreeMap::<_, Vec<_>>::new());
    for &room in &view.floor.rooms {
        by_zone.entry(room.zone().map(|zone| numbers[zone])).or_default().push(room);
    }
    let rooms = by_zone.iter().flat_map(|(&zone, rooms)| {
        let color = if zone.is_some() { zones::shades(zone).dark } else { color };
        rooms.chunks(SHAPES_A_PATH).map(move |rooms| {
            let trace = |path, &room| view.trace_room(path, room, 1.0);
            rooms.iter().fold(Path::new(), trace).fill(color)
        })
    });
    corridors.chain(rooms).collect()
}

/// Draws a line on into the node at its end, which closes the seam at a disc or from rounding. Where
/// a junction has lost arms it turns into another, since a stub would give them away.
fn lead_on(view: &View, points: &mut Vec<DVec2>, node: NodeId, length: f64) {
    let [.., before, end] = points[..] else { return };
    let onward = (end - before).normalize_or_zero();
    if view.floor.has_lost_arms(node) {
        let arm = view.floor.arms(node).max_by(|a, b| a.dot(onward).total_cmp(&b.dot(onward)));
        points.extend(arm.filter(|arm| arm.dot(onward) > -0.99).map(|arm| end + arm * length));
    } else {
        points.pop();
        points.push(end + onward * length);
    }
}

/// The squares in which rooms stand, as runs.
fn silhouette(view: &View, area_a_room: f64) -> Path {
    let side = (1.3 * area_a_room.sqrt()).max(6.0).round();
    let square = |at: DVec2| ((at.y / side) as i64, (at.x / side) as i64);
    let squares: BTreeSet<_> =
        view.floor.rooms.iter().map(|room| square(view.at(room.center()))).collect();
    let squares: Vec<_> = squares.into_iter().collect();
    squares.chunk_by(|a, b| (a.0, a.1 + 1) == *b).fold(Path::new(), |path, run| {
        let corner = DVec2::new(run[0].1 as f64, run[0].0 as f64) * side;
        path.rect(corner, corner + DVec2::new(run.len() as f64, 1.0) * side)
    })
}

/// A line from start to exit, less the points that its pen is too broad to show. A tunnel breaks it.
fn main_path(view: &View, pen_width: f64) -> Path {
    let mut here = view.floor.stored.start.into();
    let (mut lines, mut points) = (Vec::new(), Vec::new());
    for link in view.floor.main_path() {
        let mut edge = view.edge(link);
        if link.from != here {
            edge.reverse();
        }
        here = if link.from == here { link.to } else { link.from };
        if link.kind == LinkKind::Tunnel {
            points.extend(edge.drain(..edge.len() / 2).map(DVec2::round));
            lines.push(std::mem::take(&mut points));
        }
        points.extend(edge.into_iter().map(DVec2::round));
    }
    lines.into_iter().chain([points]).fold(Path::new(), |path, mut points| {
        points.dedup_by(|next, kept| next.distance(*kept) < pen_width);
        path.line(points)
    })
}

fn landmark(role: Role, at: DVec2, radius: f64) -> Mark {
    let color = match role {
        Role::Start => Color(0x2fa35a),
        Role::Exit => Color(0x2f7fd6),
        _ => Color(0xd63b2f),
    };
    Path::new().circle(at.round(), radius).paint(color, Pen::sharp(RIM, radius / 4.0))
}
