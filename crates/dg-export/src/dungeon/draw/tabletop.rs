//! A floor of a dungeon for a virtual tabletop.

use dg_geom::DVec2;

use super::Style;
use super::view::{Detail, View};
use crate::picture::mark::Mark;
use crate::vtt::{TOO_LARGE, Table};
use crate::{ExportError, Floors, Theme};

/// One floor as a Universal VTT file (`.dd2vtt`). A square is as wide as a corridor.
pub fn vtt<'a>(floors: impl Into<Floors<'a>>, theme: Theme) -> Result<String, ExportError> {
    let floors = floors.into();
    let Some(level) = floors.levels().next().filter(|_| floors.range.len() == 1) else {
        let needs = "a file for each floor: put {floor} in the file's name";
        return Err(ExportError::Unsuited { format: "Universal VTT", needs });
    };
    // The floors of a campaign share a frame, so that stairs keep their place.
    let frames = floors.one_of_several().into_iter().flat_map(|_| floors.dungeon.floors());
    let area = frames.fold(level.bounds, |area, floor| area.union(floor.bounds));
    let square = level.corridor_width;
    Table::check_size(area, square)?;
    let (mut view, style) = (View::for_page(level), Style::of(theme));
    // The tabletop draws its own.
    view.has_grid = false;
    if view.detail == Detail::Sketch {
        return Err(TOO_LARGE);
    }
    let drawing = Mark::group(view.point_at(DVec2::ZERO), 1.0 / view.scale, style.draw(&view));
    let (rings, contents) = (view.level.rings(), view.level.contents());
    Table { square, area, rings, contents, paper: style.stationery.paper, drawing }.write()
}
