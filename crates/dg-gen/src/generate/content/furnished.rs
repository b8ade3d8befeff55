//! A floor's layout as the parts of a dungeon, with the doors that need no item yet.

use dg_graph::{Graph, Step, hops};

use crate::generate::layout::{FloorLayout, PlacedLink, PlacedRoom};
use crate::generate::tidy::tidy;
use crate::generate::topology::{LockCounts, LockPlaces};
use crate::model::{Parts, RoomData};
use crate::table::Table;
use crate::{Floor, Link, LinkId, LinkKind, Node, NodeId, Role, RoomId};

/// One or more floors that have their roles, tags, vault doors and shortcuts, and as yet no gates,
/// items or props.
pub(crate) struct Furnished {
    pub(crate) parts: Parts,
    /// For each node, the number of cuts between the start and it.
    pub(crate) regions: Table<NodeId, usize>,
    pub(crate) vaults: Vec<RoomId>,
    /// The places for locks that it has.
    pub(crate) found: LockCounts,
}

impl Furnished {
    /// The floor that took that many `attempts`, and its graph.
    pub(super) fn new(layout: FloorLayout, attempts: u32) -> (Furnished, Graph) {
        let FloorLayout { rooms, junctions, links, lock_places, shortcuts, .. } = layout;
        let floor = Floor {
            bounds: layout.bounds,
            start: layout.start,
            exit: layout.exit,
            main_path: layout.main_path,
            ring: layout.ring,
            loop_reference: layout.loop_reference as u32,
            loop_target: layout.loop_target as u32,
            attempts,
            game_fields: Default::default(),
        };
        let junctions = junctions.into_iter().map(|at| Node::new(tidy(at), None));
        let mut parts = Parts {
            floors: vec![floor],
            nodes: rooms.into_iter().map(room_node).chain(junctions).collect(),
            links: links.into_iter().map(corridor).collect(),
            items: Table::default(),
        };
        let graph = parts.graph();

        let LockPlaces { regions, cuts, vaults } = lock_places;
        let mut regions: Table<NodeId, usize> = Vec::from(regions).into();
        for junction in graph.vertices().skip(regions.len()) {
            regions.push(regions[graph.steps(junction)[0].to]);
        }
        for &vault in &vaults {
            let door = &mut parts.links[graph.steps(vault)[0].edge];
            door.small_key = true;
            door.lock_at = Some(door.end_at(vault.into()));
        }
        turn_toward_the_start(&shortcuts, &mut parts, &graph);

        let found = LockCounts { cuts, vaults: vaults.len(), shortcuts: shortcuts.len() };
        let vaults = vaults.into_iter().map(RoomId::of).collect();
        (Furnished { parts, regions, vaults, found }, graph)
    }
}

fn room_node(PlacedRoom { shape, mut outline, center, leaf }: PlacedRoom) -> Node {
    outline.map_points(tidy);
    let room =
        RoomData { shape, outline, role: Role::Empty, leaf, tags: Vec::new(), props: Vec::new() };
    Node::new(tidy(center), Some(room))
}

fn corridor(PlacedLink { from, to, mut path }: PlacedLink) -> Link {
    for point in &mut path {
        *point = tidy(*point);
    }
    Link::new(LinkKind::Corridor, from, to, path)
}

/// Makes each shortcut lead from its deeper end: by P5's count of hops or, where that is level, by
/// two-way corridors.
fn turn_toward_the_start(shortcuts: &[LinkId], parts: &mut Parts, graph: &Graph) {
    if shortcuts.is_empty() {
        return;
    }
    let start = parts.floors[0].start.into();
    let either_way = parts.hops(graph, [start]);
    let is_two_way = |_, step: Step| shortcuts.binary_search(&step.edge.into()).is_err();
    let outward = hops(graph, [start], |node| parts.nodes[node].is_room(), is_two_way);
    let depth = |node: NodeId| (either_way.distance(node.into()), outward.distance(node.into()));
    for &id in shortcuts {
        let link = &mut parts.links[id];
        link.one_way = true;
        if depth(link.from) < depth(link.to) {
            std::mem::swap(&mut link.from, &mut link.to);
            link.path.reverse();
        }
    }
}
