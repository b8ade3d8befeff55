//! Pictures of a grid: the page, and how much detail its size allows.

use dg_geom::DVec2;
use dg_tiles::{Rect, Tile, TileMapSpec};

use super::shapes::{MARGIN, TILE, corner};
use super::{Tiles, ink, plan, sketch};
use crate::picture::legend::Key;
use crate::picture::mark::Mark;
use crate::picture::page::{self, Demands, Page, Panel, Squares, Title};
use crate::words::counted;
use crate::{Picture, Theme, contour, themes};

/// Beyond these, in tiles, a picture is a sketch.
const LONGEST_SIDE: usize = 400;
const MOST_WALL: usize = 90_000;
/// Beyond this it has no hatching or ornament.
const MOST_WALL_IN_FULL: usize = 16_000;

impl Tiles<'_> {
    pub(crate) fn page(&self, theme: Theme, demands: Demands) -> Page {
        let Rect { width, height, .. } = self.grid.bounds();
        let wall = self.drawable_wall();
        let stationery = theme.stationery();
        let is_told = theme == Theme::Plan || wall.is_some();
        let path = is_told.then(|| self.shortest_path()).flatten();
        let shown_path = path.as_deref().filter(|_| theme == Theme::Plan).unwrap_or_default();
        let (map, legend) = match wall {
            Some(wall) => {
                let (marks, legend) = self.draw(theme, wall, shown_path, demands.is_a_mat);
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
        let side = if wall.is_some() { TILE } else { sketch::tile_on_page(self) };
        let squares = Squares::within(&map, MARGIN, side);
        let is_numbered = theme == Theme::Ink && wall.is_some();
        Page { stationery, title, subtitle, map, squares, is_numbered, legend, legend_scale: 1.0 }
    }

    /// The length of its walls in tiles, unless the grid is too large for more than a sketch.
    pub(super) fn drawable_wall(&self) -> Option<usize> {
        let fits = self.grid.width().max(self.grid.height()) <= LONGEST_SIDE;
        fits.then(|| contour::length(self.grid)).filter(|&wall| wall <= MOST_WALL)
    }

    /// The map alone, from the origin, and its legend.
    pub(super) fn draw(
        &self,
        theme: Theme,
        wall: usize,
        path: &[Tile],
        is_a_mat: bool,
    ) -> (Vec<Mark>, Vec<Key>) {
        match theme {
            Theme::Plan => plan::draw(self, path),
            Theme::Ink | Theme::Player => ink::draw(self, wall <= MOST_WALL_IN_FULL, is_a_mat),
        }
    }

    pub(crate) fn thumbnail(&self) -> Picture {
        let stationery = themes::ink::STATIONERY;
        let Panel { size, marks } = sketch::for_thumbnail(self, stationery);
        Picture::new(self.title().own, size, stationery.paper, marks)
    }

    pub(crate) fn title(&self) -> Title {
        page::title(&self.kind(), self.seed()).into()
    }

    fn kind(&self) -> String {
        let Some(map) = self.generated else { return "Map".into() };
        let kind = map.spec().kind();
        let capitals = if matches!(map.spec(), TileMapSpec::Bsp(_)) { kind.len() } else { 1 };
        kind[..capitals].to_uppercase() + &kind[capitals..]
    }
}
