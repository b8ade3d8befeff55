//! V2: rooms and corridors keep their distance.

use dg_geom::{Bounds, DVec2, Dir, Outline, SpatialIndex, TOLERANCE};
use dg_graph::VertexId;

use super::report::STEPS_A_GAP;
use super::survey::Segment;
use super::{Fault, Report, Rule, Survey};
use crate::table::Id;

/// Whatever the spec allows, parts nearer than this touch, and make an opening without a door.
const TOUCHING: f64 = 4.0 * TOLERANCE;
const CLEARANCE: &str = "corridors.clearance";

/// Each part is compared with those before it in one index: first the vertices, then the segments.
pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    if !survey.is_grown {
        joined_rooms(survey, report);
    }

    let measures = &survey.measures;
    let vertices = survey.boxes.len();
    let area = survey.boxes.iter().copied().fold(Bounds::EMPTY, Bounds::union);
    let mut index = SpatialIndex::new(area, vertices + survey.segments.len() / 4);
    for (room, &bounds) in survey.floor.graph.vertices().zip(&survey.boxes) {
        let steps = index.for_each_counting(
            bounds.grown(measures.room_gap.max(TOUCHING) - TOLERANCE),
            |other| {
                two_rooms(survey, VertexId::at(other), room, report);
            },
        );
        if !report.affords(Rule::V2, steps) {
            return;
        }
        index.insert(bounds);
    }
    for (position, (segment, &bounds)) in
        survey.segments.iter().zip(&survey.segment_boxes).enumerate()
    {
        let near = bounds.grown(measures.least_wall.max(TOUCHING) - TOLERANCE);
        let steps = index.for_each_counting(near, |other| match other.checked_sub(vertices) {
            None => segment_and_room(survey, segment, VertexId::at(other), report),
            Some(earlier) => two_segments(survey, &survey.segments[earlier..=position], report),
        });
        if !report.affords(Rule::V2, steps) {
            return;
        }
        index.insert(bounds);
    }
}

fn joined_rooms(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let least = survey.measures.joined_room_gap;
    for edge in floor.graph.edges() {
        let [from, to] = floor.ends(edge);
        if let Some(gap) = gap_below(least, survey, from, to, report) {
            let fault = Fault::JoinedRoomsTooClose { link: floor.link_id(edge), gap, least };
            report.add(floor.link(edge).path[0], fault);
        }
    }
}

fn two_rooms(survey: &Survey<'_>, a: VertexId, b: VertexId, report: &mut Report) {
    let floor = &survey.floor;
    let least = survey.measures.room_gap;
    if let Some(gap) = gap_below(least.max(TOUCHING), survey, a, b, report) {
        let (room, other) = (floor.room_id(a), floor.room_id(b));
        let fault = if least < TOUCHING {
            Fault::RoomsTouch { room, other, gap }
        } else {
            Fault::RoomsTooClose {
                room,
                other,
                gap,
                least,
                field: survey.field_for_gap("twice grid.gap"),
            }
        };
        report.add(between(survey.boxes[a.index()], survey.boxes[b.index()]), fault);
    }
}

/// The gap between two vertices, if they are two rooms and it is less than `least`.
#[inline]
fn gap_below(
    least: f64,
    survey: &Survey<'_>,
    a: VertexId,
    b: VertexId,
    report: &mut Report,
) -> Option<f64> {
    let least = least - TOLERANCE;
    if a == b || !survey.boxes[a.index()].grown(least).meets(survey.boxes[b.index()]) {
        return None;
    }
    let (a, b) = (&survey.floor.room(a)?.outline, &survey.floor.room(b)?.outline);
    if survey.is_grown && walls_keep_apart(a, b, least, report) {
        return None;
    }
    let affordable = report.affords(Rule::V2, sides(a) * sides(b) * STEPS_A_GAP);
    affordable.then(|| a.gap_to_outline(b)).filter(|&gap| gap < least)
}

