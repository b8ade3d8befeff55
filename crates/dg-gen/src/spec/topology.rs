use dg_core::FieldError;

use super::{DungeonSpec, Place};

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

const MOST_BOTTLENECKS: usize = 64;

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
    pub(crate) fn needs_skeleton(&self) -> bool {
        self.min_routes > 1
            || self.min_branches + self.min_detours + self.min_hub_degree + self.min_ring > 0
            || !self.bottlenecks.is_empty()
    }

    pub(super) fn check_values(&self) -> Result<(), FieldError> {
        super::check::at_most_long("topology.bottlenecks", &self.bottlenecks, MOST_BOTTLENECKS)?;
        for (position, neck) in self.bottlenecks.iter().enumerate() {
            let path = |field| format!("topology.bottlenecks[{position}].{field}");
            if neck.from > neck.to {
                let allowed = format_args!("at most {}, which is {}", path("to"), neck.to);
                return Err(FieldError::new(path("from"), neck.from, allowed));
            }
            if neck.to == 0.0 {
                return Err(FieldError::new(
                    path("to"),
                    0,
                    "above 0, as the start is no bottleneck",
                ));
            }
            if neck.from == 1.0 {
                return Err(FieldError::new(
                    path("from"),
                    1,
                    "below 1, as the exit is no bottleneck",
                ));
            }
        }
        Ok(())
    }
}

impl DungeonSpec {
    /// The hops that `exit.min_hops` and the tags on the main path need.
    pub(crate) fn least_hops(&self) -> usize {
        (self.exit.min_hops as usize).max(self.most_tagged(Place::MainPath) + 1)
    }

    /// No floor with fewer rooms can meet the spec.
    pub(crate) fn least_rooms(&self) -> usize {
        let wants = &self.topology;
        let aside = (wants.min_branches * wants.min_branch_depth + wants.min_detours) as usize;
        let aside = aside
            .max(self.most_tagged(Place::Side))
            .max(self.most_tagged(Place::DeadEnd) + self.progression.vaults as usize);
        let others = [wants.min_ring, wants.min_hub_degree + 1, wants.min_routes + 1]
            .map(|rooms| rooms as usize);
        others
            .into_iter()
            .fold(self.least_hops() + 1 + aside, usize::max)
            .max(self.most_tagged(Place::Anywhere) + 2)
    }

    pub(crate) fn most_tagged(&self, place: Place) -> usize {
        let tags = self.content.tags.iter().filter(|tag| tag.place == place);
        tags.map(|tag| tag.count as usize).max().unwrap_or(0)
    }

    /// Refuses the contradictions that show without any geometry.
    pub(super) fn check_topology(&self) -> Result<(), FieldError> {
        let wants = &self.topology;
        if let Some(doors) = self.exit.max_doors.filter(|&doors| doors < wants.min_routes) {
            let allowed =
                format_args!("at most exit.max_doors, which is {doors}: each route needs a door");
            return Err(FieldError::new("topology.min_routes", wants.min_routes, allowed));
        }
        for (position, neck) in wants.bottlenecks.iter().enumerate() {
            if wants.min_routes > 1
                && neck.kind == BottleneckKind::Bridge
                && neck.from >= wants.routes_from
            {
                let allowed = format_args!(
                    "1 while the bottleneck topology.bottlenecks[{position}] is a bridge that cannot \
                     come before topology.routes_from; raise that above {}, or make it a room",
                    neck.from
                );
                return Err(FieldError::new("topology.min_routes", wants.min_routes, allowed));
            }
        }
        self.at_most_rooms("topology.min_routes", wants.min_routes, 1)?;
        self.at_most_rooms("topology.min_hub_degree", wants.min_hub_degree, 1)?;
        self.check_cycles()?;

        let (rooms, source) = self.most_rooms();
        let room_neck = wants.bottlenecks.iter().position(|neck| neck.kind == BottleneckKind::Room);
        if let Some(position) = room_neck.filter(|_| rooms == 2) {
            let allowed = format_args!("bridge, as {source} allows only a start and an exit");
            let path = format!("topology.bottlenecks[{position}].kind");
            return Err(FieldError::new(path, BottleneckKind::Room, allowed));
        }
        let spare = rooms - self.exit.min_hops - 1;
        let branch_rooms = wants.min_branches * wants.min_branch_depth;
        if branch_rooms + wants.min_detours > spare {
            let (path, found, most) = match branch_rooms > spare {
                true => {
                    ("topology.min_branches", wants.min_branches, spare / wants.min_branch_depth)
                }
                false => ("topology.min_detours", wants.min_detours, spare - branch_rooms),
            };
            let allowed = format_args!(
                "at most {most}: {source} allows {rooms} rooms, exit.min_hops takes {} of them, a \
                 detour one, and a branch topology.min_branch_depth",
                rooms - spare
            );
            return Err(FieldError::new(path, found, allowed));
        }
        Ok(())
    }

    /// Required cycles are built of rooms, and pass the exit only if it has two doors.
    fn check_cycles(&self) -> Result<(), FieldError> {
        let (wants, (rooms, source)) = (&self.topology, self.most_rooms());
        let (most, but) = match self.exit_doors() {
            1 => (rooms - 1, ", and no cycle passes the exit unless exit.max_doors is 2 or more"),
            _ => (rooms, ""),
        };
        let limit = format!("at most {most}, as {source} allows {rooms} rooms{but}");
        if wants.min_ring > most {
            return Err(FieldError::new("topology.min_ring", wants.min_ring, limit));
        }
        let cycles = [
            ("topology.min_routes", wants.min_routes - 1),
            ("topology.min_ring", wants.min_ring),
            ("topology.min_detours", wants.min_detours),
            ("progression.shortcuts", self.progression.shortcuts),
        ];
        match cycles.into_iter().find(|&(_, count)| count > 0 && wants.min_girth > most) {
            Some((field, _)) => {
                let allowed = format_args!("{limit}; {field} needs a cycle");
                Err(FieldError::new("topology.min_girth", wants.min_girth, allowed))
            }
            None => Ok(()),
        }
    }
}
