//! What stands on a floor, in the same words for every kind of map and every format.

use std::collections::BTreeMap;
use std::ops::Not;

use dg_geom::DVec2;
use serde::Serialize;

/// All of a floor but its shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contents {
    /// Where the player arrives. A typed grid may not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<DVec2>,
    /// Where the player leaves. A typed grid may not say, and a map for players does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit: Option<DVec2>,
    /// Every door of a room, then every lock or one-way door that stands further along its
    /// corridor, then every secret door at a junction.
    pub doors: Vec<Door>,
    /// Its rooms.
    pub rooms: Vec<Room>,
    /// Its keys, switches, levers and objectives.
    pub items: Vec<Item>,
    /// Its ends of stairs, lifts and tunnels.
    pub shafts: Vec<Shaft>,
    /// Its obstacles, which are not cut out of the floor.
    pub props: Vec<Prop>,
}

/// A segment across a corridor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Door {
    /// The same in every export, and for a room's door that of `dg_gen::Door`.
    pub id: usize,
    /// Its ends, on the two walls.
    pub ends: [DVec2; 2],
    /// The width of the corridor that it shuts.
    pub width: f64,
    /// The corridor.
    pub link: usize,
    /// The room in whose wall it stands, if any. For a doorway, that at its link's `from`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<usize>,
    /// If it is the one door of a doorway. It then stands half way through the wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doorway: Option<Doorway>,
    /// In a one-way corridor, the unit vector along which it may be passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one_way: Option<DVec2>,
    /// Whether it looks like wall until it is found. A secret corridor has such a door at each end.
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// The corridor's lock, on just one of its doors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<Lock>,
}

/// An opening in a wall that two rooms share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Doorway {
    /// The other room.
    pub to_room: usize,
    /// The thickness of the wall. A secret door is as thick, or a niche would give it away.
    pub depth: f64,
}

/// What it takes to pass.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Lock {
    /// The items that must all be held.
    pub requires: Vec<usize>,
    /// Whether a small key must be spent, once.
    pub small_key: bool,
    /// For a bolt or a lift, the room in which its lever lies. It is first opened from there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens_from: Option<usize>,
}

/// A room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Room {
    /// Its node in a dungeon, or its position among a grid's rooms.
    pub id: usize,
    /// Its number in pictures and in the room key. A map for players does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Its hops from the start, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// Up to 8 free places for monsters or loot, likewise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spawn_points: Vec<DVec2>,
    /// What a drawn graph calls it, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The drawn graph's note on it, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The name of its zone, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    /// What it is for, as the stored map names it. Empty in a map for players.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub role: &'static str,
    /// The game's own labels.
    pub tags: Vec<String>,
    /// A point on its floor.
    pub center: DVec2,
    /// Its corners, with its doors shut.
    pub outline: Vec<DVec2>,
    /// The ring round each solid block in it. These are among the floor's holes and walls too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Vec<DVec2>>,
    /// The name of its template, if it is hand-made. A map for players does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub template: Option<String>,
    /// How that template lies, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pose: Option<Pose>,
    /// The named places of that template, likewise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub markers: Vec<Marker>,
}

/// How a template lies: mirrored left to right, then turned clockwise, and then moved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pose {
    /// Where the upper left corner of the mirrored and turned rows lies.
    pub at: DVec2,
    /// The quarter turns, from 0 to 3.
    pub turns: u8,
    /// Whether it is mirrored.
    pub mirror: bool,
}

/// A named place in a hand-made room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Marker {
    /// What it marks.
    pub name: String,
    /// The middle of its square.
    pub at: DVec2,
    /// A game's own flags, numbers and texts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, serde_json::Value>,
}

/// Something to be gained.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// What locks know it by.
    pub id: usize,
    /// What it does, as the stored map names it.
    pub kind: &'static str,
    /// What to call it.
    pub name: String,
    /// The room in which it lies.
    pub room: usize,
    /// Where it lies.
    pub at: DVec2,
    /// The items that must be held before it can be gained.
    pub needs: Vec<usize>,
}

/// One end of stairs, of a lift or of a tunnel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shaft {
    /// Its link, which both ends share.
    pub link: usize,
    /// `stairs`, `lift` or `tunnel`.
    pub kind: &'static str,
    /// The room in which it stands.
    pub room: usize,
    /// Where it stands.
    pub at: DVec2,
    /// The floor of its other end.
    pub to_floor: usize,
    /// For a tunnel, the room of its other end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_room: Option<usize>,
    /// Whether it is the far end of a one-way link.
    #[serde(skip_serializing_if = "Not::not")]
    pub arrival_only: bool,
    /// Whether it has to be found.
    #[serde(skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// Its lock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock: Option<Lock>,
}

/// A round obstacle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prop {
    /// What it is, as the stored map names it.
    pub kind: &'static str,
    /// Its middle.
    pub at: DVec2,
    /// Its radius.
    pub radius: f64,
    /// Whether it reaches the ceiling and so blocks sight, as a column does.
    #[serde(skip_serializing_if = "Not::not")]
    pub full_height: bool,
}

impl Prop {
    /// The corners of a polygon of that many sides round the origin, with a radius of 1.
    #[cfg(any(feature = "gltf", feature = "vtt"))]
    pub(crate) fn rim(sides: u32) -> Vec<DVec2> {
        let angle = |corner| std::f64::consts::TAU * f64::from(corner) / f64::from(sides);
        let corners = (0..sides).map(|corner| libm::sincos(angle(corner)));
        corners.map(|(sin, cos)| DVec2::new(cos, sin)).collect()
    }
}
