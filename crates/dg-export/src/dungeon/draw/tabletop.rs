//! A floor of a dungeon for a virtual tabletop.

use dg_geom::DVec2;

use super::style_of;
use super::view::{Detail, View};
use crate::dungeon::Floors;
use crate::picture::mark::Mark;
use crate::vtt::{self, TOO_LARGE, Tabletop};
use crate::{ExportError, Theme};

impl Floors<'_> {
    pub(crate) fn tabletop(&self, theme: Theme) -> Result<Tabletop, ExportError> {
        let floor = self.floor(self.single(vtt::FORMAT)?);
        let square = floor.corridor_width;
        // The border holds the wall's line.
        let area = floor.frame(square / 4.0);
        Tabletop::check_size(area, square)?;
        let mut view = View::for_page(vec![floor]).remove(0);
        let style = style_of(theme);
        // The tabletop draws its own.
        view.has_grid = false;
        if view.detail == Detail::Sketch {
            return Err(TOO_LARGE);
        }
        let drawing = Mark::group(view.point_at(DVec2::ZERO), 1.0 / view.scale, style.draw(&view));
        let rings = view.floor.faithful_polygon()?.into_rings().collect();
        let contents = view.floor.contents();
        Ok(Tabletop { square, area, rings, contents, paper: style.stationery.paper, drawing })
    }
}
