//! G2, for geometry: outlines are what their shape says, and everything lies in bounds.

use dg_geom::{Bounds, DVec2, Outline, TOLERANCE};

use super::survey::{heading, turn};
use super::{Fault, Report, Survey};
use crate::Shape;

/// The corner between two points of a star turns inward by at least a degree.
const LEAST_VALLEY: f64 = 0.0175;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let diagonals = survey.measures.diagonal_rooms;
    let beyond = |inner: Bounds| {
        let outer = floor.frame.bounds;
        Some((outer.min - inner.min).max(inner.max - outer.max).max_element())
            .filter(|&by| by > TOLERANCE)
    };
    for (vertex, data) in floor.rooms() {
        let (room, center) = (floor.room_id(vertex), floor.node(vertex).center);
        let (shape, outline) = (data.shape, &data.outline);
        match door_wall(shape, outline) {
            None => report.add(center, Fault::NotItsShape { room, shape }),
            Some(wall) => {
                // Eight-fold shapes look the same after a turn of 45°.
                let diagonals = diagonals || matches!(outline.corners().len(), 8 | 24);
                if heading(wall).is_none_or(|dir| dir.is_diagonal() && !diagonals) {
                    report.add(center, Fault::Turned { room });
                }
            }
        }
        if !outline.contains(center) {
            report
                .add(center, Fault::CenterOutside { room, distance: outline.depth(center).abs() });
        }
        if let Some(distance) = beyond(survey.boxes[vertex.index()]) {
            report.add(center, Fault::RoomOutOfBounds { room, distance });
        }
    }
    for segment in &survey.segments {
        if let Some(distance) = beyond(segment.bounds) {
            report.add(
                segment.piece.center(),
                Fault::CorridorOutOfBounds { link: segment.link, distance },
            );
        }
    }
}

/// A wall that tells how the room is turned. `None` if the outline is not of that shape.
fn door_wall(shape: Shape, outline: &Outline) -> Option<DVec2> {
    let corners = outline.corners();
    let fits = match (shape, corners.len()) {
        (Shape::Disc, 0) => return Some(DVec2::X),
        (Shape::Star, 12 | 24) => return star_tip(outline),
        // With so few corners, these turns cannot close on an outline that crosses itself.
        (Shape::Rect, 4) | (Shape::Ell, 6) => goes_round_by(2, outline),
        (Shape::Octagon, 8) => {
            let side = corners[0].distance(corners[1]);
            let is_equal = |(a, b): (DVec2, DVec2)| (a.distance(b) - side).abs() <= 4.0 * TOLERANCE;
            goes_round_by(1, outline) && outline.walls().all(is_equal)
        }
        _ => false,
    };
    fits.then(|| corners[1] - corners[0])
}

/// The wall into each corner and the wall out of it, from the last corner on.
fn bends(outline: &Outline) -> impl Iterator<Item = (DVec2, DVec2)> {
    let mut before = outline.corners().last_chunk().map_or(DVec2::ZERO, |&[a, b]| b - a);
    outline.walls().map(move |(a, b)| (std::mem::replace(&mut before, b - a), b - a))
}

/// Whether every corner turns by that many steps of 45°, either way, and all make one full turn.
fn goes_round_by(steps: i32, outline: &Outline) -> bool {
    let total = bends(outline).try_fold(0, |total, (before, after)| {
        Some(total + turn(before, after).filter(|turn| turn.abs() == steps)?)
    });
    matches!(total, Some(8 | -8))
}

/// The flat of a point, if every third corner is a valley and the walls go once round the middle.
fn star_tip(outline: &Outline) -> Option<DVec2> {
    let corners = outline.corners();
    let sense = if outline.is_clockwise() { 1.0 } else { -1.0 };
    let mut valleys = 0_u32;
    for (position, (before, after)) in bends(outline).enumerate() {
        let inward = -sense * before.perp_dot(after);
        if inward > 0.0 {
            if inward < before.dot(after) * LEAST_VALLEY {
                return None;
            }
            valleys |= 1 << position;
        }
    }
    let (first, every_third) =
        (valleys.trailing_zeros() as usize, ((1 << corners.len()) - 1) / 0b111);
    if first >= 3 || valleys != every_third << first {
        return None;
    }
    let middle = corners.iter().sum::<DVec2>() / corners.len() as f64;
    let crossings = outline.walls().try_fold(0, |crossings, (a, b)| {
        let advances = sense * (a - middle).perp_dot(b - middle) > 0.0;
        advances.then(|| crossings + u32::from((a.y > middle.y) != (b.y > middle.y)))
    });
    // `bends` starts one corner early, so `first` is the corner after a valley.
    (crossings == Some(2)).then(|| corners[first + 1] - corners[first])
}
