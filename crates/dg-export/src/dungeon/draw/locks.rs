//! What stands in corridors, in every theme: locks and one-way arrows.

use std::collections::BTreeSet;

use dg_gen::{ItemKind, Link, LinkKind};
use dg_geom::DVec2;

use super::symbols::INK;
use super::tokens;
use super::view::View;
use crate::dungeon::badges::Badge;
use crate::dungeon::mouths::End;
use crate::dungeon::puzzle::{Lock, Station};
use crate::picture::legend::Key;
use crate::picture::mark::{Mark, Pen};
use crate::picture::path::Path;

/// Between the middles of symbols that stand together.
const PITCH: f64 = 52.0;
const MOST_ABREAST: usize = 3;
const SIZE: f64 = 1.15;
/// Half the thickness of a lock's bar.
const HALF_BAR: f64 = 9.0;
/// From a lock's bar to the middle of its first symbols.
const STAND_OFF: f64 = 46.0;
/// From a wall to the middle of a mark that stands before its doorway.
const BEFORE_A_DOORWAY: f64 = 22.0;

/// Where a doorway's mark stands in the room at that end, when the door has another.
pub(super) fn beside_doorway(view: &View, link: &Link, end: End) -> DVec2 {
    let onward = Station::along(link, 0.0).onward;
    view.at(end.point(link)) + if end == End::From { -onward } else { onward } * BEFORE_A_DOORWAY
}

/// A bar across each locked corridor, and beside it a symbol for each item that it asks for. A bolt
/// also has a wedge on the side from which it opens.
pub(super) fn locks(view: &View) -> Vec<Mark> {
    view.floor
        .locks()
        .flat_map(|lock| {
            bar(view, &lock)
                .into_iter()
                .chain(opening_side(view, &lock))
                .chain(symbols(view, &lock))
        })
        .collect()
}

fn opening_side(view: &View, lock: &Lock) -> Option<Mark> {
    let Station { at, onward } = lock.station();
    let through = if lock.opens_from? == End::From { onward } else { -onward };
    let wedge = tokens::opening_side(through, Badge::blank(ItemKind::Lever).color);
    Some(Mark::group(view.at(at) - through * HALF_BAR, 1.0, wedge))
}

/// Striped in the colours of its items.
fn bar(view: &View, lock: &Lock) -> Vec<Mark> {
    let Station { at, onward } = lock.station();
    let (across, thick) = (onward.perp() * (view.corridor_width() + 16.0), onward * HALF_BAR);
    let stretch = |from: f64, to: f64| {
        let [from, to] = [from, to].map(|share| view.at(at) + across * (share - 0.5));
        Path::new().polygon([from - thick, to - thick, to + thick, from + thick])
    };
    let count = lock.badges.len() as f64;
    let stripes = (lock.badges.iter().zip(0..))
        .map(|(badge, before)| stretch(f64::from(before) / count, 1.0).fill(badge.color));
    stripes.chain([stretch(0.0, 1.0).stroke(Pen::sharp(INK, 3.0))]).collect()
}

/// A bolt's wedge stands for its lever.
fn symbols(view: &View, lock: &Lock) -> Option<Mark> {
    let badges = lock.badges.iter().filter(|badge| !badge.is_plain_lever());
    let symbols: Vec<_> = badges.map(tokens::lock).collect();
    let (count, length) = (symbols.len(), lock.link.length());
    if count == 0 {
        return None;
    }
    let rows = count.div_ceil(abreast(count)) as f64;
    let scale =
        SIZE * (MOST_ABREAST as f64 / abreast(count) as f64).min(1.0) / rows.min(2.0).sqrt();
    // A doorway has no corridor for them, so they stand on its bar.
    let (scale, shift) = match lock.link.doorway {
        true => (0.8 * scale, 0.0),
        false => (scale, (STAND_OFF + (rows - 1.0) * PITCH * scale / 2.0) / view.scale),
    };
    let goes_back = lock.opens_from.map_or(lock.distance > length / 2.0, |end| end == End::To);
    let distance = lock.distance + if goes_back { -shift } else { shift };
    let Station { at, onward } = Station::along(lock.link, distance.clamp(0.0, length));
    // Abreast, they stand across the corridor, and so keep out of the rooms.
    let across = if onward.x.abs() > onward.y.abs() + 0.1 { DVec2::Y } else { DVec2::X };
    Some(Mark::group(view.at(at), scale, cluster(symbols, across)))
}

