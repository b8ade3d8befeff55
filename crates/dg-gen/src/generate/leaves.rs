//! Small chambers in empty cells, each on one corridor.

use dg_core::Stream;
use dg_graph::VertexId;

use super::candidates::push_routes;
use super::fit::{Share, fit};
use super::network::Network;
use super::routing::Effort;
use super::scaffold::{Block, Scaffold};
use super::shapes::{Quotas, fitting};
use super::site::{Chamber, Site};
use super::sizes::RoomSizes;
use crate::DungeonSpec;

/// How often an empty cell is tried, each time with a new room.
const TRIES_A_CELL: usize = 3;

/// Where leaves may stand, and what they may be.
pub(super) struct Ground<'a> {
    pub(super) scaffold: &'a Scaffold,
    pub(super) sizes: &'a RoomSizes,
    pub(super) quotas: Quotas,
    /// The exit, which takes no leaf.
    pub(super) exit: VertexId,
}

/// Adds up to `count` leaves to the site and the network.
pub(super) fn attach(
    count: usize,
    mut ground: Ground<'_>,
    site: &mut Site,
    network: &mut Network,
    spec: &DungeonSpec,
    stream: &mut Stream,
) {
    let goal = site.rooms.len() + count;
    let mut cells: Vec<Block> = ground.scaffold.empty_cells().collect();
    while site.rooms.len() < goal && !cells.is_empty() {
        let cell = cells.swap_remove(stream.below(cells.len()));
        let mut hosts = ground.scaffold.neighbours(cell);
        hosts.retain(|&mut host| host != ground.exit.index());
        let weight = |shape| spec.content.leaf_shapes.of(shape);
        let weights = fitting(weight, cell, ground.scaffold, &spec.rooms, ground.sizes);
        for _ in 0..if hosts.is_empty() { 0 } else { TRIES_A_CELL } {
            let Some(shape) = ground.quotas.draw(weights, stream) else { break };
            let area = ground.scaffold.area(cell);
            let leaf = fit(shape, area, Share::LEAF, spec.rooms.rotate, ground.sizes, stream);
            if join(Chamber { leaf: true, ..leaf }, &hosts, site, network, spec, stream) {
                ground.quotas.take(shape);
                break;
            }
        }
    }
}

fn join(
    leaf: Chamber,
    hosts: &[usize],
    site: &mut Site,
    network: &mut Network,
    spec: &DungeonSpec,
    stream: &mut Stream,
) -> bool {
    if !network.has_room_for(&leaf) {
        return false;
    }
    let (mut routes, mut owners) = (Vec::new(), Vec::new());
    for &host in hosts {
        push_routes(&site.rooms[host], &leaf, site, spec, Effort::Usual, &mut routes);
        owners.resize(routes.len(), host);
    }
    while let Some(drawn) = stream.weighted(routes.iter().map(|candidate| candidate.weight)) {
        let (route, host) = (routes.swap_remove(drawn).route, owners.swap_remove(drawn));
        let Some(runs) = network.room_for(site, &route, host, site.rooms.len()) else { continue };
        if runs.iter().rev().skip(1).all(|run| leaf.is_clear_of(run, site.gauge.clearance)) {
            let room = site.add(leaf);
            network.build(&route, host, room, &runs);
            return true;
        }
    }
    false
}
