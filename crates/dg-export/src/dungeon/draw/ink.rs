//! The `ink` theme: a map to print.

use dg_gen::{Role, Room};
use dg_geom::DVec2;

use super::symbols::{self, FLOOR, INK};
use super::view::{Detail, View, path_of};
use super::{Style, hatching, wear};
use crate::dungeon::{polygon, scan};
use crate::picture::font;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::{Key, Stationery};
use crate::picture::path::Path;

const PAPER: Color = Color(0xf5eedd);
const WASH: Color = Color(0xe4d9bf);
const SHADOW: Color = Color(0xddd5c2);
const GRID: Color = Color(0xd5cdb9);
const STAIN: Color = Color(0xf3eee0);
const ORNAMENT: Color = Color(0xb3a78e);
const CRACK: Color = Color(0x6f6556);
const TAG: Color = Color(0x8c2a1e);
const WALL: f64 = 7.0;
const SMALLEST_SQUARE: f64 = 12.0;

pub(super) const STYLE: Style = Style {
    stationery: Stationery { paper: PAPER, ink: INK, faint_ink: Color(0x5f564b) },
    layers: &[
        (Detail::Plain, wash),
        (Detail::Full, rock),
        (Detail::Plain, walls),
        (Detail::Full, paving),
        (Detail::Plain, doors),
        (Detail::Plain, contents),
    ],
    legend,
};

fn wash(view: &View) -> Vec<Mark> {
    vec![view.floor_path().stroke(Pen::round(WASH, 54.0))]
}

fn rock(view: &View) -> Vec<Mark> {
    let hatching = hatching::hatch(view.walls(), view.level.dungeon.seed());
    vec![
        hatching.wash.stroke(Pen::round(WASH, hatching::BRUSH)),
        hatching.strokes.stroke(Pen::round(INK, 1.5)),
        hatching.pebbles.paint(WASH, Pen::round(INK, 1.3)),
        hatching.dots.stroke(Pen::round(INK, 1.9)),
    ]
}

/// The floor covers the inner half of the line, so walls take nothing from it.
fn walls(view: &View) -> Vec<Mark> {
    vec![view.floor_path().stroke(Pen::sharp(INK, 2.0 * WALL)), view.floor_path().fill(FLOOR)]
}

fn paving(view: &View) -> Vec<Mark> {
    let wear = wear::wear(view, square(view));
    vec![
        wear.stains.fill(STAIN),
        shadows(view).fill(SHADOW),
        grid(view).stroke(Pen::sharp(GRID, 0.9)),
        wear.inlays.stroke(Pen::sharp(ORNAMENT, 1.5)),
        wear.cracks.stroke(Pen::round(CRACK, 1.4)),
        wear.grit.paint(STAIN, Pen::round(CRACK, 1.2)),
    ]
}

fn shadows(view: &View) -> Path {
    let depth = (view.corridor_width() / 4.5).min(7.0);
    path_of(&polygon::shadow(view.walls(), DVec2::new(0.8, 1.0) * depth))
}

/// The side of a grid square in pixels: a multiple of `snap` where there is one, so walls fit it.
fn square(view: &View) -> f64 {
    let level = &view.level;
    let unit = if level.snap * view.scale >= 1.0 { level.snap } else { level.corridor_width };
    unit * (SMALLEST_SQUARE / (unit * view.scale)).ceil()
}

fn grid(view: &View) -> Path {
    let (origin, step) = (view.at(DVec2::ZERO), square(view) * view.scale);
    let mut lines = Path::new();
    for flip in [|at: DVec2| at, |at: DVec2| DVec2::new(at.y, at.x)] {
        let local = |at| flip((at - origin) / step) - DVec2::Y * 1e-3;
        let sides = view.walls().iter().flat_map(|ring| scan::sides(ring));
        for (y, span) in scan::spans(sides.map(|(a, b)| (local(a), local(b)))) {
            let end = |x| origin + flip(DVec2::new(x, y as f64)) * step;
            lines = lines.line([end(span.start), end(span.end)]);
        }
    }
    lines
}

