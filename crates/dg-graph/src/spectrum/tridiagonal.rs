/// The symmetric tridiagonal matrix that Lanczos iteration builds, a row at each step.
#[derive(Default)]
pub(super) struct Tridiagonal {
    rows: Vec<Row>,
}

struct Row {
    diagonal: f64,
    /// The entry shared with the next row. In the last row, it is what the matrix leaves out.
    coupling: f64,
}

impl Tridiagonal {
    pub(super) fn push(&mut self, diagonal: f64, coupling: f64) {
        self.rows.push(Row { diagonal, coupling });
    }

    /// Found by bisection. The matrix is positive definite, so the answer lies between its largest
    /// diagonal entry and twice that.
    pub(super) fn largest_eigenvalue(&self) -> f64 {
        let mut low = self.rows.iter().map(|row| row.diagonal).fold(0.0, f64::max);
        let mut high = 2.0 * low;
        for _ in 0..f64::MANTISSA_DIGITS {
            let middle = low.midpoint(high);
            if self.all_eigenvalues_are_below(middle) {
                high = middle;
            } else {
                low = middle;
            }
        }
        high
    }

    /// They are if every pivot of `bound · I - self` is positive.
    fn all_eigenvalues_are_below(&self, bound: f64) -> bool {
        let mut carried = 0.0;
        self.rows.iter().all(|row| {
            let pivot = bound - row.diagonal - carried;
            carried = row.coupling * row.coupling / pivot;
            pivot > 0.0
        })
    }

    /// Whether an eigenvalue of this matrix is within `tolerance` of one of the full operator.
    ///
    /// The distance is at most the last coupling times the last entry of the unit eigenvector. That
    /// vector is built from the last row up, the direction in which it grows and rounding fades.
    pub(super) fn residual_is_below(&self, eigenvalue: f64, tolerance: f64) -> bool {
        let Some(last) = self.rows.last() else { return false };
        let enough = (last.coupling / tolerance) * (last.coupling / tolerance);
        let (mut entry, mut below, mut squared_length) = (1.0, 0.0, 1.0);
        for pair in self.rows.windows(2).rev() {
            if squared_length >= enough {
                break;
            }
            let (above, row) = (&pair[0], &pair[1]);
            let pull = (eigenvalue - row.diagonal) * entry - row.coupling * below;
            (entry, below) = (pull / above.coupling, entry);
            squared_length += entry * entry;
        }
        squared_length >= enough
    }
}
