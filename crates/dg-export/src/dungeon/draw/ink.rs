//! The `ink` theme: a map to print.

use dg_gen::{NodeId, Role, Room};
use dg_geom::DVec2;

use super::free_space::FreeSpace;
use super::furniture::{self, Furniture};
use super::style::Style;
use super::symbols::{self, FLOOR, INK};
use super::view::{Detail, View};
use super::{locks, markers, secret_doors, wear, zones};
use crate::dungeon::mouths::End;
use crate::dungeon::room_numbers;
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Mark, Pen};
use crate::picture::path::Path;
use crate::themes::ink::{self, CRACK, ORNAMENT, STAIN, TAG, WALL};

/// The type of a room's number, and the points that it should have on paper.
const NUMBER: f64 = 36.0;
const PRINTED_NUMBER: f64 = 7.0;

pub(super) const STYLE: Style = Style {
    stationery: ink::STATIONERY,
    layers: &[
        (Detail::Plain, wash),
        (Detail::Full, rock),
        (Detail::Plain, walls),
        (Detail::Plain, zones::tint),
        (Detail::Plain, secret_doors::tint),
        (Detail::Full, paving),
        (Detail::Plain, bare_grid),
        (Detail::Plain, doors),
        (Detail::Plain, secret_doors::walls),
        (Detail::Plain, markers::draw),
        (Detail::Plain, furniture::props),
        (Detail::Plain, contents),
        (Detail::Plain, locks::arrows),
        (Detail::Plain, locks::locks),
        (Detail::Plain, |view| secret_doors::letters(view, 0.0)),
    ],
    legend,
};

pub(super) fn wash(view: &View) -> Vec<Mark> {
    vec![ink::wash(view.walls())]
}

pub(super) fn rock(view: &View) -> Vec<Mark> {
    ink::rock(view.walls(), &view.floor.ornament_seed()).into()
}

pub(super) fn walls(view: &View) -> Vec<Mark> {
    ink::walls(view.walls()).into()
}

pub(super) fn paving(view: &View) -> Vec<Mark> {
    let wear = wear::wear(view, view.square());
    let stains = wear.stains.into_iter().map(|(zone, path)| path.fill(zones::shades(zone).stain));
    let mut marks: Vec<_> = stains.collect();
    marks.push(ink::shadows(view.walls(), view.corridor_width()));
    if view.has_grid {
        marks.push(grid(view));
    }
    marks.extend([
        wear.inlays.stroke(Pen::sharp(ORNAMENT, 1.5)),
        wear.cracks.stroke(Pen::round(CRACK, 1.4)),
        wear.grit.paint(STAIN, Pen::round(CRACK, 1.2)),
    ]);
    marks
}

fn grid(view: &View) -> Mark {
    ink::grid(view.walls(), view.at(DVec2::ZERO), view.square() * view.scale)
}

/// For a mat that is too large for paving.
pub(super) fn bare_grid(view: &View) -> Vec<Mark> {
    Vec::from_iter((view.demands.is_a_mat && view.detail < Detail::Full).then(|| grid(view)))
}

pub(super) fn doors(view: &View) -> Vec<Mark> {
    let floor = &view.floor;
    let built =
        |&room| floor.own_doors_of(room).filter(move |door| !floor.is_gap(door.link, room.id()));
    let doors = (floor.rooms.iter().flat_map(built))
        .filter(|door| floor.dungeon.link(door.link).is_some_and(|link| !link.secret));
    let places = doors.map(|door| {
        let into_wall = if door.hangs_at == door.at { WALL / 2.0 } else { 0.0 };
        (view.at(door.hangs_at) + door.outward * into_wall, door.outward)
    });
    let mut marks = vec![piers(view).fill(INK)];
    marks.extend(symbols::doors(places, view.corridor_width()));
    marks
}

/// They narrow each doorway through the whole wall. Without them one at the corner of a room would
/// look like more of the room.
fn piers(view: &View) -> Path {
    let doorways =
        view.floor.corridors.iter().filter(|&&(id, link)| {
            link.doorway && !link.secret && !view.floor.is_gap(id, link.from)
        });
    let half = view.corridor_width() / 2.0;
    doorways.fold(Path::new(), |path, (_, link)| {
        let [from, to] = End::BOTH.map(|end| view.at(end.point(link)));
        let across = (to - from).normalize_or_zero().perp();
        [across, -across].into_iter().fold(path, |path, side| {
            let (inner, outer) = (side * (half - WALL), side * (half + 1.0));
            path.polygon([from + inner, to + inner, to + outer, from + outer])
        })
    })
}

fn contents(view: &View) -> Vec<Mark> {
    let numbers = room_numbers(view.floor.dungeon);
    let name = |node: NodeId| numbers[node.index()].to_string();
    let furniture = Furniture::new(view, &name);
    let mut rooms = view.floor.rooms.clone();
    rooms.sort_by_key(|room| numbers[room.id().index()]);
    let mut marks = Vec::new();
    for room in rooms {
        let mut space = FreeSpace::new(view, room);
        marks.extend(furniture.arrange(room, &mut space));
        markers::keep_clear(view, room, &mut space);
        marks.extend(label(view, room, numbers[room.id().index()], space));
    }
    marks
}

