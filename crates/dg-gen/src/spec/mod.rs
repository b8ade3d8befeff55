//! What to generate. Every field has a default; lengths are pixels.

mod check;
mod content;
mod corridors;
mod idle;
mod layout;
mod network;
mod progression;
mod topology;

pub use content::{ContentSpec, LeafRoles, LeafShapes, Place, PropSpec, Tag};
pub use corridors::{CorridorSpec, RouteCosts, RouteWeights};
pub use layout::{GridSpec, RoomSpec, ShapeQuotas, ShapeWeights};
pub use network::{ExitSpec, NetworkSpec, Proximity, SearchSpec, Target};
pub use progression::{CampaignSpec, ProgressionSpec};
pub use topology::{Bottleneck, BottleneckKind, TopologySpec};

use dg_geom::{Alphabet, Gauge};

dg_core::settings! {
    /// One floor of rooms and corridors.
    ///
    /// ```
    /// let mut spec = dg_gen::DungeonSpec::with_rooms(30);
    /// spec.network.loop_density = 0.3;
    /// assert_eq!(spec.check(), Ok(()));
    /// ```
    pub struct DungeonSpec {
        /// The scaffold of cells on which the rooms stand.
        grid: GridSpec = GridSpec::default();
        /// The number and shapes of the rooms.
        rooms: RoomSpec = RoomSpec::default();
        /// The measures of corridors, and which routes are preferred.
        corridors: CorridorSpec = CorridorSpec::default();
        /// Which rooms may be joined, and how many loops there are.
        network: NetworkSpec = NetworkSpec::default();
        /// The exit room.
        exit: ExitSpec = ExitSpec::default();
        /// What the network must be like.
        topology: TopologySpec = TopologySpec::default();
        /// Leaf chambers, roles and labels.
        content: ContentSpec = ContentSpec::default();
        /// Keys, switches, objectives, vaults and shortcuts.
        progression: ProgressionSpec = ProgressionSpec::default();
        /// How hard to try.
        search: SearchSpec = SearchSpec::default();
    }
}

impl DungeonSpec {
    /// The default spec with exactly `count` rooms, on a grid to suit.
    pub fn with_rooms(count: u32) -> DungeonSpec {
        let mut spec = DungeonSpec::default();
        spec.set_rooms(count);
        spec
    }

    /// Asks for exactly `count` rooms, and sets `grid.cols`, `grid.rows` and `grid.big_blocks` to suit.
    pub fn set_rooms(&mut self, count: u32) {
        // A fifth of the rooms take two or four cells, and a sixth of the cells stay empty.
        let cells = f64::from(count) * 1.5;
        let rows = (cells / 1.25).sqrt().round().clamp(1.0, 1000.0);
        self.grid.rows = rows as u32;
        self.grid.cols = (cells / rows).ceil().clamp(2.0, 1000.0) as u32;
        self.grid.big_blocks = count / 6;
        self.rooms.count = Some(count);
    }

    /// The measures of doors and corridors, as `dg-geom` takes them.
    pub fn gauge(&self) -> Gauge {
        let corridors = &self.corridors;
        let mut gauge = Gauge::default();
        gauge.alphabet = if corridors.directions == 4 { Alphabet::Four } else { Alphabet::Eight };
        gauge.width = corridors.width;
        gauge.clearance = corridors.clearance;
        gauge.exit_length = corridors.exit_length;
        gauge.min_segment = corridors.min_segment;
        gauge.snap = self.grid.snap;
        gauge.port_step = corridors.port_step;
        gauge.disc_ports = corridors.disc_ports;
        gauge
    }

    /// The rock that is left between any two things, even where the spec asks for less.
    pub(crate) fn thinnest_wall(&self) -> f64 {
        self.corridors.width / 8.0
    }

    /// The most doors that the exit room may have.
    pub(crate) fn exit_doors(&self) -> usize {
        self.exit.max_doors.unwrap_or(self.topology.min_routes) as usize
    }
}
