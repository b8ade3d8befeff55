//! The symbols of the puzzle, which all themes share. Each lies within about 28 units of its origin.

use std::f64::consts::TAU;

use dg_gen::{ItemKind, PropKind};
use dg_geom::DVec2;

use super::symbols::{FLOOR, INK, LINE, STEEL, WOOD, stairs};
use crate::dungeon::badges::Badge;
use crate::picture::font;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::path::Path;
use crate::themes::hatching::turned;

const HALO: Pen = Pen::round(FLOOR, 8.0);
const ARROW: Color = Color(0x1f6f78);
pub(super) const TUNNEL: Color = Color(0x7a4a21);
pub(super) const SECRET: Color = Color(0x5b3a8e);

pub(super) fn item(badge: &Badge) -> Vec<Mark> {
    match badge.kind {
        ItemKind::Key => key(badge),
        ItemKind::Switch => switch(badge),
        ItemKind::Lever => lever(badge),
        ItemKind::Objective => star(badge),
        _ => small_key(),
    }
}

/// What stands on a door that the item opens.
pub(super) fn lock(badge: &Badge) -> Vec<Mark> {
    match badge.kind {
        ItemKind::Lever if badge.is_plain_lever() => called(badge),
        ItemKind::Switch | ItemKind::Lever => portcullis(badge),
        ItemKind::Objective => star(badge),
        _ => padlock(badge),
    }
}

/// In dark or light letters, whichever stands out from the badge's colour.
fn label(badge: &Badge, at: [f64; 2], size: f64, width: f64) -> Mark {
    let [_, red, green, blue] = badge.color.0.to_be_bytes().map(u32::from);
    let ink = if 3 * red + 6 * green + blue > 1400 { INK } else { Color(0xffffff) };
    let size = size.min(width / font::width(&badge.label, 1.0));
    Mark::centered_text(&badge.label, at.into(), size, ink)
}

fn key(badge: &Badge) -> Vec<Mark> {
    let blade = Path::new().polygon([
        [0., -4.],
        [29., -4.],
        [29., 13.],
        [23., 13.],
        [23., 4.],
        [19., 4.],
        [19., 11.],
        [13., 11.],
        [13., 4.],
        [0., 4.],
    ]);
    let bow = Path::new().circle([-11.0, 0.0], 17.5);
    vec![
        blade.paint(badge.color, LINE),
        bow.paint(badge.color, LINE),
        label(badge, [-11.0, 0.0], 27.0, 29.0),
    ]
}

fn small_key() -> Vec<Mark> {
    let blade = [[-4., -3.], [21., -3.], [21., 10.], [13., 10.], [13., 3.], [-4., 3.]];
    vec![
        Path::new().polygon(blade).paint(STEEL, LINE),
        Path::new().circle([-11.0, 0.0], 10.5).paint(STEEL, LINE),
        Path::new().circle([-11.0, 0.0], 4.0).fill(INK),
    ]
}

fn switch(badge: &Badge) -> Vec<Mark> {
    let base = [[-23., 25.], [23., 25.], [17., -4.], [-17., -4.]];
    vec![
        Path::new().line([[-2.0, -2.0], [12.0, -20.0]]).stroke(Pen::round(INK, 5.0)),
        Path::new().circle([13.0, -21.0], 6.5).paint(badge.color, LINE),
        Path::new().polygon(base).paint(badge.color, LINE),
        label(badge, [0.0, 10.5], 27.0, 32.0),
    ]
}

/// A long handle in a half-round frame, which tells it from a switch in grey too.
fn lever(badge: &Badge) -> Vec<Mark> {
    let radius = if badge.label.is_empty() { 14.0 } else { 22.0 };
    let rim = (0..=12).map(|step| turned(-TAU * f64::from(step) / 24.0) * radius + DVec2::Y * 20.0);
    let handle = Path::new().line([[0.0, 16.0], [-13.0, -16.0]]);
    vec![
        handle.clone().stroke(Pen::round(INK, 7.0)),
        handle.stroke(Pen::round(STEEL, 2.8)),
        Path::new().circle([-14.0, -18.0], 6.5).paint(badge.color, LINE),
        Path::new().polygon(rim).paint(badge.color, LINE),
        Path::new().rect([-radius - 5.0, 19.0], [radius + 5.0, 24.0]).fill(INK),
        if badge.label.is_empty() {
            Path::new().circle([0.0, 13.5], 2.8).fill(FLOOR)
        } else {
            label(badge, [0.0, 10.5], 19.0, 28.0)
        },
    ]
}

/// A lever on a sign, for a lift that has to be called.
fn called(badge: &Badge) -> Vec<Mark> {
    let frame = (0..=8).map(|step| turned(-TAU * f64::from(step) / 16.0) * 11.0 + DVec2::Y * 13.0);
    vec![
        Path::new().circle([0.0, 0.0], 24.0).paint(badge.color, LINE),
        Path::new().line([[0.0, 9.0], [-7.0, -9.0]]).stroke(Pen::round(FLOOR, 4.0)),
        Path::new().circle([-8.0, -11.0], 5.0).polygon(frame).fill(FLOOR),
    ]
}

/// Stands against a bolt on its lever's side, and points through it along `through`.
pub(super) fn opening_side(through: DVec2, color: Color) -> Vec<Mark> {
    let corners = [[-1., 0.], [-23., 15.], [-23., -15.]];
    let outline = Path::new().polygon(corners.map(|corner| through.rotate(corner.into())));
    vec![outline.paint(color, LINE)]
}

/// The cartographer's S.
pub(super) fn secret() -> Vec<Mark> {
    vec![
        Path::new().circle([0.0, 0.0], 17.0).paint(FLOOR, Pen::round(SECRET, 3.0)),
        Mark::centered_text("S", DVec2::ZERO, 33.0, SECRET),
    ]
}