/// The role that a room's label shows. Stairs between floors stand for a start or an exit.
pub(super) fn shown_role(view: &View, room: Room) -> Role {
    match view.floor.marked_role(room) {
        Role::Start | Role::Exit if view.floor.has_stairs(room) => Role::Empty,
        role => role,
    }
}

/// A room's symbol, number, name and tags, shrunk until they fit. Where other things leave too little
/// space for one stack, the symbol stands apart.
fn label(view: &View, room: Room, number: usize, mut space: FreeSpace) -> Vec<Mark> {
    const LEGIBLE: f64 = 0.78;
    let size =
        if matches!(room.role(), Role::Boss | Role::Start | Role::Exit) { 1.55 } else { 1.1 };
    let symbol = symbols::of_role(shown_role(view, room)).map(|(symbol, _)| (symbol, size));
    let (middle, free) = space.for_label();
    let name = view.floor.name(room.id().into());
    let number = (number, view.printed(PRINTED_NUMBER).unwrap_or(0.0).clamp(NUMBER, 2.5 * NUMBER));
    let whole = Stack::new(symbol.clone(), number, name, room.tags());
    if !space.is_shared() || whole.scale_in(free) >= LEGIBLE {
        return vec![whole.placed(middle, whole.scale_in(free))];
    }
    let mut marks = Vec::new();
    if let Some((symbol, size)) = symbol {
        let scale = (free / 31.0).clamp(0.55, size);
        space.reserve(middle, 27.0 * scale);
        marks.push(Mark::group(middle, scale, symbol));
    }
    let words = Stack::new(None, number, name, room.tags());
    let scale = words.scale_in(space.for_label().1).max(match (name, room.tags()) {
        (None, []) => LEGIBLE,
        (Some(_), []) => 0.6,
        _ => 0.4,
    });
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
    fn new(
        symbol: Option<(Vec<Mark>, f64)>,
        (number, number_size): (usize, f64),
        name: Option<&str>,
        tags: &[String],
    ) -> Stack {
        const NAME: f64 = 27.0;
        const NAME_LINES: usize = 3;
        const TAGS: f64 = 25.0;
        const LINE_WIDTH: f64 = 170.0;
        const TAG_LINES: usize = 4;
        let mut marks = Vec::new();
        let mut bottom = 0.0;
        let mut next_line = |height: f64| {
            bottom += height;
            DVec2::Y * (bottom - height / 2.0)
        };
        marks
            .extend(symbol.map(|(symbol, size)| Mark::group(next_line(54.0 * size), size, symbol)));
        marks.push(Mark::centered_text(
            &number.to_string(),
            next_line(number_size),
            number_size,
            INK,
        ));
        let mut widest = font::width(&number.to_string(), number_size);
        // A name of digits would look like another number.
        let is_numeric = name.is_some_and(|name| name.chars().all(|c| c.is_ascii_digit()));
        let quotes = if is_numeric { ["“", "”"] } else { ["", ""] };
        let name = quotes.join(name.unwrap_or_default());
        let words = [(&name, NAME, NAME_LINES, INK), (&tags.join(", "), TAGS, TAG_LINES, TAG)];
        for (words, size, lines, color) in words {
            for line in font::wrapped(words, size, LINE_WIDTH, lines) {
                widest = widest.max(font::width(&line, size));
                marks.push(Mark::centered_text(&line, next_line(size), size, color));
            }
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
    let mut keys = role_legend(views);
    keys.extend(building_legend(views));
    keys.extend(zones::legend(views, |shades| shades.floor));
    keys.extend(secret_doors::tint_key(views));
    keys.extend(furniture::legend(views, str::to_owned));
    keys.extend(markers::legend(views));
    keys
}

pub(super) fn role_legend(views: &[View]) -> Vec<Key> {
    let is_shown =
        |role, view: &View| view.floor.rooms.iter().any(|&room| shown_role(view, room) == role);
    let present = Role::ALL.iter().filter(|&&role| views.iter().any(|view| is_shown(role, view)));
    let roles = present.filter_map(|&role| symbols::of_role(role));
    roles.map(|(icon, meaning)| Key::new(icon, meaning)).collect()
}

/// The door and the grid.
pub(super) fn building_legend(views: &[View]) -> Vec<Key> {
    let passage = Path::new().rect([-24.0, -16.0], [24.0, 16.0]).fill(FLOOR);
    let sides =
        [-18.0, 18.0].iter().fold(Path::new(), |path, &y| path.line([[-24.0, y], [24.0, y]]));
    let mut door = vec![passage, sides.stroke(Pen::sharp(INK, WALL))];
    door.extend(symbols::doors([(DVec2::ZERO, DVec2::X)].into_iter(), 32.0));
    let mut keys = vec![Key::new(door, "Door")];

    if views.iter().all(|view| view.detail == Detail::Full && view.square() == views[0].square()) {
        let meaning = format!("{} px a square", views[0].square() as f32);
        keys.push(Key::of_square(ink::squares(), meaning));
    }
    keys
}