fn doors(view: &View) -> Vec<Mark> {
    let doors = view.level.rooms.iter().flat_map(|room| room.doors());
    let places = doors.map(|door| (view.at(door.at) + door.outward * WALL / 2.0, door.outward));
    symbols::doors(places, view.corridor_width())
}

/// Rooms are numbered from 1 by their depth, as a party would meet them.
fn contents(view: &View) -> Vec<Mark> {
    let mut rooms: Vec<_> = view.level.dungeon.rooms().collect();
    rooms.sort_by_key(|room| (room.floor(), room.depth().unwrap_or(u32::MAX)));
    let numbered = rooms.into_iter().zip(1..).filter(|(room, _)| room.floor() == view.level.index);
    numbered.map(|(room, number)| room_contents(view, room, number)).collect()
}

/// A stack of symbol, number and tags, shrunk until it fits the room.
fn room_contents(view: &View, room: Room, number: usize) -> Mark {
    const NUMBER: f64 = 36.0;
    const TAGS: f64 = 25.0;
    const TAG_WIDTH: f64 = 170.0;
    const TAG_LINES: usize = 4;
    let mut marks = Vec::new();
    let mut bottom = 0.0;
    let mut next_line = |height: f64| {
        bottom += height;
        DVec2::Y * (bottom - height / 2.0)
    };
    if let Some((symbol, _)) = symbols::of_role(room.role()) {
        let size =
            if matches!(room.role(), Role::Boss | Role::Start | Role::Exit) { 1.55 } else { 1.1 };
        marks.push(Mark::group(next_line(54.0 * size), size, symbol));
    }
    marks.push(Mark::centered_text(&number.to_string(), next_line(NUMBER), NUMBER, INK));
    let mut widest = 0.0_f64;
    for line in font::wrapped(&room.tags().join(", "), TAGS, TAG_WIDTH, TAG_LINES) {
        widest = widest.max(font::width(&line, TAGS));
        marks.push(Mark::centered_text(&line, next_line(TAGS), TAGS, TAG));
    }
    let (middle, space) = view.label_place(room);
    let scale = (1.65 * space.max(12.0) / DVec2::new(widest, bottom).length()).min(1.15);
    Mark::group(middle - DVec2::Y * bottom * scale / 2.0, scale, marks)
}

fn legend(views: &[View]) -> Vec<Key> {
    let rooms = || views.iter().flat_map(|view| &view.level.rooms);
    let present = Role::ALL.iter().filter(|&&role| rooms().any(|room| room.role() == role));
    let roles = present.filter_map(|&role| symbols::of_role(role));
    let mut keys: Vec<_> = roles.map(|(icon, meaning)| Key::new(icon, meaning)).collect();

    let passage = Path::new().rect([-24.0, -16.0], [24.0, 16.0]).fill(FLOOR);
    let sides =
        [-18.0, 18.0].iter().fold(Path::new(), |path, &y| path.line([[-24.0, y], [24.0, y]]));
    let mut door = vec![passage, sides.stroke(Pen::sharp(INK, WALL))];
    door.extend(symbols::doors([(DVec2::ZERO, DVec2::X)].into_iter(), 32.0));
    keys.push(Key::new(door, "Door"));

    if views.iter().all(|view| view.detail == Detail::Full && square(view) == square(&views[0])) {
        let icon = Path::new().rect([-18.0, -18.0], [18.0, 18.0]);
        let icon = icon.line([[0.0, -18.0], [0.0, 18.0]]).line([[-18.0, 0.0], [18.0, 0.0]]);
        let meaning = format!("{} px a square", square(&views[0]) as f32);
        keys.push(Key::new(vec![icon.paint(FLOOR, Pen::sharp(Color(0xa59b86), 1.5))], meaning));
    }
    keys
}
