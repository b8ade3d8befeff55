//! What a user may say of a picture, beyond its theme.

use std::ops::RangeInclusive;

use super::font;
use super::scale::Scale;
use crate::ExportError;

const LONGEST_TITLE: usize = 200;
const SQUARE_MM: RangeInclusive<f64> = 1.0..=150.0;
const SQUARE_PIXELS: RangeInclusive<u32> = 1..=1000;

dg_core::choices! {
    /// The size of a PDF's pages.
    #[derive(Default)]
    pub enum Paper {
        /// 210 by 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

/// A picture's title, scale and size. A *square* is one of the grid that [`Ink`](crate::Theme::Ink)
/// rules on the floor, or in a tabletop file one of the tabletop's.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PictureOptions {
    /// In place of the kind of map and its seed. It has at most 200 characters.
    pub title: Option<String>,
    /// What a square stands for. A picture then has a scale bar, and a key has sizes in its unit.
    pub scale: Option<Scale>,
    /// The side of a square on paper, from 1 to 150. A PDF then has a battle mat, an SVG its
    /// physical size and a PNG its resolution.
    pub square_mm: Option<f64>,
    /// The side of a square in a PNG or a tabletop file, from 1 to 1,000.
    pub square_pixels: Option<u32>,
    /// For a PDF.
    pub paper: Paper,
}

impl PictureOptions {
    /// Refuses what is wrong for any map. Every export that takes these options calls it.
    pub fn check(&self) -> Result<(), ExportError> {
        let length = self.title.as_ref().map_or(0, |title| title.chars().count());
        if length > LONGEST_TITLE {
            let reason = format!("it has {length} characters, but may have {LONGEST_TITLE}");
            return Err(ExportError::Title(reason));
        }
        if let Some(mm) = self.square_mm.filter(|mm| !SQUARE_MM.contains(mm)) {
            let (least, most) = SQUARE_MM.into_inner();
            let reason = format!("a square is {mm} mm, but must be from {least} to {most}");
            return Err(ExportError::SquareMm(reason));
        }
        if let Some(pixels) = self.square_pixels.filter(|pixels| !SQUARE_PIXELS.contains(pixels)) {
            let (least, most) = SQUARE_PIXELS.into_inner();
            return Err(ExportError::SquarePixels(format!(
                "{pixels} is not from {least} to {most}"
            )));
        }
        Ok(())
    }

    /// Whether it says anything of a square.
    pub(crate) fn is_to_scale(&self) -> bool {
        self.scale.is_some() || self.square_mm.is_some() || self.square_pixels.is_some()
    }

    /// For a format that has only the bundled font.
    pub(crate) fn check_lettering(&self) -> Result<(), ExportError> {
        let title = font::lettered(self.title.as_deref().unwrap_or_default());
        match font::missing(&title).next() {
            None => Ok(()),
            Some(c) => Err(ExportError::Title(format!(
                "the font of PNG and PDF has Latin, Greek and Cyrillic letters, and lacks {c} \
                 (U+{:04X}); write the title in those, or save an SVG, which takes any script",
                u32::from(c)
            ))),
        }
    }
}
