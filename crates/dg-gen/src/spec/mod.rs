//! What to generate. Every field has a default; lengths are pixels, and squares in `growth`.

pub(crate) mod advice;
mod campaign;
mod check;
mod colonnade;
mod content;
mod corridors;
pub(crate) mod drawing;
mod graph;
mod grid;
mod growth;
mod idle;
pub(crate) mod measures;
pub(crate) mod metric;
mod network;
mod progression;
mod room_sizes;
mod rooms;
pub(crate) mod shape;
mod side;
pub(crate) mod templates;
mod topology;
mod written;

pub use campaign::CampaignSpec;
pub use check::GraphFault;
pub(crate) use check::too_few_doors;
pub(crate) use colonnade::Colonnade;
pub use content::{ContentSpec, LeafRoles, LeafShapes, Place, PropSpec, Tag};
pub(crate) use content::{HALLS, PACED_HOPS, ROOMS_FOR_A_BOSS, is_a_hall};
pub use corridors::{CorridorSpec, RouteCosts, RouteWeights};
pub use graph::{DrawnItem, DrawnLink, DrawnLinkKind, DrawnRoom, GraphSpec, RoomSize};
pub use grid::GridSpec;
pub(crate) use growth::most_doors;
pub use growth::{GrownShapes, GrowthSpec, Layout, Zone};
pub use network::{ExitSpec, NetworkSpec, Proximity, SearchSpec, Target};
pub use progression::ProgressionSpec;
pub(crate) use room_sizes::RoomSizes;
pub use rooms::{RoomSpec, ShapeQuotas, ShapeWeights};
pub(crate) use shape::PerShape;
pub use side::Side;
pub use templates::{
    Property, Socket, Stencil, Template, TemplateLayers, TemplateMarker, TemplateSource, Templates,
};
pub use topology::{Bottleneck, BottleneckKind, TopologySpec};

use dg_geom::{Alphabet, Gauge};

/// The rooms of a grown floor that has neither a count nor a graph.
const GROWN_ROOMS: u32 = 20;

dg_core::settings! {
    /// One floor of rooms and corridors.
    ///
    /// ```
    /// let mut spec = dg_gen::DungeonSpec::with_rooms(30);
    /// spec.network.loop_density = 0.3;
    /// assert_eq!(spec.check(), Ok(()));
    /// ```
    #[serde(into = "written::Written")]
    pub struct DungeonSpec {
        /// How rooms and links are placed. `grid`, `corridors`, `network`, the leaves of `content`
        /// and all of `rooms` but its count are for `grid`; `growth`, `templates` and `graph` are for
        /// `grown`.
        layout: Layout = Layout::Grid;
        /// The cells on which the rooms stand.
        grid: GridSpec = GridSpec::default();
        /// The number and shapes of the rooms.
        rooms: RoomSpec = RoomSpec::default();
        /// The measures, shapes and manner of a grown floor.
        growth: GrowthSpec = GrowthSpec::default();
        /// Hand-made rooms for a grown floor.
        templates: Templates = Templates::default();
        /// The rooms, links and items of a grown floor, as a designer draws them. Without it, the
        /// graph is made from `topology`, `exit` and `progression`.
        graph: Option<GraphSpec> = None;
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

    /// A grown floor of exactly `count` rooms, with the default for all else.
    pub fn grown(count: u32) -> DungeonSpec {
        let mut spec = DungeonSpec { layout: Layout::Grown, ..DungeonSpec::default() };
        spec.set_rooms(count);
        spec
    }

    /// A grown floor of that graph, with the default for all else.
    pub fn with_graph(graph: GraphSpec) -> DungeonSpec {
        DungeonSpec { layout: Layout::Grown, graph: Some(graph), ..DungeonSpec::default() }
    }

    /// Asks for exactly `count` rooms. On the grid it sets `grid.cols`, `grid.rows` and
    /// `grid.big_blocks` to suit, and `grid.drop`, which the count replaces, goes back to its default.
    pub fn set_rooms(&mut self, count: u32) {
        self.rooms.count = Some(count);
        if self.layout == Layout::Grown {
            return;
        }
        // A fifth of the rooms take two or four cells, and a sixth of the cells stay empty.
        let cells = f64::from(count) * 1.5;
        let rows = (cells / 1.25).sqrt().round().clamp(1.0, 1000.0);
        self.grid.rows = rows as u32;
        self.grid.cols = (cells / rows).ceil().clamp(2.0, 1000.0) as u32;
        self.grid.big_blocks = count / 6;
        self.grid.drop = GridSpec::default().drop;
    }

    /// The measures of doors and corridors, as `dg-geom` takes them.
    pub fn gauge(&self) -> Gauge {
        let measures = self.measures();
        let mut gauge = Gauge::default();
        gauge.alphabet = if measures.directions == 4 { Alphabet::Four } else { Alphabet::Eight };
        gauge.width = measures.corridor_width;
        gauge.clearance = measures.least_wall;
        gauge.exit_length = measures.exit_length;
        gauge.min_segment = measures.least_segment;
        gauge.snap = measures.lattice.unwrap_or(0.0);
        gauge.port_step = match self.layout {
            Layout::Grid => self.corridors.port_step,
            Layout::Grown => self.growth.square,
        };
        gauge.disc_ports = measures.disc_ports;
        gauge
    }

    /// The most doors that the exit room may have.
    pub(crate) fn exit_doors(&self) -> usize {
        let needed = if self.graph.is_some() { u32::MAX } else { self.topology.min_routes };
        self.exit.max_doors.unwrap_or(needed) as usize
    }

    /// The most rooms that the floor can have, and the fields that say so.
    pub(crate) fn most_rooms(&self) -> (u32, &'static str) {
        match (self.rooms.count, self.layout, &self.graph) {
            (Some(count), ..) => (count, "rooms.count"),
            (None, Layout::Grid, _) => (self.grid.cols * self.grid.rows, "grid.cols by grid.rows"),
            (None, Layout::Grown, Some(graph)) => (graph.most_rooms(), "graph"),
            (None, Layout::Grown, None) => (GROWN_ROOMS, "rooms.count"),
        }
    }

    /// Whether it is drawn, and every seed gives it the same graph.
    pub(crate) fn has_one_graph(&self) -> bool {
        self.graph.as_ref().is_some_and(|graph| {
            graph.rooms.iter().all(|room| room.chance == 1.0)
                && graph.links.iter().all(|link| link.most_rooms() == link.min_rooms)
                && self.most_rooms().0 == graph.most_rooms()
        })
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
