//! A map's own colours on a virtual tabletop, with sight lines round what is walkable.

use dg_geom::{Bounds, DVec2};

use super::dots::Dots;
use super::{WfcCells, looks};
use crate::geometry::Contents;
use crate::picture::mark::Mark;
use crate::vtt::{self, Tabletop};
use crate::{ExportError, Theme, contour};

impl WfcCells<'_> {
    pub(crate) fn tabletop(&self, theme: Theme) -> Result<Tabletop, ExportError> {
        let size = DVec2::new(self.map.width() as f64, self.map.height() as f64);
        let area = Bounds::of([DVec2::ZERO, size]);
        // At its least detail, before the floor takes any memory.
        Tabletop::check_size(area, 1.0)?;
        let (floor, detail) = self.floor_for(vtt::FORMAT)?;
        let square = 1.0 / detail as f64;
        Tabletop::check_size(area, square)?;
        let mut rings = contour::crisp_rings(&floor);
        rings.iter_mut().flatten().for_each(|corner| *corner /= detail as f64);

        // Pens are sized for a page's units.
        let cell = 32.0 * detail as f64;
        let dots = Dots::new(self.map, &looks::of(self.map.tiles()), [usize::MAX; 2]);
        let marks = self.draw(&dots, cell / dots.detail as f64, theme);
        let contents = Contents::default();
        let paper = theme.stationery().paper;
        Ok(Tabletop {
            square,
            area,
            phase: Tabletop::phase(&rings, square),
            rings,
            contents,
            paper,
            drawing: Mark::group(DVec2::ZERO, 1.0 / cell, marks),
        })
    }
}
