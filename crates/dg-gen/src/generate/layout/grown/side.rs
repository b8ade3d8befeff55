use dg_geom::glam::IVec2;

use crate::spec::Entrance;

/// A side of a room's box. They are numbered clockwise, and an axis is 0 for x and 1 for y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub(super) const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    /// The side that faces along a unit step.
    pub(super) fn facing(outward: IVec2) -> Side {
        match outward.to_array() {
            [1, _] => Side::East,
            [-1, _] => Side::West,
            [_, 1] => Side::South,
            _ => Side::North,
        }
    }

    pub(super) fn index(self) -> usize {
        self as usize
    }

    pub(super) fn opposite(self) -> Side {
        Side::ALL[(self.index() + 2) % 4]
    }

    pub(super) fn outward(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self.index()]
    }

    /// The axis along which its corridors leave.
    pub(super) fn axis(self) -> usize {
        usize::from(matches!(self, Side::North | Side::South))
    }

    /// The axis along which its wall runs.
    pub(super) fn across(self) -> usize {
        1 - self.axis()
    }

    /// Whether it is the side with the greater coordinate.
    pub(super) fn is_high(self) -> bool {
        matches!(self, Side::East | Side::South)
    }

    /// Whether the coordinate along its wall grows clockwise.
    pub(super) fn grows_clockwise(self) -> bool {
        matches!(self, Side::North | Side::East)
    }
}

impl From<Entrance> for Side {
    fn from(entrance: Entrance) -> Side {
        match entrance {
            Entrance::North => Side::North,
            Entrance::East => Side::East,
            Entrance::South => Side::South,
            Entrance::West => Side::West,
        }
    }
}

/// A step that turns that way to the right.
pub(super) fn right_of(step: IVec2) -> IVec2 {
    step.perp()
}
