//! Cross-hatching as a pen does it: patches of a few parallel strokes, each turned from its
//! neighbours, that fray out into pebbles.
//!
//! The patches are the Voronoi cells of a shaken hexagonal lattice. Only those near a wall are
//! visited, so the cost goes with the length of the walls.

use std::collections::BTreeMap;
use std::f64::consts::PI;

use dg_core::{Seed, Stream};
use dg_geom::{Bounds, DVec2};

use crate::picture::path::Path;
use crate::rings::{Ring, sides};

const PATCH: f64 = 25.0;
pub(super) const BRUSH: f64 = 1.5 * PATCH;
const ROW: f64 = PATCH * 0.866;
const STROKE_GAP: f64 = 5.4;
/// How far from the wall the middle of a hatched patch may lie: each draws its own limit.
const BAND: (f64, f64) = (31.0, 41.0);
const PEBBLE_BAND: f64 = 66.0;
const NEIGHBOURS: [Patch; 6] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)];

/// Row and column. Each row lies half a patch to the right of the one above.
type Patch = (i64, i64);

#[derive(Default)]
pub(super) struct Hatching {
    /// The middles of the hatched patches, as dots for a brush [`BRUSH`] wide.
    pub(super) wash: Path,
    pub(super) strokes: Path,
    pub(super) pebbles: Path,
    pub(super) dots: Path,
}

/// Hatches the left of the rings. Strokes reach under the floor, which must be drawn over them.
pub(super) fn hatch(walls: &[Ring], seed: &Seed) -> Hatching {
    let mut hatching = Hatching::default();
    for (patch, distance) in patches_near(walls, seed) {
        let (mut random, middle) = (patch_seed(patch, seed).stream("pen"), middle(patch, seed));
        if distance < -0.6 * PATCH {
            continue;
        }
        if distance < random.between(BAND.0, BAND.1) {
            if distance > 0.0 {
                hatching.wash = dot(hatching.wash, middle);
            }
            hatching.strokes = strokes(hatching.strokes, patch, seed, &mut random);
        } else if distance < 0.8 * PEBBLE_BAND && random.chance(0.13) {
            let radius = random.between(3.0, 7.0);
            hatching.pebbles = hatching.pebbles.polygon(pebble(middle, radius, &mut random));
        } else if distance < PEBBLE_BAND {
            for _ in 0..random.below(if distance < 0.75 * PEBBLE_BAND { 4 } else { 2 }) {
                let at = (middle
                    + turned(random.between(0.0, 2.0 * PI)) * random.between(2.0, 9.0))
                .round();
                hatching.dots = dot(hatching.dots, at);
            }
        }
    }
    hatching
}

/// Each patch's distance from the nearest wall, negative on the floor.
fn patches_near(walls: &[Ring], seed: &Seed) -> BTreeMap<Patch, f64> {
    let mut nearest = BTreeMap::new();
    for (a, b) in walls.iter().flat_map(|ring| sides(ring)) {
        // In short stretches, since the box round a long diagonal is mostly far from it.
        let stretches = (a.distance(b) / (4.0 * PATCH)).ceil();
        for stretch in 0..stretches as usize {
            let ends = [stretch, stretch + 1].map(|end| a.lerp(b, end as f64 / stretches));
            for patch in patches_in(Bounds::of(ends).grown(PEBBLE_BAND)) {
                let (wall, offset) = (b - a, middle(patch, seed) - a);
                let share = (offset.dot(wall) / wall.length_squared()).clamp(0.0, 1.0);
                let distance = offset.distance(wall * share).copysign(offset.perp_dot(wall));
                let least: &mut f64 = nearest.entry(patch).or_insert(distance);
                if distance.abs() < least.abs() {
                    *least = distance;
                }
            }
        }
    }
    nearest
}

fn patches_in(area: Bounds) -> impl Iterator<Item = Patch> {
    ((area.min.y / ROW).round() as i64..=(area.max.y / ROW).round() as i64).flat_map(move |row| {
        let column = |x: f64| (x / PATCH - row as f64 / 2.0).round() as i64;
        (column(area.min.x)..=column(area.max.x)).map(move |column| (row, column))
    })
}

fn patch_seed((row, column): Patch, seed: &Seed) -> Seed {
    seed.derive("patch", ((row as u64) << 32).wrapping_add(column as u64))
}

fn middle(patch @ (row, column): Patch, seed: &Seed) -> DVec2 {
    let bits = patch_seed(patch, seed).value();
    let shake = DVec2::new(f64::from(bits as u8), f64::from((bits >> 8) as u8)) / 255.0 - 0.5;
    DVec2::new((column as f64 + row as f64 / 2.0) * PATCH, row as f64 * ROW) + shake * 0.55 * PATCH
}

fn strokes(mut path: Path, patch @ (row, column): Patch, seed: &Seed, random: &mut Stream) -> Path {
    let center = middle(patch, seed);
    let neighbours = NEIGHBOURS.map(|step| middle((row + step.0, column + step.1), seed) - center);
    // Three directions colour the lattice so that no neighbours share one.
    let angle = (column - row).rem_euclid(3) as f64 * PI / 3.0 + random.between(-0.4, 0.4) + 0.3;
    let phase = random.between(-0.5, 0.5);
    for line in -3..=3 {
        let through = turned(angle).perp() * (f64::from(line) + phase) * STROKE_GAP;
        let along = turned(angle + random.between(-0.04, 0.04));
        let (mut from, mut to) = (-PATCH, PATCH);
        for neighbour in neighbours {
            let limit = (neighbour / 2.0 - through).dot(neighbour) / along.dot(neighbour);
            if along.dot(neighbour) > 0.0 { to = to.min(limit) } else { from = from.max(limit) }
        }
        if to - from > 4.5 {
            let ends = [from + random.between(-0.4, 1.2), to - random.between(-0.4, 1.2)];
            path = path.line(ends.map(|end| (center + through + along * end).round()));
        }
    }
    path
}

/// A line of almost no length, for a round pen.
fn dot(path: Path, at: DVec2) -> Path {
    path.line([at.round(), at.round() + DVec2::X * 0.2])
}

pub(crate) fn pebble(at: DVec2, radius: f64, random: &mut Stream) -> [DVec2; 6] {
    let tilt = turned(random.between(0.0, PI));
    std::array::from_fn(|corner| {
        let spoke = turned(corner as f64 * PI / 3.0) * DVec2::new(1.0, 0.75);
        at + tilt.rotate(spoke) * radius * random.between(0.8, 1.15)
    })
}

/// The unit vector at that angle.
pub(crate) fn turned(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}
