//! The plain records of which a dungeon is made.

use dg_core::GameFields;
use dg_geom::{Bounds, DVec2, Outline};

use super::ids::{ItemId, LinkId, NodeId, RoomId};
use super::stamp::{Marker, Stamp};
use crate::Shape;

dg_core::choices! {
    /// What a room is for. It is a label for the game: items and locks are separate.
    pub enum Role {
        /// Where the player arrives.
        Start = "start",
        /// Where the player leaves.
        Exit = "exit",
        /// The last room before the exit. Each required route has its own.
        Boss = "boss",
        /// A safe room before the boss.
        Rest = "rest",
        /// A fight.
        Ambush = "ambush",
        /// A hazard.
        Trap = "trap",
        /// A reward.
        Prize = "prize",
        /// Nothing in particular.
        Empty = "empty",
    }

    /// How a link is travelled.
    pub enum LinkKind {
        /// On foot, within a floor.
        Corridor = "corridor",
        /// From a floor's exit to the next floor's start.
        Stairs = "stairs",
        /// Between two other rooms of neighbouring floors.
        Lift = "lift",
        /// Between two rooms of one floor, by a pair of stairs with no floor between them.
        Tunnel = "tunnel",
    }

    /// What an item does.
    pub enum ItemKind {
        /// Opens a gate once it is carried.
        Key = "key",
        /// Opens a gate once it has been reached.
        Switch = "switch",
        /// Must be held to win.
        Objective = "objective",
        /// Opens any one small-key door, and is spent on it.
        SmallKey = "small_key",
        /// Opens a bolt or a lift for good, from the room at one end of it.
        Lever = "lever",
    }

    /// What a prop is.
    pub enum PropKind {
        /// A rock.
        Rock = "rock",
        /// A crystal.
        Crystal = "crystal",
        /// A column of a hall or a round room.
        Column = "column",
    }
}

impl LinkKind {
    /// Whether it leads to another floor, as stairs and lifts do.
    pub fn is_shaft(self) -> bool {
        match self {
            LinkKind::Stairs | LinkKind::Lift => true,
            LinkKind::Corridor | LinkKind::Tunnel => false,
        }
    }
}

dg_core::parts! {
    /// One floor's frame, and how its generation went.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Floor {
        /// Everything on the floor lies inside this box.
        #[serde(with = "corners")]
        pub bounds: Bounds,
        /// Where the player arrives.
        pub start: RoomId,
        /// Where the player leaves.
        pub exit: RoomId,
        /// A way from start to exit with the fewest hops, in walking order.
        #[serde(default)]
        pub main_path: Vec<LinkId>,
        /// The cycle that `topology.min_ring` asks for, in walking order.
        #[serde(default)]
        pub ring: Vec<LinkId>,
        /// The loops that the floor reaches when it greedily takes all that it may. On a grown floor,
        /// those that it has.
        #[serde(default)]
        pub loop_reference: u32,
        /// The loops aimed at: `network.loop_density` of the reference, or `growth.loops` for each
        /// room.
        #[serde(default)]
        pub loop_target: u32,
        /// The attempts that it took, counting the one that succeeded.
        #[serde(default)]
        pub attempts: u32,
    }
}

/// A room, or a junction of corridors. [`Room`](super::Room) tells more of the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// The floor that it is on.
    pub floor: usize,
    /// A point on its floor: the middle, or where an ell's arms meet.
    pub center: DVec2,
    /// What the drawn graph calls it.
    pub name: Option<String>,
    /// The game's own fields on it.
    pub game_fields: GameFields,
    pub(crate) room: Option<RoomData>,
}

impl Node {
    pub(crate) fn new(center: DVec2, room: Option<RoomData>) -> Node {
        Node { floor: 0, center, name: None, game_fields: GameFields::default(), room }
    }

