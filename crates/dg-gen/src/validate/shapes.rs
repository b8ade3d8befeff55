//! G2, for geometry: outlines are what their shape says, and everything lies in bounds.

use dg_geom::{Bounds, DVec2, Dir, Outline, TOLERANCE};
use smallvec::SmallVec;

use super::survey::{ANGLE_TOLERANCE, heading};
use super::{Fault, Report, Rule, Survey};
use crate::Shape;

/// The corner between two points of a star turns inward by at least a degree.
const LEAST_VALLEY: f64 = 0.0175;
/// A point of a star has two corners at its flat, and the valley after it.
const CORNERS_A_POINT: usize = 3;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let diagonals = survey.measures.diagonal_rooms;
    let beyond = |inner: Bounds| {
        let outer = floor.record.bounds;
        Some((outer.min - inner.min).max(inner.max - outer.max).max_element())
            .filter(|&by| by > TOLERANCE)
    };
    for (vertex, data) in floor.rooms() {
        let (room, center) = (floor.room_id(vertex), floor.node(vertex).center);
        let (shape, outline) = (data.shape, &data.outline);
        let may_cross_itself = matches!(shape, Shape::Cross | Shape::Cave | Shape::Template);
        match door_wall(shape, outline).filter(|_| !may_cross_itself || is_simple(outline, report))
        {
            None => report.add(center, Fault::NotItsShape { room, shape }),
            Some(wall) => {
                let diagonals = diagonals || is_eightfold(shape, outline);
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
    for (segment, &bounds) in survey.segments.iter().zip(&survey.segment_boxes) {
        if let Some(distance) = beyond(bounds) {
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
    let fits = match shape {
        Shape::Disc => return corners.is_empty().then_some(DVec2::X),
        Shape::Star => return star_tip(outline),
        // With so few corners, these turns cannot close on an outline that crosses itself.
        Shape::Rect => corners.len() == 4 && goes_round_by(2, outline),
        Shape::Ell => corners.len() == 6 && goes_round_by(2, outline),
        Shape::Cross => corners.len() == 12 && goes_round_by(2, outline),
        Shape::Cave | Shape::Template => goes_round_by(2, outline),
        Shape::Octagon => {
            corners.len() == 8 && goes_round_by(1, outline) && is_equilateral(outline)
        }
    };
    fits.then(|| corners[1] - corners[0])
}

/// Whether walls that run along the axes meet only their two neighbours. It sweeps from left to
/// right, so that only walls that share some x are compared.
fn is_simple(outline: &Outline, report: &mut Report) -> bool {
    let boxes = outline.walls().map(|(a, b)| Bounds::of([a, b]).grown(TOLERANCE));
    let mut walls: SmallVec<[(usize, Bounds); 12]> = boxes.enumerate().collect();
    walls.sort_by(|(_, a), (_, b)| a.min.x.total_cmp(&b.min.x));
    let are_neighbours = |a: usize, b: usize| [1, walls.len() - 1].contains(&a.abs_diff(b));
    walls.iter().enumerate().all(|(position, &(wall, bounds))| {
        let later = &walls[position + 1..];
        let near = &later[..later.partition_point(|(_, other)| other.min.x <= bounds.max.x)];
        !report.affords(Rule::G2, near.len())
            || near.iter().all(|&(other, it)| !it.meets(bounds) || are_neighbours(wall, other))
    })
}

fn is_equilateral(outline: &Outline) -> bool {
    let side = outline.corners()[0].distance(outline.corners()[1]);
    outline.walls().all(|(a, b)| (a.distance(b) - side).abs() <= 4.0 * TOLERANCE)
}

/// Whether it looks the same after a turn of 45°.
fn is_eightfold(shape: Shape, outline: &Outline) -> bool {
    match shape {
        Shape::Disc | Shape::Octagon => true,
        Shape::Star => outline.corners().len() == 8 * CORNERS_A_POINT,
        Shape::Rect | Shape::Ell | Shape::Cross | Shape::Cave | Shape::Template => false,
    }
}

/// The wall into each corner and the wall out of it, from the last corner on.
fn bends(outline: &Outline) -> impl Iterator<Item = (DVec2, DVec2)> {
    let mut before = outline.corners().last_chunk().map_or(DVec2::ZERO, |&[a, b]| b - a);
    outline.walls().map(move |(a, b)| (std::mem::replace(&mut before, b - a), b - a))
}

/// Whether every corner turns by that many steps of 45°, either way, and all make one full turn.
#[inline]
fn goes_round_by(steps: i32, outline: &Outline) -> bool {
    let wanted = Dir::EAST.turned(steps);
    let total = bends(outline).try_fold(0, |total, (before, after)| {
        let rightward = before.perp_dot(after);
        let turn = DVec2::new(before.dot(after), rightward.abs());
        let fits = wanted.across(turn).abs() < wanted.along(turn) * ANGLE_TOLERANCE;
        fits.then_some(if rightward < 0.0 { total - steps } else { total + steps })
    });
    matches!(total, Some(8 | -8))
}

/// The flat of a point, if every third corner is a valley and the walls go once round the middle.
fn star_tip(outline: &Outline) -> Option<DVec2> {
    let corners = outline.corners();
    if ![4, 8].map(|points| points * CORNERS_A_POINT).contains(&corners.len()) {
        return None;
    }
    let sense = if outline.is_clockwise() { 1.0 } else { -1.0 };
    let mut valleys = SmallVec::<[usize; 8]>::new();
    for (position, (before, after)) in bends(outline).enumerate() {
        let inward = -sense * before.perp_dot(after);
        if inward > 0.0 {
            if inward < before.dot(after) * LEAST_VALLEY {
                return None;
            }
            valleys.push(position);
        }
    }
    let first = *valleys.first()?;
    if first >= CORNERS_A_POINT || !(first..corners.len()).step_by(CORNERS_A_POINT).eq(valleys) {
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
