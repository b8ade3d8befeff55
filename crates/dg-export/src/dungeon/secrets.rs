//! All that players may not know of a dungeon. For them each answer here is empty. What lies behind
//! secret doors is not even in their [`ShownFloor`].

use std::collections::BTreeMap;

use dg_core::Seed;
use dg_gen::{Item, ItemId, Link, LinkId, Marker, NodeId, Pose, Role, Room, RoomId, Shape};
use dg_geom::DVec2;

use super::hidden::Hidden;
use super::{Floors, ShownFloor};
use crate::audience::{self, Audience};
use crate::room_key::SPAWN_POINTS;

/// What it takes to pass a link, and which way.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    pub(super) requires: &'a [ItemId],
    pub(super) small_key: bool,
    pub(super) one_way: bool,
}

impl Terms<'_> {
    pub(super) fn is_locked(self) -> bool {
        self.small_key || !self.requires.is_empty()
    }
}

impl<'a> Floors<'a> {
    pub(super) fn seed(&self) -> Option<&'a Seed> {
        self.audience.told(self.dungeon.seed())
    }

    /// For each node, its number in the makers' pictures. That tells its depth, so players get its
    /// id, less the hidden nodes before it.
    pub(super) fn room_numbers(&self) -> Vec<usize> {
        let without_gaps = || {
            let (floor, mut shown) = (self.floor(self.range.start), 0);
            let number = |(id, _)| {
                let before = shown;
                shown += usize::from(floor.shows_node(id));
                before
            };
            self.dungeon.nodes().map(number).collect()
        };
        self.audience.told(self.dungeon).map_or_else(without_gaps, super::room_numbers)
    }
}

impl<'a> ShownFloor<'a> {
    pub(super) fn ornament_seed(&self) -> Seed {
        audience::ornament_seed(self.audience.told(self.dungeon.seed()))
    }

    pub(super) fn exit(&self) -> Option<RoomId> {
        self.audience.told(self.stored.exit)
    }

    pub(super) fn role(&self, room: Room) -> Option<Role> {
        self.audience.told(room.role())
    }

    /// The role by which a drawing marks a room. The way in is no secret.
    pub(super) fn marked_role(&self, room: Room) -> Role {
        let is_start = room.id() == self.stored.start;
        self.role(room).unwrap_or(if is_start { Role::Start } else { Role::Empty })
    }

