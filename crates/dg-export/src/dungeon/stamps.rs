//! The rooms of a floor whose art a Tiled export can stamp.

use std::collections::BTreeMap;

use dg_gen::Room;
use dg_geom::DVec2;

use super::ShownFloor;
use crate::audience::Audience;
use crate::tile_grid::Stamp;

/// `origin` is the upper left corner of the floor's tiles.
pub(super) fn of(floor: &ShownFloor, origin: DVec2) -> Vec<Stamp> {
    let templates = floor.dungeon.floor_specs()[floor.index].templates.iter();
    let files: BTreeMap<&str, &String> =
        templates.filter_map(|it| Some((it.name.as_str(), &it.source.as_ref()?.file))).collect();
    let stamp = |room: &Room| {
        let (file, square) = (files.get(room.template()?)?.to_string(), floor.square?);
        let mut pose = room.pose()?;
        pose.at = (pose.at - origin) / square;
        let shows_markers = floor.audience == Audience::Makers;
        Some(Stamp { room: room.id().index() as i32, file, pose, square, shows_markers })
    };
    floor.rooms.iter().filter_map(stamp).collect()
}