fn abreast(count: usize) -> usize {
    if count <= MOST_ABREAST { count.max(1) } else { (count - 1).isqrt() + 1 }
}

/// Symbols in a block round the origin, in rows that run along `across`, which is X or Y.
pub(super) fn cluster(symbols: Vec<Vec<Mark>>, across: DVec2) -> Vec<Mark> {
    let columns = abreast(symbols.len());
    let last = DVec2::new(columns as f64, symbols.len().div_ceil(columns) as f64) - 1.0;
    let place = |(position, symbol): (usize, _)| {
        let cell =
            DVec2::new((position % columns) as f64, (position / columns) as f64) - last / 2.0;
        Mark::group((across * cell.x + (1.0 - across) * cell.y) * PITCH, 1.0, symbol)
    };
    symbols.into_iter().enumerate().map(place).collect()
}

/// An arrow on the longest straight of each one-way corridor, or beyond a doorway that has other marks.
pub(super) fn arrows(view: &View) -> Vec<Mark> {
    let arrow = |link: &Link| {
        let straights = link.path.windows(2).map(|ends| (ends[0], ends[1]));
        let (from, to) =
            straights.max_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1)))?;
        let symbol = tokens::arrow((to - from).normalize_or(DVec2::X));
        Some(match link.doorway {
            true if link.is_locked() || link.secret => {
                Mark::group(beside_doorway(view, link, End::To), 0.8, symbol)
            }
            true => Mark::group(view.at(from.midpoint(to)), 0.9, symbol),
            false => Mark::group(view.at(from.midpoint(to)), SIZE, symbol),
        })
    };
    view.floor.one_way_corridors().filter_map(arrow).collect()
}

pub(super) fn legend(views: &[View]) -> Vec<Key> {
    let floors = || views.iter().map(|view| &view.floor);
    let mut kinds = BTreeSet::new();
    for floor in floors() {
        for link in floor.passages() {
            let badges = floor.badges_of(link).into_iter();
            kinds.extend(
                badges.map(|badge| (badge.kind, badge.is_plain_lever().then_some(link.kind))),
            );
        }
    }
    let locks = kinds.into_iter().map(|(kind, beside)| key(kind, beside));
    let one_way = floors().flat_map(|floor| floor.one_way_corridors()).next();
    one_way.map(|_| Key::new(tokens::arrow(DVec2::X), "One way")).into_iter().chain(locks).collect()
}

/// `beside` is what a lever opens from its own room.
fn key(kind: ItemKind, beside: Option<LinkKind>) -> Key {
    let badge = Badge::blank(kind);
    let meaning = match (kind, beside) {
        (_, Some(LinkKind::Corridor)) => {
            let bar = Path::new().rect([3.0, -22.0], [19.0, 22.0]);
            let mut icon = vec![bar.paint(badge.color, Pen::sharp(INK, 3.0))];
            icon.push(Mark::group(
                DVec2::X * 3.0,
                1.0,
                tokens::opening_side(DVec2::X, badge.color),
            ));
            return Key::new(icon, "Bolt, opened from the wedge side");
        }
        (_, Some(LinkKind::Lift)) => "Lift that a lever calls",
        (_, Some(LinkKind::Tunnel)) => "Tunnel that a lever opens",
        (_, Some(_)) => "Stairs that a lever opens",
        (ItemKind::Lever, None) => {
            let labelled = Badge { label: "L".into(), ..badge };
            return Key::new(tokens::lock(&labelled), "Gate for a lever");
        }
        (ItemKind::Key, _) => "Lock for a key",
        (ItemKind::Switch, _) => "Gate for a switch",
        (ItemKind::Objective, _) => "Seal for an objective",
        _ => "Lock for a small key",
    };
    Key::new(tokens::lock(&badge), meaning)
}
