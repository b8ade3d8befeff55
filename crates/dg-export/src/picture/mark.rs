use std::collections::BTreeSet;

use dg_geom::DVec2;

use super::font;
use super::path::Path;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) color: Color,
    pub(crate) width: f64,
    /// Round ends and corners, or else flat ends and mitres.
    pub(crate) round: bool,
}

impl Pen {
    pub(crate) const fn round(color: Color, width: f64) -> Pen {
        Pen { color, width, round: true }
    }

    pub(crate) const fn sharp(color: Color, width: f64) -> Pen {
        Pen { color, width, round: false }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    /// Holds no control characters.
    pub(crate) text: String,
    /// The left end of the baseline.
    pub(crate) at: DVec2,
    pub(crate) size: f64,
    pub(crate) color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Shape {
        path: Path,
        fill: Option<Color>,
        pen: Option<Pen>,
    },
    Label(Label),
    /// Marks that are scaled about their origin, which is then moved to `at`.
    Group {
        at: DVec2,
        scale: f64,
        marks: Vec<Mark>,
    },
}

impl Mark {
    /// Text that starts at `at`, with the middle of its capitals at that height.
    pub(crate) fn text(text: &str, at: DVec2, size: f64, color: Color) -> Mark {
        let at = at + DVec2::Y * size * font::CAPITAL_HEIGHT / 2.0;
        Mark::Label(Label { text: font::lettered(text), at, size, color })
    }

    pub(crate) fn centered_text(text: &str, at: DVec2, size: f64, color: Color) -> Mark {
        Mark::text(text, at - DVec2::X * font::width(text, size) / 2.0, size, color)
    }

    /// The characters of its labels that the bundled font lacks.
    pub(crate) fn add_missing(&self, missing: &mut BTreeSet<char>) {
        match self {
            Mark::Shape { .. } => {}
            Mark::Label(label) => missing.extend(font::missing(&label.text)),
            Mark::Group { marks, .. } => marks.iter().for_each(|mark| mark.add_missing(missing)),
        }
    }

    pub(crate) fn group(at: DVec2, scale: f64, marks: Vec<Mark>) -> Mark {
        Mark::Group { at, scale, marks }
    }
}

impl Path {
    pub(crate) fn fill(self, color: Color) -> Mark {
        Mark::Shape { path: self, fill: Some(color), pen: None }
    }

    pub(crate) fn stroke(self, pen: Pen) -> Mark {
        Mark::Shape { path: self, fill: None, pen: Some(pen) }
    }

    pub(crate) fn paint(self, fill: Color, pen: Pen) -> Mark {
        Mark::Shape { path: self, fill: Some(fill), pen: Some(pen) }
    }
}
