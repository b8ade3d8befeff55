dg_core::settings! {
    /// The measures of corridors, and which routes are preferred.
    pub struct CorridorSpec {
        /// The alphabet of directions: either 4 for the axes, or 8 for the diagonals too.
        directions: u32 = 8, in 4..=8;
        /// The width of a corridor and of its doors.
        width: f64 = 32.0, in 1..=5000;
        /// The least rock between a corridor and anything else. An eighth of `width` is kept in any
        /// case, so that there is a wall.
        clearance: f64 = 24.0, in 0..=5000;
        /// The straight run after a door.
        exit_length: f64 = 48.0, in 1..=5000;
        /// The shortest segment.
        min_segment: f64 = 32.0, in 1..=5000;
        /// The least distance between two rooms that one corridor joins.
        min_room_distance: f64 = 96.0, in 0..=10_000;
        /// The most bends in a corridor. Above 2, corridors may go round a room.
        max_bends: u32 = 2, in 0..=6;
        /// The spacing of door positions along a wall, where neither the route nor `grid.snap`
        /// fixes them: on diagonal walls, or on all without a lattice.
        port_step: f64 = 16.0, in 0.25..=5000;
        /// Equally spaced door positions on a disc. Those on the alphabet are usable.
        disc_ports: u32 = 8, in 1..=360;
        /// How often each type of route is drawn. 0 forbids it.
        weights: RouteWeights = RouteWeights::default();
        /// What makes a route less likely: its weight is multiplied by `exp(-cost)`.
        costs: RouteCosts = RouteCosts::default();
        /// Makes each arm of a junction a space of its own, coupled to the others by this number.
        /// Without it the arms are one space.
        junction_conductance: Option<f64> = None, in 0..=1;
    }

    /// How often each type of route is drawn.
    pub struct RouteWeights {
        /// Straight.
        i: f64 = 1.0, in 0..=1_000_000;
        /// One bend.
        l: f64 = 1.0, in 0..=1_000_000;
        /// Two bends.
        z: f64 = 0.6, in 0..=1_000_000;
        /// Three to six bends, round a room.
        w: f64 = 0.2, in 0..=1_000_000;
        /// From a door onto another corridor.
        t: f64 = 0.5, in 0..=1_000_000;
        /// From door to door across another corridor.
        x: f64 = 0.3, in 0..=1_000_000;
    }

    /// The terms of a route's cost.
    pub struct RouteCosts {
        /// For each bend.
        bend: f64 = 1.0, in -100..=100;
        /// For each pixel of length.
        length: f64 = 0.004, in -1..=1;
        /// More for each bend of 45°.
        diagonal: f64 = 0.5, in -100..=100;
        /// Taken off when the two doors face each other.
        facing: f64 = 0.5, in -100..=100;
    }
}

impl RouteWeights {
    /// The weight of a direct corridor with that many bends.
    pub(crate) fn of_bends(&self, bends: usize) -> f64 {
        match bends {
            0 => self.i,
            1 => self.l,
            2 => self.z,
            _ => self.w,
        }
    }
}
