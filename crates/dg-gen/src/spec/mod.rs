//! What to generate. Every field has a default; lengths are pixels.

pub(crate) mod advice;
mod campaign;
mod check;
mod content;
mod corridors;
mod grid;
mod idle;
pub(crate) mod measures;
pub(crate) mod metric;
mod network;
mod progression;
mod room_sizes;
mod rooms;
pub(crate) mod shape;
mod topology;

pub use campaign::CampaignSpec;
pub use content::{ContentSpec, LeafRoles, LeafShapes, Place, PropSpec, Tag};
pub(crate) use content::{HALLS, PACED_HOPS, ROOMS_FOR_A_BOSS};
pub use corridors::{CorridorSpec, RouteCosts, RouteWeights};
pub use grid::GridSpec;
pub use network::{ExitSpec, NetworkSpec, Proximity, SearchSpec, Target};
pub use progression::ProgressionSpec;
pub(crate) use room_sizes::RoomSizes;
pub use rooms::{RoomSpec, ShapeQuotas, ShapeWeights};
pub(crate) use shape::PerShape;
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
        /// The cells on which the rooms stand.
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
        /// Leaves, roles and labels.
        content: ContentSpec = ContentSpec::default();
        /// Locks, objectives, ways back and secrets.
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
    /// `grid.drop`, which the count replaces, goes back to its default.
    pub fn set_rooms(&mut self, count: u32) {
        // A fifth of the rooms take two or four cells, and a sixth of the cells stay empty.
        let cells = f64::from(count) * 1.5;
        let rows = (cells / 1.25).sqrt().round().clamp(1.0, 1000.0);
        self.grid.rows = rows as u32;
        self.grid.cols = (cells / rows).ceil().clamp(2.0, 1000.0) as u32;
        self.grid.big_blocks = count / 6;
        self.grid.drop = GridSpec::default().drop;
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

    /// The most doors that the exit room may have.
    pub(crate) fn exit_doors(&self) -> usize {
        self.exit.max_doors.unwrap_or(self.topology.min_routes) as usize
    }

    /// The most rooms that the floor can have, and the fields that say so.
    pub(crate) fn most_rooms(&self) -> (u32, &'static str) {
        let cells = (self.grid.cols * self.grid.rows, "grid.cols by grid.rows");
        self.rooms.count.map_or(cells, |count| (count, "rooms.count"))
    }

    /// The hops that `exit.min_hops` and the tags on the main path need.
    pub(crate) fn least_hops(&self) -> usize {
        let for_a_boss = if self.most_tagged(Place::BeforeBoss) > 0 { PACED_HOPS } else { 0 };
        (self.exit.min_hops as usize).max(self.most_tagged(Place::MainPath) + 1).max(for_a_boss)
    }

    /// No floor with fewer rooms can meet the spec.
    pub(crate) fn least_rooms(&self) -> usize {
        let topology = &self.topology;
        let aside =
            (topology.min_branches * topology.min_branch_depth + topology.min_detours) as usize;
        let aside = aside
            .max(self.most_tagged(Place::Side))
            .max(self.most_tagged(Place::DeadEnd) + self.progression.vaults as usize);
        let others = [topology.min_ring, topology.min_hub_degree + 1, topology.min_routes + 1]
            .map(|rooms| rooms as usize);
        others
            .into_iter()
            .fold(
                self.least_hops().max(self.progression.small_keys as usize) + 1 + aside,
                usize::max,
            )
            .max(self.most_tagged(Place::Anywhere) + 2)
    }

    pub(crate) fn most_tagged(&self, place: Place) -> usize {
        let tags = self.content.tags.iter().filter(|tag| tag.place == place);
        tags.map(|tag| tag.count as usize).max().unwrap_or(0)
    }
}
