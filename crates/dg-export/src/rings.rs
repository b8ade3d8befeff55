//! Closed rings of points, as they run round a floor.

use std::ops::Range;

use dg_geom::DVec2;

/// Corners, the first not repeated.
pub(crate) type Ring = Vec<DVec2>;

/// A connected stretch of floor, which lies to the right of every side as seen on the screen.
#[derive(Clone, Default)]
pub(crate) struct Polygon {
    pub(crate) outline: Ring,
    pub(crate) holes: Vec<Ring>,
}

impl Polygon {
    pub(crate) fn into_rings(self) -> impl Iterator<Item = Ring> {
        std::iter::once(self.outline).chain(self.holes)
    }
}

/// The sides of a closed ring of points.
pub(crate) fn sides(ring: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The stretches `(y, left..right)` of the lines at whole `y` that lie inside the sides.
pub(crate) fn spans(sides: impl Iterator<Item = (DVec2, DVec2)>) -> Vec<(i64, Range<f64>)> {
    let mut crossings = Vec::new();
    for (a, b) in sides {
        for y in a.y.min(b.y).ceil() as i64..a.y.max(b.y).ceil() as i64 {
            crossings.push((y, a.x + (y as f64 - a.y) / (b.y - a.y) * (b.x - a.x)));
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    crossings.chunks_exact(2).map(|pair| (pair[0].0, pair[0].1..pair[1].1)).collect()
}

pub(crate) fn arrays(ring: &[DVec2], offset: DVec2) -> Vec<[f64; 2]> {
    ring.iter().map(|&corner| (corner + offset).to_array()).collect()
}

/// The ring less the corners that barely turn it, or `None` if it is a sliver.
pub(crate) fn without_noise(ring: &[[f64; 2]], noise: f64) -> Option<Ring> {
    let is_flat =
        |a: DVec2, b: DVec2, c: DVec2| (b - a).perp_dot(c - a).abs() <= noise * a.distance(c);
    let mut kept: Ring = Vec::with_capacity(ring.len());
    for corner in ring.iter().copied().map(DVec2::from) {
        while matches!(kept[..], [.., a, b] if is_flat(a, b, corner)) {
            kept.pop();
        }
        kept.push(corner);
    }
    loop {
        match kept[..] {
            [first, .., a, b] if is_flat(a, b, first) => kept.pop(),
            [first, second, .., last] if is_flat(last, first, second) => Some(kept.remove(0)),
            _ => break,
        };
    }
    let perimeter: f64 = sides(&kept).map(|(a, b)| a.distance(b)).sum();
    (area(&kept).abs() > noise * perimeter).then_some(kept)
}

/// Positive for an outline and negative for a hole.
pub(crate) fn area(ring: &[DVec2]) -> f64 {
    sides(ring).map(|(a, b)| (a - ring[0]).perp_dot(b - ring[0])).sum::<f64>() / 2.0
}
