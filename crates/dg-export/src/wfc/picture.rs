//! Pictures in the tiles' colours.

use std::collections::BTreeMap;

use dg_geom::DVec2;

use super::WfcCells;
use super::dots::Dots;
use super::looks::{self, Look, upright_name};
use crate::picture::font;
use crate::picture::legend::Key;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::{self, Demands, Page, Panel, Squares, Title};
use crate::picture::path::{self, Path};
use crate::picture::{THUMBNAIL_MARGIN, THUMBNAIL_SIDE};
use crate::themes::{ink, plan};
use crate::words::counted;
use crate::{Picture, Theme};

const MOST_DOTS: usize = 512;
const MOST_THUMBNAIL_DOTS: usize = 148;
/// The longer side of the map, about.
const SIDE: usize = 1600;
const MARGIN: f64 = 56.0;
const MOST_KEYS: usize = 24;
/// In units. Smaller cells get no grid.
const SMALLEST_RULED_CELL: f64 = 8.0;
/// So many of the commonest colours also lie under the rarer ones, so that no seams show.
const UNDERCOATS: usize = 4;

impl WfcCells<'_> {
    pub(crate) fn page(&self, theme: Theme, _: Demands) -> Page {
        let looks = looks::of(self.map.tiles());
        let dots = Dots::new(self.map, &looks, [MOST_DOTS; 2]);
        // Whole units, so that a PNG's dots are crisp.
        let scale = SIDE.div_ceil(dots.width.max(dots.height())) as f64;
        let size = extent(&dots) * scale;
        let mut marks = self.draw(&dots, scale, theme);
        let stationery = theme.stationery();
        let mut legend = self.legend(&looks, dots.detail);
        if theme == Theme::Plan && !self.map.spec().pins.is_empty() {
            legend.push(Key::new(rings([DVec2::ZERO].into_iter(), 16.0).into(), "pin"));
        }
        marks.push(Path::new().rect([-2.0; 2], size + 2.0).stroke(Pen::sharp(stationery.ink, 4.0)));

        let mut facts = vec![format!("{} × {} cells", self.map.width(), self.map.height())];
        facts.push(counted(self.used().len(), "tile"));
        facts.extend(
            (dots.step > 1).then(|| format!("one cell shown of each {0} × {0}", dots.step)),
        );
        let marks = vec![Mark::group(DVec2::splat(MARGIN), 1.0, marks)];
        let map = Panel { size: size + 2.0 * MARGIN, marks };
        let title = self.title();
        let subtitle = facts.join("  ·  ");
        let squares = Squares::within(&map, MARGIN, scale * dots.detail as f64 / dots.step as f64);
        Page {
            stationery,
            title,
            subtitle,
            map,
            squares,
            is_numbered: false,
            legend,
            legend_scale: 1.0,
        }
    }

    /// The map alone, with `scale` units a dot. `Theme::Plan` adds a grid and rings the pins.
    pub(super) fn draw(&self, dots: &Dots, scale: f64, theme: Theme) -> Vec<Mark> {
        let mut marks = vec![Mark::group(DVec2::ZERO, scale, paint(&dots.colors, dots.width))];
        if theme == Theme::Plan {
            let cell = scale * dots.detail as f64 / dots.step as f64;
            marks.extend((cell >= SMALLEST_RULED_CELL).then(|| grid(extent(dots) * scale, cell)));
            let pins = self.map.spec().pins.iter();
            let places = pins.map(|pin| (DVec2::new(pin.x.into(), pin.y.into()) + 0.5) * cell);
            marks.extend(rings(places, (0.7 * cell).max(10.0)));
        }
        marks
    }

    pub(crate) fn thumbnail(&self) -> Picture {
        let dots = Dots::new(self.map, &looks::of(self.map.tiles()), [MOST_THUMBNAIL_DOTS; 2]);
        let scale = THUMBNAIL_SIDE / extent(&dots).max_element();
        let paint = paint(&dots.colors, dots.width);
        let size = (extent(&dots) * scale + 2.0 * THUMBNAIL_MARGIN).round();
        let marks = vec![Mark::group(DVec2::splat(THUMBNAIL_MARGIN), scale, paint)];
        Picture::new(self.title().own, size, ink::STATIONERY.paper, marks)
    }

    pub(crate) fn title(&self) -> Title {
        page::title("WFC", self.seed()).into()
    }

    /// A key for each look that occurs. A rotation is shown by its upright tile.
    fn legend(&self, looks: &[Look], detail: usize) -> Vec<Key> {
        let tiles = self.map.tiles();
        let upright = |tile: usize| {
            let name = upright_name(&tiles[tile]);
            (tile.saturating_sub(3)..tile).find(|&other| tiles[other].name == name).unwrap_or(tile)
        };
        let mut shown: Vec<usize> = self.used().into_iter().map(upright).collect();
        shown.dedup();
        let (mut entries, mut unlisted) = (Vec::<(&[Color], String)>::new(), 0);
        for tile in shown {
            let look =
                if detail == 3 { &looks[tile][..] } else { &looks[tile][looks::MIDDLE..][..1] };
            match entries.iter().position(|entry| entry.0 == look) {
                Some(same) => entries[same].1 += &format!(", {}", tiles[tile].name),
                None if entries.len() < MOST_KEYS => entries.push((look, tiles[tile].name.clone())),
                None => unlisted += 1,
            }
        }
        let key = |(look, names): (&[Color], String)| {
            let swatch =
                Mark::group(DVec2::splat(-24.0), 48.0 / detail as f64, paint(look, detail));
            let edge = Path::new().rect([-24.0; 2], [24.0; 2]).stroke(ink::LINE);
            Key::new(vec![swatch, edge], font::shortened(&names, 28.0, 400.0))
        };
        let rest = (unlisted > 0).then(|| Key::new(Vec::new(), format!("and {unlisted} more")));
        entries.into_iter().map(key).chain(rest).collect()
    }
}

