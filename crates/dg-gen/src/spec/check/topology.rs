use dg_core::FieldError;

use super::limits::at_most_long;
use crate::spec::{BottleneckKind, DungeonSpec, TopologySpec};

const MOST_BOTTLENECKS: usize = 64;

impl TopologySpec {
    pub(super) fn check_values(&self) -> Result<(), FieldError> {
        at_most_long("topology.bottlenecks", &self.bottlenecks, MOST_BOTTLENECKS)?;
        for (position, bottleneck) in self.bottlenecks.iter().enumerate() {
            let path = |field| format!("topology.bottlenecks[{position}].{field}");
            if bottleneck.from > bottleneck.to {
                let allowed = format_args!("at most {}, which is {}", path("to"), bottleneck.to);
                return Err(FieldError::new(path("from"), bottleneck.from, allowed));
            }
            if bottleneck.to == 0.0 {
                return Err(FieldError::new(
                    path("to"),
                    0,
                    "above 0, as the start is no bottleneck",
                ));
            }
            if bottleneck.from == 1.0 {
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
    /// Refuses the contradictions that show without any geometry.
    pub(super) fn check_topology(&self) -> Result<(), FieldError> {
        let topology = &self.topology;
        if let Some(doors) = self.exit.max_doors.filter(|&doors| doors < topology.min_routes) {
            let allowed =
                format_args!("at most exit.max_doors, which is {doors}: each route needs a door");
            return Err(FieldError::new("topology.min_routes", topology.min_routes, allowed));
        }
        for (position, bottleneck) in topology.bottlenecks.iter().enumerate() {
            if topology.min_routes > 1
                && bottleneck.kind == BottleneckKind::Bridge
                && bottleneck.from >= topology.routes_from
            {
                let allowed = format_args!(
                    "1 while the bottleneck topology.bottlenecks[{position}] is a bridge that cannot \
                     come before topology.routes_from; raise that above {}, or make it a room",
                    bottleneck.from
                );
                return Err(FieldError::new("topology.min_routes", topology.min_routes, allowed));
            }
        }
        self.at_most_rooms("topology.min_routes", topology.min_routes, 1)?;
        self.at_most_rooms("topology.min_hub_degree", topology.min_hub_degree, 1)?;
        self.check_cycles()?;

        let (rooms, source) = self.most_rooms();
        let in_a_room = topology
            .bottlenecks
            .iter()
            .position(|bottleneck| bottleneck.kind == BottleneckKind::Room);
        if let Some(position) = in_a_room.filter(|_| rooms == 2) {
            let allowed = format_args!("bridge, as {source} allows only a start and an exit");
            let path = format!("topology.bottlenecks[{position}].kind");
            return Err(FieldError::new(path, BottleneckKind::Room, allowed));
        }
        let spare = rooms - self.exit.min_hops - 1;
        let branch_rooms = topology.min_branches * topology.min_branch_depth;
        if branch_rooms + topology.min_detours > spare {
            let (path, found, most) = if branch_rooms > spare {
                ("topology.min_branches", topology.min_branches, spare / topology.min_branch_depth)
            } else {
                ("topology.min_detours", topology.min_detours, spare - branch_rooms)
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
        let (topology, (rooms, source)) = (&self.topology, self.most_rooms());
        let (most, but) = match self.exit_doors() {
            1 => (rooms - 1, ", and no cycle passes the exit unless exit.max_doors is 2 or more"),
            _ => (rooms, ""),
        };
        let limit = format_args!("at most {most}, as {source} allows {rooms} rooms{but}");
        if topology.min_ring > most {
            return Err(FieldError::new("topology.min_ring", topology.min_ring, limit));
        }
        let cycles = [
            ("topology.min_routes", topology.min_routes - 1),
            ("topology.min_ring", topology.min_ring),
            ("topology.min_detours", topology.min_detours),
            ("progression.shortcuts", self.progression.shortcuts),
            ("progression.bolts", self.progression.bolts),
        ];
        match cycles.into_iter().find(|&(_, count)| count > 0 && topology.min_girth > most) {
            Some((field, _)) => {
                let allowed = format_args!("{limit}; {field} needs a cycle");
                Err(FieldError::new("topology.min_girth", topology.min_girth, allowed))
            }
            None => Ok(()),
        }
    }
}
