//! A drawing that knows neither what it shows nor how it will be written.

pub(crate) mod font;
pub(crate) mod legend;
pub(crate) mod mark;
pub(crate) mod options;
pub(crate) mod page;
pub(crate) mod path;
#[cfg(feature = "png")]
pub(crate) mod png;
#[cfg(feature = "png")]
mod raster;
pub(crate) mod scale;
mod sheet;
mod svg;

use std::collections::BTreeSet;

use dg_geom::DVec2;
use mark::{Color, Mark};
use options::PictureOptions;

/// The longer side of a thumbnail's map, inside its margin.
pub(crate) const THUMBNAIL_SIDE: f64 = 296.0;
pub(crate) const THUMBNAIL_MARGIN: f64 = 12.0;

dg_core::choices! {
    /// The look of a picture.
    #[derive(Default)]
    pub enum Theme {
        /// A map to print: hatched walls, a grid, doors, stairs, numbered rooms and a legend.
        #[default]
        Ink = "ink",
        /// The graph, its main path and its bridges, over the geometry; or tiles and a shortest path.
        Plan = "plan",
        /// `ink` of the map [as players may know it](crate::Export::for_players).
        Player = "player",
    }
}

/// A finished drawing. Its SVG and its PNG show the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(crate) title: String,
    /// In whole units, each a pixel unless the PNG would be too large.
    pub(crate) size: DVec2,
    pub(crate) paper: Color,
    /// From the bottom up.
    pub(crate) marks: Vec<Mark>,
    /// The side of a square in units, by which `options` give the picture's size.
    square: f64,
    options: PictureOptions,
}

impl Picture {
    pub(crate) fn new(title: String, size: DVec2, paper: Color, marks: Vec<Mark>) -> Picture {
        Picture { title, size, paper, marks, square: 1.0, options: PictureOptions::default() }
    }

    /// The characters of its labels that the bundled font lacks. A PNG has a box for each, and an
    /// SVG leaves them to the viewer's fonts.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        self.marks.iter().for_each(|mark| mark.add_missing(&mut missing));
        missing
    }

    /// The length of a unit on paper.
    fn unit_mm(&self) -> Option<f64> {
        self.options.square_mm.map(|mm| mm / self.square)
    }
}
