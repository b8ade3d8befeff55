//! The rooms of a floor whose art a Tiled export can stamp.

use std::collections::BTreeMap;

use dg_gen::{DungeonSpec, Room};
use dg_geom::DVec2;

use super::ShownFloor;
use crate::audience::Audience;
use crate::tile_grid::{Stamp, Stamps};

/// `origin` is the upper left corner of the floor's tiles.
pub(super) fn of(floor: &ShownFloor, origin: DVec2) -> Stamps {
    let specs = floor.dungeon.floor_specs();
    let templates = specs[floor.index].templates.iter();
    let files: BTreeMap<&str, &String> =
        templates.filter_map(|it| Some((it.name.as_str(), &it.source.as_ref()?.file))).collect();
    let stamp = |room: &Room| {
        let (file, square) = (files.get(room.template()?)?.to_string(), floor.square?);
        let mut pose = room.pose()?;
        pose.at = (pose.at - origin) / square;
        Some(Stamp { room: room.id().index() as i32, file, pose, square })
    };
    let of_any_floor = || specs.iter().filter_map(square_of_art).reduce(f64::min);
    Stamps {
        rooms: floor.rooms.iter().filter_map(stamp).collect(),
        square: square_of_art(&specs[floor.index]).or_else(of_any_floor),
        are_for_players: floor.audience != Audience::Makers,
    }
}

/// `None` if the floor has no Tiled room. Only such a room has a checksum.
fn square_of_art(floor: &DungeonSpec) -> Option<f64> {
    let mut sources = floor.templates.iter().filter_map(|template| template.source.as_ref());
    sources.any(|source| source.checksum.is_some()).then_some(floor.growth.square)
}
