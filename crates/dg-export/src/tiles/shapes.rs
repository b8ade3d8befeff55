//! The shapes of a grid that every theme draws, in a picture's units.

use dg_core::Seed;
use dg_geom::DVec2;
use dg_tiles::{Rect, Tile, TileMapSpec};

use super::Tiles;
use crate::picture::path::Path;
use crate::rings::Ring;
use crate::{audience, contour};

/// Units a tile, as for a dungeon's corridor.
pub(super) const TILE: f64 = 32.0;
/// Units round the grid, on a page.
pub(super) const MARGIN: f64 = 88.0;

impl Tiles<'_> {
    pub(super) fn ornament_seed(&self) -> Seed {
        audience::ornament_seed(self.seed())
    }

    pub(super) fn walls(&self, is_soft: impl Fn(Tile) -> bool) -> Vec<Ring> {
        let mut rings = contour::rings(self.grid, is_soft, &self.ornament_seed());
        rings.iter_mut().flatten().for_each(|point| *point *= TILE);
        rings
    }

    /// The closed cells of a maze's label, joined into strokes.
    pub(super) fn label(&self) -> Path {
        let Some(TileMapSpec::Maze(spec)) = self.spec() else { return Path::new() };
        let is_masked = |x: usize, y: usize| {
            spec.mask.as_ref().and_then(|mask| mask.get(y)?.as_bytes().get(x)) == Some(&b'#')
        };
        let (cols, rows) = (self.grid.width() / 2, self.grid.height() / 2);
        let is_label = |x, y| {
            let is_closed = x < cols && y < rows && !self.grid.is_floor(2 * x + 1, 2 * y + 1);
            spec.label.is_some() && is_closed && !is_masked(x, y)
        };
        let cells = (0..rows).flat_map(|y| (0..cols).map(move |x| (x, y)));
        cells.filter(|&(x, y)| is_label(x, y)).fold(Path::new(), |path, (x, y)| {
            let reach = |joined: bool| if joined { 3 } else { 1 };
            let cell = Rect { x: 2 * x + 1, y: 2 * y + 1, width: 1, height: 1 };
            let path = outline(path, Rect { width: reach(is_label(x + 1, y)), ..cell }, -6.0);
            outline(path, Rect { height: reach(is_label(x, y + 1)), ..cell }, -6.0)
        })
    }

    /// Where a room's number stands: in its middle, or below what else does.
    pub(super) fn number_place(&self, room: Rect) -> Option<DVec2> {
        let at =
            corner(Tile::new(room.x, room.y)) + corner(Tile::new(room.width, room.height)) / 2.0;
        let below = at + DVec2::Y * (room.height as f64 / 4.0 + 0.5) * TILE;
        let ends = [self.start, self.exit()].into_iter().flatten();
        let is_free = |at: &DVec2| ends.clone().all(|end| middle(end).distance(*at) > 1.4 * TILE);
        [Some(at), (room.height >= 4).then_some(below)].into_iter().flatten().find(is_free)
    }
}

/// A tile's upper left corner.
pub(super) fn corner(tile: Tile) -> DVec2 {
    DVec2::new(tile.x as f64, tile.y as f64) * TILE
}

pub(super) fn middle(tile: Tile) -> DVec2 {
    corner(tile) + TILE / 2.0
}

/// Adds a rectangle of tiles to a path, drawn in by that many units.
pub(super) fn outline(path: Path, rect: Rect, inset: f64) -> Path {
    let far = Tile::new(rect.x + rect.width, rect.y + rect.height);
    path.rect(corner(Tile::new(rect.x, rect.y)) + inset, corner(far) - inset)
}
