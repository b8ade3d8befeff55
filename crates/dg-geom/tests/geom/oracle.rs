//! Slow, plain geometry that shares no code with the crate.

use dg_geom::{DVec2, Gauge, Outline, Piece};

pub(crate) const CLOSE: f64 = 1e-4;

/// A polygon, or a single point, grown by `pad`.
pub(crate) struct Region {
    corners: Vec<DVec2>,
    pad: f64,
}

impl From<&Outline> for Region {
    fn from(outline: &Outline) -> Region {
        match outline {
            Outline::Disc { center, radius } => Region { corners: vec![*center], pad: *radius },
            other => Region { corners: other.corners().to_vec(), pad: 0.0 },
        }
    }
}

impl From<&Piece> for Region {
    fn from(piece: &Piece) -> Region {
        Region { corners: piece.corners().into(), pad: 0.0 }
    }
}

impl Region {
    fn sides(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// How far inside a point lies, by its winding number.
    pub(crate) fn depth(&self, at: DVec2) -> f64 {
        let distance = self.sides().map(|side| to_side(at, side)).fold(f64::MAX, f64::min);
        let angle =
            |(a, b): (DVec2, DVec2)| libm::atan2((a - at).perp_dot(b - at), (a - at).dot(b - at));
        let is_inside = self.sides().map(angle).sum::<f64>().abs() > 1.0;
        self.pad + if is_inside { distance } else { -distance }
    }

    fn distance(&self, other: &Region) -> f64 {
        let cuts = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < -1e-9
        };
        if self.sides().any(|p| other.sides().any(|q| cuts(p, q) && cuts(q, p))) {
            return 0.0;
        }
        let nearest = |a: &Region, b: &Region| {
            b.corners.iter().map(|&at| -a.depth(at) - b.pad).fold(f64::MAX, f64::min)
        };
        nearest(self, other).min(nearest(other, self)).max(0.0)
    }
}

fn to_side(at: DVec2, (a, b): (DVec2, DVec2)) -> f64 {
    let is_beside = (at - a).dot(b - a) > 0.0 && (at - b).dot(a - b) > 0.0;
    if is_beside {
        (b - a).perp_dot(at - a).abs() / a.distance(b)
    } else {
        at.distance(a).min(at.distance(b))
    }
}

/// The distance between two regions, 0 if they meet.
pub(crate) fn distance(a: impl Into<Region>, b: impl Into<Region>) -> f64 {
    a.into().distance(&b.into())
}

/// The middles of `count` by `count` cells over a box.
pub(crate) fn samples(area: dg_geom::Bounds, count: u32) -> impl Iterator<Item = DVec2> {
    let cell = area.size() / f64::from(count);
    (0..count * count).map(move |k| {
        area.min + cell * (DVec2::new(f64::from(k % count), f64::from(k / count)) + 0.5)
    })
}

pub(crate) fn degrees(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x).to_degrees()
}

pub(crate) fn is_multiple(value: f64, step: f64) -> bool {
    (value - (value / step).round() * step).abs() < CLOSE
}

/// Whether a corridor through `at` that runs along `vector` obeys the lattice.
pub(crate) fn is_on_lattice(at: DVec2, vector: DVec2, gauge: &Gauge) -> bool {
    let obeys = |axis: usize| {
        vector[axis].abs() > CLOSE || is_multiple(at[axis] - gauge.width / 2.0, gauge.snap)
    };
    gauge.snap == 0.0 || (obeys(0) && obeys(1))
}
