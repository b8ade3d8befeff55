//! A floor's own page: the title, the map as large as it can be, the legend and the key.

use dg_geom::{Bounds, DVec2};

use super::columns::{self, GUTTER, Galley, Progress};
use super::mat::Index;
use super::paper::{FAINT_INK, INK, MARGIN, Sheet, Window, sizes};
use crate::PictureOptions;
use crate::picture::mark::{Mark, Pen};
use crate::picture::page::Page;
use crate::picture::path::Path;
use crate::picture::{font, legend};
use crate::room_key::Entry;

const HEADER: f64 = 42.0;
/// That of a page on which the key goes on.
const SMALL_HEADER: f64 = 24.0;
/// Points a unit of the legend, and the height of its rows.
const LEGEND_SCALE: f64 = 0.25;
const LEGEND_ROW: f64 = 14.5;
/// The least width of a column of the key.
const COLUMN: f64 = 160.0;
const TYPE_SIZES: [f64; 4] = [9.0, 8.0, 7.5, 7.0];
/// No page holds a key with more lines.
const MOST_LINES: usize = 400;
/// In points a unit. At the least, symbols are about 2 mm across.
const LEAST_SCALE: f64 = 0.12;
const MOST_SCALE: f64 = 0.6;

/// One way to share out the page.
struct Layout {
    size: DVec2,
    /// For the map and its legend.
    area: Bounds,
    scale: f64,
    legend: Vec<Vec<Mark>>,
    columns: Vec<Bounds>,
    type_size: f64,
}

/// The first has the map, and any others the rest of the key.
pub(super) fn sheets(
    page: &Page,
    map: usize,
    key: &[Entry],
    index: Option<Index>,
    options: &PictureOptions,
) -> Vec<Sheet> {
    let Layout { size, area, scale, legend, columns, type_size } = best(page, key, options);
    let title = page.title.text(options);
    let mut sheet = Sheet::blank(size);
    let subtitle = index.as_ref().map_or(&page.subtitle, |index| &index.advice);
    sheet.marks.extend([
        centered(&title, size, 10.0, [10.0, 21.0]),
        centered(subtitle, size, 29.0, [6.0, 8.5]),
        rule([MARGIN, size.x - MARGIN], MARGIN + HEADER - 4.0),
    ]);

    let legend_top = area.max.y - legend.len() as f64 * LEGEND_ROW;
    let middle = area.min.midpoint(area.max.with_y(legend_top));
    let at = middle - page.map.size * scale / 2.0;
    sheet.map = Some(Window { map, at, scale, clip: area });
    let above_legend = Bounds::of([area.min, area.max.with_y(legend_top)]);
    sheet.marks.extend(index.iter().flat_map(|index| index.marks(at, scale, above_legend)));
    for (row, marks) in (0..).zip(legend) {
        let y = legend_top + (f64::from(row) + 0.5) * LEGEND_ROW;
        sheet.marks.push(Mark::group(DVec2::new(middle.x, y), LEGEND_SCALE, marks));
    }

    let body = body(size, SMALL_HEADER);
    let further = columns::across(body, column_count(body));
    let width = columns.first().unwrap_or(&further[0]).size().x;
    let (galley, mut progress) = (Galley::set(key, type_size, width), Progress::default());
    sheet.runs = galley.runs(&columns, &mut progress);
    if columns.first().is_some_and(|first| first.min.y > area.max.y) {
        sheet.marks.push(rule([MARGIN, size.x - MARGIN], area.max.y + GUTTER / 3.0));
    }
    let mut sheets = vec![sheet];
    while !galley.is_done(progress) {
        let mut sheet = Sheet::blank(size);
        sheet.marks.push(centered(&title, size, 6.0, [8.0, 12.0]));
        sheet.marks.push(rule([MARGIN, size.x - MARGIN], MARGIN + SMALL_HEADER - 7.0));
        sheet.runs = galley.runs(&further, &mut progress);
        sheets.push(sheet);
    }
    sheets
}

/// The page is turned, and not the map, so that its labels stay upright.
fn best(page: &Page, key: &[Entry], options: &PictureOptions) -> Layout {
    let alone = |size| Layout::new(page, size, body(size, HEADER), options);
    let [upright, turned] = sizes(options.paper).map(alone);
    let mut alone = if turned.scale > upright.scale { turned } else { upright };
    if key.is_empty() {
        return alone;
    }
    let is_short = key.iter().map(|entry| 1 + entry.ways.len()).sum::<usize>() <= MOST_LINES;
    let mut shared = Vec::new();
    for size in sizes(options.paper).into_iter().filter(|_| is_short) {
        for type_size in TYPE_SIZES {
            let shares = [key_below(key, size, type_size), key_beside(key, size, type_size)];
            shared.extend(shares.into_iter().flatten().map(|(area, columns)| Layout {
                columns,
                type_size,
                ..Layout::new(page, size, area, options)
            }));
        }
    }
    shared.retain(|layout| layout.scale >= LEAST_SCALE.min(0.9 * alone.scale));
    let merit = |layout: &Layout| layout.scale * layout.type_size.sqrt();
    shared.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_else(|| {
        alone.begin_key_below(page);
        alone
    })
}

