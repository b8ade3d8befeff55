//! The choices of pictures and pages: their title, scale and size.

use std::collections::BTreeSet;

use dg_kit::{Format, Paper, PictureOptions, Scale};

use crate::choice::one_of;
use crate::error::Result;
use crate::terminal;

const MOST_SHOWN: usize = 12;

#[derive(clap::Args)]
pub(crate) struct PictureArgs {
    /// The title of pictures, pages and the key [default: the kind of map and its seed]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// What a square stands for, such as "5 ft": for a scale bar, and the sizes in the key
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    scale: Option<Scale>,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// The side of a square on paper, such as 25.4: a PDF becomes a battle mat, and SVG and PNG get
    /// that physical size
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    square_mm: Option<f64>,
    /// The side of a square in a PNG or a tabletop file
    #[arg(long, value_name = "N")]
    square_pixels: Option<u32>,
}

impl PictureArgs {
    /// Warns of each that none of the formats has a use for.
    pub(crate) fn options(&self, formats: &[Format]) -> Result<PictureOptions> {
        use Format::{Key, Pdf, Png, Svg, Vtt};
        let mut options = PictureOptions::default();
        options.title = self.title.clone();
        options.scale = self.scale.clone();
        options.paper = self.paper.unwrap_or_default();
        options.square_mm = self.square_mm;
        options.square_pixels = self.square_pixels;
        options.check()?;
        for (name, is_given, users) in [
            ("title", self.title.is_some(), &[Svg, Png, Pdf, Key][..]),
            ("scale", self.scale.is_some(), &[Svg, Png, Pdf, Key]),
            ("paper", self.paper.is_some(), &[Pdf]),
            ("square-mm", self.square_mm.is_some(), &[Svg, Png, Pdf]),
            ("square-pixels", self.square_pixels.is_some(), &[Png, Vtt]),
        ] {
            if is_given && !users.iter().any(|user| formats.contains(user)) {
                let users = users.iter().map(|user| user.name()).collect::<Vec<_>>().join(", ");
                terminal::note(format_args!(
                    "warning: --{name} is for {users}, and no output is one"
                ));
            }
        }
        Ok(options)
    }
}

/// Of the characters that a picture shows as boxes.
pub(crate) fn tell_of_missing(missing: &BTreeSet<char>) {
    if !missing.is_empty() {
        let mut shown: String = missing.iter().take(MOST_SHOWN).collect();
        shown.extend((missing.len() > MOST_SHOWN).then_some('…'));
        terminal::note(format_args!(
            "warning: the font lacks {shown}, which are drawn as boxes; SVG and the key in \
             Markdown take any script"
        ));
    }
}
