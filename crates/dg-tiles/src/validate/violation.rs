use crate::Tile;

dg_core::choices! {
    /// A rule that every tile map obeys.
    pub enum Rule {
        /// The map has the size asked for, and a closed border.
        M1 = "M1",
        /// Start and exit are different floor tiles, and a path joins them.
        M2 = "M2",
        /// The floor is one region, unless `pockets` is `keep`.
        M3 = "M3",
        /// No two floor tiles touch by a corner alone, unless `pockets` is `keep`.
        M4 = "M4",
        /// Rooms are all floor, within their sizes, their margin apart, and as many as asked.
        M5 = "M5",
        /// A maze has the loops, dead ends and closed cells asked for, and no 3x3 cells all open.
        M6 = "M6",
    }
}

dg_core::faults! {
    /// A broken rule, with its place and amount. Each variant is described by its rule and message.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Violation: Rule {
        M1 {
            WrongSize { size: (usize, usize), wanted: (usize, usize) }
                "the width and height are {size:?}, but the spec asks for {wanted:?}",
            OpenBorder { at: Tile } "the border is open at {at}",
        }
        M2 {
            EndInWall { at: Tile } "the start or exit at {at} is wall",
            StartIsExit { at: Tile } "start and exit are both at {at}",
            NoPath { start: Tile, exit: Tile } "no path leads from the start at {start} to the exit at {exit}",
            LoneEnd { at: Tile } "an exit is marked at {at}, but no start",
        }
        M3 {
            NoFloor {} "there is no floor",
            Pocket { at: Tile, tiles: usize, regions: usize }
                "a pocket of {tiles} at {at} is cut off: the floor is in {regions} regions",
        }
        M4 {
            CornerContact { at: Tile } "in the 2x2 tiles from {at}, floor touches by a corner alone",
        }
        M5 {
            RoomCount { rooms: usize, least: usize, most: usize }
                "there are {rooms} ordinary rooms, but must be {least} to {most}",
            BossCount { rooms: usize, wanted: usize } "there are {rooms} boss rooms, but must be {wanted}",
            RoomSize { room: usize, size: (usize, usize), least: usize, most: usize }
                "room {room} measures {size:?}, but each side must be {least} to {most}",
            RoomNotFloor { room: usize } "room {room} is not all floor",
            RoomsTooClose { room: usize, margin: usize }
                "room {room} is fewer than {margin} tiles from an earlier one",
            ExitOutsideBossRoom { at: Tile } "the exit at {at} is not in the boss room",
        }
        M6 {
            BadPlot {} "the spec's label, mask, entry and exit make no maze",
            OpenPost { at: Tile } "the post between cells at {at} is open",
            WrongCell { at: Tile } "the cell at {at} is not as label and mask say",
            LoosePassage { at: Tile } "the passage at {at} leads into a closed cell",
            WrongEnd { at: Tile, wanted: Tile } "the start or exit is at {at}, but the spec puts it at {wanted}",
            TooFewLoops { loops: usize, least: usize } "there are {loops} loops, but min_loops is {least}",
            UnaskedLoops { loops: usize } "there are {loops} loops, but braid and min_loops are 0",
            DeadEnd { at: Tile } "braid is 1, but the dead end at {at} could have been opened",
            Hall { at: Tile } "the 3x3 cells round {at} are all open to each other",
        }
    }
}

impl std::fmt::Display for Violation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: ", self.rule())?;
        self.write_message(f)
    }
}

/// No more violations of one kind are reported.
pub(super) const MOST_OF_A_KIND: usize = 20;
