//! The shapes that themes draw from the rings round a floor.

use dg_geom::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;

use crate::picture::path::Path;
use crate::rings::{Ring, arrays, sides, spans, without_noise};

/// The lines of a square grid through `origin`, where they run inside the rings.
pub(crate) fn grid_lines(rings: &[Ring], origin: DVec2, step: f64) -> Path {
    let mut lines = Path::new();
    for flip in [|at: DVec2| at, |at: DVec2| DVec2::new(at.y, at.x)] {
        let local = |at| flip((at - origin) / step) - DVec2::Y * 1e-3;
        let sides = rings.iter().flat_map(|ring| sides(ring));
        for (y, span) in spans(sides.map(|(a, b)| (local(a), local(b)))) {
            let end = |x| origin + flip(DVec2::new(x, y as f64)) * step;
            lines = lines.line([end(span.start), end(span.end)]);
        }
    }
    lines
}

pub(crate) fn path_of(rings: &[Ring]) -> Path {
    rings.iter().fold(Path::new(), |path, ring| path.polygon(ring.iter().copied()))
}

/// The part of the floor that it no longer covers once it is moved by `offset`.
pub(crate) fn shadow(floor: &[Ring], offset: DVec2) -> Vec<Ring> {
    difference(floor, floor, offset)
}

/// The part of the floor that `other` does not cover.
pub(crate) fn without(floor: &[Ring], other: &[Ring]) -> Vec<Ring> {
    difference(floor, other, DVec2::ZERO)
}

fn difference(floor: &[Ring], other: &[Ring], offset: DVec2) -> Vec<Ring> {
    let moved = |rings: &[Ring], by| rings.iter().map(|ring| arrays(ring, by)).collect::<Vec<_>>();
    let (floor, other) = (moved(floor, DVec2::ZERO), moved(other, offset));
    let shapes = floor.overlay(&other, OverlayRule::Difference, FillRule::NonZero);
    shapes.iter().flatten().filter_map(|ring| without_noise(ring, 0.05)).collect()
}
