//! A grid for a virtual tabletop.

use dg_geom::{Bounds, DVec2};

use super::shapes::TILE;
use super::{Tiles, ink};
use crate::picture::mark::Mark;
use crate::vtt::{TOO_LARGE, Tabletop};
use crate::{ExportError, Theme, contour};

impl Tiles<'_> {
    /// Sight lines follow the walls as the theme draws them, and so are rounded in a cave.
    pub(crate) fn tabletop(&self, theme: Theme) -> Result<Tabletop, ExportError> {
        let size = DVec2::new(self.grid.width() as f64, self.grid.height() as f64);
        let area = Bounds::of([DVec2::ZERO, size]);
        Tabletop::check_size(area, 1.0)?;
        let wall = self.drawable_wall().ok_or(TOO_LARGE)?;
        let (marks, _) = self.draw(theme, wall, &self.shortest_path().unwrap_or_default(), false);
        let dug = ink::dug_floor(self);
        let is_soft = |tile: dg_tiles::Tile| theme != Theme::Plan && dug.is_floor(tile.x, tile.y);
        let rings = contour::rings(self.grid, is_soft, &self.ornament_seed());
        Ok(Tabletop {
            square: 1.0,
            area,
            phase: Tabletop::phase(&rings, 1.0),
            rings,
            contents: self.contents(),
            paper: theme.stationery().paper,
            drawing: Mark::group(DVec2::ZERO, 1.0 / TILE, marks),
        })
    }
}
