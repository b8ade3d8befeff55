use dg_geom::glam::IVec2;

dg_core::choices! {
    /// A side of a floor or a room. North is up, toward lesser y.
    pub enum Side {
        /// The top.
        North = "north",
        /// The right.
        East = "east",
        /// The bottom.
        South = "south",
        /// The left.
        West = "west",
    }
}

/// An axis is 0 for x and 1 for y.
impl Side {
    pub(crate) const CLOCKWISE: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    /// The side that faces along a unit step.
    pub(crate) fn facing(outward: IVec2) -> Side {
        match outward.to_array() {
            [1, _] => Side::East,
            [-1, _] => Side::West,
            [_, 1] => Side::South,
            _ => Side::North,
        }
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn opposite(self) -> Side {
        Side::CLOCKWISE[(self.index() + 2) % 4]
    }

    pub(crate) fn outward(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self.index()]
    }

    /// The axis along which its corridors leave.
    pub(crate) fn axis(self) -> usize {
        usize::from(matches!(self, Side::North | Side::South))
    }

    /// The axis along which its wall runs.
    pub(crate) fn across(self) -> usize {
        1 - self.axis()
    }

    /// Whether it is the side with the greater coordinate.
    pub(crate) fn is_high(self) -> bool {
        matches!(self, Side::East | Side::South)
    }

    /// Whether the coordinate along its wall grows clockwise.
    pub(crate) fn grows_clockwise(self) -> bool {
        matches!(self, Side::North | Side::East)
    }
}
