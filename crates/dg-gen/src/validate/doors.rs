//! V3: doors are admissible, and their exit strips are clear.

use dg_geom::{Bounds, DVec2, Dir, Outline, Piece, TOLERANCE};

use super::report::STEPS_A_GAP;
use super::survey::{ANGLE_TOLERANCE, Mouth};
use super::{Fault, Report, Rule, Survey};
use crate::{Measures, RoomId};

struct Strip {
    door: Mouth,
    piece: Piece,
    bounds: Bounds,
}

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let measures = &survey.measures;
    if survey.is_grown {
        return on_walls(survey, report);
    }
    let inset = measures.corridor_width / 2.0 + measures.least_wall;
    let mut strips: Vec<Strip> = Vec::with_capacity(8);
    for (vertex, data) in floor.rooms() {
        let (room, outline) = (floor.room_id(vertex), &data.outline);
        let is_clockwise = outline.is_clockwise();
        strips.clear();
        for door in survey.mouths(vertex) {
            let piece =
                Piece::along(door.at, door.outward, measures.exit_length, measures.corridor_width);
            let strip = Strip { door, piece, bounds: piece.bounds() };
            let fault = match *outline {
                Outline::Disc { center, radius } => {
                    let first = strips.first().map_or(door, |strip| strip.door);
                    on_disc(room, center, radius, door, measures)
                        .or_else(|| off_ports(room, first, door, measures))
                }
                _ => on_polygon(room, outline, is_clockwise, door, inset),
            };
            // A convex room lies wholly behind an admissible door.
            let may_cross = !data.shape.is_convex()
                && strip.bounds.grown(-TOLERANCE).meets(survey.boxes[vertex.index()]);
            if let Some(fault) = fault {
                report.add(door.at, fault);
            } else if may_cross {
                crossing(room, outline, &strip, report);
            }
            if report.affords(Rule::V3, strips.len() + outline.corners().len()) {
                neighbours(room, &strip, &strips, measures.least_wall, report);
            } else {
                return;
            }
            strips.push(strip);
        }
    }
}

/// A grown floor's doors may reach a corner, and have no strips. V4 keeps them to the axes.
fn on_walls(survey: &Survey<'_>, report: &mut Report) {
    let (floor, measures) = (&survey.floor, &survey.measures);
    for (vertex, data) in floor.rooms() {
        let (room, outline) = (floor.room_id(vertex), &data.outline);
        if !report.affords(Rule::V3, floor.graph.degree(vertex) * outline.corners().len()) {
            return;
        }
        let is_clockwise = outline.is_clockwise();
        for door in survey.mouths(vertex) {
            let fault = match *outline {
                Outline::Disc { center, radius } => on_disc(room, center, radius, door, measures),
                _ => on_polygon(room, outline, is_clockwise, door, measures.corridor_width / 2.0),
            };
            if let Some(fault) = fault {
                report.add(door.at, fault);
            }
        }
    }
}

/// `least` is from the middle of the door to a corner.
fn on_polygon(
    room: RoomId,
    outline: &Outline,
    is_clockwise: bool,
    door: Mouth,
    least: f64,
) -> Option<Fault> {
    let link = door.link;
    // The way in which a wall must run for the door to face out of it.
    let along = if is_clockwise { door.outward.perp() } else { -door.outward.perp() };
    for (a, b) in outline.walls() {
        let (wall, offset) = (b - a, door.at - a);
        let length = wall.dot(along);
        let is_in_line = wall.dot(door.outward).abs() < length * ANGLE_TOLERANCE
            && wall.perp_dot(offset).abs() <= length * TOLERANCE;
        if !is_in_line {
            continue;
        }
        let before = offset.dot(along);
        let distance = before.min(length - before);
        if distance >= least - TOLERANCE {
            return None;
        } else if distance >= -TOLERANCE {
            return Some(Fault::DoorNearCorner { room, link, distance, least });
        }
    }
    Some(off_wall(room, door, outline.depth(door.at)).unwrap_or(Fault::DoorAskew { room, link }))
}

fn on_disc(
    room: RoomId,
    center: DVec2,
    radius: f64,
    door: Mouth,
    measures: &Measures,
) -> Option<Fault> {
    let (radial, least) = (door.at - center, measures.corridor_width / 2.0);
    if let Some(fault) = off_wall(room, door, radius - radial.length()) {
        Some(fault)
    } else if radial.perp_dot(door.outward).abs() >= radial.dot(door.outward) * ANGLE_TOLERANCE {
        Some(Fault::DoorAskew { room, link: door.link })
    } else {
        (radius < least - TOLERANCE).then_some(Fault::DiscTooSmall { room, radius, least })
    }
}

fn off_wall(room: RoomId, door: Mouth, depth: f64) -> Option<Fault> {
    let distance = depth.abs();
    (distance > TOLERANCE).then_some(Fault::DoorOffWall { room, link: door.link, distance })
}

/// A disc may be turned, so its positions are counted from its first door.
fn off_ports(room: RoomId, first: Mouth, door: Mouth, measures: &Measures) -> Option<Fault> {
    let eighths = Dir::nearest(first.outward).steps_to(Dir::nearest(door.outward)).unsigned_abs();
    let (link, ports) = (door.link, measures.disc_ports);
    (!(eighths * ports).is_multiple_of(8)).then_some(Fault::DoorOffPorts { room, link, ports })
}

fn crossing(room: RoomId, outline: &Outline, strip: &Strip, report: &mut Report) {
    if report.affords(Rule::V3, outline.corners().len() * STEPS_A_GAP) {
        let depth = -outline.gap_to_piece_below(&strip.piece.lengthened(-TOLERANCE, 0.0), 0.0);
        if depth > TOLERANCE {
            report
                .add(strip.door.at, Fault::StripCrossesRoom { room, link: strip.door.link, depth });
        }
    }
}

fn neighbours(room: RoomId, strip: &Strip, earlier: &[Strip], least: f64, report: &mut Report) {
    let near = strip.bounds.grown(least - TOLERANCE);
    for other in earlier.iter().filter(|other| other.bounds.meets(near)) {
        if !report.affords(Rule::V3, STEPS_A_GAP) {
            return;
        }
        let gap = other.piece.gap_to_piece_below(&strip.piece, least);
        if gap < least - TOLERANCE {
            let (link, other) = (other.door.link, strip.door.link);
            report.add(strip.door.at, Fault::StripsTooClose { room, link, other, gap, least });
        }
    }
}
