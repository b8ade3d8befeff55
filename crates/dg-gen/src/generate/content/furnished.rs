//! A floor's layout as the parts of a dungeon, with the doors that need no item yet.

use dg_graph::{Graph, Step, Tree, VertexId, hops};

use crate::generate::flaw::Flaw;
use crate::generate::layout::{FloorLayout, PlacedLink, PlacedRoom};
use crate::generate::tidy::tidy;
use crate::generate::topology::ways_back::{Kind, WayBack};
use crate::generate::topology::{Cut, LockCounts, LockPlaces};
use crate::model::{Parts, RoomData};
use crate::table::Table;
use crate::{Floor, ItemKind, Link, LinkId, Node, NodeId, Role, RoomId};

/// One or more floors that have their roles, tags, small-key doors, ways back and secrets, and as
/// yet no props, and no gates or items but the drawn ones.
#[derive(Clone)]
pub(crate) struct Furnished {
    pub(crate) parts: Parts,
    /// For each node, the number of cuts between the start and it.
    pub(crate) regions: Table<NodeId, usize>,
    /// The cut at the end of each region but the last.
    pub(crate) cuts: Vec<Cut>,
    pub(crate) vaults: Vec<RoomId>,
    /// The dead ends behind a secret door, or a drawn lock.
    pub(crate) hidden: Vec<RoomId>,
    /// In the order of their links.
    pub(crate) levers: Vec<Lever>,
    /// The places for locks that it has.
    pub(crate) found: LockCounts,
    /// The worst that it has.
    pub(crate) flaw: Option<Flaw>,
}

/// A bolt or a lift, and the end from which it opens.
#[derive(Clone, Copy)]
pub(crate) struct Lever {
    pub(crate) link: LinkId,
    pub(crate) room: RoomId,
}

impl Furnished {
    /// The floor that took that many `attempts`, and its graph.
    pub(super) fn new(layout: FloorLayout, attempts: u32) -> (Furnished, Graph) {
        let FloorLayout { rooms, junctions, links, lock_places, ways_back, .. } = layout;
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
            links: links.into_iter().map(link).collect(),
            items: Table::default(),
        };
        let levers = turn_toward_the_start(&ways_back, &mut parts);
        let graph = parts.graph();

        let LockPlaces { regions, cuts, vaults, .. } = lock_places;
        let mut regions: Table<NodeId, usize> = Vec::from(regions).into();
        for junction in graph.vertices().skip(regions.len()) {
            regions.push(regions[graph.steps(junction)[0].to]);
        }
        let found = LockCounts {
            vaults: vaults.len(),
            shortcuts: ways_back.len() - levers.len(),
            bolts: levers.len(),
            ..LockCounts::of_cuts(&cuts)
        };
        let flaw = ways_back.iter().any(|(_, way)| !way.is_good).then_some(Flaw::PoorShortcuts);
        let vaults = vaults.into_iter().map(RoomId::of).collect();
        let mut floor =
            Furnished { parts, regions, cuts, vaults, hidden: Vec::new(), levers, found, flaw };
        floor.add_small_key_doors(&graph);
        (floor, graph)
    }

    fn add_small_key_doors(&mut self, graph: &Graph) {
        let Furnished { parts, regions, cuts, vaults, .. } = self;
        let mut doors: Vec<(LinkId, NodeId)> = Vec::new();
        for &vault in vaults.iter() {
            doors.push((graph.steps(vault.into())[0].edge.into(), vault.into()));
        }
        // A cut of one corridor lies on the main path.
        for &id in &parts.floors[0].main_path {
            let Link { from, to, .. } = parts.links[id];
            let (before, after) = if regions[from] < regions[to] { (from, to) } else { (to, from) };
            if regions[before] != regions[after] && cuts[regions[before]] == Cut::SmallKey {
                doors.push((id, after));
            }
        }
        for (id, room) in doors {
            parts.links[id].small_key = true;
            stand_lock(parts, id, room);
        }
    }

    /// Whether a first walk can take that step, keys aside.
    pub(super) fn leads(&self, from: VertexId, step: Step) -> bool {
        let ends = [self.opens_from(step.edge.into()), drawn_lever(&self.parts, step.edge.into())];
        ends.iter().all(|end| end.is_none_or(|end| end == from.into()))
    }

    /// For a shortcut, a bolt or a lift, the only end from which a first walk can take it.
    pub(super) fn opens_from(&self, id: LinkId) -> Option<NodeId> {
        let link = &self.parts.links[id];
        if link.one_way {
            return Some(link.from);
        }
        let lever = self.levers.binary_search_by_key(&id, |lever| lever.link).ok()?;
        Some(self.levers[lever].room.into())
    }

    /// The fewest hops on a first walk from any of the `sources`.
    pub(crate) fn first_walk(
        &self,
        graph: &Graph,
        sources: impl IntoIterator<Item = VertexId>,
    ) -> Tree {
        // Read in order beforehand, since a search jumps about, and the records are large.
        let Parts { nodes, links, .. } = &self.parts;
        let is_room: Table<NodeId, bool> = nodes.iter().map(Node::is_room).collect();
        let mut is_open: Table<LinkId, bool> = links.iter().map(Link::is_open_both_ways).collect();
        for lever in &self.levers {
            is_open[lever.link] = false;
        }
        let leads = |from, step: Step| is_open[step.edge] || self.leads(from, step);
        hops(graph, sources, |node| is_room[node], leads)
    }

    /// For each node, whether it is a vault or lies behind a secret door.
    pub(crate) fn closed_rooms(&self) -> Table<NodeId, bool> {
        let mut is_closed: Table<NodeId, bool> = Table::filled(self.parts.nodes.len(), false);
        for &room in self.vaults.iter().chain(&self.hidden) {
            is_closed[room] = true;
        }
        is_closed
    }
}

