//! What stands round any kind of map: a frame, a title and a legend.

use dg_core::Seed;
use dg_geom::{Bounds, DVec2};

use super::legend::{self, Key};
use super::mark::{Color, Mark, Pen};
use super::options::PictureOptions;
use super::path::Path;
use super::{Picture, font};

/// The page is laid out at this width, and then scaled to its maps.
const WIDTH: f64 = 2000.0;
const MARGIN: f64 = 84.0;
const HEADER: f64 = 216.0;
/// Between the map and the rules above and below it.
const AIR: f64 = 16.0;
const LEGEND_ROW: f64 = 72.0;
const SMALLEST_SCALE: f64 = 0.6;

/// A drawing that reaches from its origin to `size`.
pub(crate) struct Panel {
    pub(crate) size: DVec2,
    pub(crate) marks: Vec<Mark>,
}

impl Panel {
    /// In one row, or in rows that make a broad page if there are more than four.
    pub(crate) fn side_by_side(panels: impl IntoIterator<Item = Panel>) -> Panel {
        let panels: Vec<_> = panels.into_iter().collect();
        let columns = if panels.len() <= 4 { 4 } else { (2 * panels.len()).isqrt() };
        let (mut all, mut corner) = (Panel { size: DVec2::ZERO, marks: Vec::new() }, DVec2::ZERO);
        for (position, Panel { size, marks }) in panels.into_iter().enumerate() {
            if position % columns == 0 {
                corner = DVec2::Y * all.size.y;
            }
            all.marks.push(Mark::group(corner, 1.0, marks));
            all.size = all.size.max(corner + size);
            corner.x += size.x;
        }
        all
    }

    pub(crate) fn scaled(self, scale: f64) -> Panel {
        let marks = vec![Mark::group(DVec2::ZERO, scale, self.marks)];
        Panel { size: (self.size * scale).round(), marks }
    }

