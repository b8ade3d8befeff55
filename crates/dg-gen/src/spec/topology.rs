dg_core::choices! {
    /// What every way from the start to the exit must pass.
    pub enum BottleneckKind {
        /// One corridor.
        Bridge = "bridge",
        /// One room, which is neither the start nor the exit.
        Room = "room",
    }
}

dg_core::settings! {
    /// What the network must be like. Requirements combine, and outrank `network.loop_density`.
    /// Room *k* is the one reached after *k* hops on the main path.
    pub struct TopologySpec {
        /// The fewest branches: parts off the main path that one corridor ties to it.
        min_branches: u32 = 0, in 0..=10_000;
        /// The hops from the main path that each of those branches must reach. Above 1 it needs
        /// `min_branches`.
        min_branch_depth: u32 = 1, in 1..=10_000;
        /// The fewest detours: parts off the main path that two or more corridors tie to it.
        min_detours: u32 = 0, in 0..=10_000;
        /// The fewest ways to the exit that share no corridor.
        min_routes: u32 = 1, in 1..=100;
        /// Where those ways begin: at room `floor(routes_from * hops)`, or the last before the exit.
        /// Above 0 it needs `min_routes` above 1.
        routes_from: f64 = 0.0, in 0..=1;
        /// Some room or junction has at least this many corridors.
        min_hub_degree: u32 = 0, in 0..=100;
        /// Some simple cycle has at least this many corridors. The floor stores it as `ring`.
        min_ring: u32 = 0, in 0..=1_000_000;
        /// No cycle has fewer corridors than this.
        min_girth: u32 = 0, in 0..=100;
        /// Places that every way from the start to the exit must pass.
        bottlenecks: Vec<Bottleneck> = Vec::new();
    }

    /// A choke point on the main path, between rooms `floor(from * hops)` and `ceil(to * hops)`.
    pub struct Bottleneck {
        /// A corridor or a room.
        kind: BottleneckKind = BottleneckKind::Bridge;
        /// The earliest place, as a share of the main path.
        from: f64 = 0.0, in 0..=1;
        /// The latest place, as a share of the main path.
        to: f64 = 1.0, in 0..=1;
    }
}

impl Bottleneck {
    /// A choke point somewhere between those shares of the main path.
    pub fn new(kind: BottleneckKind, from: f64, to: f64) -> Bottleneck {
        Bottleneck { kind, from, to }
    }

    /// The first and last room of its stretch, on a main path of that many hops.
    pub(crate) fn rooms(&self, hops: usize) -> (usize, usize) {
        ((self.from * hops as f64).floor() as usize, (self.to * hops as f64).ceil() as usize)
    }
}

impl TopologySpec {
    /// The room from which `min_routes` ways must lead, on a main path of that many hops.
    pub(crate) fn fork(&self, hops: usize) -> usize {
        ((self.routes_from * hops as f64).floor() as usize).min(hops.saturating_sub(1))
    }

    /// Whether anything must be planned before the tree is grown.
    pub(crate) fn needs_plan(&self) -> bool {
        self.min_routes > 1
            || self.min_branches + self.min_detours + self.min_hub_degree + self.min_ring > 0
            || !self.bottlenecks.is_empty()
    }
}
