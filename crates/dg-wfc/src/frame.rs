//! How the map's cells lie among the places that the search fills with patterns.
//!
//! A place holds an `n` by `n` pattern, and a cell reads the upper left tile of its own. Without
//! wrapping the last `n - 1` columns and rows have no place, and read further into the last pattern.
//! A chunk's places also cover a margin of its neighbours' cells.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// The map's own cells.
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The places.
    pub(crate) cols: usize,
    pub(crate) rows: usize,
    pub(crate) n: usize,
    pub(crate) wrap: bool,
    /// The margin to the left of the map and above it.
    left: usize,
    top: usize,
}

impl Frame {
    /// `margins` are north, east, south and west.
    pub(crate) fn new(
        width: usize,
        height: usize,
        n: usize,
        wrap: bool,
        margins: [usize; 4],
    ) -> Frame {
        let ([top, right, bottom, left], spare) = (margins, if wrap { 0 } else { n - 1 });
        Frame {
            width,
            height,
            cols: left + width + right - spare,
            rows: top + height + bottom - spare,
            n,
            wrap,
            left,
            top,
        }
    }

    pub(crate) fn places(&self) -> usize {
        self.cols * self.rows
    }

    /// The place that a cell of the map or its margin reads, and which of the pattern's tiles.
    #[inline]
    pub(crate) fn locate(&self, x: isize, y: isize) -> (usize, usize) {
        let (x, y) = (self.left.wrapping_add_signed(x), self.top.wrapping_add_signed(y));
        let (col, row) = (x.min(self.cols - 1), y.min(self.rows - 1));
        (row * self.cols + col, (y - row) * self.n + x - col)
    }

    /// The columns and rows of the map's cells that read a place.
    #[inline]
    pub(crate) fn cells_of(&self, place: usize) -> (Range<usize>, Range<usize>) {
        let span = |at: usize, count: usize, margin: usize, size: usize| {
            let end =
                if at + 1 == count { size } else { (at + 1).saturating_sub(margin).min(size) };
            at.saturating_sub(margin)..end
        };
        (
            span(place % self.cols, self.cols, self.left, self.width),
            span(place / self.cols, self.rows, self.top, self.height),
        )
    }

    /// The cell at a place's upper left.
    pub(crate) fn corner(&self, place: usize) -> (i64, i64) {
        (
            (place % self.cols) as i64 - self.left as i64,
            (place / self.cols) as i64 - self.top as i64,
        )
    }

    /// The place north, east, south or west of another, if there is one.
    pub(crate) fn beside(&self, place: usize, side: usize) -> Option<usize> {
        let (col, row) = (place % self.cols, place / self.cols);
        let (is_edge, col, row) = match side {
            0 => (row == 0, col, (row + self.rows - 1) % self.rows),
            1 => (col + 1 == self.cols, (col + 1) % self.cols, row),
            2 => (row + 1 == self.rows, col, (row + 1) % self.rows),
            _ => (col == 0, (col + self.cols - 1) % self.cols, row),
        };
        (self.wrap || !is_edge).then_some(row * self.cols + col)
    }

    /// The places within `radius` of one, each once.
    pub(crate) fn around(
        &self,
        place: usize,
        radius: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let Frame { cols, rows, wrap, .. } = *self;
        let span = move |at: usize, count: usize| {
            let first = if wrap { at + count - radius % count } else { at.saturating_sub(radius) };
            let length = if wrap {
                (2 * radius + 1).min(count)
            } else {
                (at + radius + 1).min(count) - first
            };
            (first..first + length).map(move |at| at % count)
        };
        span(place / cols, rows)
            .flat_map(move |row| span(place % cols, cols).map(move |col| row * cols + col))
    }
}