fn star(badge: &Badge) -> Vec<Mark> {
    let corner = |step: u32| {
        let reach = if step.is_multiple_of(2) { 29.0 } else { 16.0 };
        turned(TAU * (f64::from(step) / 10.0 - 0.25)) * reach + DVec2::Y * 2.0
    };
    let outline = Path::new().polygon((0..10).map(corner));
    vec![outline.paint(badge.color, LINE), label(badge, [0.0, 2.5], 25.0, 26.0)]
}

fn padlock(badge: &Badge) -> Vec<Mark> {
    let shackle = Path::new().line([[-11.0, -7.0], [-11.0, -13.0]]);
    let shackle =
        shackle.curves([[-11., -24., 0., -24.], [11., -24., 11., -13.], [11., -10., 11., -7.]]);
    let body = Path::new().rect([-19.0, -9.0], [19.0, 22.0]);
    let keyhole = Path::new().circle([0.0, 2.5], 4.8).polygon([[0., 1.], [4., 15.], [-4., 15.]]);
    vec![
        shackle.clone().paint(FLOOR, Pen::round(FLOOR, 13.0)),
        body.clone().stroke(HALO),
        shackle.stroke(Pen::round(INK, 5.5)),
        body.paint(badge.color, LINE),
        match badge.kind {
            ItemKind::SmallKey => keyhole.fill(INK),
            _ => label(badge, [0.0, 6.5], 28.0, 33.0),
        },
    ]
}

fn portcullis(badge: &Badge) -> Vec<Mark> {
    let bar = |path: Path, x: f64| {
        path.polygon([[x - 1.8, 0.], [x + 1.8, 0.], [x + 1.8, 21.], [x, 28.], [x - 1.8, 21.]])
    };
    let rails = Path::new().rect([-20.0, 9.0], [20.0, 12.0]).rect([-20.0, 17.0], [20.0, 20.0]);
    vec![
        Path::new().rect([-19.0, -24.0], [19.0, 25.0]).paint(FLOOR, HALO),
        [-16.0, -8.0, 0.0, 8.0, 16.0].into_iter().fold(rails, bar).fill(INK),
        Path::new().rect([-20.0, -25.0], [20.0, 4.0]).paint(badge.color, LINE),
        label(badge, [0.0, -10.5], 28.0, 34.0),
    ]
}

/// Points along `onward`.
pub(super) fn arrow(onward: DVec2) -> Vec<Mark> {
    let corners = [[-26., -6.], [2., -6.], [2., -19.], [27., 0.], [2., 19.], [2., 6.], [-26., 6.]];
    let outline = Path::new().polygon(corners.map(|corner| onward.rotate(corner.into())));
    vec![outline.clone().stroke(HALO), outline.paint(ARROW, LINE)]
}

/// A flight that sinks into the dark, and the letter that it shares with its other end.
pub(super) fn tunnel(letter: &str) -> Vec<Mark> {
    let (at, size) = (DVec2::new(-20.0, 0.0), 25.0_f64.min(21.0 / font::width(letter, 1.0)));
    vec![
        Mark::group(DVec2::X * 3.0, 1.0, stairs(false, TUNNEL)),
        Path::new().circle(at, 13.0).paint(TUNNEL, LINE),
        Mark::centered_text(letter, at - DVec2::Y * 1.5, size, FLOOR),
    ]
}

/// A platform with an arrow each way.
pub(super) fn lift() -> Vec<Mark> {
    let arrows = Path::new().polygon([[0., -15.], [11., -2.5], [-11., -2.5]]).polygon([
        [0., 15.],
        [-11., 2.5],
        [11., 2.5],
    ]);
    vec![
        Path::new().rect([-21.0, -21.0], [21.0, 21.0]).paint(WOOD, Pen::sharp(INK, 3.6)),
        arrows.paint(FLOOR, Pen::round(INK, 1.8)),
    ]
}

/// Of radius 20. `turn`, in radians, keeps rocks from looking alike.
pub(super) fn prop(kind: PropKind, turn: f64) -> Vec<Mark> {
    let pen = Pen::round(INK, 3.6);
    if kind == PropKind::Column {
        return vec![
            Path::new().rect([-14.0, -12.0], [27.0, 29.0]).fill(Color(0xcfc6b0)),
            Path::new().rect([-20.0, -20.0], [20.0, 20.0]).paint(FLOOR, Pen::sharp(INK, 2.6)),
            Path::new().circle([0.0, 0.0], 16.0).fill(INK),
        ];
    }
    if kind == PropKind::Crystal {
        let shards = Path::new()
            .polygon([[-2., 18.], [-17., 3.], [-19., -9.], [-8., -3.]])
            .polygon([[2., 18.], [8., -1.], [19., -6.], [17., 6.]]);
        let spire =
            Path::new().polygon([[0., -22.], [9., -10.], [6., 18.], [-6., 18.], [-9., -10.]]);
        let glint = Path::new().polygon([[0., -17.], [0., 15.], [-4., 15.], [-6., -9.]]);
        let paint = Color(0x74c3dc);
        return vec![
            shards.paint(paint, pen),
            spire.paint(paint, pen),
            glint.fill(Color(0xe3f7fc)),
        ];
    }
    let rim =
        [[20., 2.], [13., 15.], [-2., 20.], [-17., 11.], [-19., -6.], [-7., -19.], [12., -16.]];
    let rim = rim.map(|corner| turned(turn).rotate(corner.into()));
    vec![
        Path::new().polygon(rim).paint(Color(0x8d8474), pen),
        Path::new().polygon(rim.map(|corner| corner * 0.55 - 3.5)).fill(Color(0xc4bcab)),
    ]
}
