//! A floor of a dungeon for a virtual tabletop.

use dg_geom::DVec2;

use super::style_of;
use super::view::{Detail, View};
use crate::dungeon::Floors;
use crate::picture::mark::Mark;
use crate::vtt::{self, TOO_LARGE, Table};
use crate::{ExportError, Theme};

impl Floors<'_> {
    pub(crate) fn table(&self, theme: Theme) -> Result<Table, ExportError> {
        let level = self.level(self.single(vtt::FORMAT)?);
        let square = level.corridor_width;
        // The border holds the wall's line.
        let area = level.frame(square / 4.0);
        Table::check_size(area, square)?;
        let (mut view, style) = (View::for_page(vec![level]).remove(0), style_of(theme));
        // The tabletop draws its own.
        view.has_grid = false;
        if view.detail == Detail::Sketch {
            return Err(TOO_LARGE);
        }
        let drawing = Mark::group(view.point_at(DVec2::ZERO), 1.0 / view.scale, style.draw(&view));
        let rings = view.level.faithful_polygon()?.into_rings().collect();
        let contents = view.level.contents();
        Ok(Table { square, area, rings, contents, paper: style.stationery.paper, drawing })
    }
}
