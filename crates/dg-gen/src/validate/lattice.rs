//! G1: what runs along an axis lies on the lattice, and on a grown floor so does each box.

use dg_geom::{Bounds, DVec2, TOLERANCE, rounded};

use super::survey::ANGLE_TOLERANCE;
use super::{Fault, Report, Survey};

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let Some(snap) = survey.measures.lattice else { return };
    for (room, data) in floor.rooms() {
        let mut check = |(a, b): (DVec2, DVec2)| {
            if let Some(offset) = off_lattice(a, b, snap) {
                let fault = Fault::WallOffLattice { room: floor.room_id(room), offset, snap };
                report.add(a.midpoint(b), fault);
            }
        };
        if data.shape.has_square_corners() {
            data.outline.walls().for_each(check);
        } else if survey.is_grown {
            let Bounds { min, max } = survey.boxes[room.index()];
            for corner in [min.with_x(max.x), min.with_y(max.y)] {
                check((min, corner));
                check((corner, max));
            }
        }
    }
    let half = survey.measures.corridor_width / 2.0;
    for segment in &survey.segments {
        if let Some(offset) = off_lattice(segment.from - half, segment.to - half, snap) {
            let (link, at) = (segment.link, segment.piece.center());
            report.add(
                at,
                Fault::CorridorOffLattice { link, segment: segment.position, offset, snap },
            );
        }
    }
}

/// How far a line strays from the lattice, if it runs along an axis and does stray.
#[inline]
fn off_lattice(a: DVec2, b: DVec2, snap: f64) -> Option<f64> {
    let size = (b - a).abs();
    if size.min_element() > size.max_element() * ANGLE_TOLERANCE {
        return None;
    }
    let ends = if size.x < size.y { DVec2::new(a.x, b.x) } else { DVec2::new(a.y, b.y) }.abs();
    let line = rounded(ends.x / snap) * snap;
    Some((ends - line).abs().max_element()).filter(|&offset| offset > TOLERANCE)
}