    /// With a heading above it, in type of that size.
    pub(crate) fn titled(self, title: &str, size: f64, ink: Color) -> Panel {
        let height = DVec2::Y * (1.7 * size).round();
        let heading = Mark::centered_text(title, DVec2::new(self.size.x / 2.0, size), size, ink);
        Panel {
            size: self.size + height,
            marks: vec![heading, Mark::group(height, 1.0, self.marks)],
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stationery {
    pub(crate) paper: Color,
    pub(crate) ink: Color,
    pub(crate) faint_ink: Color,
}

/// The squares of a map, in the units of its panel.
pub(crate) struct Squares {
    /// A corner of one.
    pub(crate) origin: DVec2,
    pub(crate) side: f64,
    /// Boxes that hold all floor.
    pub(crate) ground: Vec<Bounds>,
}

impl Squares {
    /// Those of a grid that lies in the middle of its panel.
    pub(crate) fn within(panel: &Panel, margin: f64, side: f64) -> Squares {
        let origin = DVec2::splat(margin);
        Squares { origin, side, ground: vec![Bounds::of([origin, panel.size - margin])] }
    }
}

/// What a drawing has to allow for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demands {
    /// All floors must have squares of one size.
    pub(crate) is_to_scale: bool,
    /// It is for playing on, and so needs its grid however large it is.
    pub(crate) is_a_mat: bool,
    /// The points into which it will be fitted, upright or turned.
    pub(crate) paper: Option<DVec2>,
}

impl From<&PictureOptions> for Demands {
    fn from(options: &PictureOptions) -> Demands {
        Demands {
            is_to_scale: options.is_to_scale(),
            is_a_mat: options.square_mm.is_some(),
            paper: None,
        }
    }
}

pub(crate) struct Title {
    /// What the map is called unless the user says.
    pub(crate) own: String,
    /// If it is one of several.
    pub(crate) floor: Option<usize>,
}

impl Title {
    pub(crate) fn text(&self, options: &PictureOptions) -> String {
        let title = options.title.as_ref().unwrap_or(&self.own);
        match self.floor {
            Some(floor) if title.is_empty() => format!("Floor {floor}"),
            Some(floor) => format!("{title}, floor {floor}"),
            None => title.clone(),
        }
    }
}

impl From<String> for Title {
    fn from(own: String) -> Title {
        Title { own, floor: None }
    }
}

pub(crate) struct Page {
    pub(crate) stationery: Stationery,
    pub(crate) title: Title,
    pub(crate) subtitle: String,
    pub(crate) map: Panel,
    /// Of several floors, those of the first.
    pub(crate) squares: Squares,
    /// Whether it shows the numbers by which the room key goes.
    pub(crate) is_numbered: bool,
    pub(crate) legend: Vec<Key>,
    /// Below 1 where a broad page or a long legend would dwarf the map.
    pub(crate) legend_scale: f64,
}

impl Page {
    pub(crate) fn lay_out(self, options: &PictureOptions) -> Picture {
        let Page { stationery, title, subtitle, map, squares, mut legend, legend_scale, .. } = self;
        legend.retain(|key| !(key.tells_square && options.is_to_scale()));
        let title = title.text(options);
        let across = map.size.x.max(map.size.y / 2.0);
        let scale = (across / (WIDTH - 1.5 * MARGIN)).max(SMALLEST_SCALE);
        let side = squares.side / scale / legend_scale;
        let legend = legend::with_scale(&legend, options.scale.as_ref(), side, stationery.ink);
        let rows = legend::rows(legend, (WIDTH - 2.0 * MARGIN) / legend_scale, stationery.ink);
        let row_height = LEGEND_ROW * legend_scale;
        let map_bottom = HEADER + map.size.y / scale + 2.0 * AIR;
        let height = map_bottom + rows.len() as f64 * row_height + MARGIN;

        let mut furniture = frame(DVec2::new(WIDTH, height), stationery);
        furniture.extend(header(&title, &subtitle, stationery));
        furniture.push(rule(map_bottom, stationery));
        for (position, row) in rows.into_iter().enumerate() {
            let y = map_bottom + 18.0 + (position as f64 + 0.5) * row_height;
            let middle = DVec2::new(WIDTH / 2.0, y);
            furniture.push(Mark::group(middle, legend_scale, row));
        }
        let size = (DVec2::new(WIDTH, height) * scale).round();
        let corner = DVec2::new((size.x - map.size.x) / 2.0, (HEADER + AIR) * scale).round();
        let marks =
            vec![Mark::group(corner, 1.0, map.marks), Mark::group(DVec2::ZERO, scale, furniture)];
        let (square, options) = (squares.side, options.clone());
        Picture { title, size, paper: stationery.paper, marks, square, options }
    }
}

/// The kind of map and its seed, or a phrase alone, or the kind alone.
pub(crate) fn title(kind: &str, seed: Option<&Seed>) -> String {
    let Some(seed) = seed else { return kind.into() };
    let text = seed.to_string();
    if text == seed.value().to_string() {
        format!("{kind} {text}")
    } else {
        format!("“{text}”")
    }
}

fn frame(size: DVec2, Stationery { ink, .. }: Stationery) -> Vec<Mark> {
    let border = |inset: f64| Path::new().rect(DVec2::splat(inset), size - inset);
    let stud = |path: Path, corner: DVec2| {
        let at = corner * (size - 66.0) + 33.0;
        path.rect(at - 11.0, at + 11.0)
    };
    let studs = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].into_iter().fold(Path::new(), stud);
    vec![
        border(28.0).stroke(Pen::sharp(ink, 4.5)),
        border(38.0).stroke(Pen::sharp(ink, 1.4)),
        studs.fill(ink),
    ]
}

fn header(title: &str, subtitle: &str, stationery: Stationery) -> [Mark; 3] {
    let line = |text, y, size: f64, color| {
        let (text, size) = font::fitted(text, [size.min(36.0), size], WIDTH - 2.0 * MARGIN);
        Mark::centered_text(&text, DVec2::new(WIDTH / 2.0, y), size, color)
    };
    [
        line(title, 108.0, 76.0, stationery.ink),
        line(subtitle, 178.0, 28.0, stationery.faint_ink),
        rule(HEADER, stationery),
    ]
}

/// A line that swells toward a lozenge in its middle.
fn rule(y: f64, Stationery { ink, .. }: Stationery) -> Mark {
    let middle = DVec2::new(WIDTH / 2.0, y);
    let lozenge = |path: Path, reach: DVec2| {
        path.polygon([DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| middle + way * reach))
    };
    [DVec2::new(620.0, 1.8), DVec2::new(13.0, 8.0)].into_iter().fold(Path::new(), lozenge).fill(ink)
}
