//! The `ink` theme: a map to print.

use dg_gen::{LinkKind, NodeId, Role, Room};
use dg_geom::DVec2;

use super::furniture::{self, Furniture};
use super::space::Space;
use super::symbols::{self, FLOOR, INK};
use super::view::{Detail, View, path_of};
use super::{Style, hatching, locks, wear};
use crate::dungeon::{polygon, room_numbers, scan};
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
        (Detail::Plain, furniture::props),
        (Detail::Plain, contents),
        (Detail::Plain, locks::arrows),
        (Detail::Plain, locks::locks),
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

fn contents(view: &View) -> Vec<Mark> {
    let numbers = room_numbers(view.level.dungeon);
    let name = |node: NodeId| format!("room {}", numbers[node.index()]);
    let furniture = Furniture::new(view, &name);
    let mut rooms = view.level.rooms.clone();
    rooms.sort_by_key(|room| numbers[room.id().index()]);
    let mut marks = Vec::new();
    for room in rooms {
        let mut space = Space::new(view, room);
        marks.extend(furniture.arrange(room, &mut space));
        marks.extend(label(view, room, numbers[room.id().index()], space));
    }
    marks
}

/// The role that a room's label shows. Stairs between floors stand for a start or an exit.
fn shown_role(view: &View, room: Room) -> Role {
    let has_stairs = || view.level.shafts_in(room).any(|shaft| shaft.link.kind == LinkKind::Stairs);
    match room.role() {
        Role::Start | Role::Exit if has_stairs() => Role::Empty,
        role => role,
    }
}

/// A room's symbol, number and tags, shrunk until they fit. Where other things leave too little
/// space for one stack, the symbol stands apart.
fn label(view: &View, room: Room, number: usize, mut space: Space) -> Vec<Mark> {
    const LEGIBLE: f64 = 0.7;
    let size =
        if matches!(room.role(), Role::Boss | Role::Start | Role::Exit) { 1.55 } else { 1.1 };
    let symbol = symbols::of_role(shown_role(view, room)).map(|(symbol, _)| (symbol, size));
    let (middle, free) = space.for_label();
    let whole = Stack::new(symbol.clone(), number, room.tags());
    if !space.is_shared() || whole.scale_in(free) >= LEGIBLE {
        return vec![whole.placed(middle, whole.scale_in(free))];
    }
    let mut marks = Vec::new();
    if let Some((symbol, size)) = symbol {
        let scale = (free / 27.0).clamp(0.55, size);
        space.reserve(middle, 27.0 * scale);
        marks.push(Mark::group(middle, scale, symbol));
    }
    let words = Stack::new(None, number, room.tags());
    let scale =
        words.scale_in(space.for_label().1).max(if room.tags().is_empty() { LEGIBLE } else { 0.4 });
    let at = space.take(middle, 0.6 * scale * words.size.length());
    marks.push(words.placed(at, scale));
    marks
}

/// Lines that hang from the origin.
struct Stack {
    marks: Vec<Mark>,
    size: DVec2,
}

impl Stack {
    fn new(symbol: Option<(Vec<Mark>, f64)>, number: usize, tags: &[String]) -> Stack {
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
        marks
            .extend(symbol.map(|(symbol, size)| Mark::group(next_line(54.0 * size), size, symbol)));
        marks.push(Mark::centered_text(&number.to_string(), next_line(NUMBER), NUMBER, INK));
        let mut widest = 0.0_f64;
        for line in font::wrapped(&tags.join(", "), TAGS, TAG_WIDTH, TAG_LINES) {
            widest = widest.max(font::width(&line, TAGS));
            marks.push(Mark::centered_text(&line, next_line(TAGS), TAGS, TAG));
        }
        Stack { marks, size: DVec2::new(widest, bottom) }
    }

    fn scale_in(&self, radius: f64) -> f64 {
        (1.65 * radius.max(12.0) / self.size.length()).min(1.15)
    }

    fn placed(&self, middle: DVec2, scale: f64) -> Mark {
        Mark::group(middle - DVec2::Y * self.size.y * scale / 2.0, scale, self.marks.clone())
    }
}

fn legend(views: &[View]) -> Vec<Key> {
    let is_shown =
        |role, view: &View| view.level.rooms.iter().any(|&room| shown_role(view, room) == role);
    let present = Role::ALL.iter().filter(|&&role| views.iter().any(|view| is_shown(role, view)));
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
    keys.extend(furniture::legend(views, str::to_owned));
    keys
}