    /// Whether it is a room and not a junction.
    pub fn is_room(&self) -> bool {
        self.room.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomData {
    pub(crate) shape: Shape,
    pub(crate) outline: Outline,
    pub(crate) role: Role,
    pub(crate) leaf: bool,
    pub(crate) zone: Option<String>,
    /// For the shape `template`.
    pub(crate) stamp: Option<Box<Stamp>>,
    pub(crate) tags: Vec<String>,
    pub(crate) props: Vec<Prop>,
}

impl RoomData {
    pub(crate) fn markers(&self) -> &[Marker] {
        self.stamp.as_ref().map_or(&[], |stamp| &stamp.markers)
    }
}

dg_core::parts! {
    /// A round obstacle in a room.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Prop {
        /// What it is.
        pub kind: PropKind,
        /// Its middle.
        pub at: DVec2,
        /// Its radius.
        pub radius: f64,
    }

    /// A way between two nodes.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Link {
        /// How it is travelled.
        pub kind: LinkKind,
        /// Where `path` begins.
        pub from: NodeId,
        /// Where `path` ends.
        pub to: NodeId,
        /// A corridor's middle line, the one point at which stairs or a lift stand, or a tunnel's
        /// point in each room.
        pub path: Vec<DVec2>,
        /// Whether it is a bare door in a wall that two rooms share: one door, and not two.
        #[serde(default, skip_serializing_if = "is_false")]
        pub doorway: bool,
        /// The items that must all be held to pass.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub requires: Vec<ItemId>,
        /// Whether it leads only from `from` to `to`.
        #[serde(default, skip_serializing_if = "is_false")]
        pub one_way: bool,
        /// Whether a small key must be spent on it, once.
        #[serde(default, skip_serializing_if = "is_false")]
        pub small_key: bool,
        /// Whether its doors look like wall until the player finds them.
        #[serde(default, skip_serializing_if = "is_false")]
        pub secret: bool,
        /// Where on the path its lock stands. Every locked link that dg makes has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub lock_at: Option<DVec2>,
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Link {
    pub(crate) fn new(kind: LinkKind, from: NodeId, to: NodeId, path: Vec<DVec2>) -> Link {
        Link {
            kind,
            from,
            to,
            path,
            doorway: false,
            requires: Vec::new(),
            one_way: false,
            small_key: false,
            secret: false,
            lock_at: None,
            game_fields: GameFields::default(),
        }
    }

    /// The point at which it meets one of its two nodes.
    pub(crate) fn end_at(&self, node: NodeId) -> DVec2 {
        self.path[if node == self.from { 0 } else { self.path.len() - 1 }]
    }

    /// The length of its middle line.
    pub fn length(&self) -> f64 {
        self.path.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
    }

    /// Whether it needs an item or a small key.
    pub fn is_locked(&self) -> bool {
        self.small_key || !self.requires.is_empty()
    }

    /// Whether it is neither one-way nor waits for an item, which could be a lever.
    pub(crate) fn is_open_both_ways(&self) -> bool {
        !self.one_way && self.requires.is_empty()
    }
}

dg_core::parts! {
    /// Something to be gained by being in a room.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Item {
        /// What it does.
        pub kind: ItemKind,
        /// What to call it.
        pub name: String,
        /// The room in which it lies.
        pub node: RoomId,
        /// Where it lies. Every item that dg makes has a place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub at: Option<DVec2>,
        /// The items that must be held before it can be gained.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub needs: Vec<ItemId>,
    }
}

/// Bounds as `[x0, y0, x1, y1]`.
mod corners {
    use dg_geom::{Bounds, DVec2};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(super) fn serialize<S: Serializer>(bounds: &Bounds, output: S) -> Result<S::Ok, S::Error> {
        [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].serialize(output)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Bounds, D::Error> {
        let [x0, y0, x1, y1] = Deserialize::deserialize(input)?;
        Ok(Bounds { min: DVec2::new(x0, y0), max: DVec2::new(x1, y1) })
    }
}