fn extent(dots: &Dots) -> DVec2 {
    DVec2::new(dots.width as f64, dots.height() as f64)
}

/// A shape for each colour, the commonest lowest, with a unit for each dot.
fn paint(dots: &[Color], width: usize) -> Vec<Mark> {
    let mut counts = BTreeMap::<u32, usize>::new();
    dots.iter().for_each(|color| *counts.entry(color.0).or_default() += 1);
    let mut colors: Vec<u32> = counts.keys().copied().collect();
    colors.sort_by_key(|color| std::cmp::Reverse(counts[color]));
    let rank_of: BTreeMap<u32, usize> = colors.iter().copied().zip(0..).collect();
    let ranks: Vec<usize> = dots.iter().map(|color| rank_of[&color.0]).collect();

    let mut layers = vec![Path::new(); colors.len()];
    let mut add_runs = |layer_of: &dyn Fn(usize) -> Option<usize>| {
        for (layer, near, far) in path::runs(&ranks, width, |&rank| layer_of(rank)) {
            if let Some(layer) = layer {
                layers[layer] = std::mem::take(&mut layers[layer]).rect(near, far);
            }
        }
    };
    (0..UNDERCOATS).for_each(|layer| add_runs(&|rank| (rank >= layer).then_some(layer)));
    add_runs(&|rank| (rank >= UNDERCOATS).then_some(rank));
    layers.into_iter().zip(colors).map(|(layer, color)| layer.fill(Color(color))).collect()
}

fn grid(size: DVec2, cell: f64) -> Mark {
    let lines = [DVec2::X, DVec2::Y].into_iter().flat_map(|axis| {
        let starts = (1..(size.dot(axis) / cell) as usize).map(move |n| axis * n as f64 * cell);
        starts.map(move |start| [start, start + size * (1.0 - axis)])
    });
    lines.fold(Path::new(), Path::line).stroke(Pen::sharp(plan::WALL.color, 1.0))
}

/// Dark on light, to show on any tile.
fn rings(places: impl Iterator<Item = DVec2>, radius: f64) -> [Mark; 2] {
    let path = places.fold(Path::new(), |path, at| path.circle(at, radius));
    [path.clone().stroke(Pen::round(plan::WHITE, 8.0)), path.stroke(Pen::round(plan::INK, 4.0))]
}
