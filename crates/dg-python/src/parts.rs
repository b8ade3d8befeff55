//! A dungeon's parts as the records of `python/dg/_parts.py`, whose fields come in this order.
//! They are made here, since going through JSON would cost more than generating the map.

use dg_kit::dg_gen::geom::{DVec2, Outline};
use dg_kit::dg_gen::{Dungeon, Marker, Room};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::Error;

type Object<'py> = PyResult<Bound<'py, PyAny>>;
type Tuple<'py> = PyResult<Bound<'py, PyTuple>>;

/// Calls a class with those fields, which may be more than a Rust tuple can pass.
macro_rules! record {
    ($class:expr; $($field:expr),* $(,)?) => {{
        let class = &$class;
        class.call1(PyTuple::new(class.py(), [$($field.into_bound_py_any(class.py())?),*])?)
    }};
}

fn class<'py>(py: Python<'py>, name: &str) -> Object<'py> {
    py.import("dg._parts")?.getattr(name)
}

fn tuple<'py>(py: Python<'py>, entries: impl Iterator<Item = Object<'py>>) -> Tuple<'py> {
    PyTuple::new(py, entries.collect::<PyResult<Vec<_>>>()?)
}

fn point(at: DVec2) -> (f64, f64) {
    at.into()
}

fn points<'py>(py: Python<'py>, all: &[DVec2]) -> Tuple<'py> {
    PyTuple::new(py, all.iter().copied().map(point))
}

pub(crate) fn floors<'py>(py: Python<'py>, dungeon: &Dungeon) -> Tuple<'py> {
    let class = class(py, "Floor")?;
    let floors = dungeon.floors().iter().map(|floor| {
        let (min, max) = (floor.bounds.min, floor.bounds.max);
        record!(class;
            (min.x, min.y, max.x, max.y),
            floor.start.index(),
            floor.exit.index(),
            PyTuple::new(py, floor.main_path.iter().map(|link| link.index()))?,
            PyTuple::new(py, floor.ring.iter().map(|link| link.index()))?,
            floor.loop_reference,
            floor.loop_target,
            floor.attempts,
        )
    });
    tuple(py, floors)
}

pub(crate) fn nodes<'py>(py: Python<'py>, dungeon: &Dungeon) -> Tuple<'py> {
    let junction = class(py, "Junction")?;
    let classes = RoomClasses {
        room: class(py, "Room")?,
        prop: class(py, "Prop")?,
        pose: class(py, "Pose")?,
        marker: class(py, "Marker")?,
    };
    let nodes = dungeon.nodes().map(|(id, node)| match dungeon.room(id) {
        Some(room) => classes.room(dungeon, room),
        None => record!(junction; id.index(), node.floor, node.name.as_deref(), point(node.center)),
    });
    tuple(py, nodes)
}

struct RoomClasses<'py> {
    room: Bound<'py, PyAny>,
    prop: Bound<'py, PyAny>,
    pose: Bound<'py, PyAny>,
    marker: Bound<'py, PyAny>,
}

impl<'py> RoomClasses<'py> {
    fn room(&self, dungeon: &Dungeon, room: Room<'_>) -> Object<'py> {
        let py = self.room.py();
        let outline = room.outline();
        let radius = if let Outline::Disc { radius, .. } = outline { Some(*radius) } else { None };
        let holes = outline.holes().iter().map(|hole| Ok(points(py, hole.corners())?.into_any()));
        let props = room.props().iter();
        let props = props.map(|it| record!(self.prop; it.kind.name(), point(it.at), it.radius));
        let pose = room.pose().map(|it| {
            let size = template_size(dungeon, room).unwrap_or_default();
            let turned = if it.turns % 2 == 0 { size } else { DVec2::new(size.y, size.x) };
            record!(self.pose; point(it.at), it.turns, it.mirror, point(it.at + turned / 2.0))
        });
        record!(self.room;
            room.id().index(),
            room.floor(),
            room.name(),
            point(room.center()),
            room.role().name(),
            room.shape().name(),
            radius,
            points(py, outline.corners())?,
            tuple(py, holes)?,
            room.zone(),
            room.is_leaf(),
            PyTuple::new(py, room.tags())?,
            tuple(py, props)?,
            room.template(),
            pose.transpose()?,
            tuple(py, room.markers().iter().map(|marker| self.marker(marker)))?,
            room.depth(),
            room.region(),
            room.note(),
        )
    }

    fn marker(&self, marker: &Marker) -> Object<'py> {
        let json = serde_json::to_string(&marker.properties).map_err(Error::from)?;
        let properties = self.marker.py().import("json")?.call_method1("loads", (json,))?;
        record!(self.marker; &marker.name, point(marker.at), properties)
    }
}

/// In pixels. Only a damaged map lacks the template of a room.
fn template_size(dungeon: &Dungeon, room: Room<'_>) -> Option<DVec2> {
    let (floor, name) = (dungeon.floor_specs().get(room.floor())?, room.template()?);
    let rows = &floor.templates.iter().find(|template| template.name == name)?.rows;
    let columns = rows.iter().map(|row| row.chars().count()).max()?;
    Some(DVec2::new(columns as f64, rows.len() as f64) * floor.growth.square)
}

pub(crate) fn links<'py>(py: Python<'py>, dungeon: &Dungeon) -> Tuple<'py> {
    let class = class(py, "Link")?;
    let links = dungeon.links().map(|(id, link)| {
        record!(class;
            id.index(),
            link.kind.name(),
            link.from.index(),
            link.to.index(),
            points(py, &link.path)?,
            link.doorway,
            PyTuple::new(py, link.requires.iter().map(|item| item.index()))?,
            link.one_way,
            link.small_key,
            link.secret,
            link.lock_at.map(point),
        )
    });
    tuple(py, links)
}

pub(crate) fn items<'py>(py: Python<'py>, dungeon: &Dungeon) -> Tuple<'py> {
    let class = class(py, "Item")?;
    let items = dungeon.items().map(|(id, item)| {
        record!(class;
            id.index(),
            item.kind.name(),
            &item.name,
            item.node.index(),
            item.at.map(point),
            PyTuple::new(py, item.needs.iter().map(|item| item.index()))?,
        )
    });
    tuple(py, items)
}

pub(crate) fn doors<'py>(py: Python<'py>, dungeon: &Dungeon) -> Tuple<'py> {
    let class = class(py, "Door")?;
    let mut doors: Vec<_> = dungeon.all_doors().collect();
    doors.sort_by_key(|(_, door)| door.id);
    let doors = doors.into_iter().map(|(room, door)| {
        record!(class;
            door.id.index(),
            room.id().index(),
            door.link.index(),
            point(door.at),
            point(door.hangs_at),
            point(door.outward),
            door.width,
        )
    });
    tuple(py, doors)
}
