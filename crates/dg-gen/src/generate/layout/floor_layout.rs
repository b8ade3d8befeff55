use dg_geom::{Bounds, DVec2, Outline};

use super::drawn::Drawn;
use crate::generate::topology::LockPlaces;
use crate::generate::topology::ways_back::WayBack;
use crate::model::Stamp;
use crate::{LinkId, LinkKind, NodeId, Role, RoomId, Shape};

/// A floor with all its geometry, and nothing in it yet. Its nodes are the rooms, and after them
/// the junctions.
pub(crate) struct FloorLayout {
    pub(crate) bounds: Bounds,
    pub(crate) rooms: Vec<PlacedRoom>,
    pub(crate) junctions: Vec<DVec2>,
    pub(crate) links: Vec<PlacedLink>,
    pub(crate) start: RoomId,
    pub(crate) exit: RoomId,
    /// In walking order.
    pub(crate) main_path: Vec<LinkId>,
    /// In walking order, or empty.
    pub(crate) ring: Vec<LinkId>,
    /// The loops that the floor could have had, and those that it aimed at. Only metrics read them.
    pub(crate) loop_reference: usize,
    pub(crate) loop_target: usize,
    pub(crate) lock_places: LockPlaces,
    /// The links that become shortcuts and bolts, in ascending order. Each joins two rooms.
    pub(crate) ways_back: Vec<(LinkId, WayBack)>,
    /// The other links between two rooms that no requirement needs, and without which all rooms
    /// still hang together.
    pub(crate) spare_loops: Vec<LinkId>,
    pub(crate) drawn: Option<Drawn>,
    /// The rooms that were built for a role or a tag, as templates are for those.
    pub(crate) cast: Vec<(RoomId, Part)>,
}

/// What a room is built for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Part {
    pub(crate) role: Option<Role>,
    /// A position in `content.tags`.
    pub(crate) tag: Option<usize>,
}

pub(crate) struct PlacedRoom {
    pub(crate) shape: Shape,
    pub(crate) outline: Outline,
    pub(crate) center: DVec2,
    /// Whether it is one of `content.leaves`, with one door and a role by `content.leaf_roles`.
    pub(crate) leaf: bool,
    pub(crate) zone: Option<String>,
    pub(crate) stamp: Option<Box<Stamp>>,
}

pub(crate) struct PlacedLink {
    /// A corridor or a tunnel.
    pub(crate) kind: LinkKind,
    pub(crate) from: NodeId,
    pub(crate) to: NodeId,
    pub(crate) path: Vec<DVec2>,
    pub(crate) doorway: bool,
}