/// The end of a link at which a drawn lever of it lies.
pub(super) fn drawn_lever(parts: &Parts, id: LinkId) -> Option<NodeId> {
    let link = &parts.links[id];
    let required = link.requires.iter().filter_map(|&item| parts.items.get(item));
    let levers = required.filter(|item| item.kind == ItemKind::Lever);
    levers.map(|lever| lever.node.into()).find(|&room| room == link.from || room == link.to)
}

/// Puts a link's lock at that `end`. A junction has no door, so there it takes the other end, or
/// between two junctions the middle of a segment.
pub(super) fn stand_lock(parts: &mut Parts, id: LinkId, end: NodeId) {
    let link = &mut parts.links[id];
    let room = [end, link.to, link.from].into_iter().find(|&end| parts.nodes[end].is_room());
    let between = || tidy(link.path[0].midpoint(link.path[1]));
    link.lock_at = Some(room.map_or_else(between, |room| link.end_at(room)));
}

fn room_node(PlacedRoom { shape, mut outline, center, leaf, zone, mut stamp }: PlacedRoom) -> Node {
    outline.map_points(tidy);
    if let Some(stamp) = &mut stamp {
        stamp.map_points(tidy);
    }
    let (tags, props) = (Vec::new(), Vec::new());
    let room = RoomData { shape, outline, role: Role::Empty, leaf, zone, stamp, tags, props };
    Node::new(tidy(center), Some(room))
}

fn link(PlacedLink { kind, from, to, mut path, doorway }: PlacedLink) -> Link {
    for point in &mut path {
        *point = tidy(*point);
    }
    Link { doorway, ..Link::new(kind, from, to, path) }
}

/// Makes each way back lead from its deep end, and returns the levers of the bolts.
fn turn_toward_the_start(ways_back: &[(LinkId, WayBack)], parts: &mut Parts) -> Vec<Lever> {
    let mut levers = Vec::new();
    for &(id, way) in ways_back {
        let link = &mut parts.links[id];
        if link.from != way.deep.into() {
            std::mem::swap(&mut link.from, &mut link.to);
            link.path.reverse();
        }
        match way.kind {
            Kind::Shortcut => link.one_way = true,
            Kind::Bolt => levers.push(Lever { link: id, room: RoomId::of(way.deep) }),
        }
    }
    levers
}
