//! Joins doors to walls. A door that merely ends near a wall lets light through once a reader has
//! rounded both, so each end becomes a corner that they share.

use dg_geom::{Bounds, DVec2, SpatialIndex};

use super::Door;
use crate::rings::{Ring, sides};

/// An end within this share of its door's width from a corner takes that corner.
const SNAP: f64 = 1.0 / 100.0;

/// Moves each end of a door onto the nearest wall, and returns the rings as lines from one such end
/// to the next. A ring without doors is one line that repeats its first point.
pub(crate) fn hang_doors(rings: &[Ring], doors: &mut [Door]) -> Vec<Vec<DVec2>> {
    let walls: Vec<_> = rings.iter().flat_map(|ring| sides(ring)).collect();
    let mut hinges = vec![Vec::new(); walls.len()];
    if !doors.is_empty() && !walls.is_empty() {
        let area = Bounds::of(walls.iter().map(|wall| wall.0));
        let mut index = SpatialIndex::new(area, doors.len());
        for &(a, b) in &walls {
            index.insert(Bounds::of([a, b]));
        }
        for door in doors {
            let width = door.ends[0].distance(door.ends[1]);
            for end in &mut door.ends {
                if let Some((wall, hinge)) = nearest(&walls, &index, *end, width) {
                    hinges[wall].push(hinge);
                    *end = hinge;
                }
            }
        }
    }
    let mut hinges = hinges.into_iter();
    rings.iter().flat_map(|ring| cut(ring, hinges.by_ref())).collect()
}

fn nearest(
    walls: &[(DVec2, DVec2)],
    index: &SpatialIndex,
    end: DVec2,
    width: f64,
) -> Option<(usize, DVec2)> {
    let mut feet = Vec::new();
    index.for_each(Bounds::around(end, DVec2::splat(width)), |wall| {
        let (a, b) = walls[wall];
        let along = (b - a).normalize_or_zero();
        feet.push((wall, a + along * (end - a).dot(along).max(0.0).min(a.distance(b))));
    });
    let (wall, foot) =
        feet.into_iter().min_by(|p, q| p.1.distance(end).total_cmp(&q.1.distance(end)))?;
    let corners = <[DVec2; 2]>::from(walls[wall]);
    let corner = corners.into_iter().find(|corner| corner.distance(foot) < SNAP * width);
    Some((wall, corner.unwrap_or(foot)))
}

/// `hinges` yields those of each side in turn.
fn cut(ring: &[DVec2], hinges: impl Iterator<Item = Vec<DVec2>>) -> Vec<Vec<DVec2>> {
    let mut points = Vec::new();
    for (&corner, mut hinges) in ring.iter().zip(hinges) {
        hinges.sort_by(|a, b| a.distance(corner).total_cmp(&b.distance(corner)));
        points.push((corner, false));
        points.extend(hinges.into_iter().map(|hinge| (hinge, true)));
    }
    let first = points.iter().position(|&(_, is_hinge)| is_hinge).unwrap_or(0);
    points.rotate_left(first);
    points.extend(points.first().map(|&(point, _)| (point, true)));

    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (point, is_hinge) in points {
        if line.last() != Some(&point) {
            line.push(point);
        }
        if is_hinge && line.len() > 1 {
            lines.push(std::mem::replace(&mut line, vec![point]));
        }
    }
    lines
}
