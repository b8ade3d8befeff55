//! Small chambers in empty cells, each on one corridor.

use dg_core::Stream;
use dg_geom::sweep;
use dg_graph::VertexId;

use super::candidates::push_routes;
use super::fit::Share;
use super::ground::Ground;
use super::network::Network;
use super::routing::Effort;
use super::scaffold::Block;
use super::site::{Chamber, Run, Site};
use crate::DungeonSpec;

/// How often an empty cell is tried, each time with a new room.
const TRIES_A_CELL: usize = 3;

/// Adds up to `count` leaves to the site and the network. The exit takes none.
pub(super) fn attach(
    count: usize,
    exit: VertexId,
    ground: &mut Ground<'_>,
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
        hosts.retain(|&mut host| host != exit.index());
        for _ in 0..if hosts.is_empty() { 0 } else { TRIES_A_CELL } {
            let weight = |shape| spec.content.leaf_shapes.of(shape);
            let Some(leaf) = ground.draw(cell, weight, Share::LEAF, stream) else { break };
            let shape = leaf.shape;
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
    if !network.has_room_for(site, &leaf) {
        return false;
    }
    let (mut routes, mut owners) = (Vec::new(), Vec::new());
    for &host in hosts {
        push_routes(&site.rooms[host], &leaf, site, spec, Effort::Usual, &mut routes);
        owners.resize(routes.len(), host);
    }
    while let Some(drawn) = stream.weighted(routes.iter().map(|candidate| candidate.weight)) {
        let (route, host) = (routes.swap_remove(drawn).route, owners.swap_remove(drawn));
        let ends = (host, site.rooms.len());
        // The site does not hold the leaf yet, so it cannot keep the route clear of it.
        let mut runs = sweep(route.points(), site.gauge.width).map(Run::from).take(route.bends());
        if network.admits(site, &route, ends)
            && runs.all(|run| leaf.is_clear_of(&run, site.gauge.clearance))
        {
            site.add(leaf);
            network.build(site, &route, ends);
            return true;
        }
    }
    false
}
