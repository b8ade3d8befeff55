use std::fmt;

use dg_core::GameFields;
use dg_geom::{Bounds, DVec2, Outline};

use super::doors::{Door, doors_of, shafts_of};
use super::dungeon::Dungeon;
use super::ids::{DoorId, ItemId, NodeId, RoomId};
use super::records::{Item, Node, Prop, Role, RoomData};
use super::stamp::{Marker, Pose};
use crate::table::Id;
use crate::{Measures, Shape};

/// A room of a [`Dungeon`].
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub(super) dungeon: &'a Dungeon,
    id: RoomId,
    node: &'a Node,
    data: &'a RoomData,
}

impl Dungeon {
    /// The rooms of all floors.
    pub fn rooms(&self) -> impl Iterator<Item = Room<'_>> + Clone {
        self.nodes().filter_map(|(id, _)| self.room(id))
    }

    /// A room. `None` if the node is a junction.
    pub fn room(&self, id: impl Into<NodeId>) -> Option<Room<'_>> {
        Room::new(self, id.into())
    }

    /// The doors of a room.
    pub fn doors(&self, room: RoomId) -> impl Iterator<Item = Door> + '_ {
        self.room(room).into_iter().flat_map(Room::doors)
    }

    /// Every door of every room, once, in the order of the rooms. A doorway's comes with the room
    /// at its link's `from`.
    pub fn all_doors(&self) -> impl Iterator<Item = (Room<'_>, Door)> {
        let doors = self.rooms().flat_map(|room| room.doors().map(move |door| (room, door)));
        doors.filter(|(room, door)| {
            let link = &self.links[door.link.index()];
            !link.doorway || link.from == room.id().into()
        })
    }

    /// A door, and the room that it is in: for a doorway, the one at its link's `from`. `None` where
    /// the corridor ends at a junction.
    pub fn door(&self, id: DoorId) -> Option<(Room<'_>, Door)> {
        let link = self.links.get(id.index() / 2)?;
        let rooms = [link.from, link.to].into_iter().filter_map(|end| self.room(end));
        let mut doors = rooms.flat_map(|room| room.doors().map(move |door| (room, door)));
        doors.find(|(_, door)| door.id == id)
    }

    /// The room of that floor in which a point lies. `None` in a corridor or in rock.
    pub fn room_at(&self, floor: usize, point: DVec2) -> Option<Room<'_>> {
        let room = |position: usize| self.room(NodeId::at(position));
        let found = self.room_index().find(Bounds::of([point]), |position| {
            room(position)
                .is_some_and(|room| room.floor() == floor && room.outline().contains(point))
        });
        room(found?)
    }
}

impl<'a> Room<'a> {
    fn new(dungeon: &'a Dungeon, id: NodeId) -> Option<Room<'a>> {
        let node = dungeon.node(id)?;
        Some(Room { dungeon, id: RoomId::of(id), node, data: node.room.as_ref()? })
    }

    /// Its id.
    pub fn id(self) -> RoomId {
        self.id
    }

    /// The floor that it is on.
    pub fn floor(self) -> usize {
        self.node.floor
    }

    /// What the drawn graph calls it.
    pub fn name(self) -> Option<&'a str> {
        self.node.name.as_deref()
    }

    /// The note that the drawn graph has on it.
    pub fn note(self) -> Option<&'a str> {
        self.dungeon.drawn_room(self.id.into())?.note.as_deref()
    }

    /// Its shape.
    pub fn shape(self) -> Shape {
        self.data.shape
    }

    /// Its walls, with the solid blocks of a template as holes.
    pub fn outline(self) -> &'a Outline {
        &self.data.outline
    }

    /// The name of its template, if it has one.
    pub fn template(self) -> Option<&'a str> {
        Some(&self.data.stamp.as_ref()?.template)
    }

    /// How its template lies, if it has one.
    pub fn pose(self) -> Option<Pose> {
        Some(self.data.stamp.as_ref()?.pose)
    }

    /// The named places of its template.
    pub fn markers(self) -> &'a [Marker] {
        self.data.markers()
    }

    /// A point on its floor: the middle, or where an ell's arms meet.
    pub fn center(self) -> DVec2 {
        self.node.center
    }

    /// What it is for.
    pub fn role(self) -> Role {
        self.data.role
    }

    /// Whether it is one of the small rooms of `content.leaves`.
    pub fn is_leaf(self) -> bool {
        self.data.leaf
    }

    /// The name of the zone that it is in: one of `growth.zones`, or a drawn one.
    pub fn zone(self) -> Option<&'a str> {
        self.data.zone.as_deref()
    }

    /// Its labels: those of the drawn graph and of `content.tags`, and any that were
    /// [added](Dungeon::add_tag).
    pub fn tags(self) -> &'a [String] {
        &self.data.tags
    }

    /// The obstacles in it.
    pub fn props(self) -> &'a [Prop] {
        &self.data.props
    }

    /// The game's own fields on it.
    pub fn game_fields(self) -> &'a GameFields {
        &self.node.game_fields
    }

    /// Its doors, in the order of their corridors. That of a doorway is also among the other room's,
    /// so [`Dungeon::all_doors`] is the list to build doors from.
    pub fn doors(self) -> impl Iterator<Item = Door> + Clone + 'a {
        let width = self.measures().corridor_width;
        doors_of(self.id, self.dungeon.graph(), &self.dungeon.links, width)
    }

    /// The rooms one hop away, through junctions, tunnels, stairs and lifts too, whatever the locks
    /// and one-way corridors between. They come in the order of their ids.
    pub fn neighbours(self) -> Vec<Room<'a>> {
        let mut seen = std::collections::BTreeSet::from([NodeId::from(self.id)]);
        let mut open = vec![self.id.into()];
        while let Some(vertex) = open.pop() {
            for step in self.dungeon.graph().steps(vertex) {
                if seen.insert(step.to.into()) && self.dungeon.room(step.to).is_none() {
                    open.push(step.to);
                }
            }
        }
        seen.remove(&self.id.into());
        seen.into_iter().filter_map(|id| self.dungeon.room(id)).collect()
    }

    /// The fewest hops from the first floor's start on a first walk, with every key in hand. `None`
    /// only in an invalid dungeon.
    pub fn depth(self) -> Option<u32> {
        self.dungeon.depths()[self.id.index()]
    }

    /// The items that lie in it.
    pub fn items(self) -> impl Iterator<Item = (ItemId, &'a Item)> + Clone {
        self.dungeon.items().filter(move |(_, item)| item.node == self.id)
    }

    /// Where its stairs, lifts and ends of tunnels stand.
    pub(crate) fn shafts(self) -> impl Iterator<Item = DVec2> + 'a {
        shafts_of(self.id, self.dungeon.graph(), &self.dungeon.links)
    }

    /// The gate region that it lies in: 0 for the start's, then in the order in which they open.
    /// Small-key doors part nothing, and shortcuts and bolts join nothing. `None` only in an
    /// invalid dungeon.
    pub fn region(self) -> Option<u32> {
        self.dungeon.regions()?.of(self.id.into())
    }

    pub(crate) fn measures(self) -> Measures {
        self.dungeon.floor_specs()[self.floor()].measures()
    }
}

impl fmt::Debug for Room<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Room").field(&self.id).field(self.node).finish()
    }
}
