//! G2, for the whole floor: its size and its entrance.

use dg_geom::{Bounds, TOLERANCE};

use super::{Fault, Report, Survey};
use crate::spec::Side;

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let (floor, measures) = (&survey.floor, &survey.measures);
    let entrance = floor.spec.growth.entrance;
    if !survey.is_grown || (measures.size == [None; 2] && entrance.is_none()) {
        return;
    }
    let boxes = survey.boxes.iter().chain(&survey.segment_boxes);
    let all = boxes.copied().fold(Bounds::EMPTY, Bounds::union);

    let (bounds, walled) = (floor.record.bounds, all.grown(measures.least_wall));
    for (axis, field) in ["growth.width", "growth.height"].into_iter().enumerate() {
        let Some(wanted) = measures.size[axis] else { continue };
        let (least, most) = (bounds.min[axis], bounds.max[axis]);
        if least.abs().max((most - wanted).abs()) > TOLERANCE {
            report.add_for_floor(Fault::BoundsNotTheSize { field, least, most, wanted });
        }
        let distance = (-walled.min[axis]).max(walled.max[axis] - wanted);
        if distance > TOLERANCE {
            report.add_for_floor(Fault::BeyondTheSize { field, distance });
        }
    }

    let Some((side, start)) = entrance.zip(floor.vertex(floor.record.start)) else { return };
    let room = survey.boxes[start.index()];
    let distance = match side {
        Side::North => room.min.y - all.min.y,
        Side::East => all.max.x - room.max.x,
        Side::South => all.max.y - room.max.y,
        Side::West => room.min.x - all.min.x,
    };
    if distance > TOLERANCE {
        report.add(floor.node(start).center, Fault::BeyondTheEntrance { side, distance });
    }
}
