use dg_geom::DVec2;
use dg_graph::Graph;

use crate::model::{FreeFloor, Parts, doors_of, shafts_of};
use crate::{Measures, RoomId};

/// The floor of a room that is free for something new. Its middle, its stairs and lifts, its markers and the
/// places in `taken` are not.
pub(super) fn free_floor<'a>(
    room: RoomId,
    mut taken: Vec<DVec2>,
    parts: &'a Parts,
    graph: &Graph,
    measures: &Measures,
) -> FreeFloor<'a> {
    taken.extend(shafts_of(room, graph, &parts.links));
    taken.push(parts.nodes[room].center);
    let data = parts.room(room);
    taken.extend(data.markers().iter().map(|marker| marker.at));
    let doors = doors_of(room, graph, &parts.links, measures.corridor_width);
    FreeFloor::new(&data.outline, &data.props, doors, taken, measures).off(data.markers(), measures)
}
