//! Sets columns in large halls and round rooms.

use std::collections::BTreeMap;

use dg_core::Stream;
use dg_geom::DVec2;
use dg_geom::glam::UVec2;

use crate::generate::tidy::tidy;
use crate::model::{Parts, RoomData, doors_of, shafts_of};
use crate::spec::Colonnade;
use crate::{DungeonSpec, Prop, PropKind, Role, RoomId, Shape};

/// A hall has at least this many columns in each row.
const SHORTEST_ROW: u32 = 4;
/// A boss's room has this many chances of columns.
const CHANCES_OF_A_BOSS: usize = 3;
/// The sine of 22.5°. Eight columns that are turned by it leave the axes free.
const OFF_THE_AXIS: f64 = 0.3827;

/// Rooms of one shape and size all get columns or none, so that wings still mirror each other.
pub(crate) fn add_columns(parts: &mut Parts, floor_specs: &[DungeonSpec], stream: &mut Stream) {
    if floor_specs.iter().all(|spec| spec.colonnade().is_none()) {
        return;
    }
    let graph = parts.graph();
    let mut decided = BTreeMap::new();
    for room in parts.rooms().collect::<Vec<RoomId>>() {
        let (floor, data) = (parts.nodes[room].floor, parts.room(room));
        let spec = &floor_specs[floor];
        let Some(colonnade) = spec.colonnade() else { continue };
        let (bounds, square) = (data.outline.bounds(), spec.growth.square);
        let size = (bounds.size() / square + 0.5).as_uvec2();
        if size.min_element() < colonnade.least_side() {
            continue;
        }
        let chances = if data.role == Role::Boss { CHANCES_OF_A_BOSS } else { 1 };
        let kind = (floor, data.shape, size.min_element(), size.max_element(), chances);
        let draw = || (0..chances).any(|_| stream.chance(spec.growth.columns));
        if !*decided.entry(kind).or_insert_with(draw) {
            continue;
        }
        let middle = bounds.center();
        let doors = doors_of(room, &graph, &parts.links, 0.0);
        let doors: Vec<DVec2> = doors.map(|door| (door.at - middle) / square).collect();
        let clear = colonnade.radius + spec.measures().corridor_width / 2.0;
        let column = |offset: DVec2| Prop {
            kind: PropKind::Column,
            at: tidy(middle + offset * square),
            radius: colonnade.radius,
            game_fields: Default::default(),
        };
        let mut columns: Vec<Prop> =
            places(data, size, &doors, colonnade).into_iter().map(column).collect();
        let from_walls = colonnade.radius + spec.content.props.spacing;
        columns.retain(|column| data.outline.depth(column.at) >= from_walls);
        for shaft in shafts_of(room, &graph, &parts.links) {
            columns.retain(|column| column.at.distance(shaft) >= clear);
        }
        parts.room_mut(room).props = columns;
    }
}

/// From the room's middle, in squares, as its `doors` are.
fn places(room: &RoomData, size: UVec2, doors: &[DVec2], colonnade: Colonnade) -> Vec<DVec2> {
    match room.shape {
        Shape::Rect => rows(size, doors, colonnade),
        Shape::Disc | Shape::Octagon => ring(size.x, colonnade),
        Shape::Ell | Shape::Cross | Shape::Cave | Shape::Star | Shape::Template => Vec::new(),
    }
}

/// One along each long wall, with no column before a door. A wide hall has wider aisles.
fn rows(size: UVec2, doors: &[DVec2], Colonnade { aisle, step, .. }: Colonnade) -> Vec<DVec2> {
    let (width, length) = (size.min_element(), size.max_element());
    let most = (length - 2 * aisle - 1) / step + 1;
    if most < SHORTEST_ROW {
        return Vec::new();
    }
    // In a square hall, the rows flank the way in.
    let entry = doors.first().map_or(0, |door| door.abs().max_position());
    let axis = if size.x == size.y { entry } else { size.max_position() };
    let is_before_a_door =
        |along: f64| doors.iter().any(|door| (door[axis] - along).abs() < f64::from(step) / 2.0);
    let row = |count: u32| -> Vec<f64> {
        let first = f64::from((length - 1 - (count - 1) * step) / 2) - f64::from(length - 1) / 2.0;
        let all = (0..count).map(|number| first + f64::from(number * step));
        all.filter(|&along| !is_before_a_door(along)).collect()
    };
    let (full, shifted) = (row(most), row(most - 1));
    let row =
        if full.len() < most as usize && shifted.len() >= full.len() { shifted } else { full };
    let across = f64::from(width - 1) / 2.0 - f64::from(aisle.max(width / 5));
    let pair = |along: f64| {
        [-across, across].map(|across| {
            if axis == 0 { DVec2::new(along, across) } else { DVec2::new(across, along) }
        })
    };
    row.into_iter().flat_map(pair).collect()
}

/// Eight, if they fit between the wall and a free middle.
fn ring(side: u32, Colonnade { aisle, step, .. }: Colonnade) -> Vec<DVec2> {
    let radius = f64::from(side - 1) / 2.0 - f64::from(aisle);
    // The middles of squares lie whole squares from the middle of an odd side, and halves from that
    // of an even one.
    let half = f64::from(1 - side % 2) / 2.0;
    let near = (radius * OFF_THE_AXIS - half).round() + half;
    let far = ((radius * radius - near * near).sqrt() + 0.2 - half).floor() + half;
    if (2.0 * near).min((far - near) * std::f64::consts::SQRT_2) < f64::from(step) {
        return Vec::new();
    }
    let first = [DVec2::new(-near, far), DVec2::new(near, far)];
    std::iter::successors(Some(first), |two| Some(two.map(DVec2::perp))).take(4).flatten().collect()
}
