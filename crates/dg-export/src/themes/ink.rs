//! The colours, walls and symbols of `ink`. Symbols lie within about 26 units of their origin.

use dg_core::Seed;
use dg_geom::DVec2;

use super::hatching;
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::Stationery;
use crate::picture::path::Path;
use crate::rings::Ring;
use crate::themes::walls::{self, path_of};

pub(crate) const INK: Color = Color(0x221d19);
pub(crate) const FLOOR: Color = Color(0xfffdf7);
pub(crate) const RED: Color = Color(0xa92e22);
pub(crate) const START: Color = Color(0x2f7d4a);
pub(crate) const EXIT: Color = Color(0x2f6aa8);
const PAPER: Color = Color(0xf5eedd);
const WASH: Color = Color(0xe4d9bf);
const SHADOW: Color = Color(0xddd5c2);
const GRID: Color = Color(0xcbc2ab);
pub(crate) const STAIN: Color = Color(0xf3eee0);
pub(crate) const ORNAMENT: Color = Color(0xb3a78e);
pub(crate) const CRACK: Color = Color(0x6f6556);
pub(crate) const TAG: Color = Color(0x8c2a1e);
pub(crate) const WALL: f64 = 7.0;
/// From the middle of a marker to its tips.
pub(crate) const MARKER: f64 = 14.0;
pub(crate) const LINE: Pen = Pen::round(INK, 2.2);
pub(crate) const STATIONERY: Stationery =
    Stationery { paper: PAPER, ink: INK, faint_ink: Color(0x5f564b) };

pub(crate) fn wash(walls: &[Ring]) -> Mark {
    path_of(walls).stroke(Pen::round(WASH, 54.0))
}

/// Plain rock, from the origin to `size`.
pub(crate) fn slab(size: DVec2) -> Mark {
    Path::new().rect(DVec2::ZERO, size).fill(WASH)
}

pub(crate) fn rock(walls: &[Ring], seed: &Seed) -> [Mark; 4] {
    let hatching = hatching::hatch(walls, seed);
    [
        hatching.wash.stroke(Pen::round(WASH, hatching::BRUSH)),
        hatching.strokes.stroke(Pen::round(INK, 1.5)),
        hatching.pebbles.paint(WASH, Pen::round(INK, 1.3)),
        hatching.dots.stroke(Pen::round(INK, 1.9)),
    ]
}

/// The floor covers the inner half of the line, so walls take nothing from it.
pub(crate) fn walls(walls: &[Ring]) -> [Mark; 2] {
    [path_of(walls).stroke(Pen::sharp(INK, 2.0 * WALL)), path_of(walls).fill(FLOOR)]
}

pub(crate) fn shadows(walls: &[Ring], corridor_width: f64) -> Mark {
    let depth = (corridor_width / 4.5).min(7.0);
    path_of(&walls::shadow(walls, DVec2::new(0.8, 1.0) * depth)).fill(SHADOW)
}

pub(crate) fn grid(walls: &[Ring], origin: DVec2, step: f64) -> Mark {
    walls::grid_lines(walls, origin, step).stroke(Pen::sharp(GRID, 1.0))
}

/// The legend's icon for the grid.
pub(crate) fn squares() -> Vec<Mark> {
    let icon = Path::new().rect([-18.0, -18.0], [18.0, 18.0]);
    let icon = icon.line([[0.0, -18.0], [0.0, 18.0]]).line([[-18.0, 0.0], [18.0, 0.0]]);
    vec![icon.paint(FLOOR, Pen::sharp(Color(0xa59b86), 1.5))]
}

pub(crate) fn marker(letter: &str) -> Vec<Mark> {
    let tips = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| way * MARKER);
    vec![
        Path::new().polygon(tips).paint(FLOOR, Pen::round(CRACK, 1.3)),
        Mark::centered_text(letter, DVec2::NEG_Y, 18.0, CRACK),
    ]
}

pub(crate) fn marker_key(letter: &str, name: &str) -> Key {
    Key::new(vec![Mark::group(DVec2::ZERO, 1.5, marker(letter))], font::shortened(name, 1.0, 12.0))
}

/// A flight seen from above, between two walls. The way out sinks into the dark.
pub(crate) fn stairs(way_in: bool, arrow: Color) -> Vec<Mark> {
    const TREAD: f64 = 7.0;
    let shades = [0xfffdf7, 0xf1ebdc, 0xddd5c2, 0xbfb5a0, 0x9a8f7b, 0x6f6556];
    let well = if way_in { FLOOR } else { INK };
    let mut marks = vec![Path::new().rect([-18.0, -17.0], [24.0, 17.0]).fill(well)];
    for (step, shade) in shades.into_iter().enumerate() {
        let (left, depth) = (step as f64 * TREAD - 18.0, step as f64);
        let (half, shade) =
            if way_in { (17.0, shades[(5 - step) / 2]) } else { (17.0 - 2.0 * depth, shade) };
        let tread = Path::new().rect([left, -half], [left + TREAD, half]);
        marks.push(tread.paint(Color(shade), Pen::sharp(INK, 1.4)));
    }
    let walls = Path::new().line([[-19.0, -18.0], [25.0, -18.0], [25.0, 18.0], [-19.0, 18.0]]);
    marks.push(walls.stroke(Pen::sharp(INK, 3.6)));
    let (tip, base) = if way_in { (-33.0, -21.5) } else { (-21.5, -33.0) };
    marks.push(Path::new().polygon([[tip, 0.0], [base, 11.0], [base, -11.0]]).fill(arrow));
    vec![Mark::group(DVec2::X * 2.0, 0.95, marks)]
}

pub(crate) fn skull() -> Vec<Mark> {
    let horn = |path: Path, side: f64| {
        let curves = [[27., -9., 23., -26.], [19., -17., 9., -17.]];
        path.line([[15.0 * side, -5.0]])
            .curves(curves.map(|[u, v, x, y]| [u * side, v, x * side, y]))
            .close()
    };
    let bone = Path::new().line([[-9.0, 23.0], [9.0, 23.0], [10.0, 14.0]]).curves([
        [18., 11., 18., -1.],
        [18., -19., 0., -19.],
        [-18., -19., -18., -1.],
        [-18., 11., -10., 14.],
    ]);
    let eye = |path: Path, side: f64| {
        let curves = [[14., 6., 8., 6.], [3., 6., 2.5, 0.5]];
        path.line([[13.0 * side, -4.0]])
            .curves(curves.map(|[u, v, x, y]| [u * side, v, x * side, y]))
            .close()
    };
    let nose = Path::new().polygon([[0.0, 7.0], [3.0, 13.0], [-3.0, 13.0]]);
    let teeth =
        [-4.5, 0.0, 4.5].iter().fold(Path::new(), |path, &x| path.line([[x, 17.5], [x, 23.0]]));
    vec![
        [-1.0, 1.0].into_iter().fold(Path::new(), horn).paint(RED, LINE),
        bone.close().paint(FLOOR, LINE),
        [-1.0, 1.0].into_iter().fold(nose, eye).fill(INK),
        teeth.stroke(Pen::round(INK, 1.6)),
    ]
}
