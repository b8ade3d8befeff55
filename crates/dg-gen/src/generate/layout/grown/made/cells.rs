//! Sets the rooms of a circuit in the cells of a coarse grid. Its fork is at the origin, and the
//! main path comes from below.

use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::itinerary::Circuit;
use super::pose::Pose;

/// Two lanes with this many rooms, fork and join included, are set round a courtyard.
const ROOMS_FOR_A_COURTYARD: usize = 6;

pub(super) struct Cells {
    /// Each room's cell, and the way in which it faces.
    pub(super) lanes: Vec<Vec<Pose>>,
    pub(super) join: Pose,
    /// The corners of the courtyard's rim, if there is one.
    pub(super) rim: Option<[IVec2; 2]>,
}

/// A circuit that `is_crowded` shares a room with another, and keeps out of that room's row.
pub(super) fn of(
    circuit: &Circuit,
    is_crowded: bool,
    is_any_shape: bool,
    stream: &mut Stream,
) -> Cells {
    match circuit.lanes[..] {
        [main, other] if !is_crowded && main + other + 2 >= ROOMS_FOR_A_COURTYARD => {
            let rooms = main + other + 2;
            let right = match is_any_shape {
                true => 1 + stream.below((rooms / 4 - 1).max(1)),
                false => (rooms + 2 + stream.below(5)) / 8,
            };
            round_a_courtyard(main, rooms, right as i32, stream)
        }
        _ => side_by_side(&circuit.lanes, is_crowded),
    }
}

/// Those on the left mirror those on the right.
fn facing(at: IVec2, ahead: IVec2) -> Pose {
    let flip = IVec2::new(if at.x < 0 { -1 } else { 1 }, 1);
    let on_the_right = Pose::facing(at * flip, ahead * flip);
    Pose { at, right: on_the_right.right * flip, ahead }
}

/// The main lane runs straight on, and the others to its right and left in turn.
fn side_by_side(lanes: &[usize], is_crowded: bool) -> Cells {
    // A lane that none passes round may have a room beside the fork, and one beside the join.
    let corners = if lanes.len() <= 3 && !is_crowded { 2 } else { 0 };
    let rows =
        lanes[1..].iter().map(|rooms| rooms.saturating_sub(corners)).fold(lanes[0], usize::max);
    let lane = |(number, &rooms): (usize, &usize)| {
        let x = number.div_ceil(2) as i32 * if number % 2 == 1 { 1 } else { -1 };
        let row =
            |room: usize| if rooms > rows { room } else { (room + 1) * (rows + 1) / (rooms + 1) };
        (0..rooms).map(|room| facing(IVec2::new(x, row(room) as i32), IVec2::Y)).collect()
    };
    let join = Pose::facing(IVec2::Y * (rows as i32 + 1), IVec2::Y);
    Cells { lanes: lanes.iter().enumerate().map(lane).collect(), join, rim: None }
}

/// That many `rooms` round a rectangle that reaches that many cells to the `right`, facing out.
/// Corners that are left over stay empty.
fn round_a_courtyard(main: usize, rooms: usize, right: i32, stream: &mut Stream) -> Cells {
    let rooms = rooms as i32;
    let mut top = ((rooms + 1) / 2 - 2 * right).max(2);
    let spare = |top: i32| 4 * right + 2 * top - rooms;
    while spare(top + 1) <= 4 && stream.chance(0.6) {
        top += 1;
    }
    let corners = [(right, top), (-right, top), (right, 0), (-right, 0)].map(IVec2::from);
    let empty = &corners[..spare(top).min(4) as usize];

    let mut at = IVec2::ZERO;
    let mut rim = Vec::with_capacity(rooms as usize);
    let legs = [
        (IVec2::X, right),
        (IVec2::Y, top),
        (IVec2::NEG_X, 2 * right),
        (IVec2::NEG_Y, top),
        (IVec2::X, right - 1),
    ];
    for step in legs.into_iter().flat_map(|(step, count)| (0..count).map(move |_| step)) {
        at += step;
        let outward = match at {
            _ if at.y == top => IVec2::Y,
            _ if at.x.abs() == right => IVec2::X * at.x.signum(),
            _ => IVec2::NEG_Y,
        };
        rim.extend((!empty.contains(&at)).then(|| facing(at, outward)));
    }
    let other = rim[main + 1..].iter().rev().copied().collect();
    Cells {
        join: rim[main],
        lanes: vec![rim[..main].to_vec(), other],
        rim: Some([corners[3], corners[0]]),
    }
}
