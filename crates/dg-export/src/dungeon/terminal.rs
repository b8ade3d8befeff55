//! A dungeon in half blocks.

use std::collections::BTreeSet;

use dg_gen::Role;
use dg_geom::DVec2;

use super::puzzle::Station;
use super::scan::Lattice;
use super::signs::Sign;
use super::{Floors, ShownFloor};
use crate::blocks::{self, CORRIDOR, MAIN_PATH, PLAIN, Shade, cell};

/// The most dots across, and down.
const MOST_DOTS: f64 = 400.0;

fn shade(role: Role) -> Shade {
    match role {
        Role::Start => blocks::START,
        Role::Exit => blocks::EXIT,
        Role::Boss => blocks::BOSS,
        _ => PLAIN,
    }
}

impl Floors<'_> {
    /// The legend has one line for the rooms, and more for locks and items.
    pub(crate) fn terminal(&self, columns: usize, color: bool) -> String {
        let mut shown = BTreeSet::new();
        let mut drawing = String::new();
        for floor in self.iter() {
            let canvas = Canvas::of(&floor, columns);
            shown.extend(canvas.signs.iter().flatten().map(|&(sign, _)| sign));
            if self.dungeon.floors().len() > 1 {
                drawing
                    .extend(format!("Floor {}", floor.index).chars().take(columns).chain(['\n']));
            }
            drawing.extend(canvas.lines(color));
            drawing.push('\n');
        }
        drawing + &legend(&shown, columns, color)
    }
}

struct Canvas {
    width: usize,
    /// Row by row, in an even number of rows.
    dots: Vec<Option<Shade>>,
    /// What stands in each character, and on which colour.
    signs: Vec<Option<(Sign, Shade)>>,
}

impl Canvas {
    fn of(floor: &ShownFloor, columns: usize) -> Canvas {
        let size = floor.bounds.size();
        let step = (size.x / columns as f64)
            .max(size.max_element() / MOST_DOTS)
            .max(floor.square.unwrap_or(floor.corridor_width) / 2.0);
        // With whole dots to a square, every wall is drawn and all are alike.
        let step = match floor.square {
            Some(square) if step <= square => square / (square / step).floor(),
            _ => step,
        };
        let width = ((size.x / step).ceil() as usize).clamp(1, columns);
        let height = ((size.y / step).ceil() as usize).max(1).next_multiple_of(2);
        let lattice = Lattice { origin: floor.bounds.min, step, width, height };

        let mut dots = vec![None; width * height];
        let corridors = floor.corridors.iter().map(|&(_, link)| (link, CORRIDOR));
        for (link, shade) in corridors.chain(floor.main_path().map(|link| (link, MAIN_PATH))) {
            // Each end is drawn a dot into its room, whose own dots may stop short of its wall.
            let [leads_in, leads_out] = [link.from, link.to].map(|end| !floor.has_lost_arms(end));
            for (position, ends) in link.path.windows(2).enumerate() {
                let lead = (ends[1] - ends[0]).normalize_or_zero() * step * 0.7;
                let from = if position == 0 && leads_in { ends[0] - lead } else { ends[0] };
                let to = if position + 2 == link.path.len() && leads_out {
                    ends[1] + lead
                } else {
                    ends[1]
                };
                trace(lattice, from, to).for_each(|dot| dots[dot] = Some(shade));
            }
        }
        let mut signs = vec![None; dots.len() / 2];
        let character = |dot: usize| dot / width / 2 * width + dot % width;
        let mut order: Vec<_> =
            floor.rooms.iter().map(|&room| (floor.marked_role(room), room)).collect();
        order.extend(floor.landmarks());
        for (position, (role, room)) in order.into_iter().enumerate() {
            let (middle, shade) = (lattice.cell_at(room.center()), Some(shade(role)));
            let rings = floor.room_rings(room.outline());
            lattice.runs_inside(&rings).for_each(|run| dots[run].fill(shade));
            dots[middle] = shade;
            let sign = Sign::Role(role);
            let is_landmark = position >= floor.rooms.len();
            let has_space = room.outline().depth(room.center()) >= 1.5 * step;
            if is_landmark || (has_space && sign.written().is_some()) {
                signs[character(middle)] = shade.map(|shade| (sign, shade));
            }
        }
        for (at, sign, shade) in puzzle(floor) {
            // Beside another sign rather than over it.
            let wanted = character(lattice.cell_at(at));
            let beside = [
                wanted,
                wanted + 1,
                wanted.saturating_sub(1),
                wanted + 2,
                wanted.saturating_sub(2),
            ];
            let mut in_row = beside.into_iter().filter(|place| place / width == wanted / width);
            if let Some(place) = in_row.find(|&place| signs[place].is_none()) {
                signs[place] = Some((sign, shade));
            }
        }
        Canvas { width, dots, signs }
    }

