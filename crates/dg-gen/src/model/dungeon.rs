use std::collections::BTreeMap;
use std::sync::OnceLock;

use dg_core::{GameFields, Seed};
use dg_geom::{Bounds, SpatialIndex};
use dg_graph::Graph;

use super::floor_split::FloorSplit;
use super::ids::{ItemId, LinkId, NodeId, RoomId};
use super::parts::{Parts, graph_of};
use super::records::{Floor, Item, ItemKind, Link, LinkKind, Node};
use crate::Measures;
use crate::spec::{CampaignSpec, DrawnRoom, DungeonSpec, ProgressionSpec};
use crate::table::Id;

/// Floors of rooms and junctions, the links between them, and the items in them.
///
/// It serialises as a `dg-dungeon` document. Deserialising checks every index and number, so the
/// ids in a `Dungeon` are always its own; [`validate`](crate::validate()) checks the rest.
#[derive(Clone, Debug)]
pub struct Dungeon {
    pub(crate) generator: String,
    pub(crate) seed: Seed,
    pub(crate) spec: StoredSpec,
    pub(crate) edited: bool,
    pub(crate) floors: Vec<Floor>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
    pub(crate) items: Vec<Item>,
    pub(crate) game_fields: GameFields,
    pub(super) derived: Derived,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StoredSpec {
    Dungeon(Box<DungeonSpec>),
    Campaign(Box<CampaignSpec>),
}

impl StoredSpec {
    pub(crate) fn floors(&self) -> &[DungeonSpec] {
        match self {
            StoredSpec::Dungeon(spec) => std::slice::from_ref(spec),
            StoredSpec::Campaign(spec) => &spec.floors,
        }
    }

    pub(crate) fn progression(&self) -> &ProgressionSpec {
        match self {
            StoredSpec::Dungeon(spec) => &spec.progression,
            StoredSpec::Campaign(spec) => &spec.progression,
        }
    }
}

/// What is worked out on first use. Each edit forgets what rests on the parts that it changed.
#[derive(Clone, Debug, Default)]
pub(super) struct Derived {
    floor_split: OnceLock<FloorSplit>,
    regions: OnceLock<Option<dg_progress::Regions>>,
    backtracking: OnceLock<Vec<Option<f64>>>,
    graph: OnceLock<Graph>,
    depths: OnceLock<Vec<Option<u32>>>,
    room_index: OnceLock<SpatialIndex>,
    drawn_rooms: OnceLock<Vec<Option<usize>>>,
}

impl Dungeon {
    /// The `format` field of its file.
    pub const FORMAT: &str = "dg-dungeon";
    /// The newest `version` of the file that this release reads, and the one that it writes.
    pub const VERSION: u32 = 2;

    /// A dungeon made by this release.
    pub(crate) fn new(seed: Seed, spec: StoredSpec, parts: Parts) -> Dungeon {
        Dungeon {
            generator: env!("CARGO_PKG_VERSION").to_owned(),
            seed,
            spec,
            edited: false,
            floors: parts.floors,
            nodes: parts.nodes.into(),
            links: parts.links.into(),
            items: parts.items.into(),
            game_fields: GameFields::default(),
            derived: Derived::default(),
        }
    }

    /// The seed that it was made from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Whether a program has changed its roles, tags, items or locks. Its spec then still tells how
    /// it was made, and [`validate`](crate::validate()) no longer holds those things to it.
    pub fn is_edited(&self) -> bool {
        self.edited
    }

    /// To be called after any change to a role, a tag, an item or what stands on a link.
    pub(crate) fn note_edit(&mut self) {
        self.edited = true;
        self.derived.regions.take();
        self.derived.backtracking.take();
    }

    /// To be called as well after a change to the directions in which links lead.
    pub(crate) fn forget_directions(&mut self) {
        self.derived = Derived::default();
    }

    /// The spec of each floor.
    pub fn floor_specs(&self) -> &[DungeonSpec] {
        self.spec.floors()
    }

    /// The lengths to which a floor is built. `None` if there is no such floor.
    pub fn measures(&self, floor: usize) -> Option<Measures> {
        self.floor_specs().get(floor).map(DungeonSpec::measures)
    }

    /// Its spec, if it was made as a campaign.
    pub fn campaign(&self) -> Option<&CampaignSpec> {
        match &self.spec {
            StoredSpec::Dungeon(_) => None,
            StoredSpec::Campaign(spec) => Some(spec),
        }
    }

    /// The locks that its spec asks for.
    pub fn progression(&self) -> &ProgressionSpec {
        self.spec.progression()
    }

    /// The floors, from the first played to the last. There is at least one.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    /// The rooms and junctions of all floors.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> + Clone {
        self.nodes.iter().enumerate().map(|(position, node)| (NodeId::at(position), node))
    }

    /// The corridors, tunnels, stairs and lifts of all floors.
    pub fn links(&self) -> impl ExactSizeIterator<Item = (LinkId, &Link)> + Clone {
        self.links.iter().enumerate().map(|(position, link)| (LinkId::at(position), link))
    }

