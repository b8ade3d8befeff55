//! Turns the rooms and corridors of a floor into a dungeon's nodes and links.

use dg_geom::DVec2;
use dg_graph::Path;

use super::attempts::Attempt;
use super::backbone::Backbone;
use super::loops::Loops;
use super::network::Network;
use super::site::{Chamber, Site};
use crate::model::{RoomData, StoredSpec};
use crate::{Dungeon, DungeonSpec, Floor, Link, LinkId, LinkKind, Node, NodeId, Role, RoomId};

/// Rooms keep their numbers, and junctions follow them. The links of the shortcuts come too.
pub(super) fn assemble(
    site: Site,
    network: &Network,
    backbone: &Backbone,
    loops: Loops,
    spec: &DungeonSpec,
    attempt: &Attempt<'_>,
) -> (Dungeon, Vec<LinkId>) {
    let rooms = site.rooms.len();
    let mut nodes = Vec::with_capacity(rooms + network.junctions.len());
    nodes.extend(site.rooms.into_iter().map(room_node));
    nodes.extend(network.junctions.iter().map(|j| Node {
        floor: 0,
        center: tidy(j.at),
        game_fields: Default::default(),
        room: None,
    }));

    for (room, role) in [(backbone.start(), Role::Start), (backbone.exit(), Role::Exit)] {
        nodes[room.index()].room.iter_mut().for_each(|room| room.role = role);
    }

    let link = |from: usize, to: usize, points: &[&[DVec2]]| {
        let mut path = points.concat();
        path.iter_mut().for_each(|point| *point = tidy(*point));
        Link::new(LinkKind::Corridor, NodeId(from as u32), NodeId(to as u32), path)
    };
    let mut links = Vec::with_capacity(network.corridors.len() + 3 * network.junctions.len());
    let mut first_links = Vec::with_capacity(network.corridors.len());
    for corridor in &network.corridors {
        first_links.push(links.len() as u32);
        let Some(number) = corridor.junction else {
            links.push(link(corridor.from, corridor.to, &[corridor.route.points()]));
            continue;
        };
        let (junction, node) = (&network.junctions[number], rooms + number);
        let (before, after) = corridor.route.points().split_at(junction.segment + 1);
        links.push(link(corridor.from, node, &[before, &[junction.at]]));
        links.push(link(node, corridor.to, &[&[junction.at], after]));
        links.extend(junction.arms().map(|arm| link(arm.room, node, &[&[arm.door, junction.at]])));
    }

    let walk = |path: &Path| {
        let mut walked = Vec::with_capacity(path.edges.len());
        for (edge, from) in path.edges.iter().zip(&path.vertices) {
            let (corridor, first) = (&network.corridors[edge.index()], first_links[edge.index()]);
            match corridor.junction {
                None => walked.push(LinkId(first)),
                Some(_) if corridor.from == from.index() => {
                    walked.extend([first, first + 1].map(LinkId))
                }
                Some(_) => walked.extend([first + 1, first].map(LinkId)),
            }
        }
        walked
    };
    let floor = Floor {
        bounds: site.bounds,
        start: RoomId(backbone.start().0),
        exit: RoomId(backbone.exit().0),
        main_path: walk(&backbone.main_path),
        ring: backbone.ring.as_ref().map(walk).unwrap_or_default(),
        loop_reference: loops.reference as u32,
        loop_target: loops.target as u32,
        attempts: attempt.earlier.len() as u32 + 1,
        game_fields: Default::default(),
    };
    let stored = StoredSpec::Dungeon(Box::new(spec.clone()));
    let dungeon = Dungeon::new(attempt.seed.clone(), stored, vec![floor], nodes, links);
    (dungeon, first_links[loops.shortcuts].iter().map(|&link| LinkId(link)).collect())
}

fn room_node(Chamber { shape, mut outline, center, leaf, .. }: Chamber) -> Node {
    outline.map_points(tidy);
    let room =
        RoomData { shape, outline, role: Role::Empty, leaf, tags: Vec::new(), props: Vec::new() };
    Node { floor: 0, center: tidy(center), game_fields: Default::default(), room: Some(room) }
}

/// Rounds to four decimals, so that files say 160 and not 160.00000000000003.
pub(super) fn tidy(point: DVec2) -> DVec2 {
    point.map(|length| dg_geom::rounded(length * 1e4) / 1e4)
}
