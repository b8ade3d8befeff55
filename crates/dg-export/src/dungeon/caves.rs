//! What of a floor is natural rock, and which zone each part lies in. A junction takes after the
//! rooms round it.

use std::collections::{BTreeMap, BTreeSet};

use dg_gen::{Link, LinkId, LinkKind, NodeId, Room, Shape};

use super::ShownFloor;

/// How a room or a junction is built.
#[derive(Clone, Copy, Default)]
pub(super) struct Make {
    pub(super) is_natural: bool,
    /// Its position in [`ShownFloor::zone_numbers`].
    pub(super) zone: Option<usize>,
}

impl<'a> ShownFloor<'a> {
    pub(super) fn is_cave(&self, node: impl Into<NodeId>) -> bool {
        self.dungeon.room(node).is_some_and(|room| room.shape() == Shape::Cave)
    }

    /// Whether a link opens into a room by a bare gap in the rock. A doorway's one door stays if a
    /// built room has it too.
    pub(super) fn is_gap(&self, link: LinkId, room: impl Into<NodeId>) -> bool {
        let is_bare = |link: &Link| {
            !(link.is_locked() || link.one_way || link.secret)
                && (!link.doorway || self.is_cave(link.from) && self.is_cave(link.to))
        };
        self.is_cave(room) && self.dungeon.link(link).is_some_and(is_bare)
    }

    /// For each of its nodes.
    pub(super) fn makes(&self) -> BTreeMap<NodeId, Make> {
        let zones = self.zone_numbers();
        let of_room = |room: &Room| Make {
            is_natural: room.shape() == Shape::Cave,
            zone: room.zone().and_then(|zone| zones.get(zone).copied()),
        };
        let mut makes: BTreeMap<_, _> =
            self.rooms.iter().map(|room| (room.id().into(), of_room(room))).collect();
        for node in self.nodes() {
            if makes.contains_key(&node) {
                continue;
            }
            let (junctions, rooms) = self.gallery(node);
            let rooms: Vec<_> = rooms.iter().map(of_room).collect();
            let caves = rooms.iter().filter(|room| room.is_natural).count();
            let mut zones: Vec<_> = rooms.iter().map(|room| room.zone).collect();
            zones.sort();
            let commonest = zones.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
            let make = Make {
                is_natural: 2 * caves > rooms.len(),
                zone: commonest.and_then(|run| run[0]),
            };
            makes.extend(junctions.into_iter().map(|junction| (junction, make)));
        }
        makes
    }

    /// The junctions that open corridors join to this one, and the rooms off them.
    fn gallery(&self, junction: NodeId) -> (BTreeSet<NodeId>, Vec<Room<'a>>) {
        let (mut junctions, mut rooms) = (BTreeSet::from([junction]), Vec::new());
        let is_open =
            |link: &Link| link.kind == LinkKind::Corridor && !link.secret && self.shows_link(link);
        let mut open = vec![junction];
        while let Some(node) = open.pop() {
            for step in self.dungeon.graph().steps(node.into()) {
                if !self.dungeon.link(step.edge.into()).is_some_and(is_open) {
                    continue;
                }
                match self.dungeon.room(step.to) {
                    Some(room) => rooms.push(room),
                    None if junctions.insert(step.to.into()) => open.push(step.to.into()),
                    None => {}
                }
            }
        }
        (junctions, rooms)
    }
}
