//! A battle mat: the map at true scale, cut into pages along the lines of its grid.

use std::collections::{BTreeMap, BTreeSet};

use dg_geom::{Bounds, DVec2};

use super::paper::{FAINT_INK, INK, MARGIN, MM, Sheet, Window};
use crate::ExportError;
use crate::picture::font;
use crate::picture::mark::{Color, Mark, Pen};
use crate::picture::page::Squares;
use crate::picture::path::Path;
use crate::words::{counted, letters};

/// How much of its neighbours to the right and below a page repeats.
const OVERLAP: f64 = 5.0 * MM;
/// In squares: how far beyond the floor its walls are drawn.
const WALL: f64 = 0.22;
const MOST_PIECES: f64 = 1000.0;
const MARKS: Color = Color(0x1d6fb8);
const TYPE: f64 = 7.5;

/// Row and column.
type Piece = (usize, usize);

pub(super) struct Mat {
    square_mm: f64,
    /// That of each page, in points.
    size: DVec2,
    /// Points a unit.
    scale: f64,
    /// The upper left corner of the first piece, and the size of each, in units.
    origin: DVec2,
    step: DVec2,
    /// Those that have some floor or wall.
    pieces: BTreeSet<Piece>,
}

/// Where the pieces lie, for the floor's own page.
pub(super) struct Index {
    pub(super) advice: String,
    pieces: Vec<(Piece, Bounds)>,
}

impl Mat {
    /// On whichever size of page makes the fewest.
    pub(super) fn cut(
        squares: &Squares,
        square_mm: f64,
        sizes: [DVec2; 2],
    ) -> Result<Mat, ExportError> {
        let mats = sizes.into_iter().filter_map(|size| Mat::on(squares, square_mm, size));
        mats.min_by_key(|mat| mat.pieces.len()).ok_or_else(|| {
            ExportError::SquareMm(format!(
                "with squares of {square_mm} mm a floor of this map spans over {MOST_PIECES} pages; \
                 make them smaller"
            ))
        })
    }

    fn on(squares: &Squares, square_mm: f64, size: DVec2) -> Option<Mat> {
        let &Squares { origin, side, ref ground } = squares;
        let scale = square_mm * MM / side;
        let step = ((size - 2.0 * MARGIN - OVERLAP) / (square_mm * MM)).floor() * side;
        let ground = || ground.iter().map(|bounds| bounds.grown(WALL * side));
        let whole = ground().reduce(Bounds::union)?;
        let origin = origin + ((whole.min - origin) / side).floor() * side;
        if ((whole.max - origin) / step).ceil().element_product() > MOST_PIECES {
            return None;
        }
        let mut pieces = BTreeSet::new();
        for mut bounds in ground() {
            // A wall that ends within the overlap needs no piece beyond it.
            bounds.max = (bounds.max - (OVERLAP / scale).min(WALL * side + 0.01)).max(bounds.min);
            let [first, last] =
                [bounds.min, bounds.max].map(|at| ((at - origin) / step).as_usizevec2());
            for row in first.y..=last.y {
                pieces.extend((first.x..=last.x).map(|column| (row, column)));
            }
        }
        Some(Mat { square_mm, size, scale, origin, step, pieces })
    }

    fn corner(&self, (row, column): Piece) -> DVec2 {
        self.origin + DVec2::new(column as f64, row as f64) * self.step
    }

    pub(super) fn index(&self) -> Index {
        let piece =
            |&piece| (piece, Bounds::of([self.corner(piece), self.corner(piece) + self.step]));
        let advice = format!(
            "Index of the battle mat: {}. Trim each at its left and top, and lay it over its \
             neighbours up to their blue marks.",
            counted(self.pieces.len(), "page")
        );
        Index { advice, pieces: self.pieces.iter().map(piece).collect() }
    }

    pub(super) fn sheets(&self, map: usize, title: &str) -> Vec<Sheet> {
        self.pieces.iter().map(|&piece| self.sheet(piece, map, title)).collect()
    }