    fn lines(&self, color: bool) -> impl Iterator<Item = String> {
        let rows = self.dots.chunks(2 * self.width).zip(self.signs.chunks(self.width));
        rows.map(move |(dots, signs)| {
            let (upper, lower) = dots.split_at(self.width);
            blocks::line((0..self.width).map(|x| cell(upper[x], lower[x], letter(signs[x]), color)))
        })
    }
}

/// Locks, items, lifts, tunnels, one-way corridors and secret doors, the most important first.
fn puzzle(floor: &ShownFloor) -> impl Iterator<Item = (DVec2, Sign, Shade)> {
    let locks = (floor.locks()).map(|lock| {
        (lock.station().at, Sign::of_lock(&lock.badges), lock.badges[0].terminal_shade)
    });
    let items = (floor.items())
        .map(|(id, item, at)| (at, Sign::Item(item.kind), floor.badges.get(id).terminal_shade));
    let shafts = floor.shafts().filter_map(|shaft| {
        let sign = Sign::of_shaft(floor, shaft);
        let is_marked = |room| sign == Sign::Role(floor.marked_role(room));
        let shade = floor.badges_of(shaft.link).first().map_or(PLAIN, |badge| badge.terminal_shade);
        (!is_marked(floor.dungeon.room(shaft.here)?)).then_some((shaft.at, sign, shade))
    });
    let one_way = (floor.one_way_corridors())
        .map(|link| (Station::along(link, link.length()).at, Sign::OneWay, PLAIN));
    let secret_shafts = floor.shafts().filter(|shaft| shaft.link.secret);
    let secrets = (floor.secret_doors().map(|mouth| mouth.middle()))
        .chain(secret_shafts.map(|shaft| shaft.at))
        .map(|at| (at, Sign::SecretDoor, PLAIN));
    locks
        .chain(items)
        .chain(shafts)
        .chain(one_way)
        .chain(secrets)
        .filter(|(_, sign, _)| sign.written().is_some())
}

/// The dots of a line, each sharing a side with the last.
fn trace(lattice: Lattice, from: DVec2, to: DVec2) -> impl Iterator<Item = usize> {
    let [first, last] = [from, to].map(|end| lattice.cell_at(end));
    let place = |dot: usize| DVec2::new((dot % lattice.width) as f64, (dot / lattice.width) as f64);
    let (first, last) = (place(first), place(last));
    let steps = (last - first).abs().max_element() as usize;
    let at = move |step: usize| first.lerp(last, step as f64 / steps.max(1) as f64).round();
    (0..=steps)
        .flat_map(move |step| [at(step), at(step).with_y(at(step.saturating_sub(1)).y)])
        .map(move |at| at.y as usize * lattice.width + at.x as usize)
}

fn letter(sign: Option<(Sign, Shade)>) -> Option<(char, Shade)> {
    sign.and_then(|(sign, shade)| Some((sign.written()?.0, shade)))
}

/// One line with as many of the roles as fit, then all else on as many lines as it takes.
fn legend(shown: &BTreeSet<Sign>, columns: usize, color: bool) -> String {
    let (mut roles, mut others) = (Vec::new(), Vec::new());
    for &sign in shown {
        let (entries, shade) = match sign {
            Sign::Role(role) => (&mut roles, shade(role)),
            _ => (&mut others, PLAIN),
        };
        let symbol = cell(None, None, letter(Some((sign, shade))), color);
        entries.extend(sign.written().map(|(_, meaning)| (symbol, meaning)));
    }
    if color {
        roles.insert(roles.len().min(3), (('▄', (Some(MAIN_PATH), None)), "main path"));
    }
    blocks::legend(&roles, columns, 1) + &blocks::legend(&others, columns, usize::MAX)
}
