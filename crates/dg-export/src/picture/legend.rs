//! What the symbols of a picture mean, in rows.

use dg_geom::DVec2;

use super::font;
use super::mark::{Color, Mark, Pen};
use super::path::Path;
use super::scale::Scale;

const TYPE: f64 = 28.0;
const ICON: f64 = 64.0;
const ICON_SCALE: f64 = 0.9;
const GAP: f64 = 44.0;
const LONGEST_BAR: f64 = 300.0;

/// An entry of the legend. Its icon lies within 26 units of the origin.
#[derive(Clone)]
pub(crate) struct Key {
    pub(crate) icon: Vec<Mark>,
    pub(crate) meaning: String,
    /// Whether it tells what a square is in the map's own terms, which mislead beside the user's.
    pub(crate) tells_square: bool,
    /// How much further to the left the icon may reach.
    overhang: f64,
}

impl Key {
    pub(crate) fn new(icon: Vec<Mark>, meaning: impl Into<String>) -> Key {
        Key { icon, meaning: meaning.into(), tells_square: false, overhang: 0.0 }
    }

    pub(crate) fn of_square(icon: Vec<Mark>, meaning: impl Into<String>) -> Key {
        Key { tells_square: true, ..Key::new(icon, meaning) }
    }

    fn width(&self) -> f64 {
        self.overhang + ICON + font::width(&self.meaning, TYPE)
    }
}

/// With a bar that is true to a map whose squares are `side` units of the legend.
pub(crate) fn with_scale(keys: &[Key], scale: Option<&Scale>, side: f64, ink: Color) -> Vec<Key> {
    keys.iter().cloned().chain(scale.map(|scale| scale_bar(scale, side, ink))).collect()
}

fn scale_bar(scale: &Scale, side: f64, ink: Color) -> Key {
    let lengths = (0..8).flat_map(|power| [1, 2, 5].map(|digit| (digit, 10_u32.pow(power))));
    let fits = |&(digit, tens): &(u32, u32)| f64::from(digit * tens) * side <= LONGEST_BAR;
    let (parts, squares_a_part) = lengths.take_while(fits).last().unwrap_or((1, 1));
    let part = f64::from(squares_a_part) * side / ICON_SCALE;
    let draw = |number: u32| {
        let right = 26.0 - f64::from(number) * part;
        let fill = if number.is_multiple_of(2) { ink } else { Color(0xffffff) };
        Path::new().rect([right - part, -6.0], [right, 6.0]).paint(fill, Pen::sharp(ink, 2.0))
    };
    let squares = f64::from(parts * squares_a_part);
    let meaning = format!("{}, at {scale} a square", scale.length(squares));
    let overhang = (squares * side - 46.0).max(0.0);
    Key { overhang, ..Key::new((0..parts).map(draw).collect(), meaning) }
}

/// Rows of about equal length that fit the width, each centred on the origin.
pub(crate) fn rows(keys: Vec<Key>, width: f64, ink: Color) -> Vec<Vec<Mark>> {
    let fits = |row: &[Key]| row_width(row) <= width;
    let mut lengths = (1..=keys.len()).map(|rows| keys.len().div_ceil(rows));
    let length = lengths.find(|&length| keys.chunks(length).all(fits)).unwrap_or(1);
    keys.chunks(length).map(|keys| row(keys, ink)).collect()
}

fn row_width(row: &[Key]) -> f64 {
    row.iter().map(|key| key.width() + GAP).sum::<f64>() - GAP
}

fn row(keys: &[Key], ink: Color) -> Vec<Mark> {
    let mut x = -row_width(keys) / 2.0;
    let mut marks = Vec::new();
    for key in keys {
        let start = x + key.overhang;
        marks.push(Mark::text(&key.meaning, DVec2::new(start + ICON, 0.0), TYPE, ink));
        marks.push(Mark::group(DVec2::new(start + 26.0, 0.0), ICON_SCALE, key.icon.clone()));
        x += key.width() + GAP;
    }
    marks
}