impl Layout {
    fn new(page: &Page, size: DVec2, area: Bounds, options: &PictureOptions) -> Layout {
        let rows = |scale: f64| {
            let side = page.squares.side * scale / LEGEND_SCALE;
            let keys = legend::with_scale(&page.legend, options.scale.as_ref(), side, INK);
            legend::rows(keys, area.size().x / LEGEND_SCALE, INK)
        };
        // The scale bar's length follows from the map's scale, and may take another row.
        let mut count = 0;
        loop {
            let room = (area.size() - DVec2::Y * count as f64 * LEGEND_ROW).max(DVec2::ONE);
            let scale = (room / page.map.size).min_element().min(MOST_SCALE);
            let legend = rows(scale);
            if legend.len() <= count {
                let (columns, type_size) = (Vec::new(), TYPE_SIZES[1]);
                return Layout { size, area, scale, legend, columns, type_size };
            }
            count = legend.len();
        }
    }

    /// In what the map leaves, if that is worth it.
    fn begin_key_below(&mut self, page: &Page) {
        let used = page.map.size.y * self.scale + self.legend.len() as f64 * LEGEND_ROW;
        if self.area.size().y - used > 100.0 {
            let (area, key) = parted(self.area, DVec2::Y, used + GUTTER / 2.0);
            (self.area, self.columns) = (area, columns::across(key, column_count(key)));
        }
    }
}

/// The map's area, and the shortest columns that hold the key.
fn key_below(key: &[Entry], size: DVec2, type_size: f64) -> Option<(Bounds, Vec<Bounds>)> {
    let body = body(size, HEADER);
    let count = column_count(body);
    let galley = Galley::set(key, type_size, columns::width(body.size().x, count));
    let heights = (0..).map(|step| galley.height() / count as f64 + 3.0 * f64::from(step));
    let mut shares = heights.take_while(|&height| height < 0.7 * body.size().y).map(|height| {
        let (area, key) = parted(body, DVec2::Y, body.size().y - height - GUTTER / 2.0);
        (area, columns::across(key, count))
    });
    shares.find(|(_, columns)| galley.fits(columns))
}

/// The map's area, and the fewest columns that hold the key.
fn key_beside(key: &[Entry], size: DVec2, type_size: f64) -> Option<(Bounds, Vec<Bounds>)> {
    let body = body(size, HEADER);
    let galley = Galley::set(key, type_size, COLUMN);
    let mut shares = (1..column_count(body)).map(|count| {
        let width = count as f64 * (COLUMN + GUTTER) - GUTTER / 2.0;
        let (area, key) = parted(body, DVec2::X, body.size().x - width);
        (area, columns::across(key, count))
    });
    shares.find(|(_, columns)| galley.fits(columns))
}

/// The parts before and beyond a gutter, whose middle lies that far along an axis.
fn parted(whole: Bounds, axis: DVec2, distance: f64) -> (Bounds, Bounds) {
    let rest = whole.size().dot(axis) - distance;
    (
        Bounds::of([whole.min, whole.max - axis * (rest + GUTTER / 2.0)]),
        Bounds::of([whole.min + axis * (distance + GUTTER / 2.0), whole.max]),
    )
}

fn body(size: DVec2, header: f64) -> Bounds {
    Bounds::of([DVec2::new(MARGIN, MARGIN + header), size - MARGIN])
}

fn column_count(area: Bounds) -> usize {
    ((area.size().x + GUTTER) / (COLUMN + GUTTER)) as usize
}

/// That far below the margin, in type within those sizes.
fn centered(text: &str, page: DVec2, depth: f64, sizes: [f64; 2]) -> Mark {
    let (text, size) = font::fitted(text, sizes, page.x - 2.0 * MARGIN);
    Mark::centered_text(&text, DVec2::new(page.x / 2.0, MARGIN + depth), size, INK)
}

fn rule([left, right]: [f64; 2], y: f64) -> Mark {
    Path::new().line([[left, y], [right, y]]).stroke(Pen::sharp(FAINT_INK, 0.5))
}