    /// The items of all floors.
    pub fn items(&self) -> impl ExactSizeIterator<Item = (ItemId, &Item)> + Clone {
        self.items.iter().enumerate().map(|(position, item)| (ItemId::at(position), item))
    }

    /// The corridors of one floor, doorways included. A tunnel is none.
    pub fn corridors(&self, floor: usize) -> impl Iterator<Item = (LinkId, &Link)> + Clone {
        self.links().filter(move |(_, link)| {
            link.kind == LinkKind::Corridor && self.nodes[link.from.index()].floor == floor
        })
    }

    /// A room or junction. `None` for an id of another dungeon that is out of range here.
    pub fn node(&self, id: impl Into<NodeId>) -> Option<&Node> {
        self.nodes.get(id.into().index())
    }

    /// A link. `None` for an id of another dungeon that is out of range here.
    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.links.get(id.index())
    }

    /// An item. `None` for an id of another dungeon that is out of range here.
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.get(id.index())
    }

    /// All floors as one graph, whose vertices and edges are numbered like the nodes and links.
    pub fn graph(&self) -> &Graph {
        self.derived.graph.get_or_init(|| graph_of(&self.nodes, &self.links))
    }

    pub(crate) fn floor_split(&self) -> &FloorSplit {
        let split = || FloorSplit::new(self.floors.len(), &self.nodes, &self.links);
        self.derived.floor_split.get_or_init(split)
    }

    /// The gate regions, found by `search` when they are first asked for.
    pub(crate) fn regions_by(
        &self,
        search: impl FnOnce() -> Option<dg_progress::Regions>,
    ) -> Option<&dg_progress::Regions> {
        self.derived.regions.get_or_init(search).as_ref()
    }

    /// The metric `backtracking` of each floor, found by `measure` when it is first asked for.
    pub(crate) fn backtracking_by(
        &self,
        measure: impl FnOnce() -> Vec<Option<f64>>,
    ) -> &[Option<f64>] {
        self.derived.backtracking.get_or_init(measure)
    }

    /// For a bolt or a lift, the end in which its lever lies. It opens only from there.
    pub fn lever_end(&self, link: LinkId) -> Option<RoomId> {
        let link = self.link(link)?;
        let required = link.requires.iter().map(|item| &self.items[item.index()]);
        let levers = required.filter(|item| item.kind == ItemKind::Lever);
        levers.map(|lever| lever.node).find(|&room| [link.from, link.to].contains(&room.into()))
    }

    /// Whether a first walk can take a link from that end, keys aside.
    pub(crate) fn leads_from(&self, id: LinkId, from: NodeId) -> bool {
        let link = &self.links[id.index()];
        (!link.one_way || link.from == from)
            && self.lever_end(id).is_none_or(|end| from == end.into())
    }

    /// The room or junction of its floor's drawn graph that has the node's name.
    pub(crate) fn drawn_room(&self, id: NodeId) -> Option<&DrawnRoom> {
        let node = &self.nodes[id.index()];
        let drawn = |floor: usize| {
            let graph = self.floor_specs().get(floor).and_then(|spec| spec.graph.as_ref());
            graph.map_or(&[][..], |graph| &graph.rooms)
        };
        node.name.as_ref()?;
        let positions = self.derived.drawn_rooms.get_or_init(|| {
            let rooms = (0..self.floors.len()).flat_map(|floor| {
                drawn(floor).iter().zip(0..).map(move |(room, at)| ((floor, &room.name), at))
            });
            let by_name: BTreeMap<_, usize> = rooms.collect();
            let position = |node: &Node| by_name.get(&(node.floor, node.name.as_ref()?)).copied();
            self.nodes.iter().map(position).collect()
        });
        Some(&drawn(node.floor)[positions[id.index()]?])
    }

    pub(super) fn depths(&self) -> &[Option<u32>] {
        self.derived.depths.get_or_init(|| {
            let search = dg_graph::hops(
                self.graph(),
                [self.floors[0].start.into()],
                |vertex| self.nodes[vertex.index()].is_room(),
                |from, step| self.leads_from(step.edge.into(), from.into()),
            );
            self.graph().vertices().map(|vertex| search.distance(vertex)).collect()
        })
    }

    pub(super) fn room_index(&self) -> &SpatialIndex {
        self.derived.room_index.get_or_init(|| {
            let area =
                self.floors.iter().map(|floor| floor.bounds).fold(Bounds::EMPTY, Bounds::union);
            let mut index = SpatialIndex::new(area, self.nodes.len());
            for node in &self.nodes {
                index
                    .insert(node.room.as_ref().map_or(Bounds::EMPTY, |room| room.outline.bounds()));
            }
            index
        })
    }
}

impl PartialEq for Dungeon {
    fn eq(&self, other: &Dungeon) -> bool {
        (&self.generator, &self.seed, &self.spec) == (&other.generator, &other.seed, &other.spec)
            && (&self.floors, &self.nodes) == (&other.floors, &other.nodes)
            && (&self.links, &self.items) == (&other.links, &other.items)
            && (self.edited, &self.game_fields) == (other.edited, &other.game_fields)
    }
}