    fn sheet(&self, piece: Piece, map: usize, title: &str) -> Sheet {
        let step = self.step * self.scale;
        let near = (self.size - step - OVERLAP) / 2.0;
        let clip = Bounds::of([near, near + step + OVERLAP]);
        let at = near - self.corner(piece) * self.scale;
        let mut sheet = Sheet::blank(self.size);
        sheet.map = Some(Window { map, at, scale: self.scale, clip });
        sheet.marks.push(trim_marks(clip).stroke(Pen::sharp(INK, 0.4)));
        sheet.marks.push(overlap_marks(clip).stroke(Pen::sharp(MARKS, 0.6)));

        let (row, column) = piece;
        let neighbours = [
            ("left", (row, column.wrapping_sub(1))),
            ("above", (row.wrapping_sub(1), column)),
            ("right", (row, column + 1)),
            ("below", (row + 1, column)),
        ];
        let neighbours = neighbours.into_iter().filter(|(_, other)| self.pieces.contains(other));
        let mut footer = vec![format!("Print at 100%: a square is {} mm", self.square_mm)];
        footer.extend(neighbours.map(|(side, other)| format!("{side} {}", name(other))));
        let header = font::shortened(&format!("{}  ·  {title}", name(piece)), 10.0, step.x - 12.0);
        let footer_at = DVec2::new(near.x + 6.0, clip.max.y + 7.0);
        sheet.marks.push(Mark::text(&header, near + DVec2::new(6.0, -8.0), 10.0, INK));
        sheet.marks.push(Mark::text(&footer.join("  ·  "), footer_at, TYPE, FAINT_INK));
        sheet
    }
}

impl Index {
    /// On a map whose origin lies at `at`, cut off at the edges of `area`.
    pub(super) fn marks(&self, at: DVec2, scale: f64, area: Bounds) -> Vec<Mark> {
        let inside = area.grown(-TYPE);
        let place = |point: DVec2| (at + point * scale).max(inside.min).min(inside.max);
        let boxes = self.pieces.iter().map(|&(piece, it)| (piece, [it.min, it.max].map(place)));
        let corner = boxes.clone().fold(area.max, |corner, (_, [near, _])| corner.min(near));
        let size =
            self.pieces.first().map_or(TYPE, |(_, it)| it.size().min_element() * scale / 2.0);
        // The names stand round the map as in an atlas, where they hide nothing.
        let (mut lines, mut names) = (Path::new(), BTreeMap::new());
        for ((row, column), [near, far]) in boxes {
            lines = lines.rect(near, far);
            names.insert(letters(column + 1), near.midpoint(far).with_y(corner.y - TYPE / 2.0));
            names.insert((row + 1).to_string(), near.midpoint(far).with_x(corner.x - TYPE));
        }
        let names =
            names.iter().map(|(name, &at)| Mark::centered_text(name, at, size.min(9.0), MARKS));
        names.chain([lines.stroke(Pen::sharp(MARKS, 0.5))]).collect()
    }
}

fn name((row, column): Piece) -> String {
    format!("{}{}", letters(column + 1), row + 1)
}

/// A line in the margin at both ends of the left edge and of the top.
fn trim_marks(Bounds { min, max }: Bounds) -> Path {
    ends(ends(Path::new(), min, min.with_y(max.y)), min, min.with_x(max.x))
}

/// Dashes where the neighbours begin. They lie just inside the strip that those will cover.
fn overlap_marks(Bounds { min, max }: Bounds) -> Path {
    let begin = max - OVERLAP + 0.3;
    let lines =
        [(min.with_x(begin.x), max.with_x(begin.x)), (min.with_y(begin.y), max.with_y(begin.y))];
    lines.into_iter().fold(Path::new(), |path, (from, to)| {
        let along = (to - from).normalize();
        let dashes =
            (0..(from.distance(to) / 8.0) as u32).map(|dash| from + along * 8.0 * f64::from(dash));
        dashes.fold(ends(path, from, to), |path, start| path.line([start, start + along * 4.0]))
    })
}

/// Draws a line on, beyond both its ends.
fn ends(path: Path, from: DVec2, to: DVec2) -> Path {
    let along = (to - from).normalize();
    path.line([from - along * 2.0, from - along * 13.0]).line([to + along * 2.0, to + along * 13.0])
}
