//! V4: segments, bends, doorways, tunnels and the arms of junctions.

use dg_geom::TOLERANCE;
use dg_graph::{EdgeId, VertexId};

use super::survey::{ANGLE_TOLERANCE, Segment, degrees_between, turn};
use super::{Fault, Report, Survey};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let most = survey.measures.most_bends;
    for edge in floor.graph.edges() {
        let segments = survey.segments_of(edge);
        if segments.is_empty() {
            tunnel(survey, edge, report);
            continue;
        }
        doorway(survey, edge, report);
        let (link, bends) = (segments[0].link, segments.len() - 1);
        if bends > most {
            report.add(segments[most].to, Fault::TooManyBends { link, bends, most });
        }
        for pair in segments.windows(2) {
            let (before, after) = (pair[0].piece.axis(), pair[1].piece.axis());
            if !matches!(turn(before, after), Some(-2 | -1 | 1 | 2)) {
                report.add(
                    pair[0].to,
                    Fault::BadBend { link, degrees: degrees_between(before, after) },
                );
            }
        }
        for segment in segments {
            direction_and_length(survey, segment, report);
        }
    }
    for junction in floor.junctions() {
        arms(survey, junction, report);
    }
}

fn tunnel(survey: &Survey<'_>, edge: EdgeId, report: &mut Report) {
    let floor = &survey.floor;
    let (link, path) = (floor.link_id(edge), &floor.link(edge).path);
    if !survey.is_grown {
        report.add(path[0], Fault::TunnelOnGrid { link });
    }
    for (end, &at) in floor.ends(edge).into_iter().zip(path) {
        if floor.room(end).is_none_or(|room| room.outline.depth(at) <= 0.0) {
            report.add(at, Fault::TunnelOutsideRoom { link, node: floor.node_id(end) });
        }
    }
}

fn doorway(survey: &Survey<'_>, edge: EdgeId, report: &mut Report) {
    let floor = &survey.floor;
    let (link, record) = (floor.link_id(edge), floor.link(edge));
    let is_bare = survey.is_grown
        && matches!(record.path[..], [from, to] if (from.distance(to) - survey.measures.least_wall).abs() <= TOLERANCE)
        && floor.ends(edge).into_iter().all(|end| floor.is_room(end));
    if is_bare != record.doorway {
        let fault =
            if is_bare { Fault::DoorwayUnmarked { link } } else { Fault::NoDoorway { link } };
        report.add(record.path[0], fault);
    }
}

fn direction_and_length(survey: &Survey<'_>, segment: &Segment, report: &mut Report) {
    let measures = &survey.measures;
    let Segment { link, position, from, to, .. } = *segment;
    let directions = measures.directions;
    if segment.heading.is_none_or(|dir| directions == 4 && dir.is_diagonal()) {
        report.add(from.midpoint(to), Fault::OffAlphabet { link, segment: position, directions });
    }
    if survey.is_grown {
        return;
    }
    let doors = segment.ends.iter().flatten().filter(|&&end| survey.floor.is_room(end)).count();
    let (length, least) =
        (from.distance(to), measures.least_segment.max(doors as f64 * measures.exit_length));
    if length < least - TOLERANCE {
        report.add(
            from.midpoint(to),
            Fault::SegmentTooShort { link, segment: position, length, least },
        );
    }
}

fn arms(survey: &Survey<'_>, vertex: VertexId, report: &mut Report) {
    let (junction, center) = (survey.floor.node_id(vertex), survey.floor.node(vertex).center);
    for (position, arm) in survey.mouths(vertex).enumerate() {
        let (link, distance) = (arm.link, arm.at.distance(center));
        if distance > TOLERANCE {
            report.add(arm.at, Fault::ArmOffJunction { junction, link, distance });
        }
        // Among any five arms two are too close, so later ones need no look.
        if position >= 5 {
            continue;
        }
        for other in survey.mouths(vertex).take(position) {
            if arm.outward.dot(other.outward) > ANGLE_TOLERANCE {
                let degrees = degrees_between(arm.outward, other.outward);
                report.add(
                    center,
                    Fault::ArmsTooClose { junction, link: other.link, other: link, degrees },
                );
            }
        }
    }
}
