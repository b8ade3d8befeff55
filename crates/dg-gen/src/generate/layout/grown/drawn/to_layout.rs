//! Turns a seed's graph and its geometry into a [`FloorLayout`].

use dg_graph::{EdgeId, VertexId};

use super::super::engine::{Placed, PlacedPath};
use super::course::Course;
use super::seed_graph::{SeedGraph, Stretch};
use super::zones::InZone;
use crate::generate::layout::{Drawn, DrawnDoor, FloorLayout, NamedNode, PlacedLink, PlacedRoom};
use crate::generate::topology::LockPlaces;
use crate::generate::topology::ways_back::WayBack;
use crate::spec::{DrawnLinkKind, HALLS, RoomSize};
use crate::table::{Id, Table};
use crate::{Item, ItemId, LinkId, LinkKind, RoomId};

/// A room with more doors than this may grow past any other.
const DOORS_OF_A_PLAIN_ROOM: usize = 4;

/// What was decided on the graph.
pub(super) struct Decided<'a> {
    pub(super) course: Course,
    pub(super) zones: Table<VertexId, InZone<'a>>,
    pub(super) ring: Vec<EdgeId>,
    pub(super) ways_back: Vec<(EdgeId, WayBack)>,
    pub(super) secret_loops: Vec<EdgeId>,
    pub(super) lock_places: LockPlaces,
}

pub(super) fn floor_layout(
    floor: &SeedGraph<'_>,
    decided: Decided<'_>,
    placed: Placed,
) -> FloorLayout {
    let Decided { course, zones, ring, ways_back, secret_loops, lock_places } = decided;
    let (mut rooms, mut junctions) = (Vec::with_capacity(floor.rooms), Vec::new());
    for (node, zone) in placed.nodes.into_iter().zip(zones) {
        match node.room {
            Some(room) => rooms.push(PlacedRoom { zone: zone.name.map(String::from), ..room }),
            None => junctions.push(node.center),
        }
    }
    let link = |(link, PlacedPath { path, doorway }): (&Stretch<'_>, _)| PlacedLink {
        kind: if link.kind == DrawnLinkKind::Tunnel {
            LinkKind::Tunnel
        } else {
            LinkKind::Corridor
        },
        from: link.ends.0.into(),
        to: link.ends.1.into(),
        path,
        doorway,
    };
    let ids = |links: &[EdgeId]| links.iter().map(|&link| LinkId::from(link)).collect();
    let loops = floor.links.len() + 1 - floor.nodes.len();
    FloorLayout {
        bounds: placed.bounds,
        rooms,
        junctions,
        links: floor.links.iter().zip(placed.links).map(link).collect(),
        start: RoomId::of(floor.start),
        exit: RoomId::of(floor.exit),
        main_path: ids(&course.main_path.edges),
        ring: ids(&ring),
        loop_reference: loops,
        loop_target: loops,
        lock_places,
        ways_back: ways_back.into_iter().map(|(link, way)| (link.into(), way)).collect(),
        spare_loops: ids(&secret_loops),
        drawn: Some(drawn(floor, &course)),
        cast: Vec::new(),
    }
}

fn drawn(floor: &SeedGraph<'_>, course: &Course) -> Drawn {
    let drawn_items = &floor.drawing.items;
    let is_there = |&id: &ItemId| floor.vertices[drawn_items[id].room].is_some();
    let kept: Vec<ItemId> = drawn_items.ids().filter(is_there).collect();
    let renumbered = |ids: &[ItemId]| {
        ids.iter().map(|id| ItemId::at(kept.partition_point(|other| other < id))).collect()
    };
    let item = |id: ItemId| {
        let item = &drawn_items[id];
        Some(Item {
            kind: item.spec.kind,
            name: item.spec.name.clone(),
            node: RoomId::of(floor.vertices[item.room]?),
            at: None,
            needs: renumbered(&item.needs),
            game_fields: Default::default(),
        })
    };
    let door = |(id, link): (EdgeId, &Stretch<'_>)| {
        let drawn = link.door.filter(|drawn| !drawn.is_open() || drawn.spec.secret)?;
        Some(DrawnDoor {
            link: id.into(),
            requires: renumbered(&drawn.requires),
            small_key: drawn.spec.small_key,
            one_way: drawn.spec.one_way,
            secret: drawn.spec.secret,
        })
    };
    let named = |id: VertexId| {
        let room = floor.nodes[id]?;
        Some(NamedNode {
            id: id.into(),
            name: room.name.clone(),
            role: room.role,
            tags: room.tags.clone(),
        })
    };
    Drawn {
        nodes: floor.nodes.ids().filter_map(named).collect(),
        doors: floor.links.entries().filter_map(door).collect(),
        items: drawn_items.ids().filter_map(item).collect::<Table<_, _>>(),
        bosses: course.bosses.iter().map(|&boss| RoomId::of(boss)).collect(),
        boss_can_have_a_hall: boss_can_have_a_hall(floor, course),
    }
}

fn boss_can_have_a_hall(floor: &SeedGraph<'_>, course: &Course) -> bool {
    let [boss] = course.bosses[..] else { return false };
    let size = |room: VertexId| floor.nodes[room].and_then(|drawn| drawn.size);
    let is_a_rival = |&room: &VertexId| {
        let is_large = size(room) == Some(RoomSize::Large);
        room != boss && (is_large || floor.graph.degree(room) > DOORS_OF_A_PLAIN_ROOM)
    };
    size(boss).is_none_or(|size| size == RoomSize::Large)
        && floor.nodes[boss].is_none_or(|drawn| drawn.shape.is_none())
        && floor.rooms().filter(is_a_rival).count() < HALLS
}
