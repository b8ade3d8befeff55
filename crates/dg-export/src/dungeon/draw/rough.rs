//! Turns an outline of squares into a wall of natural rock. Lengths are squares.
//!
//! The shake depends on the place alone, so the makers' and the players' pictures agree, and no seed
//! is given away.

use dg_core::Seed;
use dg_geom::DVec2;

use crate::rings::{Ring, sides};

const POINTS_A_SQUARE: f64 = 3.0;
/// Each point is averaged with this many to each side. Together they span one step of a staircase.
const SMOOTHED: usize = 3;
/// The length and the height of the waves in a wall, from bays to knuckles.
const WAVES: [(f64, f64); 2] = [(2.1, 0.26), (0.8, 0.2)];
/// The same for the crags, which even the furthest bay has.
const CRAGS: (f64, f64) = (0.29, 0.11);
/// No point moves further, so a wall of one square between two caves never vanishes.
pub(super) const MOST_STRAY: f64 = 0.45;
/// Beyond a pin's radius, the wall grows rough over this length.
const EASING: f64 = 0.8;

/// A place round which walls stay true, so that a door fits. In pixels.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub(super) at: DVec2,
    pub(super) radius: f64,
}

/// The ring and `square` are in pixels.
pub(super) fn roughened(ring: &[DVec2], square: f64, pins: &[Pin]) -> Ring {
    let points: Vec<_> = sides(ring).flat_map(|(a, b)| stations(a / square, b / square)).collect();
    let seed = Seed::from(0);
    let moved = |(position, &at): (usize, &DVec2)| {
        let mut shift = smoothed(&points, position) - at;
        let smooth = at + shift;
        for (length, height) in WAVES {
            shift += wave(smooth / length, &seed) * height;
        }
        let crag = wave(smooth / CRAGS.0, &seed).clamp_length_max(1.0) * CRAGS.1;
        let shift = shift.clamp_length_max(MOST_STRAY - CRAGS.1) + crag;
        let freedom = pins.iter().map(|pin| (pin.at.distance(at * square) - pin.radius) / square);
        let freedom = (freedom.fold(EASING, f64::min) / EASING).max(0.0);
        (at + shift * freedom) * square
    };
    points.iter().enumerate().map(moved).collect()
}

/// Evenly from `a` to just before `b`.
fn stations(a: DVec2, b: DVec2) -> impl Iterator<Item = DVec2> {
    // An edited map may have sides of any length.
    let count = (a.distance(b) * POINTS_A_SQUARE).round().clamp(1.0, 3000.0);
    (0..count as u32).map(move |step| a.lerp(b, f64::from(step) / count))
}

fn smoothed(points: &[DVec2], position: usize) -> DVec2 {
    let point = |step| points[(position + step + SMOOTHED * (points.len() - 1)) % points.len()];
    let window = (0..2 * SMOOTHED).map(|step| point(step).midpoint(point(step + 1)));
    window.sum::<DVec2>() / (2 * SMOOTHED) as f64
}

/// Value noise, from -1 to 1 on each axis.
fn wave(at: DVec2, seed: &Seed) -> DVec2 {
    let (cell, share) = (at.floor(), at - at.floor());
    let corner = |step: DVec2| {
        let [x, y] = (cell + step).to_array().map(|it| it as i64 as u64);
        let bits = seed.derive("rock", (y << 32).wrapping_add(x)).value();
        DVec2::new(f64::from(bits as u8), f64::from((bits >> 8) as u8)) / 127.5 - 1.0
    };
    let row = |y: f64| corner(DVec2::new(0.0, y)).lerp(corner(DVec2::new(1.0, y)), share.x);
    row(0.0).lerp(row(1.0), share.y)
}

#[cfg(test)]
mod tests {
    use dg_geom::Outline;

    use super::*;

    /// A triangle whose long side is a staircase of squares of 10 pixels.
    fn staircase() -> Ring {
        let steps = (0..12).flat_map(|step| [[12 - step, step], [12 - step, step + 1]]);
        let corners = [[0, 0]].into_iter().chain(steps).chain([[0, 12]]);
        corners.map(|[x, y]| DVec2::new(x.into(), y.into()) * 10.0).collect()
    }

    #[test]
    fn a_rough_wall_has_no_steps_and_stays_near_the_true_one() {
        let (outline, rough) = (Outline::Polygon(staircase()), roughened(&staircase(), 10.0, &[]));
        assert!(rough.iter().all(|&at| outline.depth(at).abs() <= 10.0 * MOST_STRAY + 1e-9));
        let along_axes = sides(&rough).filter(|&(a, b)| (b - a).abs().min_element() < 1e-3);
        assert!(along_axes.count() * 20 < rough.len());
    }

    #[test]
    fn a_wall_stays_true_at_a_pin() {
        let pin = Pin { at: DVec2::new(50.0, 0.0), radius: 8.0 };
        let rough = roughened(&staircase(), 10.0, &[pin]);
        let near: Vec<_> = rough.iter().filter(|at| at.distance(pin.at) < 7.0).collect();
        assert!(near.len() == 5 && near.iter().all(|at| at.y == 0.0), "{near:?}");
    }
}
