//! One floor of a dungeon, as every format needs it.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use dg_gen::spec::Layout;
use dg_gen::{Door, Dungeon, Floor, Link, LinkId, LinkKind, Measures, NodeId, Room, RoomId};
use dg_geom::Bounds;

use super::badges::Badges;
use super::hidden::Hidden;
use crate::audience::Audience;

/// One floor of a dungeon, with its own rooms and corridors picked out: for players, those that lie
/// behind no secret door. Formats read only shapes and places from these, and ask the methods of
/// `secrets` for the rest.
pub(super) struct ShownFloor<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) audience: Audience,
    pub(super) index: usize,
    pub(super) stored: &'a Floor,
    pub(super) rooms: Vec<Room<'a>>,
    pub(super) corridors: Vec<(LinkId, &'a Link)>,
    pub(super) badges: Badges,
    pub(super) corridor_width: f64,
    pub(super) snap: f64,
    /// The side of the squares of which a grown floor is made.
    pub(super) square: Option<f64>,
    /// The smallest box round the rooms and corridors.
    pub(super) bounds: Bounds,
    left_out: Option<Hidden>,
    hidden: OnceCell<Option<Hidden>>,
}

impl<'a> ShownFloor<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, index: usize, audience: Audience) -> ShownFloor<'a> {
        let left_out = if audience == Audience::Players { Hidden::of(dungeon) } else { None };
        ShownFloor::without(left_out, dungeon, index, audience)
    }

    /// With all that lies behind secret doors, for a program that keeps it from sight itself.
    pub(super) fn with_hidden_parts(&self) -> ShownFloor<'a> {
        ShownFloor::without(None, self.dungeon, self.index, self.audience)
    }

    fn without(
        left_out: Option<Hidden>,
        dungeon: &'a Dungeon,
        index: usize,
        audience: Audience,
    ) -> ShownFloor<'a> {
        let measures = measures(dungeon, index);
        let mut floor = ShownFloor {
            dungeon,
            audience,
            index,
            stored: &dungeon.floors()[index],
            rooms: Vec::new(),
            corridors: Vec::new(),
            badges: Badges::of(dungeon),
            corridor_width: measures.corridor_width,
            snap: measures.lattice.unwrap_or(0.0),
            square: measures
                .lattice
                .filter(|_| dungeon.floor_specs()[index].layout == Layout::Grown),
            bounds: Bounds::EMPTY,
            left_out,
            hidden: OnceCell::new(),
        };
        floor.rooms = floor.rooms_of(index).collect();
        floor.corridors = floor.corridors_of(index).collect();
        floor.bounds = floor.extent(index).unwrap_or(floor.stored.bounds);
        floor
    }

    pub(super) fn shows_node(&self, node: NodeId) -> bool {
        !self.left_out.as_ref().is_some_and(|hidden| hidden.has_node(node))
    }

    pub(super) fn shows_link(&self, link: &Link) -> bool {
        !self.left_out.as_ref().is_some_and(|hidden| hidden.has_link(link))
    }

    /// Whether players do not know of it.
    pub(super) fn is_hidden(&self, link: &Link) -> bool {
        let hidden = self.hidden.get_or_init(|| Hidden::of(self.dungeon));
        hidden.as_ref().is_some_and(|hidden| hidden.has_link(link))
    }

    /// Its rooms and junctions.
    pub(super) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let here = self.dungeon.nodes().filter(|(_, node)| node.floor == self.index);
        here.map(|(id, _)| id).filter(|&id| self.shows_node(id))
    }

    pub(super) fn start(&self) -> Option<RoomId> {
        Some(self.stored.start).filter(|&room| self.shows_node(room.into()))
    }

    /// The doors of a room whose corridors are shown.
    pub(super) fn doors_of(&self, room: Room<'a>) -> impl Iterator<Item = Door> {
        let is_shown = |link| self.dungeon.link(link).is_some_and(|link| self.shows_link(link));
        room.doors().filter(move |door| is_shown(door.link))
    }

    /// The same less the doorways that lead here, so that each door comes with one room.
    pub(super) fn own_doors_of(&self, room: Room<'a>) -> impl Iterator<Item = Door> {
        let is_own = move |link: &Link| !link.doorway || link.from == room.id().into();
        self.doors_of(room).filter(move |door| self.dungeon.link(door.link).is_some_and(is_own))
    }

    pub(super) fn tunnels(&self) -> impl Iterator<Item = (LinkId, &'a Link)> {
        let is_here = |node| self.dungeon.node(node).is_some_and(|node| node.floor == self.index);
        let tunnels = self.dungeon.links().filter(|(_, link)| link.kind == LinkKind::Tunnel);
        tunnels.filter(move |(_, link)| is_here(link.from) && self.shows_link(link))
    }

    fn rooms_of(&self, index: usize) -> impl Iterator<Item = Room<'a>> {
        let rooms = self.dungeon.rooms();
        rooms.filter(move |room| room.floor() == index && self.shows_node(room.id().into()))
    }

    fn corridors_of(&self, index: usize) -> impl Iterator<Item = (LinkId, &'a Link)> {
        self.dungeon.corridors(index).filter(|(_, link)| self.shows_link(link))
    }

    /// `None` if nothing of that floor is shown.
    fn extent(&self, index: usize) -> Option<Bounds> {
        let width = measures(self.dungeon, index).corridor_width;
        let corridors = self.corridors_of(index);
        let pieces = corridors.flat_map(|(_, link)| dg_geom::sweep(&link.path, width));
        (self.rooms_of(index).map(|room| room.outline().bounds()))
            .chain(pieces.map(|piece| piece.bounds()))
            .reduce(Bounds::union)
    }

    /// A floor's stored `bounds`, as far as the audience may know them. A grown floor's fit tightly
    /// round its hidden rooms too, so players get those of what is shown, unless the spec fixes them.
    pub(super) fn known_bounds(&self, index: usize, extent: Bounds) -> Bounds {
        let mut bounds = self.dungeon.floors()[index].bounds;
        let is_grown = self.dungeon.floor_specs()[index].layout == Layout::Grown;
        if is_grown && self.audience == Audience::Players {
            let Measures { size, least_wall, .. } = measures(self.dungeon, index);
            let walled = extent.grown(least_wall);
            for axis in (0..2).filter(|&axis| size[axis].is_none()) {
                (bounds.min[axis], bounds.max[axis]) = (walled.min[axis], walled.max[axis]);
            }
        }
        bounds
    }

    /// The box that grids and tabletops cover: the bounds of all floors, widened where floor comes
    /// within `border` of them. So they start at the map's own origin wherever they can, and stairs
    /// keep their place from floor to floor. A width or height that the spec gives is this floor's own.
    pub(super) fn frame(&self, border: f64) -> Bounds {
        let of_floor =
            |index, extent: Bounds| extent.grown(border).union(self.known_bounds(index, extent));
        let own = of_floor(self.index, self.bounds);
        let others = (0..self.dungeon.floors().len()).filter(|&index| index != self.index);
        let others = others.filter_map(|index| Some(of_floor(index, self.extent(index)?)));
        let mut frame = others.fold(own, Bounds::union);
        let size = measures(self.dungeon, self.index).size;
        for axis in (0..2).filter(|&axis| size[axis].is_some()) {
            (frame.min[axis], frame.max[axis]) = (own.min[axis], own.max[axis]);
        }
        frame
    }

    /// The side of a tile, unless another is asked for: the least of any floor, so that all line up.
    pub(super) fn tile_size(dungeon: &Dungeon) -> f64 {
        let floors = (0..dungeon.floors().len()).map(|index| measures(dungeon, index));
        let sizes = floors.map(|floor| floor.lattice.unwrap_or(floor.corridor_width / 2.0));
        sizes.fold(f64::INFINITY, f64::min)
    }

    /// The pieces that it should be in: one, unless only tunnels join some, or secret doors part
    /// what stairs and lifts reach.
    pub(super) fn parts(&self) -> usize {
        if self.left_out.is_none() && self.tunnels().next().is_none() {
            return 1;
        }
        let (mut unreached, mut parts): (BTreeSet<_>, _) = (self.nodes().collect(), 0);
        while let Some(first) = unreached.pop_first() {
            parts += 1;
            let mut open = vec![first];
            while let Some(node) = open.pop() {
                for step in self.dungeon.graph().steps(node.into()) {
                    let joins = self.dungeon.link(step.edge.into()).is_some_and(|link| {
                        link.kind == LinkKind::Corridor && self.shows_link(link)
                    });
                    if joins && unreached.remove(&NodeId::from(step.to)) {
                        open.push(step.to.into());
                    }
                }
            }
        }
        parts
    }

    /// The islands of wall that it should have: one in each loop, and the blocks in its rooms.
    pub(super) fn islands(&self) -> i64 {
        let blocks: usize = self.rooms.iter().map(|room| room.outline().holes().len()).sum();
        self.loops() + blocks as i64
    }

    /// Its independent cycles, if it is in that many `parts`.
    pub(super) fn loops(&self) -> i64 {
        (self.corridors.len() + self.parts()) as i64 - self.nodes().count() as i64
    }
}

pub(super) fn measures(dungeon: &Dungeon, index: usize) -> Measures {
    dungeon.measures(index).expect("the floor is one of the dungeon's")
}
