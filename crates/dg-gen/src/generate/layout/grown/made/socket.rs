use dg_core::Stream;
use dg_geom::glam::IVec2;

use super::super::form::{Form, FormSocket, Widths};
use super::pose::Pose;
use crate::spec::Side;

/// The side by which a room is entered, and so faces away from.
pub(super) const BEHIND: Side = Side::North;
pub(super) const AHEAD: Side = Side::South;
pub(super) const RIGHT: Side = Side::East;
pub(super) const LEFT: Side = Side::West;

/// The stretch of a wall in which a door may be, as seen from the middle of its room. It lies on
/// the room's box: a corridor is led on into a recess only at the very end.
#[derive(Clone, Copy)]
pub(super) struct Socket {
    /// The door that is nearest the middle of the wall, facing out.
    pub(super) middle: Pose,
    /// How far to the left and to the right of that a door may be. The first is 0 or less.
    pub(super) play: (i32, i32),
}

impl Socket {
    pub(super) fn of(
        form: &Form,
        FormSocket { side, insets, .. }: FormSocket,
        widths: Widths,
    ) -> Socket {
        let (across, [before, after]) = (side.across(), insets);
        let reach = form.size[across] - widths.passage;
        let (first, last) = (2 * before - reach, reach - 2 * after);
        let mut at = side.outward() * form.size;
        at[across] = (first & 1).clamp(first, last);
        let middle = Pose::facing(at, side.outward());
        let [a, b] = [first, last].map(|end| (end - at[across]) * middle.right[across]);
        Socket { middle, play: (a.min(b), a.max(b)) }
    }

    /// The door that far to the right of the middle, or the nearest to that.
    pub(super) fn door(self, right: i32) -> Pose {
        let right = (right & !1).clamp(self.play.0, self.play.1);
        Pose { at: self.middle.point(IVec2::X * right), ..self.middle }
    }

    pub(super) fn any_door(self, stream: &mut Stream) -> Pose {
        self.door(self.play.0 + stream.below((self.play.1 - self.play.0) as usize + 2) as i32)
    }

    /// Those that are at least a `stride` apart, from the middle outward.
    pub(super) fn doors(self, stride: i32) -> impl Iterator<Item = Pose> {
        let farthest = self.play.1.max(-self.play.0);
        let both_ways =
            (1..=farthest / stride).flat_map(move |number| [number * stride, -number * stride]);
        let all = [0].into_iter().chain(both_ways);
        all.filter(move |right| (self.play.0..=self.play.1).contains(right))
            .map(move |right| self.door(right))
    }

    pub(super) fn has(self, door: IVec2) -> bool {
        let seen = self.middle.sees(Pose { at: door, ..self.middle }).at;
        seen.y == 0 && (self.play.0..=self.play.1).contains(&seen.x)
    }
}
