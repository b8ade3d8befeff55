use dg_geom::DVec2;

use super::mark::{Color, Mark};
use super::path::Path;
use super::{Picture, font};

const PAPER: Color = Color(0xffffff);
const CAPTION: Color = Color(0x2a2521);
const SMALLEST_CELL: DVec2 = DVec2::new(160.0, 40.0);

impl Picture {
    /// A contact sheet: the pictures at their own scale, each above its caption, in rows of
    /// `columns` (at least one).
    pub fn sheet(cells: impl IntoIterator<Item = (String, Picture)>, columns: usize) -> Picture {
        let cells: Vec<_> = cells.into_iter().collect();
        let columns = columns.min(cells.len()).max(1);
        let rows = cells.len().div_ceil(columns);
        let cell = cells.iter().fold(SMALLEST_CELL, |most, (_, picture)| most.max(picture.size));
        let type_size = (cell.x / 22.0).max(14.0).round();
        let gap = type_size;
        let pitch = cell + DVec2::new(gap, gap + 1.5 * type_size).round();

        let mut marks = Vec::new();
        for (position, (caption, picture)) in cells.into_iter().enumerate() {
            let place = DVec2::new((position % columns) as f64, (position / columns) as f64);
            let corner = place * pitch + gap;
            marks.push(Path::new().rect(corner, corner + cell).fill(picture.paper));
            let inset = ((cell - picture.size) / 2.0).round();
            marks.push(Mark::group(corner + inset, 1.0, picture.marks));
            let caption = font::shortened(&caption, type_size, cell.x);
            let below = corner + DVec2::new(cell.x / 2.0, cell.y + type_size);
            marks.push(Mark::centered_text(&caption, below, type_size, CAPTION));
        }
        let size = DVec2::new(columns as f64, rows as f64) * pitch + gap;
        Picture::new("Contact sheet".into(), size, PAPER, marks)
    }
}
