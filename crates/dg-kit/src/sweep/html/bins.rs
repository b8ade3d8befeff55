//! Exact counts of a stream of points in a bounded number of bins.
//!
//! The range is not known beforehand, so a bin's width is a power of two: when a value falls too
//! far out the width doubles, and each old bin lies wholly within a new one.

use std::collections::BTreeMap;

const NARROWEST: f64 = 1.0 / (1u64 << 24) as f64;

/// What fell into one bin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bin {
    pub(super) count: u64,
    pub(super) matching: u64,
    pub(super) first_seed: u64,
}

/// The bins that hold anything, by their number on each axis.
pub(super) type Counts<const N: usize> = BTreeMap<[i64; N], Bin>;

/// The values seen in one dimension, and the width of its bins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    /// The least value, and the first seed that had it.
    pub(super) least: (f64, u64),
    pub(super) greatest: (f64, u64),
    /// Whether all were whole numbers, for which no bin is narrower than 1.
    pub(super) whole: bool,
    fine_width: f64,
}

impl Axis {
    pub(super) const MOST_BINS: i64 = 32;

    fn new(value: f64, seed: u64) -> Axis {
        Axis { least: (value, seed), greatest: (value, seed), whole: true, fine_width: NARROWEST }
    }

    pub(super) fn width(&self) -> f64 {
        if self.whole { self.fine_width.max(1.0) } else { self.fine_width }
    }

    /// The first and the last bin that hold anything.
    pub(super) fn ends(&self) -> [i64; 2] {
        [self.least.0, self.greatest.0].map(|value| index(value, self.width()))
    }

    fn include(&mut self, value: f64, seed: u64) {
        if value < self.least.0 {
            self.least = (value, seed);
        } else if value > self.greatest.0 {
            self.greatest = (value, seed);
        }
        self.whole &= value.fract() == 0.0;
        let span = |width: f64| (self.greatest.0 / width).floor() - (self.least.0 / width).floor();
        while span(self.fine_width) >= Axis::MOST_BINS as f64 {
            self.fine_width *= 2.0;
        }
    }
}

fn index(value: f64, width: f64) -> i64 {
    (value / width).floor() as i64
}

/// Counts in `N` dimensions.
#[derive(Clone, Debug, Default)]
pub(super) struct Bins<const N: usize> {
    axes: Option<[Axis; N]>,
    fine: Counts<N>,
}

impl<const N: usize> Bins<N> {
    pub(super) fn add(&mut self, point: [f64; N], seed: u64, matches: bool) {
        let before = self.axes.unwrap_or(point.map(|value| Axis::new(value, seed)));
        let mut axes = before;
        axes.iter_mut().zip(point).for_each(|(axis, value)| axis.include(value, seed));
        let widths = axes.map(|axis| axis.fine_width);
        if widths != before.map(|axis| axis.fine_width) {
            self.fine = self.widened(before, widths);
        }
        self.axes = Some(axes);
        let place = std::array::from_fn(|n| index(point[n], widths[n]));
        merge(&mut self.fine, place, Bin { count: 1, matching: matches.into(), first_seed: seed });
    }

    /// The axes and the bins that hold anything, or `None` if there were no points.
    pub(super) fn counted(&self) -> Option<([Axis; N], Counts<N>)> {
        self.axes.map(|axes| (axes, self.widened(axes, axes.map(|axis| axis.width()))))
    }

    fn widened(&self, from: [Axis; N], to: [f64; N]) -> Counts<N> {
        let mut bins = BTreeMap::new();
        for (old, &bin) in &self.fine {
            let place = std::array::from_fn(|n| index(old[n] as f64 * from[n].fine_width, to[n]));
            merge(&mut bins, place, bin);
        }
        bins
    }
}

fn merge<K: Ord>(bins: &mut BTreeMap<K, Bin>, place: K, more: Bin) {
    let bin = bins.entry(place).or_insert(Bin { count: 0, matching: 0, ..more });
    bin.count += more.count;
    bin.matching += more.matching;
    bin.first_seed = bin.first_seed.min(more.first_seed);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaming_counts_what_counting_afterwards_does() {
        for scale in [1e-4, 0.37, 1.0, 1e6] {
            // It spreads out as it goes, so the bins widen many times.
            let point = |n: u64| [(n * 7919 % (n + 1)) as f64 * scale - 3.0, (n % 5) as f64];
            let mut bins = Bins::default();
            (0..3000).for_each(|n| bins.add(point(n), n, n % 3 == 0));
            let (axes, counted) = bins.counted().unwrap();
            let mut expected = BTreeMap::new();
            for n in 0..3000 {
                let place = [0, 1].map(|d| index(point(n)[d], axes[d].width()));
                let bin = Bin { count: 1, matching: (n % 3 == 0).into(), first_seed: n };
                merge(&mut expected, place, bin);
            }
            assert_eq!(counted, expected);
            let [first, last] = axes[0].ends();
            assert!((15..Axis::MOST_BINS).contains(&(last - first)));
            assert_eq!((axes[1].width(), axes[1].ends()), (1.0, [0, 4]));
        }
    }
}
