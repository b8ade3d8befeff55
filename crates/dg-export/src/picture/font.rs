//! The bundled font. Labels are drawn as its outlines, so they look the same everywhere.

use std::sync::LazyLock;

use dg_geom::DVec2;
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

use super::path::{Path, Step};
use crate::words::printable;

/// As a share of the font size.
pub(crate) const CAPITAL_HEIGHT: f64 = 0.68;

pub(crate) const FILE: &[u8] = include_bytes!("../../font/labels.ttf");

pub(crate) static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(FILE, 0).expect("the bundled font is sound"));

/// The font size at which [`outline`] and [`glyphs`] measure.
pub(super) fn em() -> f64 {
    FACE.units_per_em().into()
}

/// A text as it is drawn. The font has accented letters whole, and no loose accents.
pub(crate) fn lettered(text: &str) -> String {
    printable(text).nfc().collect()
}

/// The characters that the font lacks.
pub(crate) fn missing(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| FACE.glyph_index(c).is_none())
}

/// Each character's glyph, with its distance from the start of the line.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f64)> {
    text.chars().scan(0.0, |x, c| {
        let start = *x;
        *x += advance(&FACE, c);
        Some((FACE.glyph_index(c).unwrap_or_default(), start))
    })
}

/// A character that the font lacks gets a whole em, which any other font's will fit.
pub(crate) fn advance(face: &Face, c: char) -> f64 {
    let own = face.glyph_index(c).and_then(|glyph| face.glyph_hor_advance(glyph));
    own.unwrap_or(face.units_per_em()).into()
}

pub(crate) fn width(text: &str, size: f64) -> f64 {
    // An empty sum is -0, which would turn the sign of whatever is divided by it.
    lettered(text).chars().map(|c| advance(&FACE, c)).sum::<f64>().abs() * size / em()
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub(crate) fn shortened(text: &str, size: f64, room: f64) -> String {
    let text = lettered(text);
    if width(&text, size) <= room {
        return text;
    }
    let mut left = room * em() / size - advance(&FACE, '…');
    let fitting = text.chars().take_while(|&c| {
        left -= advance(&FACE, c);
        left >= 0.0
    });
    format!("{}…", fitting.collect::<String>().trim_end())
}

/// The text in the largest type from `least` to `most` in which it fits, or else [`shortened`].
pub(crate) fn fitted(text: &str, [least, most]: [f64; 2], room: f64) -> (String, f64) {
    let size = (0.999 * room / width(text, 1.0)).clamp(least, most);
    (shortened(text, size, room), size)
}

/// The text broken between words into at most `most` lines, each [`shortened`] to `room`.
pub(crate) fn wrapped(text: &str, size: f64, room: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        let is_last = lines.len() == most;
        match lines.last_mut() {
            Some(line) if is_last || width(&format!("{line} {word}"), size) <= room => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| shortened(line, size, room)).collect()
}

/// A glyph's shape, with y running down from its baseline.
pub(super) fn outline(glyph: GlyphId) -> Path {
    let mut tracer = Tracer(Vec::new());
    FACE.outline_glyph(glyph, &mut tracer);
    Path(tracer.0)
}

struct Tracer(Vec<Step>);

fn flipped(x: f32, y: f32) -> DVec2 {
    DVec2::new(x.into(), (-y).into()).round()
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Move(flipped(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Step::Line(flipped(x, y)));
    }

    fn quad_to(&mut self, u: f32, v: f32, x: f32, y: f32) {
        self.0.push(Step::Curve(flipped(u, v), flipped(x, y)));
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    fn close(&mut self) {
        self.0.push(Step::Close);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_wrapped_and_then_cut() {
        let room = width("shrine of", 10.0);
        assert_eq!(wrapped("shrine of the deep", 10.0, room, 2), ["shrine of", "the deep"]);
        assert_eq!(wrapped("shrine of the deep", 10.0, room, 1), ["shrine…"]);
        assert!(wrapped("", 10.0, room, 2).is_empty());
    }
}
