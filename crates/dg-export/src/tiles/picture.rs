//! Pictures of a grid: the page, and how much detail its size allows.

use dg_core::Seed;
use dg_geom::DVec2;
use dg_tiles::{Rect, Tile, TileMapSpec};

use super::{Tiles, ink, plan, sketch};
use crate::picture::mark::Mark;
use crate::picture::page::{self, Key, Page, Panel};
use crate::picture::path::Path;
use crate::rings::Ring;
use crate::words::counted;
use crate::{Picture, Theme, audience, contour, themes};

/// Units a tile, as for a dungeon's corridor.
pub(super) const TILE: f64 = 32.0;
const MARGIN: f64 = 88.0;
/// Beyond these, in tiles, a picture is a sketch.
const LONGEST_SIDE: usize = 400;
const MOST_WALL: usize = 90_000;
/// Beyond this it has no hatching or ornament.
const MOST_WALL_IN_FULL: usize = 16_000;

impl Tiles<'_> {
    pub(crate) fn picture(&self, theme: Theme) -> Picture {
        let Rect { width, height, .. } = self.grid.bounds();
        let (wall, stationery) = (self.drawable_wall(), theme.stationery());
        let is_told = theme == Theme::Plan || wall.is_some();
        let path = is_told.then(|| self.shortest_path()).flatten();
        let shown_path = path.as_deref().filter(|_| theme == Theme::Plan).unwrap_or_default();
        let (map, legend) = match wall {
            Some(wall) => {
                let (marks, legend) = self.draw(theme, wall, shown_path);
                let size = corner(Tile::new(width, height)) + 2.0 * MARGIN;
                (Panel { size, marks: vec![Mark::group(DVec2::splat(MARGIN), 1.0, marks)] }, legend)
            }
            None => sketch::for_page(self, shown_path, stationery),
        };
        let mut facts = vec![format!("{width} × {height} tiles")];
        facts.extend((!self.rooms().is_empty()).then(|| counted(self.rooms().len(), "room")));
        facts.extend(path.map(|path| counted(path.len() - 1, "step") + " to the exit"));
        let title = self.title();
        let subtitle = facts.join("  ·  ");
        Page { stationery, title, subtitle, map, legend, legend_scale: 1.0 }.lay_out()
    }

    /// The length of its walls in tiles, unless the grid is too large for more than a sketch.
    pub(super) fn drawable_wall(&self) -> Option<usize> {
        let fits = self.grid.width().max(self.grid.height()) <= LONGEST_SIDE;
        fits.then(|| contour::length(self.grid)).filter(|&wall| wall <= MOST_WALL)
    }

    /// The map alone, from the origin, and its legend.
    pub(super) fn draw(&self, theme: Theme, wall: usize, path: &[Tile]) -> (Vec<Mark>, Vec<Key>) {
        match theme {
            Theme::Plan => plan::draw(self, path),
            Theme::Ink | Theme::Player => ink::draw(self, wall <= MOST_WALL_IN_FULL),
        }
    }

    pub(crate) fn thumbnail(&self) -> Picture {
        let stationery = themes::ink::STATIONERY;
        let Panel { size, marks } = sketch::for_thumbnail(self, stationery);
        Picture { title: self.title(), size, paper: stationery.paper, marks }
    }

    fn title(&self) -> String {
        page::title(&self.kind(), self.seed())
    }

    fn kind(&self) -> String {
        let Some(map) = self.generated else { return "Map".into() };
        let kind = map.spec().kind();
        let capitals = if matches!(map.spec(), TileMapSpec::Bsp(_)) { kind.len() } else { 1 };
        kind[..capitals].to_uppercase() + &kind[capitals..]
    }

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
