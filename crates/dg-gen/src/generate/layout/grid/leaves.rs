//! Small rooms in empty cells, each on one corridor.

use dg_core::Stream;
use dg_graph::VertexId;

use super::blocks::Block;
use super::fit::Share;
use super::network::Network;
use super::room::{GridRoom, MeasuredPiece};
use super::room_maker::RoomMaker;
use super::rooms::Rooms;
use super::route_choices::RouteRules;
use super::routing::Effort;
use crate::generate::topology::Plan;
use crate::spec::LeafShapes;

/// How often an empty cell is tried, each time with a new room.
const TRIES_A_CELL: usize = 3;

/// The settings of this stage.
pub(super) struct Leaves<'a> {
    pub(super) most: usize,
    /// Whether the floor fails with fewer.
    pub(super) is_exact: bool,
    pub(super) shapes: &'a LeafShapes,
    pub(super) rules: RouteRules<'a>,
}

impl Leaves<'_> {
    /// Adds them to the rooms and the network. The exit takes none, and a boss only those that must
    /// be and have no other place.
    pub(super) fn attach(
        &self,
        plan: &Plan,
        maker: &mut RoomMaker<'_>,
        rooms: &mut Rooms,
        network: &mut Network,
        stream: &mut Stream,
    ) {
        let blocks = maker.rules.blocks;
        let goal = rooms.len() + self.most;
        let mut cells: Vec<Block> = blocks.empty_cells().collect();
        let passes: &[&[VertexId]] =
            if self.is_exact { &[&plan.bosses, &[]] } else { &[&plan.bosses] };
        for spared in passes {
            let mut unused = Vec::new();
            while rooms.len() < goal && !cells.is_empty() {
                let cell = cells.swap_remove(stream.below(cells.len()));
                let mut hosts = blocks.neighbours(cell);
                hosts.retain(|host| *host != plan.exit() && !spared.contains(host));
                if hosts.is_empty() || !self.fill(cell, &hosts, maker, rooms, network, stream) {
                    unused.push(cell);
                }
            }
            cells = unused;
        }
    }

    /// Tries to put a leaf in that cell.
    fn fill(
        &self,
        cell: Block,
        hosts: &[VertexId],
        maker: &mut RoomMaker<'_>,
        rooms: &mut Rooms,
        network: &mut Network,
        stream: &mut Stream,
    ) -> bool {
        for _ in 0..TRIES_A_CELL {
            let weight = |shape| self.shapes.of(shape);
            let Some(room) = maker.draw(cell, weight, Share::LEAF, stream) else { break };
            let shape = room.shape;
            if self.join(GridRoom { leaf: true, ..room }, hosts, rooms, network, stream) {
                maker.quotas.take(shape);
                return true;
            }
        }
        false
    }

    fn join(
        &self,
        leaf: GridRoom,
        hosts: &[VertexId],
        rooms: &mut Rooms,
        network: &mut Network,
        stream: &mut Stream,
    ) -> bool {
        if !network.has_room_for(rooms, &leaf) {
            return false;
        }
        let mut routes = Vec::new();
        let mut host_of_route = Vec::new();
        for &host in hosts {
            self.rules.push_routes(&rooms[host], &leaf, rooms, Effort::Usual, &mut routes);
            host_of_route.resize(routes.len(), host);
        }
        while let Some(drawn) = stream.weighted(routes.iter().map(|route| route.weight)) {
            let route = routes.swap_remove(drawn).route;
            let ends = (host_of_route.swap_remove(drawn), rooms.next_id());
            // The leaf is not among the rooms yet, so they cannot keep the route clear of it.
            let mut pieces = route.pieces(rooms.gauge.width).take(route.bends());
            let is_clear =
                |piece| leaf.is_clear_of(&MeasuredPiece::from(piece), rooms.gauge.clearance);
            if network.try_build(rooms, &route, ends, || pieces.all(is_clear)).is_ok() {
                rooms.add(leaf);
                return true;
            }
        }
        false
    }
}
