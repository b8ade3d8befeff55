//! A floor of a dungeon for a virtual tabletop.

use std::collections::BTreeSet;

use dg_geom::DVec2;

use super::style_of;
use super::view::{Detail, View};
use crate::audience::Audience;
use crate::dungeon::{Floors, ShownFloor};
use crate::geometry::{Contents, Door};
use crate::picture::mark::Mark;
use crate::rings::Polygon;
use crate::vtt::{self, TOO_LARGE, Tabletop};
use crate::{ExportError, Theme};

impl Floors<'_> {
    pub(crate) fn tabletop(&self, theme: Theme) -> Result<Tabletop, ExportError> {
        let floor = self.floor(self.single(vtt::FORMAT)?);
        let square = floor.square.unwrap_or(floor.corridor_width);
        // The tabletop keeps what lies behind a shut door from sight, so it gets every wall and door.
        let built = floor.with_hidden_parts();
        // The border holds the wall's line. A grown floor's frame is the makers', to hold all of `built`.
        let area = match floor.square {
            Some(_) => {
                ShownFloor::new(self.dungeon, floor.index, Audience::Makers).frame(square / 4.0)
            }
            None => floor.frame(square / 4.0).union(built.bounds),
        };
        Tabletop::check_size(area, square)?;
        let mut view = View::for_page(vec![floor]).remove(0);
        let style = style_of(theme);
        // The tabletop draws its own.
        view.has_grid = false;
        if view.detail == Detail::Sketch {
            return Err(TOO_LARGE);
        }
        let drawing = Mark::group(view.point_at(DVec2::ZERO), 1.0 / view.scale, style.draw(&view));
        let rings = |floor: &ShownFloor| -> Result<Vec<_>, ExportError> {
            Ok(floor.faithful_polygons()?.into_iter().flat_map(Polygon::into_rings).collect())
        };
        let walls = rings(&built)?;
        let phase = if built.square.is_some() {
            DVec2::ZERO
        } else if built.corridors.len() == view.floor.corridors.len() {
            Tabletop::phase(&walls, square)
        } else {
            Tabletop::phase(&rings(&view.floor)?, square)
        };
        // The picture has no door at the bare mouth of a cave.
        let gaps = built.door_places().into_iter();
        let gaps = gaps.filter(|door| door.room.is_some_and(|room| built.is_gap(door.link, room)));
        let gaps: BTreeSet<_> = gaps.map(|door| door.id.index()).collect();
        let doors = built.doors().into_iter().filter(|door| !gaps.contains(&door.id));
        let contents = Contents { doors: doors.flat_map(faces).collect(), ..view.floor.contents() };
        let paper = style.stationery.paper;
        Ok(Tabletop { square, area, phase, rings: walls, contents, paper, drawing })
    }
}

/// A tabletop's doors have no thickness, so a secret doorway needs one flush with each face of its
/// wall. One in the middle would let players see into a niche.
fn faces(door: Door) -> Vec<Door> {
    let Some(wall) = door.doorway.filter(|_| door.secret) else { return vec![door] };
    let onward = (door.ends[1] - door.ends[0]).perp().normalize_or_zero();
    let face = |side: f64| Door {
        ends: door.ends.map(|end| end + onward * side * wall.depth),
        ..door.clone()
    };
    vec![face(-0.5), face(0.5)]
}
