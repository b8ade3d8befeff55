//! Turns the rooms and corridors of the grid into a [`FloorLayout`].

use dg_geom::DVec2;
use dg_graph::{EdgeId, Path};

use super::loops::Loops;
use super::network::Network;
use super::room::GridRoom;
use super::rooms::Rooms;
use crate::generate::layout::floor_layout::{FloorLayout, PlacedLink, PlacedRoom};
use crate::generate::topology::{LockPlaces, Plan};
use crate::table::{Id, Table};
use crate::{LinkId, LinkKind, NodeId, RoomId};

pub(super) fn floor_layout(
    rooms: Rooms,
    network: &Network,
    plan: &Plan,
    loops: Loops,
    lock_places: LockPlaces,
) -> FloorLayout {
    let (links, first_links) = split_at_junctions(network, &rooms);
    let mut ways_back: Vec<_> =
        loops.ways_back.iter().map(|&(edge, way)| (first_links[edge], way)).collect();
    ways_back.sort_by_key(|&(link, _)| link);
    let walk = |path: &Path| links_along(path, network, &first_links);
    let placed = |GridRoom { shape, outline, center, leaf, .. }| PlacedRoom {
        shape,
        outline,
        center,
        leaf,
        zone: None,
        stamp: None,
    };
    FloorLayout {
        bounds: rooms.bounds,
        rooms: rooms.into_all().into_iter().map(placed).collect(),
        junctions: network.junctions.iter().map(|junction| junction.at).collect(),
        links: links.into(),
        start: RoomId::of(plan.start()),
        exit: RoomId::of(plan.exit()),
        main_path: walk(&plan.main_path),
        ring: plan.ring.as_ref().map(walk).unwrap_or_default(),
        loop_reference: loops.reference,
        loop_target: loops.target,
        lock_places,
        ways_back,
        spare_loops: loops.spare.iter().map(|&edge| first_links[edge]).collect(),
        drawn: None,
        cast: Vec::new(),
    }
}

/// The links, and the first of each corridor. One that hosts a junction becomes its two halves,
/// followed by the arms.
fn split_at_junctions(
    network: &Network,
    rooms: &Rooms,
) -> (Table<LinkId, PlacedLink>, Table<EdgeId, LinkId>) {
    let mut links = Table::with_capacity(network.corridors.len() + 3 * network.junctions.len());
    let mut first_links = Table::filled(network.corridors.len(), LinkId::at(0));
    let mut edges: Vec<EdgeId> = network.corridors.ids().collect();
    if rooms.need_order() {
        edges.sort_by_cached_key(|&edge| network.corridors[edge].ends.0);
    }
    let link = |from, to, path: Vec<DVec2>| PlacedLink {
        kind: LinkKind::Corridor,
        from,
        to,
        path,
        doorway: false,
    };
    for edge in edges {
        let corridor = &network.corridors[edge];
        first_links[edge] = links.next_id();
        let (from, to) = (corridor.ends.0.into(), corridor.ends.1.into());
        let Some(id) = corridor.junction else {
            links.push(link(from, to, corridor.route.points().to_vec()));
            continue;
        };
        let junction = &network.junctions[id];
        let node = NodeId::at(rooms.len() + id.index());
        let (before, after) = corridor.route.points().split_at(junction.segment + 1);
        links.push(link(from, node, [before, &[junction.at]].concat()));
        links.push(link(node, to, [&[junction.at], after].concat()));
        for arm in junction.arms() {
            links.push(link(arm.room.into(), node, vec![arm.door, junction.at]));
        }
    }
    (links, first_links)
}

fn links_along(path: &Path, network: &Network, first_links: &Table<EdgeId, LinkId>) -> Vec<LinkId> {
    let mut walked = Vec::with_capacity(path.edges.len());
    for (&edge, &from) in path.edges.iter().zip(&path.vertices) {
        let corridor = &network.corridors[edge];
        let first = first_links[edge];
        let second = LinkId::at(first.index() + 1);
        match corridor.junction {
            None => walked.push(first),
            Some(_) if corridor.ends.0 == from => walked.extend([first, second]),
            Some(_) => walked.extend([second, first]),
        }
    }
    walked
}
