//! A grid as a bounded number of square dots, each shaded by its share of floor.

use dg_geom::DVec2;
use dg_tiles::{Rect, Tile};

use super::shapes::MARGIN;
use super::{Landmark, Tiles};
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::{Panel, Stationery};
use crate::picture::path::{self, Path};
use crate::picture::{THUMBNAIL_MARGIN, THUMBNAIL_SIDE};
use crate::themes::{ink, plan};

const SHADES: usize = 4;

/// The sizes of a sketch.
struct Sheet {
    most_dots: usize,
    side: f64,
    margin: f64,
    landmark: f64,
}

const PAGE: Sheet = Sheet { most_dots: 512, side: 3072.0, margin: MARGIN, landmark: 28.0 };
const THUMBNAIL: Sheet =
    Sheet { most_dots: 100, side: THUMBNAIL_SIDE, margin: THUMBNAIL_MARGIN, landmark: 5.5 };

pub(super) fn for_page(tiles: &Tiles, path: &[Tile], stationery: Stationery) -> (Panel, Vec<Key>) {
    let key = |&(landmark, _): &(Landmark, _)| {
        Key::new(vec![disc(landmark, DVec2::ZERO, 16.0)], landmark.name())
    };
    let mut legend: Vec<_> = tiles.landmarks().iter().rev().map(key).collect();
    let swatch = |color| vec![Path::new().rect([-18.0, -18.0], [18.0, 18.0]).fill(color)];
    legend.extend(
        (!path.is_empty()).then(|| Key::new(swatch(plan::MAIN_PATH.color), "shortest path")),
    );
    let meaning = match PAGE.step(tiles) {
        1 => "floor".into(),
        step => format!("floor, by its share of {step} × {step} tiles"),
    };
    legend.push(Key::new(swatch(stationery.faint_ink), meaning));
    (PAGE.draw(tiles, path, stationery), legend)
}

/// The side of a tile, in units.
pub(super) fn tile_on_page(tiles: &Tiles) -> f64 {
    let longest = tiles.grid.width().max(tiles.grid.height());
    PAGE.side / longest.next_multiple_of(PAGE.step(tiles)) as f64
}

pub(super) fn for_thumbnail(tiles: &Tiles, stationery: Stationery) -> Panel {
    THUMBNAIL.draw(tiles, &tiles.shortest_path().unwrap_or_default(), stationery)
}

impl Sheet {
    /// Tiles along the side of a dot.
    fn step(&self, tiles: &Tiles) -> usize {
        tiles.grid.width().max(tiles.grid.height()).div_ceil(self.most_dots)
    }

    fn draw(&self, tiles: &Tiles, path: &[Tile], stationery: Stationery) -> Panel {
        let (grid, step) = (tiles.grid, self.step(tiles));
        let (width, height) = (grid.width().div_ceil(step), grid.height().div_ceil(step));
        let shade = |dot: usize| {
            let block =
                Rect { x: dot % width * step, y: dot / width * step, width: step, height: step };
            (SHADES * grid.floor_tiles_in(block)).div_ceil(step * step)
        };
        let shades: Vec<_> = (0..width * height).map(shade).collect();
        let mut on_path = vec![false; shades.len()];
        path.iter().for_each(|tile| on_path[tile.y / step * width + tile.x / step] = true);

        // Each shade also lies under the darker ones, so that no seams show between them.
        let layer = |least| {
            let color = blend(
                stationery.paper,
                stationery.faint_ink,
                (least + 1) as f64 / (SHADES + 1) as f64,
            );
            runs(&shades, width, |&shade| shade >= least).fill(color)
        };
        let mut dots: Vec<_> =
            (1..=SHADES).filter(|least| shades.contains(least)).map(layer).collect();
        dots.push(runs(&on_path, width, |&on| on).fill(plan::MAIN_PATH.color));

        let scale = self.side / width.max(height) as f64;
        let mut marks = vec![Mark::group(DVec2::splat(self.margin), scale, dots)];
        marks.extend(tiles.landmarks().into_iter().map(|(landmark, Tile { x, y })| {
            let at = (DVec2::new(x as f64, y as f64) + 0.5) * scale / step as f64;
            disc(landmark, at + self.margin, self.landmark)
        }));
        let size = DVec2::new(width as f64, height as f64) * scale + 2.0 * self.margin;
        Panel { size: size.round(), marks }
    }
}

/// A rectangle for each run of dots in a row that are to be drawn.
fn runs<T>(dots: &[T], width: usize, is_drawn: impl Fn(&T) -> bool) -> Path {
    let drawn = path::runs(dots, width, &is_drawn).filter(|&(is_drawn, ..)| is_drawn);
    drawn.fold(Path::new(), |path, (_, near, far)| path.rect(near, far))
}

fn blend(from: Color, to: Color, share: f64) -> Color {
    let [from, to] = [from, to].map(|color| color.0.to_be_bytes().map(f64::from));
    Color(u32::from_be_bytes(std::array::from_fn(|n| {
        (from[n] + (to[n] - from[n]) * share).round() as u8
    })))
}

fn disc(landmark: Landmark, at: DVec2, radius: f64) -> Mark {
    let color = match landmark {
        Landmark::Boss => ink::RED,
        Landmark::Exit => ink::EXIT,
        Landmark::Start => ink::START,
    };
    Path::new().circle(at, radius).paint(color, Pen::round(plan::WHITE, radius / 4.0))
}
