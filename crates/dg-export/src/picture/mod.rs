//! A drawing that knows neither what it shows nor how it will be written.

pub(crate) mod font;
pub(crate) mod mark;
pub(crate) mod page;
pub(crate) mod path;
#[cfg(feature = "png")]
mod png;
mod sheet;
mod svg;

use dg_geom::DVec2;
use mark::{Color, Mark};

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
}
