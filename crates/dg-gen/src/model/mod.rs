//! A finished dungeon, and what a game can ask it.

mod file;
mod game_fields;
mod ids;
mod parts;
mod room;
mod spawn;

use std::sync::OnceLock;

use dg_core::{GameFields, Seed};
use dg_geom::{Bounds, DVec2, SpatialIndex};
use dg_graph::Graph;

pub use game_fields::Part;
pub use ids::{ItemId, LinkId, NodeId, RoomId};
pub(crate) use parts::RoomData;
pub use parts::{Floor, Item, ItemKind, Link, LinkKind, Node, Prop, PropKind, Role, Shape};
pub use room::{Door, Room};

use crate::floor_graph::FloorSplit;
use crate::spec::{CampaignSpec, DungeonSpec, ProgressionSpec};

/// Floors of rooms and junctions, the links between them, and the items in them.
///
/// It serialises as a `dg-dungeon` document. Deserialising checks every index and number, so the
/// ids in a `Dungeon` are always its own; [`validate`](crate::validate()) checks the rest.
#[derive(Clone, Debug)]
pub struct Dungeon {
    pub(crate) generator: String,
    pub(crate) seed: Seed,
    pub(crate) spec: StoredSpec,
    pub(crate) floors: Vec<Floor>,
    pub(crate) nodes: Vec<Node>,
    pub(crate) links: Vec<Link>,
    pub(crate) items: Vec<Item>,
    pub(crate) game_fields: GameFields,
    pub(crate) derived: Derived,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StoredSpec {
    Dungeon(Box<DungeonSpec>),
    Campaign(Box<CampaignSpec>),
}

impl StoredSpec {
    fn floors(&self) -> &[DungeonSpec] {
        match self {
            StoredSpec::Dungeon(spec) => std::slice::from_ref(spec),
            StoredSpec::Campaign(spec) => &spec.floors,
        }
    }
}

/// What is worked out on first use. It rests on nodes' floors and outlines, and on the ends of links.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub(crate) floor_split: OnceLock<FloorSplit>,
    /// This rests on the locks and items too.
    pub(crate) regions: OnceLock<Option<dg_progress::Regions>>,
    graph: OnceLock<Graph>,
    depths: OnceLock<Vec<Option<u32>>>,
    room_index: OnceLock<SpatialIndex>,
}

impl Dungeon {
    /// The `format` field of its file.
    pub const FORMAT: &str = "dg-dungeon";
    /// The newest `version` of the file that this release reads, and the one that it writes.
    pub const VERSION: u32 = 1;

    /// A dungeon without items, made by this release.
    pub(crate) fn new(
        seed: Seed,
        spec: StoredSpec,
        floors: Vec<Floor>,
        nodes: Vec<Node>,
        links: Vec<Link>,
    ) -> Dungeon {
        let (generator, items) = (env!("CARGO_PKG_VERSION").to_owned(), Vec::new());
        let (game_fields, derived) = Default::default();
        Dungeon { generator, seed, spec, floors, nodes, links, items, game_fields, derived }
    }

    /// The seed that it was made from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The spec of each floor.
    pub fn floor_specs(&self) -> &[DungeonSpec] {
        self.spec.floors()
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
        self.campaign().map_or(&self.floor_specs()[0].progression, |spec| &spec.progression)
    }

    /// The floors, from the first played to the last. There is at least one.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }

    /// The rooms and junctions of all floors.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> + Clone {
        self.nodes.iter().enumerate().map(|(position, node)| (NodeId(position as u32), node))
    }

    /// The corridors, stairs and lifts of all floors.
    pub fn links(&self) -> impl ExactSizeIterator<Item = (LinkId, &Link)> + Clone {
        self.links.iter().enumerate().map(|(position, link)| (LinkId(position as u32), link))
    }

    /// The items of all floors.
    pub fn items(&self) -> impl ExactSizeIterator<Item = (ItemId, &Item)> + Clone {
        self.items.iter().enumerate().map(|(position, item)| (ItemId(position as u32), item))
    }

    /// The rooms of all floors.
    pub fn rooms(&self) -> impl Iterator<Item = Room<'_>> + Clone {
        self.nodes().filter_map(|(id, _)| self.room(id))
    }

    /// The corridors of one floor.
    pub fn corridors(&self, floor: usize) -> impl Iterator<Item = (LinkId, &Link)> + Clone {
        self.links().filter(move |(_, link)| {
            link.kind == LinkKind::Corridor && self.nodes[link.from.index()].floor == floor
        })
    }

    /// A room or junction. `None` for an id of another dungeon that is out of range here.
    pub fn node(&self, id: impl Into<NodeId>) -> Option<&Node> {
        self.nodes.get(id.into().index())
    }

    /// A room. `None` if the node is a junction.
    pub fn room(&self, id: impl Into<NodeId>) -> Option<Room<'_>> {
        Room::new(self, id.into())
    }

    /// A link. `None` for an id of another dungeon that is out of range here.
    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.links.get(id.index())
    }

    /// An item. `None` for an id of another dungeon that is out of range here.
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.get(id.index())
    }

    /// The doors of a room.
    pub fn doors(&self, room: RoomId) -> impl Iterator<Item = Door> + '_ {
        self.room(room).into_iter().flat_map(Room::doors)
    }

    /// The room of that floor in which a point lies. `None` in a corridor or in rock.
    pub fn room_at(&self, floor: usize, point: DVec2) -> Option<Room<'_>> {
        let room = |position: usize| self.room(NodeId(position as u32));
        let found = self.room_index().find(Bounds::of([point]), |position| {
            room(position)
                .is_some_and(|room| room.floor() == floor && room.outline().contains(point))
        });
        room(found?)
    }

    /// All floors as one graph, whose vertices and edges are numbered like the nodes and links.
    pub fn graph(&self) -> &Graph {
        self.derived.graph.get_or_init(|| {
            let edges = self.links.iter().map(|link| (link.from.into(), link.to.into()));
            Graph::new(self.nodes.len(), edges).expect("links end at nodes")
        })
    }

    /// Whether the player may take a link from that end, locks aside.
    pub(crate) fn leads_from(&self, link: LinkId, from: NodeId) -> bool {
        let link = &self.links[link.index()];
        !link.one_way || link.from == from
    }

    fn depths(&self) -> &[Option<u32>] {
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

    fn room_index(&self) -> &SpatialIndex {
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
            && self.game_fields == other.game_fields
    }
}