fn segment_and_room(survey: &Survey<'_>, segment: &Segment, room: VertexId, report: &mut Report) {
    let floor = &survey.floor;
    let clearance = survey.measures.least_wall;
    let least = clearance.max(TOUCHING);
    let [at_start, at_end] = segment.ends.map(|end| if end == Some(room) { -least } else { 0.0 });
    let (piece, bounds) = (segment.piece.lengthened(at_start, at_end), survey.boxes[room.index()]);
    if !piece.bounds().grown(least - TOLERANCE).meets(bounds) {
        return;
    }
    let Some(outline) = floor.room(room).map(|room| &room.outline) else { return };
    let is_plainly_clear = survey.is_grown
        && report.affords(Rule::V2, sides(outline))
        && keeps_from_walls(piece.bounds(), outline, least - TOLERANCE);
    if is_plainly_clear || !report.affords(Rule::V2, sides(outline) * STEPS_A_GAP) {
        return;
    }
    let gap = outline.gap_to_piece_below(&piece, least);
    if gap < least - TOLERANCE {
        let (link, room) = (segment.link, floor.room_id(room));
        let fault = if clearance < TOUCHING {
            Fault::CorridorTouchesRoom { link, segment: segment.position, room, gap }
        } else {
            let field = survey.field_for_gap(CLEARANCE);
            Fault::CorridorNearRoom { link, segment: segment.position, room, gap, least, field }
        };
        report.add(between(piece.bounds(), bounds), fault);
    }
}

/// Whether boxes alone show two polygons to be `least` apart. Where rooms on the lattice reach into
/// each other's notches, this spares the exact distance of every wall to every other.
fn walls_keep_apart(a: &Outline, b: &Outline, least: f64, report: &mut Report) -> bool {
    let Some(&corner) = b.corners().first() else { return false };
    let around_b = b.bounds().grown(least);
    let mut near =
        a.walls().map(|(from, to)| Bounds::of([from, to])).filter(|it| it.meets(around_b));
    !a.corners().is_empty()
        && report.affords(Rule::V2, sides(a))
        && near.all(|wall| report.affords(Rule::V2, sides(b)) && keeps_from_walls(wall, b, least))
        && !a.contains(corner)
}

/// Whether a box lies outside a polygon, and `least` from the box of each wall along some axis.
fn keeps_from_walls(bounds: Bounds, outline: &Outline, least: f64) -> bool {
    let near = bounds.grown(least);
    !outline.corners().is_empty()
        && outline.walls().all(|(from, to)| !Bounds::of([from, to]).meets(near))
        && !outline.contains(bounds.min)
}

/// Compares the first and the last of them.
fn two_segments(survey: &Survey<'_>, segments: &[Segment], report: &mut Report) {
    let [a, .., b] = segments else { return };
    let may_touch = if a.link == b.link {
        !report.affords(Rule::V2, segments.len()) || !turns_back(segments)
    } else {
        let is_shared_junction =
            |&end: &VertexId| b.ends.contains(&Some(end)) && !survey.floor.is_room(end);
        a.ends.iter().flatten().any(is_shared_junction)
    };
    if may_touch || !report.affords(Rule::V2, STEPS_A_GAP) {
        return;
    }
    let least = survey.measures.least_wall;
    let gap = a.piece.gap_to_piece_below(&b.piece, least.max(TOUCHING));
    if gap < least.max(TOUCHING) - TOLERANCE {
        let field = survey.field_for_gap(CLEARANCE);
        let fault = if least < TOUCHING {
            Fault::CorridorsTouch { link: a.link, other: b.link, gap }
        } else if a.link == b.link {
            Fault::CorridorNearItself { link: a.link, gap, least, field }
        } else {
            Fault::CorridorsTooClose { link: a.link, other: b.link, gap, least, field }
        };
        report.add(between(a.piece.bounds(), b.piece.bounds()), fault);
    }
}

/// Whether the segments' directions spread over more than 90°.
fn turns_back(segments: &[Segment]) -> bool {
    let dir =
        |segment: &Segment| segment.heading.unwrap_or_else(|| Dir::nearest(segment.piece.axis()));
    let (mut turned, mut leftmost, mut rightmost) = (0, 0, 0);
    for pair in segments.windows(2) {
        turned += dir(&pair[0]).steps_to(dir(&pair[1]));
        (leftmost, rightmost) = (turned.min(leftmost), turned.max(rightmost));
    }
    rightmost - leftmost > 2
}

fn sides(outline: &Outline) -> usize {
    outline.corners().len().max(1)
}

/// The middle of the overlap of two boxes, or of the gap between them.
fn between(a: Bounds, b: Bounds) -> DVec2 {
    a.min.max(b.min).midpoint(a.max.min(b.max))
}