    /// The rooms that even the smallest drawing marks, the most important last.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = (Role, Room<'a>)> {
        let marked = self.rooms.iter().map(|&room| (self.marked_role(room), room));
        let with = move |wanted| marked.clone().filter(move |&(role, _)| role == wanted);
        [Role::Boss, Role::Exit, Role::Start].into_iter().flat_map(with)
    }

    pub(super) fn tags(&self, room: Room<'a>) -> Option<&'a [String]> {
        self.audience.told(room.tags())
    }

    /// A name such as "boss's lair" tells as much as a role.
    pub(super) fn name(&self, node: NodeId) -> Option<&'a str> {
        self.audience.told(self.dungeon)?.node(node)?.name.as_deref()
    }

    /// So may the name of a zone.
    pub(super) fn zone(&self, room: Room<'a>) -> Option<&'a str> {
        self.audience.told(room)?.zone()
    }

    /// And that of a template, which may serve one role alone.
    pub(super) fn template(&self, room: Room<'a>) -> Option<&'a str> {
        self.audience.told(room)?.template()
    }

    pub(super) fn pose(&self, room: Room) -> Option<Pose> {
        self.audience.told(room)?.pose()
    }

    pub(super) fn markers(&self, room: Room<'a>) -> &'a [Marker] {
        self.audience.told(room.markers()).unwrap_or_default()
    }

    /// Where there are templates, the names of shapes would tell which rooms are hand-made.
    pub(super) fn shape(&self, room: Room) -> Option<Shape> {
        let is_plain = self.dungeon.floor_specs()[self.index].templates.is_empty();
        if is_plain { Some(room.shape()) } else { self.audience.told(room.shape()) }
    }

    /// A number for each zone of the dungeon, by which it gets its colour. Hidden rooms come last,
    /// so that they change nothing for the others.
    pub(super) fn zone_numbers(&self) -> BTreeMap<&'a str, usize> {
        let mut rooms: Vec<_> = self.dungeon.rooms().filter(|room| room.zone().is_some()).collect();
        if let Some(hidden) = rooms.first().and_then(|_| Hidden::of(self.dungeon)) {
            rooms.sort_by_key(|room| hidden.has_node(room.id().into()));
        }
        let mut numbers = BTreeMap::new();
        for zone in rooms.into_iter().filter_map(Room::zone) {
            let next = numbers.len();
            numbers.entry(zone).or_insert(next);
        }
        numbers
    }

    /// From 1. Hidden tunnels come last, so that the others have one letter on both maps.
    pub(super) fn tunnel_number(&self, tunnel: LinkId) -> usize {
        let mut tunnels: Vec<_> = self.tunnels().collect();
        tunnels.sort_by_key(|(_, link)| self.is_hidden(link));
        1 + tunnels.into_iter().take_while(|&(id, _)| id != tunnel).count()
    }

    pub(super) fn note(&self, room: Room<'a>) -> Option<&'a str> {
        self.audience.told(room)?.note()
    }

    /// For each node, its number in the makers' pictures.
    pub(super) fn numbers(&self) -> Option<Vec<usize>> {
        self.audience.told(self.dungeon).map(super::room_numbers)
    }

    /// They follow from the seed, and keep clear of items. Bodies are half a corridor wide, or smaller
    /// in a room that holds none such.
    pub(super) fn spawn_points(&self, room: Room) -> Vec<DVec2> {
        let Some(room) = self.audience.told(room) else { return Vec::new() };
        let radii = [4.0, 8.0, 32.0].map(|part| self.corridor_width / part);
        let mut tries = radii.into_iter().map(|radius| room.spawn_points(SPAWN_POINTS, radius));
        tries.find(|points| !points.is_empty()).unwrap_or_default()
    }

    /// Its hops from the start, and its gate region.
    pub(super) fn depth_and_region(&self, room: Room) -> [Option<u32>; 2] {
        self.audience.told(room).map_or([None; 2], |room| [room.depth(), room.region()])
    }

    pub(super) fn terms(&self, link: &'a Link) -> Option<Terms<'a>> {
        let Link { ref requires, small_key, one_way, .. } = *link;
        self.audience.told(Terms { requires, small_key, one_way })
    }

    pub(super) fn is_locked(&self, link: &'a Link) -> bool {
        self.terms(link).is_some_and(Terms::is_locked)
    }

    /// The one end from which a bolt or a lift is first opened.
    pub(super) fn lever_end(&self, link: LinkId) -> Option<RoomId> {
        self.audience.told(self.dungeon)?.lever_end(link)
    }

    /// The floor as players know it, if that is less than this one.
    pub(super) fn without_hidden_parts(&self) -> Option<ShownFloor<'a>> {
        self.audience.told(self.dungeon)?.links().find(|(_, link)| link.secret)?;
        let known = ShownFloor::new(self.dungeon, self.index, Audience::Players);
        let size = |floor: &ShownFloor| floor.rooms.len() + floor.corridors.len();
        (size(&known) < size(self)).then_some(known)
    }

    pub(super) fn is_one_way(&self, link: &'a Link) -> bool {
        self.terms(link).is_some_and(|terms| terms.one_way)
    }

    pub(super) fn main_path(&self) -> impl Iterator<Item = &'a Link> {
        self.main_links().iter().filter_map(|&link| self.dungeon.link(link))
    }

    pub(super) fn main_links(&self) -> &'a [LinkId] {
        self.audience.told(&self.stored.main_path[..]).unwrap_or_default()
    }

    /// The floor's items, each with its place.
    pub(super) fn items(&self) -> impl Iterator<Item = (ItemId, &'a Item, DVec2)> {
        self.audience.told(self.dungeon.items()).into_iter().flatten().filter_map(|(id, item)| {
            let room = self.dungeon.room(item.node).filter(|room| room.floor() == self.index)?;
            Some((id, item, item.at.unwrap_or(room.center())))
        })
    }
}
