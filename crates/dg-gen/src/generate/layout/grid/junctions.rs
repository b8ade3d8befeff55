//! Finds the T and X junctions that a corridor could host.

use dg_geom::{Bounds, Dir, Port};
use dg_graph::{EdgeId, VertexId};
use smallvec::SmallVec;

use super::network::{Arm, Corridor, Junction};
use super::room::{SLACK, Wall};
use super::rooms::Rooms;
use super::route_choices::discounted;
use crate::spec::CorridorSpec;
use crate::table::{Table, ids};

/// The longest arm, in cells.
const LONGEST_ARM: f64 = 1.5;

ids! {
    pub(super) struct OfferId;
}

/// A junction that could be built.
pub(super) struct Offer {
    pub(super) junction: Junction,
    pub(super) weight: f64,
}

/// A wall that looks square onto the host, and the stretch of the host that it can reach.
struct FacingWall<'a> {
    room: VertexId,
    port: &'a Port,
    low: f64,
    high: f64,
    distance: f64,
}

/// Appends the junctions that the corridor `host` could have.
pub(super) fn push_hosted(
    host: EdgeId,
    corridor: &Corridor,
    rooms: &Rooms,
    spec: &CorridorSpec,
    found: &mut Table<OfferId, Offer>,
) {
    let gauge = &rooms.gauge;
    let mut facing_walls = SmallVec::new();
    let points = corridor.route.points();
    let keep_from = |point: usize| {
        let is_door = point == 0 || point == points.len() - 1;
        if is_door { gauge.lead() } else { gauge.pitch().max(gauge.min_segment) }
    };
    for (segment, dir) in corridor.route.dirs().enumerate() {
        let low = dir.along(points[segment]) + keep_from(segment);
        let high = dir.along(points[segment + 1]) - keep_from(segment + 1);
        // An arm that runs to the left has the host's `along` for its `across`.
        let left = dir.turned(-2);
        let offset = dir.across(points[segment]);
        let lane = |low: f64, high: f64| gauge.lane(left, low.midpoint(high), low, high);
        if low > high + SLACK || lane(low, high).is_none() {
            continue;
        }
        let mut offer = |lane: f64,
                         first: &FacingWall<'_>,
                         second: Option<&FacingWall<'_>>,
                         weight| {
            let at = dir.point(lane, offset);
            let arm = |side: &FacingWall<'_>| Arm {
                room: side.room,
                door: side.port.door_at(side.port.dir().across(at)).at,
            };
            let junction =
                Junction { host, segment, at, first_arm: arm(first), second_arm: second.map(arm) };
            found.push(Offer { junction, weight });
        };

        facing_walls.clear();
        push_facing_walls(corridor, dir, offset, (low, high), rooms, &mut facing_walls);
        for (position, a) in facing_walls.iter().enumerate() {
            // A T stands where it can still become an X, if there is such a place.
            let mut own_lane = lane(a.low, a.high);
            for (other, b) in facing_walls.iter().enumerate() {
                if b.port.dir() == a.port.dir() || spec.weights.x == 0.0 {
                    continue;
                }
                let Some(shared) = lane(a.low.max(b.low), a.high.min(b.high)) else { continue };
                own_lane = Some(shared);
                if other < position {
                    // It makes two loops, so it is charged for one arm, as a T is for one loop.
                    let cost = spec.costs.length * a.distance.min(b.distance) - spec.costs.facing;
                    offer(shared, a, Some(b), discounted(spec.weights.x, cost));
                }
            }
            if let Some(lane) = own_lane.filter(|_| spec.weights.t > 0.0) {
                offer(lane, a, None, discounted(spec.weights.t, spec.costs.length * a.distance));
            }
        }
    }
}

/// Appends the walls that face the stretch from `low` to `high` of a line that runs in `dir` at `offset`.
fn push_facing_walls<'a>(
    host: &Corridor,
    dir: Dir,
    offset: f64,
    (low, high): (f64, f64),
    rooms: &'a Rooms,
    found: &mut SmallVec<[FacingWall<'a>; 4]>,
) {
    let reach = LONGEST_ARM * rooms.cell;
    let middle = dir.point(low.midpoint(high), offset);
    let half = dir.unit().abs() * ((high - low).abs() / 2.0) + dir.unit().perp().abs() * reach;
    let area = Bounds::around(middle, half);
    rooms.for_each_near(area, |room| {
        if room == host.ends.0 || room == host.ends.1 {
            return;
        }
        let is_right = dir.across(rooms[room].center) > offset;
        let (facing, sign) = if is_right { (dir.turned(-2), 1.0) } else { (dir.turned(2), -1.0) };
        for Wall { port, middle, .. } in rooms[room].walls_facing(facing) {
            let (first, last) = (sign * port.span().0, sign * port.span().1);
            let (low, high) = (low.max(first.min(last)), high.min(first.max(last)));
            let distance = sign * (dir.across(middle.at) - offset);
            if low <= high + SLACK && (rooms.gauge.lead() - SLACK..=reach).contains(&distance) {
                found.push(FacingWall { room, port, low, high, distance });
            }
        }
    });
}
