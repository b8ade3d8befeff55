//! A dungeon's room as plain data.

use std::ffi::c_char;
use std::ptr;

use dg_kit::dg_export::DVec2;
use dg_kit::dg_gen::geom::Outline;
use dg_kit::dg_gen::spec::Property;
use dg_kit::dg_gen::{Dungeon, Marker, Prop, Room};

use crate::owned::Store;
use crate::point::{DG_NONE, DgPoint, DgPoints, whole};

/// How a template lies: its rows are mirrored left to right, then turned clockwise, and then moved.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct DgPose {
    /// Where the upper left corner of the mirrored and turned rows lies.
    pub at: DgPoint,
    /// Where their middle lies, which is the place for a prefab that turns about its middle.
    pub middle: DgPoint,
    /// Quarter turns, from 0 to 3.
    pub turns: i32,
    /// Whether it is mirrored.
    pub mirror: bool,
}

/// Which member of a `DgProperty` holds its value.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DgPropertyKind {
    /// `flag`.
    Flag = 0,
    /// `whole`.
    Whole = 1,
    /// `number`.
    Number = 2,
    /// `text`.
    Text = 3,
}

/// A value that a marker has in its template.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgProperty {
    /// Its name.
    pub name: *const c_char,
    /// Which of the others holds it.
    pub kind: DgPropertyKind,
    /// True or false.
    pub flag: bool,
    /// A whole number.
    pub whole: i64,
    /// Any other number.
    pub number: f64,
    /// Text.
    pub text: *const c_char,
}

/// A named place of a hand-made room.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgMarker {
    /// Its name.
    pub name: *const c_char,
    /// The middle of its square.
    pub at: DgPoint,
    /// Its values.
    pub properties: *const DgProperty,
    /// Their count.
    pub property_count: usize,
}

/// An obstacle.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgProp {
    /// `rock`, `crystal` or `column`.
    pub kind: *const c_char,
    /// Its middle.
    pub at: DgPoint,
    /// Its radius.
    pub radius: f64,
}

/// A room of a dungeon.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DgRoom {
    /// What links, doors, items and tiles call it. Rooms and junctions share one run of ids.
    pub id: i32,
    /// Its floor, from 0.
    pub floor: i32,
    /// What the drawn graph calls it, or NULL.
    pub name: *const c_char,
    /// The drawn graph's note on it, or NULL.
    pub note: *const c_char,
    /// The name of its zone, or NULL.
    pub zone: *const c_char,
    /// `start`, `exit`, `boss`, `rest`, `ambush`, `trap`, `prize` or `empty`.
    pub role: *const c_char,
    /// `rect`, `disc`, `octagon`, `ell`, `star`, `cross`, `cave` or `template`.
    pub shape: *const c_char,
    /// Whether it is one of the small chambers of `content.leaves`.
    pub leaf: bool,
    /// Its hops from the start, or `DG_NONE`.
    pub depth: i32,
    /// Its gate region, or `DG_NONE`.
    pub region: i32,
    /// The middle, or where an ell's arms meet.
    pub center: DgPoint,
    /// That of a disc, and otherwise 0.
    pub radius: f64,
    /// Its corners. A disc has none.
    pub outline: DgPoints,
    /// The outlines of the solid blocks in it.
    pub holes: *const DgPoints,
    /// Their count.
    pub hole_count: usize,
    /// Its tags.
    pub tags: *const *const c_char,
    /// Their count.
    pub tag_count: usize,
    /// Its obstacles.
    pub props: *const DgProp,
    /// Their count.
    pub prop_count: usize,
    /// The name of its template, or NULL if it is not hand-made.
    pub template_name: *const c_char,
    /// How that template lies.
    pub pose: DgPose,
    /// The named places of that template.
    pub markers: *const DgMarker,
    /// Their count.
    pub marker_count: usize,
}

impl DgRoom {
    pub(crate) fn new(store: &Store, dungeon: &Dungeon, room: Room) -> DgRoom {
        let outline = room.outline();
        let count = |count: Option<u32>| count.map_or(DG_NONE, |count| whole(count as usize));
        DgRoom {
            id: whole(room.id().index()),
            floor: whole(room.floor()),
            name: store.optional_text(room.name()),
            note: store.optional_text(room.note()),
            zone: store.optional_text(room.zone()),
            role: store.text(room.role().name()),
            shape: store.text(room.shape().name()),
            leaf: room.is_leaf(),
            depth: count(room.depth()),
            region: count(room.region()),
            center: room.center().into(),
            radius: if let Outline::Disc { radius, .. } = outline { *radius } else { 0.0 },
            outline: DgPoints::new(store, outline.corners()),
            holes: store.list(outline.holes().iter().map(|it| DgPoints::new(store, it.corners()))),
            hole_count: outline.holes().len(),
            tags: store.texts(room.tags()),
            tag_count: room.tags().len(),
            props: store.list(room.props().iter().map(|prop| DgProp::new(store, prop))),
            prop_count: room.props().len(),
            template_name: store.optional_text(room.template()),
            pose: pose(dungeon, room).unwrap_or_default(),
            markers: store.list(room.markers().iter().map(|it| marker(store, it))),
            marker_count: room.markers().len(),
        }
    }
}

impl DgProp {
    pub(crate) fn new(store: &Store, prop: &Prop) -> DgProp {
        DgProp { kind: store.text(prop.kind.name()), at: prop.at.into(), radius: prop.radius }
    }
}

fn pose(dungeon: &Dungeon, room: Room) -> Option<DgPose> {
    let pose = room.pose()?;
    let size = template_size(dungeon, room).unwrap_or_default();
    let turned = if pose.turns % 2 == 0 { size } else { DVec2::new(size.y, size.x) };
    Some(DgPose {
        at: pose.at.into(),
        middle: (pose.at + turned / 2.0).into(),
        turns: pose.turns.into(),
        mirror: pose.mirror,
    })
}

/// In pixels. Only a damaged map lacks the template of a room.
fn template_size(dungeon: &Dungeon, room: Room) -> Option<DVec2> {
    let (floor, name) = (dungeon.floor_specs().get(room.floor())?, room.template()?);
    let rows = &floor.templates.iter().find(|template| template.name == name)?.rows;
    let columns = rows.iter().map(|row| row.chars().count()).max()?;
    Some(DVec2::new(columns as f64, rows.len() as f64) * floor.growth.square)
}

fn marker(store: &Store, marker: &Marker) -> DgMarker {
    let properties = marker.properties.iter().map(|(name, value)| property(store, name, value));
    DgMarker {
        name: store.text(&marker.name),
        at: marker.at.into(),
        properties: store.list(properties),
        property_count: marker.properties.len(),
    }
}

fn property(store: &Store, name: &str, value: &Property) -> DgProperty {
    use DgPropertyKind::*;
    let name = store.text(name);
    let blank =
        DgProperty { name, kind: Flag, flag: false, whole: 0, number: 0.0, text: ptr::null() };
    match *value {
        Property::Flag(flag) => DgProperty { flag, ..blank },
        Property::Whole(whole) => DgProperty { kind: Whole, whole, ..blank },
        Property::Number(number) => DgProperty { kind: Number, number, ..blank },
        Property::Text(ref text) => DgProperty { kind: Text, text: store.text(text), ..blank },
        _ => unreachable!("dg-c is released with the dg-gen whose kinds it lists"),
    }
}
