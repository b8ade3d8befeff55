//! The two weights in which pages are set.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

use crate::picture::font;

const PROSE_FILE: &[u8] = include_bytes!("../../font/prose.ttf");

static PROSE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(PROSE_FILE, 0).expect("the bundled font is sound"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Typeface {
    /// That of all pictures.
    Labels,
    Prose,
}

impl Typeface {
    pub(super) fn name(self) -> &'static str {
        match self {
            Typeface::Labels => "Vollkorn-SemiBold",
            Typeface::Prose => "Vollkorn-Regular",
        }
    }

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Typeface::Labels => font::FILE,
            Typeface::Prose => PROSE_FILE,
        }
    }

    pub(super) fn face(self) -> &'static Face<'static> {
        match self {
            Typeface::Labels => &font::FACE,
            Typeface::Prose => &PROSE,
        }
    }

    pub(super) fn glyph(self, c: char) -> GlyphId {
        self.face().glyph_index(c).unwrap_or_default()
    }

    /// As a share of the type's size.
    pub(super) fn advance(self, c: char) -> f64 {
        font::advance(self.face(), c) / f64::from(self.face().units_per_em())
    }
}
