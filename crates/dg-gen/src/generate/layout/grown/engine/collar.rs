//! Leads the corridors of a template from its doors to their lanes, on rings round the room.

use smallvec::SmallVec;

use super::berths::Berth;
use super::scale_plan::ScalePlan;
use crate::generate::layout::grown::frame::Frame;
use crate::spec::Side;

/// Further than any two places on one side are apart.
const A_SIDE: i64 = 1 << 32;

/// The rings begin outside `inside`. `None` if all corridors would have to pass over the next.
pub(super) fn lead(plan: &mut ScalePlan<'_>, berths: &[Berth], inside: Frame) -> Option<()> {
    let Some(first) = berths.first() else { return Some(()) };
    let (frame, widths) = (plan.frames[first.end.room(plan.graph)], plan.widths);
    let door = |berth: &Berth| frame.low[berth.socket.side.across()] + berth.at;
    let lane = |berth: &Berth| {
        let edges = &plan.corridors[berth.end.edge()];
        edges[if berth.end.is_first() { 0 } else { edges.len() - 1 }]
    };
    // How far round the room a place lies, clockwise from the first door.
    let round = |side: i32, at: i32| {
        let grows = Side::CLOCKWISE[side.rem_euclid(4) as usize].grows_clockwise();
        A_SIDE * i64::from(side) + i64::from(if grows { at } else { -at })
    };
    let mut spans = SmallVec::<[[i64; 2]; 8]>::new();
    for berth in berths.iter().chain([first]) {
        let mut side = berth.socket.side.index() as i32;
        if spans.last().is_some_and(|&[before, _]| round(side, door(berth)) <= before) {
            side += 4;
        }
        spans.push([round(side, door(berth)), round(side + berth.corners, lane(berth))]);
    }
    let rings = rings(&spans, widths.pitch().into())?;

    let lanes: SmallVec<[i32; 8]> = berths.iter().map(lane).collect();
    for ((berth, ring), lane) in berths.iter().zip(rings).zip(lanes) {
        (plan.sides[berth.end], plan.sockets[berth.end]) = (berth.socket.side, berth.socket);
        if berth.corners == 0 && door(berth) == lane {
            continue;
        }
        let out = widths.wall + widths.pitch() * ring;
        let level = |corner: i32| {
            let side = berth.socket.side.index() as i32 + corner * berth.corners.signum();
            let side = Side::CLOCKWISE[side.rem_euclid(4) as usize];
            inside.wall(side) + if side.is_high() { out } else { -out - widths.passage }
        };
        let way = [door(berth)].into_iter().chain((0..=berth.corners.abs()).map(level));
        let edges = &mut plan.corridors[berth.end.edge()];
        match berth.end.is_first() {
            true => edges.insert_many(0, way),
            false => edges.extend(way.rev()),
        }
    }
    Some(())
}

/// The ring of each corridor, so that it passes outside the doors in its way. The `spans` are where
/// each has its door and its lane, and the first comes again at the end.
fn rings(spans: &[[i64; 2]], pitch: i64) -> Option<SmallVec<[i32; 8]>> {
    let count = spans.len() - 1;
    let mut rings: SmallVec<[i32; 8]> = SmallVec::from_elem(0, count);
    for _ in 0..=count {
        let mut has_changed = false;
        for (this, pair) in spans.windows(2).enumerate() {
            let ([door, lane], [next_door, next_lane], next) =
                (pair[0], pair[1], (this + 1) % count);
            let (outer, inner) = match () {
                () if lane + pitch > next_door => (this, next),
                () if door + pitch > next_lane => (next, this),
                () => continue,
            };
            has_changed |= rings[outer] <= rings[inner];
            rings[outer] = rings[outer].max(rings[inner] + 1);
        }
        if !has_changed {
            return Some(rings);
        }
    }
    None
}
