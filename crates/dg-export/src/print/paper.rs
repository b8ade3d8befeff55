//! One page of paper, measured in points from its upper left corner.

use dg_geom::{Bounds, DVec2};

use super::typeface::Typeface;
use crate::Paper;
use crate::picture::mark::{Color, Label, Mark};

pub(super) const MM: f64 = 72.0 / 25.4;
/// What any printer can reach lies within this.
pub(super) const MARGIN: f64 = 10.0 * MM;
pub(super) const INK: Color = Color(0x221d19);
pub(super) const FAINT_INK: Color = Color(0x5f564b);

pub(super) struct Sheet {
    pub(super) size: DVec2,
    /// It lies under all else.
    pub(super) map: Option<Window>,
    pub(super) marks: Vec<Mark>,
    /// The key, in the order in which it is read.
    pub(super) runs: Vec<(Typeface, Label)>,
}

/// Shows a floor's map, or a part of it.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The floor's position in the document.
    pub(super) map: usize,
    /// Where the map's origin lies.
    pub(super) at: DVec2,
    /// Points a unit.
    pub(super) scale: f64,
    pub(super) clip: Bounds,
}

impl Sheet {
    pub(super) fn blank(size: DVec2) -> Sheet {
        Sheet { size, map: None, marks: Vec::new(), runs: Vec::new() }
    }
}

/// Upright, and turned.
pub(super) fn sizes(paper: Paper) -> [DVec2; 2] {
    let upright = match paper {
        Paper::A4 => DVec2::new(210.0, 297.0) * MM,
        Paper::Letter => DVec2::new(8.5, 11.0) * 72.0,
    };
    [upright, DVec2::new(upright.y, upright.x)]
}
